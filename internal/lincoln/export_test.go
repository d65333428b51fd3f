package lincoln

import "github.com/solitaire/solitaire/internal/search"

// Sweep runs one sweep alone. In Solve, casual games and narrower sweeps would find most wins before it.
func Sweep(board *Board, width int, b *search.Budget) (search.Verdict, []Step) {
	s := sweep{deal: newDeal(board), budget: b, filter: filter{width: width, drawCost: 4, wary: width%2 == 0}}
	if verdict := s.run(); verdict != search.Winnable {
		return verdict, nil
	}
	return search.Winnable, s.line()
}

// Dive runs a dive alone.
func Dive(board *Board, b *search.Budget) (search.Verdict, []Step) {
	return diveInto(newDeal(board), b)
}
