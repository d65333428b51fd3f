package luckier

import "github.com/solitaire/solitaire/internal/search"

// Shortest returns the shortest win that it finds, and a number of moves that no win can go below.
func Shortest(board *Board, b *search.Budget) (verdict search.Verdict, best []Move, atLeast int) {
	verdict, best = Solve(board, b)
	return verdict, best, (allCards &^ board.home).size()
}
