package lincoln

import (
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
	p, now := newPlanner(j, board)
	ends, sinceStray := make([]runEnd, 0, 8), 0
	for _, r := range board.stock[:board.stockSize-1] {
		p.draw(&now, r)
		ends = p.bestRuns(ends, &now, r, playWidth)
		end := ends[0]
		strays := rng.IntN(strayOneIn) == 0
		if strays && len(ends) > 1 {
			end = ends[1+rng.IntN(len(ends)-1)]
			passBack(lessons[sinceStray:])
			sinceStray = len(lessons)
		}
		p.runTo(&now, end.tableau)
		if now.heights == 0 {
			break
		}
		ahead := p.costAhead(&now)
		lessons = append(lessons, Lesson{p.featuresOf(&now), ahead, ahead - boundedCost(end, now.stock)})
	}
	passBack(lessons[sinceStray:])
	return lessons
}

// costAhead weighs the best reply to every card that could be drawn next.
func (p *planner) costAhead(from *spot) float64 {
	var sum float64
	for r := ace; r <= king; r++ {
		if from.stock.of[r] > 0 {
			drawn := *from
			p.draw(&drawn, r)
			reply := p.bestRuns(make([]runEnd, 1), &drawn, r, playoutWidth)[0]
			sum += float64(from.stock.of[r]) * math.Exp2(boundedCost(reply, drawn.stock)/CostScale)
		}
	}
	return CostScale * math.Log2(sum/float64(from.stock.cards))
}

// boundedCost tells near misses too, so that the judge has something to learn from every game: a win costs less
// the more cards are to spare, and a loss costs more for each card left.
func boundedCost(end runEnd, stock tally) float64 {
	win := -12*CostScale - Cost(stock.cards)*CostScale/6
	switch {
	case end.heights == 0:
		return float64(win)
	case stock.cards == 0 || end.isShort():
		return float64(end.cards()-1) * CostScale / 8
	}
	return float64(max(end.cost, win))
}

func (p *planner) featuresOf(s *spot) []Feature {
	features := appendStockFeatures(nil, s.stock, p.Strict)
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
