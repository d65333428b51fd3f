package solitaire

import (
	"encoding/binary"
	"iter"
)

// A Table is what a variant's rules may look at: each pile's height and its top card, if that is face up.
// Since rules see no more, they cannot give a hidden card away, and a [Key] can leave out buried cards.
//
// Its methods take a pointer only to spare a copy; they change nothing. The zero Table has no piles.
type Table struct {
	// A Table is copied several times a move. At exactly 64 bytes that takes four whole vector moves.
	noJSON
	tops      [maxPiles]Card      // by slot: each pile has one, in order of kind and then number
	starts    [maxPiles + 1]uint8 // the number of cards in the slots before this one
	firstSlot [Tableau + 2]uint8  // by Kind; the next entry ends that kind's slots
	won       bool

	// What play needs from the Layout. It is held by value, so that positions made apart can be equal.
	decks     uint8
	routes    [Tableau]kindSet // the destinations from each kind, the stock first
	shortcuts shortcutSet
}

// slots returns the range of slots that a kind's piles have.
func (t *Table) slots(k Kind) (first, end uint) {
	if t == nil || k > Tableau {
		return 0, 0
	}
	return uint(t.firstSlot[k]), uint(t.firstSlot[k+1])
}

func (t *Table) slot(id PileID) (slot uint, exists bool) {
	first, end := t.slots(Kind(id.code / codesPerKind))
	first += uint(id.code % codesPerKind)
	return first, first < end
}

func (t *Table) has(id PileID) bool {
	_, exists := t.slot(id)
	return exists
}

func (t *Table) height(slot uint) int { return int(t.starts[slot+1] - t.starts[slot]) }

func (t *Table) pileCount(k Kind) int {
	first, end := t.slots(k)
	return int(end - first)
}

// ids yields every pile's name, in the order of the slots.
func (t *Table) ids(yield func(PileID) bool) {
	for kind := Stock; kind.valid(); kind++ {
		for id := range t.Tops(kind) {
			if !yield(id) {
				return
			}
		}
	}
}

// routedMoves yields every move that the layout's routes provide for, legal now or not.
func (t *Table) routedMoves(yield func(Move) bool) {
	for from := Stock; from.valid(); from++ {
		for source := range t.Tops(from) {
			for to := Stock; to.valid(); to++ {
				if !t.routesFrom(from).has(to) {
					continue
				}
				for target := range t.Tops(to) {
					if source != target && !yield(NewMove(source, target)) {
						return
					}
				}
			}
		}
	}
}

func (t *Table) routesFrom(k Kind) kindSet { return t.routes[k-Stock] }

// routed reports whether the layout provides for a move between two piles that exist.
func (t *Table) routed(m Move) bool {
	return m.From() != m.To() && t.routesFrom(m.From().Kind()).has(m.To().Kind())
}

// Top returns a pile's top card, or NoCard if the pile is empty, face down or not there.
func (t *Table) Top(id PileID) Card {
	if slot, exists := t.slot(id); exists {
		return t.tops[slot]
	}
	return NoCard
}

// Tops yields each pile of a kind, in order, with its card as Top gives it.
func (t *Table) Tops(k Kind) iter.Seq2[PileID, Card] {
	return func(yield func(PileID, Card) bool) {
		if first, end := t.slots(k); first < end {
			for i, card := range t.tops[first:end] {
				if !yield(k.pileAt(uint8(i)), card) {
					return
				}
			}
		}
	}
}

// Len returns the number of cards in a pile.
func (t *Table) Len(id PileID) int {
	if slot, exists := t.slot(id); exists {
		return t.height(slot)
	}
	return 0
}

// CardsIn returns the number of cards in all the piles of a kind.
func (t *Table) CardsIn(k Kind) int {
	if first, end := t.slots(k); first < end {
		return int(t.starts[end] - t.starts[first])
	}
	return 0
}

// recount accounts for a card that has moved between two slots: the starts after the first slot lose 1,
// and those after the second gain 1. It takes eight at a time, which spares a branch that cannot be predicted.
func (t *Table) recount(from, to uint) {
	const (
		zeros = "\x00\x00\x00\x00\x00\x00\x00\x00"
		ones  = "\x01\x01\x01\x01\x01\x01\x01\x01"
		step  = zeros + zeros + zeros + ones + ones + ones
	)
	steps := []byte(step) // never written, so not copied
	lose, gain := (*[maxPiles]byte)(steps[maxPiles-from:]), (*[maxPiles]byte)(steps[maxPiles-to:])
	addWord(t.starts[1:9], word(gain[0:8])-word(lose[0:8]))
	addWord(t.starts[9:17], word(gain[8:16])-word(lose[8:16]))
	addWord(t.starts[17:25], word(gain[16:24])-word(lose[16:24]))
}

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

func addWord(b []byte, n uint64) { binary.LittleEndian.PutUint64(b, word(b)+n) }
