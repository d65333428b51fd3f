package lincoln

import "math/rand/v2"

// playCasually plays a game without looking ahead. It draws only when stuck, and plays the column that seems
// tallest, misjudging each height by less than blur. It appends its steps to line.
func playCasually(board *Board, blur uint64, source *rand.PCG, line []Step) (played []Step, won bool) {
	t, waste, stock := board.tableau, board.Waste, board.stock[:board.stockSize]
	for t.heights != 0 {
		step, tallest := Draw, 0
		for plays := t.playable(waste); plays != 0; plays &= plays - 1 {
			seems := t.height(plays.first()) + int(source.Uint64()%blur)
			if seems > tallest {
				step, tallest = Step(plays.first()), seems
			}
		}
		switch {
		case step != Draw:
			t, waste = board.columns.without(t, int(step)), t.top(int(step))
		case len(stock) > 0:
			waste, stock = stock[0], stock[1:]
		default:
			return line, false
		}
		line = append(line, step)
	}
	return line, true
}

const longestGame = columnCount*rowCount + stockSize

// CasualWins counts the wins in some games by a player who only leans toward tall columns.
func CasualWins(board *Board, games int) (wins int) {
	const blur = 24
	source, line := rand.NewPCG(1, 1), make([]Step, 0, longestGame)
	for range games {
		_, won := playCasually(board, blur, source, line)
		if won {
			wins++
		}
	}
	return wins
}
