package solitaire

import "slices"

// A Key identifies a position by what can still affect play. Two positions of one variant with equal keys have
// the same future, move for move, once piles of the kinds in [Shortcuts.AnyOrder] are matched up.
//
// It leaves out the buried cards of piles that no move takes from, Lincoln Greens' suits, and the order of
// Luckier Thirteen's foundations. It is no hash, so keys never collide. Use it as a map key; it has no stored form.
type Key struct {
	noJSON
	size uint8
	data [maxPiles + maxCards]byte // for each pile, its height and then the cards that matter
}

// Key returns the position's key. It does not allocate.
func (p Position) Key() (k Key) {
	var piles [maxPiles][]Card
	if p.table.shortcuts&anySuit != 0 {
		for i, card := range p.cards {
			p.cards[i] = NewCard(card.Rank(), Clubs)
		}
	}
	for kind := Stock; kind.valid(); kind++ {
		group, neverGives := piles[:0], p.table.routesFrom(kind) == 0
		for id := range p.table.Tops(kind) {
			cards := p.cardsOf(id)
			if neverGives && len(cards) > 0 {
				clear(cards[:len(cards)-1])
			}
			group = append(group, cards)
		}
		if p.table.shortcuts.anyOrder(kind) {
			slices.SortFunc(group, slices.Compare)
		}
		for _, cards := range group {
			k.add(byte(len(cards)))
			for _, card := range cards {
				if card != NoCard {
					k.add(byte(card))
				}
			}
		}
	}
	return k
}

func (k *Key) add(b byte) {
	k.data[k.size] = b
	k.size++
}

// Key returns a key for what the player knows. It tells which cards are unseen, but not their order.
func (v View) Key() Key { return v.sorted().Key() }
