package lincoln

import (
	"context"
	"math/rand/v2"
)

// A Trial is the signs of a position, and whether the expert went on to win it.
type Trial struct {
	Signs Signs
	Won   bool
}

// NewTrial plays a random deal carelessly for a while, and then hands it to the expert. It reports false for a
// position whose forecast owes nothing to the curve.
func NewTrial(rng *rand.Rand) (Trial, bool) {
	const playWork = 4000 // a quicker expert plays on, since it wins about as often
	ctx, b := context.Background(), carelessBoard(rng)
	e := newExpert(ctx, b, DefaultWork)
	if _, _, isExact := e.perfectLine(); isExact || e.isLost() {
		return Trial{}, false
	}
	line := e.bestLine()
	signs := e.signsOf(e.newChoice(line))
	for ; b.tableau.heights != 0 && len(line) > 0; line = ExpertLine(ctx, b, playWork) {
		for _, step := range line {
			b.play(step)
		}
	}
	return Trial{signs, b.tableau.heights == 0}, true
}

// carelessBoard is from a game of random plays, in which some draws may be needless.
func carelessBoard(rng *rand.Rand) *Board {
	const strictOneIn, mostNeedlessIn100 = 4, 20
	b, needless := shuffledBoard(rng, stockSize), max(0, rng.IntN(2*mostNeedlessIn100)-mostNeedlessIn100)
	b.Strict = rng.IntN(strictOneIn) == 0
	game := make([]Board, 0, longestGame)
	for b.tableau.heights != 0 && b.stockSize > 0 {
		game = append(game, *b)
		step, plays := Draw, b.tableau.playable(b.Waste)
		if b.Strict || rng.IntN(100) >= needless {
			for plays != 0 && plays>>(4*step)&1 == 0 {
				step = Step(rng.IntN(columnCount))
			}
		}
		b.play(step)
	}
	return &game[rng.IntN(len(game))]
}

func (b *Board) play(step Step) {
	if step != Draw {
		b.Waste, b.tableau = b.tableau.top(int(step)), b.columns.without(b.tableau, int(step))
		return
	}
	b.Waste = b.stock[0]
	b.stockSize = copy(b.stock[:], b.stock[1:b.stockSize])
}
