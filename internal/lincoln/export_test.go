package lincoln

import "github.com/solitaire/solitaire/internal/search"

// Prove runs one sweep that drops no state. In Solve, narrower ones would find most wins before it.
func Prove(board *Board, b *search.Budget) search.Verdict {
	s := sweep{deal: newDeal(board), budget: b, width: 1 << 30}
	return s.run()
}
