package solitaire

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// A Key identifies a position by what can still affect play. Two positions of one variant with equal keys have
// the same future, move for move, once piles of the kinds in [Shortcuts.AnyOrder] are matched up.
//
// It leaves out the buried cards of piles that no move takes from, Lincoln Greens' suits, and the order of
// Luckier Thirteen's foundations. It is no hash, so keys never collide. Use it as a map key; it has no stored form.
type Key struct {
	noJSON
	size uint8
	data [maxPiles + maxCards + 2]byte // each pile's height, the cards that matter, and what matters of a stockState
}

const eachByte = 0x0101010101010101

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
		fillWithMissingRanks(k.data[t.pileTotal():][:stock], p.cards[stock:t.starts[maxPiles]], t.decks) // just after the heights
		return k
	}
	p := v.sorted()
	k.read(&p)
	if p.table.stockState().seen {
		k.addByte(1)
	}
	return k
}

// fillWithMissingRanks is fillWithMissing with every card a spade, in half the time. It counts in one word, with a
// hexadecimal digit for each rank: AS 3H 3C make 0x2010. A digit holds up to 15, so it takes 15 cards at a time,
// and moves the digits of the even ranks and of the odd ones out into bytes.
func fillWithMissingRanks(dst []byte, seen []Card, decks uint8) {
	const lowDigits = 0x0f * eachByte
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
		spades := uint64(NewCard(r, Spades)) * eachByte
		binary.LittleEndian.PutUint64(missing[n:], spades)
		binary.LittleEndian.PutUint64(missing[n+8:], spades)
		n += int(suitCount*decks - copies)
	}
	copy(dst, missing[:])
}

// read writes the key of a position over the first size bytes of k.
func (k *Key) read(p *Position) {
	t := &p.table
	k.size = t.firstSlot[Tableau+1]
	blur := Card(0)
	if t.shortcuts&anySuit != 0 {
		blur = suitCount - 1 // with these bits set, every card is a spade
	}
	for kind := Stock; kind.valid(); kind++ {
		first, end := t.slots(kind)
		if first == end {
			continue
		}
		heights, anyOrder := k.data[first:end], t.shortcuts.anyOrder(kind)
		for i := range heights {
			heights[i] = byte(t.height(first + uint(i)))
		}
		switch cards := p.cards[t.starts[first]:t.starts[end]]; {
		case t.routesFrom(kind) == 0:
			k.addTops(heights, p, first, blur, anyOrder)
		case anyOrder:
			k.addSorted(heights, cards, blur)
		default:
			k.add(cards, blur)
		}
	}
	if !t.isPlain() {
		k.addByte(byte(t.Redeals()))
	}
}

func (k *Key) addByte(b byte) {
	k.data[k.size] = b
	k.size++
}

// addTops adds the top cards of piles that never give one up.
func (k *Key) addTops(heights []byte, p *Position, first uint, blur Card, anyOrder bool) {
	var buffer [maxPiles]uint16 // a height and a top, which sort together
	piles := buffer[:len(heights)]
	for i, height := range heights {
		if height > 0 {
			piles[i] = uint16(height)<<8 | uint16(p.cards[p.table.starts[first+uint(i)+1]-1]|blur)
		}
	}
	if anyOrder {
		slices.Sort(piles)
	}
	for i, pile := range piles {
		heights[i] = byte(pile >> 8)
		if pile != 0 {
			k.addByte(byte(pile))
		}
	}
}

// add appends cards, and returns them as the key holds them.
func (k *Key) add(cards []Card, blur Card) (added []byte) {
	added = k.data[k.size:][:len(cards)]
	k.size += uint8(len(cards))
	i := 0
	for ; i+8 <= len(cards); i += 8 {
		binary.LittleEndian.PutUint64(added[i:], asWord((*[8]Card)(cards[i:]))|uint64(blur)*eachByte)
	}
	for ; i < len(cards); i++ {
		added[i] = byte(cards[i] | blur)
	}
	return added
}

// asWord compiles to one load, which lets eight cards be blurred at once.
func asWord(c *[8]Card) uint64 {
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

// addSorted adds piles, which lie end to end in cards, in an order that does not depend on the one they were in.
func (k *Key) addSorted(heights []byte, cards []Card, blur Card) {
	type span struct{ start, end uint8 } // rather than a slice, which would put the copy of the cards on the heap
	var copied Key
	var buffer [maxPiles]span
	piles, unsorted, start := buffer[:len(heights)], copied.add(cards, blur), uint8(0)
	for i, height := range heights {
		piles[i], start = span{start, start + height}, start+height
	}
	slices.SortFunc(piles, func(a, b span) int { return bytes.Compare(unsorted[a.start:a.end], unsorted[b.start:b.end]) })
	for i, pile := range piles {
		heights[i] = pile.end - pile.start
		k.size += uint8(copy(k.data[k.size:], unsorted[pile.start:pile.end]))
	}
}
