package lincoln

import (
	"math"
	"math/rand/v2"
)

// A lesson is a position that is waiting for a draw, and a better cost for it than the judge's own. Here costs are
// in bits: they are not multiplied by costScale.
type lesson struct {
	features []feature
	cost     float64
	surprise float64 // by how much that differs from the judge's
}

func lossChance(bits float64) float64 { return 1 / (1 + math.Exp2(-bits)) }

// doubt is 1 for an even game, and falls to 0 for one that is sure to be won or lost.
func doubt(bits float64) float64 { loss := lossChance(bits); return 4 * loss * (1 - loss) }

// playLessons has a judge play a game, and returns a lesson for each draw. To meet more danger than good play does,
// it takes over from a careless player or deals a short stock, and sometimes ends a run in the wrong place.
func playLessons(j *judge, carelessShare float64, rng *rand.Rand) (lessons []lesson) {
	const width, strayOneIn, strictOneIn = 8, 10, 4
	var board *Board
	if rng.Float64() < carelessShare {
		board = carelessBoard(rng)
	} else {
		board = shuffledBoard(rng, stockSize-max(0, rng.IntN(36)-12))
		board.Strict = rng.IntN(strictOneIn) == 0
	}
	p, now := newPlanner(j, board)
	ends, sinceStray := make([]runEnd, 0, 8), 0
	for _, r := range board.stock[:board.stockSize-1] {
		p.draw(&now, r)
		ends = p.bestRuns(ends, &now, r, width)
		end := ends[0]
		if rng.IntN(strayOneIn) == 0 && len(ends) > 1 {
			end = ends[1+rng.IntN(len(ends)-1)]
			passBack(lessons[sinceStray:])
			sinceStray = len(lessons)
		}
		p.runTo(&now, end.tableau)
		if now.heights == 0 || end.isShort() {
			break
		}
		ahead := p.costAhead(&now)
		lessons = append(lessons, lesson{p.featuresOf(&now), ahead, ahead - boundedCost(end, now.stock)})
	}
	passBack(lessons[sinceStray:])
	return lessons
}

// costAhead weighs the best reply to every card that could be drawn next.
func (p *planner) costAhead(from *spot) float64 {
	var losses, wins float64
	var reply [1]runEnd
	for r := ace; r <= king; r++ {
		if copies := float64(from.stock.of[r]); copies > 0 {
			drawn := *from
			p.draw(&drawn, r)
			loss := lossChance(boundedCost(p.bestRuns(reply[:], &drawn, r, playoutWidth)[0], drawn.stock))
			losses, wins = losses+copies*loss, wins+copies*(1-loss)
		}
	}
	return math.Log2(losses / wins)
}

// boundedCost tells near misses too, so that the judge has something to learn from every game: a win costs less
// the more cards are to spare, and a loss costs more for each card left.
func boundedCost(end runEnd, stock tally) float64 {
	win, loss := -12-float64(stock.cards)/6, 6+float64(end.cards())/8
	switch {
	case end.heights == 0:
		return win
	case stock.cards == 0 || end.isShort():
		return loss
	}
	return min(max(float64(end.cost)/costScale, win), loss)
}

// passBack corrects each lesson by a share of the surprises later in its game, which would otherwise take many
// rounds of learning to reach it.
func passBack(lessons []lesson) {
	const share = 0.7
	for i := len(lessons) - 2; i >= 0; i-- {
		// The share is larger the more of the lesson's doubt lay in the card that was drawn.
		next := lessons[i+1]
		later := share * min(doubt(next.cost-next.surprise)/doubt(lessons[i].cost), 1.5) * next.surprise
		lessons[i].cost, lessons[i].surprise = lessons[i].cost+later, lessons[i].surprise+later
	}
}

func (p *planner) featuresOf(s *spot) []feature {
	features := appendStockFeatures(nil, s.stock, p.Strict)
	for column, ranks := range p.columns {
		features = appendColumnFeatures(features, ranks[1:1+s.height(column)])
	}
	return features
}
