package lincoln

import "math/rand/v2"

// These boards are dealt by a shuffle of their own, so nothing is fitted to a numbered deal.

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

// carelessBoard is from the last two thirds of a game of random plays, in which some draws may be needless.
func carelessBoard(rng *rand.Rand) *Board {
	const strictOneIn, mostNeedlessIn100 = 4, 20
	b, needless := shuffledBoard(rng, stockSize), max(0, rng.IntN(2*mostNeedlessIn100)-mostNeedlessIn100)
	b.Strict = rng.IntN(strictOneIn) == 0
	var steps []Step
	for game := *b; game.tableau.heights != 0 && game.stockSize > 0; {
		step, plays := Draw, game.tableau.playable(game.Waste)
		if b.Strict || rng.IntN(100) >= needless {
			for plays != 0 && plays>>(4*step)&1 == 0 {
				step = Step(rng.IntN(columnCount))
			}
		}
		game.play(step)
		steps = append(steps, step)
	}
	b.play(steps[:len(steps)-1-rng.IntN(len(steps)*2/3)]...)
	return b
}

func (b *Board) play(steps ...Step) {
	for _, step := range steps {
		if step == Draw {
			b.Waste = b.stock[0]
			b.stockSize = copy(b.stock[:], b.stock[1:b.stockSize])
		} else {
			b.Waste, b.tableau = b.tableau.top(int(step)), b.columns.without(b.tableau, int(step))
		}
	}
}
