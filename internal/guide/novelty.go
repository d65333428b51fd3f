package guide

import (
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
// a board with 8H on 9C and 4C on 5H is new, but not novel.

// Novelty has, for each band of costs, which card has lain on which. The zero Novelty has met no board.
type Novelty struct{ bands map[int32]*Relation }

// Penalty records a board that has been measured, and returns what to add to its cost, which is 0 if it is novel.
func (g *Guide) Penalty(n *Novelty, f *Features, b *board.Board, budget *search.Budget) int32 {
	const bandWidth, bandBytes, penalty = 20, 640, 10_000
	if g.Clears() {
		return 0
	}
	w := &g.weights[0]
	band := (f.Cost(w) - f[steps]*w[steps]) / bandWidth
	if n.bands == nil {
		n.bands = map[int32]*Relation{}
	}
	if n.bands[band] == nil {
		budget.Claim(bandBytes)
		n.bands[band] = new(Relation)
	}
	seen, news := n.bands[band], Set(0)
	for s := g.Cell.First; s < g.Tableau.End; s++ {
		under := board.Card(count(g.Cell.Has(s))) // no card is 0 or 1, so those stand for the table and a cell
		for _, card := range b.Pile(s) {
			news |= setOf(under) &^ seen[card%64]
			seen[card%64] |= setOf(under)
			under = card
		}
	}
	return penalty * count(news == 0)
}
