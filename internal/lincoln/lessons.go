package lincoln

import (
	"context"
	"math"
	"math/rand/v2"
)

// A Lesson is a position that is waiting for a draw, and a better cost for it than the judge's own.
type Lesson struct {
	Features []Feature
	Cost     float64

	surprise float64 // by how much that differs from the judge's
}

// Lessons has a judge play a random deal, and returns a lesson for each draw. To meet more danger than good play
// does, it deals a short stock more often than not, and sometimes ends a run in the wrong place.
func Lessons(j *Judge, rng *rand.Rand) (lessons []Lesson) {
	const playWidth, strayOneIn, strictOneIn = 16, 10, 4
	board := shuffledBoard(rng, stockSize-max(0, rng.IntN(36)-12))
	board.Strict = rng.IntN(strictOneIn) == 0
	p, now := newPlanner(context.Background(), j, board)
	ends, sinceStray := make([]runEnd, 0, 8), 0
	for _, r := range board.stock[:board.stockSize-1] {
		*now = p.afterDraw(now, r)
		ends = p.bestRuns(ends, now, r, playWidth)
		end := ends[0]
		strays := rng.IntN(strayOneIn) == 0
		if strays && len(ends) > 1 {
			end = ends[1+rng.IntN(len(ends)-1)]
			passBack(lessons[sinceStray:])
			sinceStray = len(lessons)
		}
		*now = p.after(now, end.tableau)
		if now.heights == 0 {
			break
		}
		ahead := CostScale * math.Log2(float64(p.riskAhead(now, 1))/float64(Cost(0).risk()))
		judged := max(end.cost, winCost(now.stock.cards))
		lessons = append(lessons, Lesson{p.featuresOf(now), ahead, ahead - float64(judged)})
	}
	passBack(lessons[sinceStray:])
	return lessons
}

func (p *planner) featuresOf(s *spot) []Feature {
	features := appendStockFeatures(nil, s.stock, p.strict)
	for column, ranks := range p.columns {
		features = appendColumnFeatures(features, ranks[1:1+s.height(column)])
	}
	return features
}

// passBack corrects each lesson by a share of the surprises later in its game, which would otherwise take many
// rounds of learning to reach it.
func passBack(lessons []Lesson) {
	const share = 0.7
	for i := len(lessons) - 2; i >= 0; i-- {
		// The share is larger the more of the lesson's risk lay in the card that was drawn.
		next := lessons[i+1]
		part := math.Exp2((next.Cost - next.surprise - lessons[i].Cost) / CostScale)
		later := share * min(part, 1.5) * next.surprise
		lessons[i].Cost, lessons[i].surprise = lessons[i].Cost+later, lessons[i].surprise+later
	}
}

// FirstGuess returns the weights of a hopeful judge who knows only that cards in the tableau are bad.
func FirstGuess() *Weights {
	w := new(Weights)
	for height := range int16(rowCount) {
		w[columnHeight+Feature(height)][0] = 2 * (height + 1) * (height + 6) / 3
	}
	w[always][RiskFilters] = 1000
	return w
}

func shuffledBoard(rng *rand.Rand, stockCards int) *Board {
	board := new(Board)
	for i, card := range rng.Perm(longestGame)[:columnCount*rowCount+stockCards] {
		if r := ace + Rank(card%rankCount); i < columnCount*rowCount {
			board.Lay(Step(i%columnCount), r)
		} else {
			board.AddToStock(r)
		}
	}
	return board
}
