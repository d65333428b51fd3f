package lincoln

import "github.com/solitaire/solitaire/internal/search"

// Prove runs the exhaustive search without the beam, which would find most wins before it.
func Prove(board *Board, b *search.Budget) search.Verdict {
	p := proof{deal: newDeal(board), budget: b, lost: map[uint64]uint8{}}
	return p.search(p.start)
}
