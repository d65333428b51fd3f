package solitaire

import (
	"encoding/binary"

	"github.com/solitaire/solitaire/internal/board"
)

// A Key identifies a position by what can still affect play. Two positions of one variant with equal keys have
// the same future, move for move, once piles of the kinds in [Shortcuts.AnyOrder] are matched up.
//
// It leaves out the buried cards of piles that no move takes from, Lincoln Greens' suits, and the order of
// Luckier Thirteen's foundations. It is no hash, so keys never collide. Use it as a map key; it has no stored form.
type Key struct {
	noJSON
	key board.Key
}

// Key returns the position's key. It does not allocate.
func (p Position) Key() (k Key) {
	k.read(&p)
	return k
}

// Key returns a key for what the player knows. It tells which cards are unseen, but not their order.
func (v View) Key() (k Key) {
	if t := &v.table; t.shortcuts&anySuit != 0 && t.routesFrom(Stock) != 0 && t.isPlain() {
		p, stock := v.masked(), t.CardsIn(Stock)
		k.read(&p)
		fillWithMissingRanks(k.key.Data[t.pileTotal():][:stock], p.cards[stock:t.starts[maxPiles]], t.decks) // just after the heights
		return k
	}
	p := v.sorted()
	k.read(&p)
	if p.table.stockState().seen {
		k.key.Add(1)
	}
	return k
}

// fillWithMissingRanks is fillWithMissing with every card a spade, in half the time. It counts in one word, with a
// hexadecimal digit for each rank: AS 3H 3C make 0x2010. A digit holds up to 15, so it takes 15 cards at a time,
// and moves the digits of the even ranks and of the odd ones out into bytes.
func fillWithMissingRanks(dst []byte, seen []Card, decks uint8) {
	const lowDigits = 0x0f * board.EachByte
	var even, odd uint64
	for len(seen) > 0 {
		var digits uint64
		some := seen[:min(len(seen), 15)]
		for _, card := range some {
			digits += 1 << (4 * card.Rank() % 64)
		}
		even, odd, seen = even+digits&lowDigits, odd+digits>>4&lowDigits, seen[len(some):]
	}
	var missing [maxCards + 16]byte
	n := 0
	for r := Ace; r <= King; r++ {
		copies := uint8([2]uint64{even, odd}[r%2] >> (r / 2 * 8))
		spades := uint64(NewCard(r, Spades)) * board.EachByte
		binary.LittleEndian.PutUint64(missing[n:], spades)
		binary.LittleEndian.PutUint64(missing[n+8:], spades)
		n += int(suitCount*decks - copies)
	}
	copy(dst, missing[:])
}

// read writes the key of a position over a zero Key.
func (k *Key) read(p *Position) {
	t := &p.table
	k.key.Size = t.firstSlot[Tableau+1]
	for kind := Stock; kind.valid(); kind++ {
		if first, end := t.slots(kind); first < end {
			form := board.Form{TopsOnly: t.routesFrom(kind) == 0, AnySuit: t.shortcuts&anySuit != 0, AnyOrder: t.shortcuts.anyOrder(kind)}
			form.AnyOrder = form.AnyOrder && (kind != Tableau || !t.hasRowsToCome())
			board.AddPiles(&k.key, &p.cards, &t.starts, first, end, form)
		}
	}
	if !t.isPlain() {
		k.key.Add(byte(t.Redeals()))
	}
}
