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
func NewTrial(rng *rand.Rand) (trial Trial, ok bool) {
	// The signs are those of an expert who gives hints. A far quicker one plays, since it wins about as often.
	const signsWork, playWork = 50_000, 2000
	ctx, b := context.Background(), carelessBoard(rng)
	forecast := NewForecaster(playWork).Forecast(ctx, b)
	line := forecast.Line
	if forecast.Chance == 0 || forecast.Chance == Certain {
		return trial, false
	}
	trial.Signs, ok = signsAt(ctx, b, b.afterRun(line), signsWork)
	for ; ok && len(line) > 0; line = ExpertLine(ctx, b, playWork) {
		for _, step := range line {
			b.play(step)
		}
		if b.tableau.heights == 0 {
			return Trial{trial.Signs, true}, true
		}
	}
	return trial, ok
}

// carelessBoard is from a game of random plays, in which some draws may be needless.
func carelessBoard(rng *rand.Rand) *Board {
	const strictOneIn, mostNeedlessIn100 = 4, 20
	b, needless := shuffledBoard(rng, stockSize), rng.IntN(mostNeedlessIn100+1)
	b.Strict = rng.IntN(strictOneIn) == 0
	var game []Board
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
