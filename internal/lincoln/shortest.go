package lincoln

import (
	"math"

	"github.com/solitaire/solitaire/internal/search"
)

// Shortest returns the shortest win that it finds, and a number of steps that no win can go below.
//
// Every win plays each card of the tableau once, so wins differ only in their draws. With either draw rule, those
// with at most five draws are just the wins of the same board with its stock cut to five cards. So a cut that is
// won lowers a ceiling, and one that is proved lost raises a floor. Each round has twice the work.
func Shortest(board *Board, b *search.Budget) (verdict search.Verdict, best []Step, atLeast int) {
	const proofStatesPerWidth = 64 // about a fifth of a round
	verdict, best = Solve(board, b)
	if verdict != search.Winnable {
		return verdict, nil, 0
	}
	plays, cut := board.tableau.cards(), *board
	b.Claim(dealBytes)
	s := sweep{deal: newDeal(&cut), budget: b}
	// decide reports whether it found out if there is a win of at most so many steps.
	decide := func(steps int) bool {
		cut.stockSize = steps - plays
		s.sumStock()
		found := s.run()
		if found == search.Winnable {
			best = s.line()
		} else if found == search.Unwinnable {
			atLeast = steps + 1
		}
		return found != search.Unknown
	}
	atLeast = plays
	for width := 4; atLeast < len(best) && !b.Exhausted(); width *= 2 {
		s.filter = filter{width: math.MaxInt32}
		b.Allow(int64(width) * proofStatesPerWidth)
		for atLeast < len(best) && decide(atLeast) {
		}
		b.Allow(math.MaxInt64 - b.Used())
		for _, s.filter = range []filter{{width, 4, true}, {width, 9, false}} {
			for atLeast < len(best) && decide(len(best)-1) {
			}
		}
	}
	return verdict, best, atLeast
}
