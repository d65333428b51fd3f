package guide

import (
	"slices"

	"github.com/solitaire/solitaire/internal/board"
)

// Hash is equal for boards that seem to have the same future. It is the same on every machine.
func (g *Guide) Hash(b *board.Board) uint64 {
	const prime = 0x9e3779b97f4a7c15
	blur, sum := board.Card(0), uint64(b.Redeals)
	if g.AnySuit {
		blur = suitCount - 1
	}
	mix := func(h uint64, cards []board.Card) uint64 {
		for _, card := range cards {
			h = h*prime + uint64(card|blur)
		}
		return h
	}
	add := func(h uint64) { sum += (h ^ h>>29) * prime >> 7 }
	skipped := board.Slot(0)
	if g.ComesRound(b) { // so it does not matter where the stock has got to
		h := mix(1, b.Pile(1))
		for _, card := range slices.Backward(b.Pile(0)) {
			h = h*prime + uint64(card|blur)
		}
		add(h)
		skipped = 2
	}
	for _, kind := range g.Kinds() {
		for s := max(kind.First, skipped); s < kind.End; s++ {
			pile, seed := b.Pile(s), uint64(s)
			if kind.AnyOrder {
				seed = uint64(kind.First)
			}
			seed = seed<<16 | uint64(len(pile))<<8
			if kind.To == 0 || kind == &g.Foundation && g.AceUp {
				pile = pile[max(len(pile)-1, 0):]
			}
			add(mix(seed, pile))
		}
	}
	return sum >> 1
}
