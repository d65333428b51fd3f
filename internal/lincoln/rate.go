package lincoln

import "math/rand/v2"

// CasualWins counts the wins in some games by a player who looks no move ahead, draws only when stuck, and picks
// among the playable columns at random, with a lean toward the tall ones.
func CasualWins(board *Board, games int) (wins int) {
	source := rand.NewPCG(1, 1)
	for range games {
		t, waste, stock := board.tableau, board.Waste, board.stock[:board.stockSize]
		for t.heights != 0 {
			if plays := t.playable(waste); plays != 0 {
				column := t.casualChoice(plays, source)
				t, waste = board.columns.without(t, column), t.top(column)
			} else if len(stock) > 0 {
				waste, stock = stock[0], stock[1:]
			} else {
				break
			}
		}
		if t.heights == 0 {
			wins++
		}
	}
	return wins
}

func (t tableau) casualChoice(plays columnSet, source rand.Source) (best int) {
	const noise = 24 // in cards of height
	for highest := 0; plays != 0; plays &= plays - 1 {
		if seems := t.height(plays.first()) + int(source.Uint64()%noise); seems > highest {
			best, highest = plays.first(), seems
		}
	}
	return best
}
