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
	for kind := Stock; kind.valid(); kind++ {
		var ids [maxPiles]PileID
		piles := ids[:p.table.pileCount(kind)]
		for i := range piles {
			piles[i] = kind.pileAt(uint8(i))
			p.blurPile(piles[i])
		}
		if p.table.shortcuts.anyOrder(kind) {
			slices.SortFunc(piles, func(a, b PileID) int { return slices.Compare(p.cardsOf(a), p.cardsOf(b)) })
		}
		for _, id := range piles {
			k.add(byte(p.table.Len(id)))
			for _, card := range p.cardsOf(id) {
				if card != NoCard {
					k.add(byte(card))
				}
			}
		}
	}
	return k
}

// blurPile wipes out what cannot matter in a pile, which leaves the position fit only for making a Key.
func (p *Position) blurPile(id PileID) {
	cards := p.cardsOf(id)
	if neverGives := p.table.routesFrom(id.Kind()) == 0; neverGives && len(cards) > 0 {
		clear(cards[:len(cards)-1])
		cards = cards[len(cards)-1:]
	}
	if p.table.shortcuts&anySuit != 0 {
		for i, card := range cards {
			cards[i] = NewCard(card.Rank(), Clubs)
		}
	}
}

func (k *Key) add(b byte) {
	k.data[k.size] = b
	k.size++
}

// Key returns a key for what the player knows. It tells which cards are unseen, but not their order.
func (v View) Key() Key { return v.sorted().Key() }
