package solitaire

import "iter"

// A Position is where every card lies, the face-down ones too, under one variant's rules.
// Show a player its [View] instead.
//
// It is an immutable value, safe to copy, keep, compare with == and share between goroutines.
// The zero Position has no piles and no moves.
type Position struct {
	noJSON
	surface
	cards [maxCards]Card // the piles end to end, as table.starts divides them
}

// Pile returns one pile, or the zero Pile if the variant has none of that name.
func (p Position) Pile(id PileID) (pile Pile) {
	if p.table.has(id) {
		pile.id = id
		pile.size = uint8(copy(pile.cards[:], p.cardsOf(id)))
	}
	return pile
}

// Piles yields every pile, in order of kind and then number.
func (p Position) Piles() iter.Seq[Pile] {
	return func(yield func(Pile) bool) { p.piles(yield) }
}

func (p Position) piles(yield func(Pile) bool) {
	for id := range p.table.ids {
		if !yield(p.Pile(id)) {
			return
		}
	}
}

// cardsOf returns a pile's cards in place.
func (p *Position) cardsOf(id PileID) []Card {
	slot, exists := p.table.slot(id)
	if !exists {
		return nil
	}
	return p.cards[p.table.starts[slot]:p.table.starts[slot+1]]
}

// Play returns the position after a move. For an illegal move it returns p itself and an error that matches
// [ErrIllegalMove]. A legal move does not allocate.
func (p Position) Play(m Move) (Position, error) {
	err := p.play(m)
	return p, err
}

func (p *Position) play(m Move) error {
	// This is surface.legal written out, which saves a call and finding the slots twice.
	t := &p.table
	from, fromExists := t.slot(m.From())
	to, toExists := t.slot(m.To())
	if t.won || !fromExists || !toExists || !t.routed(m) || t.height(from) == 0 || p.variant.Check(*t, m).refuses() {
		return p.whyNot(m)
	}
	p.moveCard(from, to)
	if t.height(from) == 0 || t.shortcuts&winEmptiesPile == 0 {
		t.won = p.variant.Won(*t)
	}
	return nil
}

// moveCard moves the top card of one slot, which must have one, face up onto another.
func (p *Position) moveCard(from, to uint) {
	t := &p.table
	source, target := uint(t.starts[from+1])-1, uint(t.starts[to+1])
	card := p.cards[source]
	t.tops[from], t.tops[to] = p.faceUpCard(from, source), card
	t.recount(from, to)
	if from < to {
		target--
		copy(p.cards[source:target], p.cards[source+1:target+1])
	} else {
		copy(p.cards[target+1:source+1], p.cards[target:source])
	}
	p.cards[target] = card
}

// faceUpCard returns the card that a slot shows if its cards end at the given index.
func (p *Position) faceUpCard(slot, end uint) Card {
	if inStock := slot < uint(p.table.firstSlot[Stock+1]); inStock || end == uint(p.table.starts[slot]) {
		return NoCard
	}
	return p.cards[end-1]
}

// showTop brings a slot's entry in the table up to date.
func (p *Position) showTop(slot uint) {
	p.table.tops[slot] = p.faceUpCard(slot, uint(p.table.starts[slot+1]))
}
