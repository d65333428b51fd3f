package guide

import (
	"math"
	"math/bits"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/search"
)

// A search that is stuck meets the same few stackings in endless combinations, all at about the same cost. So a board
// is put off unless it is novel: some card lies where it has lain on no other board of that cost. After these three,
//
//	: 9S 8H      : 9S           : 9S 8H
//	: 9C         : 9C 8H        : 9C
//	: 5D 4C      : 5D 4C        : 5D
//	: 5H         : 5H           : 5H 4C
//
// a board with 8H on 9C and 4C on 5H is new, but not novel. It is put off a little, since its rarest stacking has been
// met once, and would be put off as much again for each doubling of that number.

// Novelty has the stackings of each band of costs. The zero Novelty has met no board.
type Novelty struct{ bands map[int32]*stackings }

// stackings counts the boards on which each card has lain on each other.
type stackings [64][64]uint16

// Penalty records a board that has been measured, and returns what to add to its cost, which is 0 if it is novel.
func (g *Guide) Penalty(n *Novelty, f *Features, b *board.Board, budget *search.Budget) int32 {
	const bandWidth, bandBytes, perDoubling = 20, 2 * 64 * 64, 10_000
	if g.Clears() {
		return 0
	}
	w := &g.weights[0]
	band := (f.Cost(w) - f[steps]*w[steps]) / bandWidth
	if n.bands == nil {
		n.bands = map[int32]*stackings{}
	}
	if n.bands[band] == nil {
		budget.Claim(bandBytes)
		n.bands[band] = new(stackings)
	}
	met, rarest := n.bands[band], uint16(math.MaxUint16)
	for s := g.Cell.First; s < g.Tableau.End; s++ {
		under := board.Card(count(g.Cell.Has(s))) // no card is 0 or 1, so those stand for the table and a cell
		for _, card := range b.Pile(s) {
			times := &met[card%64][under%64]
			rarest = min(rarest, *times)
			*times = min(*times, math.MaxUint16-1) + 1
			under = card
		}
	}
	return perDoubling * int32(bits.Len16(rarest))
}
