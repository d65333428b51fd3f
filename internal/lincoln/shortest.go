package lincoln

import "github.com/solitaire/solitaire/internal/search"

// Shortest returns the win with the fewest draws that it finds, and a number of steps that no win can go below.
func Shortest(board *Board, b *search.Budget) (verdict search.Verdict, best []Step, atLeast int) {
	verdict, best = Solve(board, b)
	plays, cut := board.tableau.cards(), *board
	for len(best) > plays {
		cut.stockSize = len(best) - plays - 1
		switch v, line := Solve(&cut, b); v {
		case search.Unknown:
			return verdict, best, plays
		case search.Unwinnable:
			return verdict, best, len(best)
		default:
			best = line
		}
	}
	return verdict, best, len(best)
}
