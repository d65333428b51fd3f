package board

import (
	"encoding/binary"
	"slices"
)

// A Key has all of a board that can still affect play, so boards with equal keys have the same future. It is no hash.
// It starts with the height of each pile, and the cards that matter follow, a kind at a time. It leaves out:
//
//   - the buried cards of piles that never give one up, since the rules see only the top of those;
//   - suits, if the rules never look at one;
//   - the order of piles that could trade places.
type Key struct {
	Size uint8
	Data [MaxPiles + MaxCards + 2]byte
}

// Bytes returns the key in place.
func (k *Key) Bytes() []byte { return k.Data[:k.Size] }

// Add appends a byte.
func (k *Key) Add(b byte) {
	k.Data[k.Size] = b
	k.Size++
}

// Hash is equal for equal keys, and the same on every machine.
func (k *Key) Hash() (hash uint64) {
	const prime = 0x9e3779b97f4a7c15
	var last [8]byte
	rest := k.Bytes()
	for ; len(rest) >= 8; rest = rest[8:] {
		hash = (hash ^ hash>>29 ^ binary.LittleEndian.Uint64(rest)) * prime
	}
	copy(last[:], rest)
	return (hash ^ hash>>29 ^ binary.LittleEndian.Uint64(last[:])) * prime >> 1
}

// A Form says what a key leaves out of one kind of pile.
type Form struct{ TopsOnly, AnySuit, AnyOrder bool }

// AddPiles puts the piles in some slots into a key, whose Size began as the number of piles.
func AddPiles[C ~uint8](k *Key, cards *[MaxCards]C, starts *Starts, first, end uint, form Form) {
	blur := C(0)
	if form.AnySuit {
		blur = Suits - 1 // with these bits set, every card is a spade
	}
	heights, start := k.Data[first:end], starts[first]
	all := cards[start:starts[end]]
	for i, next := range starts[first+1:][:len(heights)] {
		heights[i], start = next-start, next
	}
	switch {
	case form.TopsOnly:
		addTops(k, heights, all, blur, form.AnyOrder)
	case form.AnyOrder:
		k.sortPiles(heights, addCards(k, all, blur))
	default:
		addCards(k, all, blur)
	}
}

func addTops[C ~uint8](k *Key, heights []byte, cards []C, blur C, anyOrder bool) {
	var buffer [MaxPiles]uint16 // a height and a top, which sort together
	piles, end := buffer[:len(heights)], 0
	for i, height := range heights {
		end += int(height)
		if height > 0 {
			piles[i] = uint16(height)<<8 | uint16(cards[end-1]|blur)
		}
	}
	if anyOrder {
		slices.Sort(piles)
	}
	for i, pile := range piles {
		heights[i] = byte(pile >> 8)
		if pile != 0 {
			k.Add(byte(pile))
		}
	}
}

// addCards appends cards, and returns them as the key holds them.
func addCards[C ~uint8](k *Key, cards []C, blur C) (added []byte) {
	added = k.Data[k.Size:][:len(cards)]
	k.Size += uint8(len(cards))
	i := 0
	for ; i+8 <= len(cards); i += 8 {
		binary.LittleEndian.PutUint64(added[i:], Word((*[8]C)(cards[i:]))|uint64(blur)*EachByte)
	}
	for ; i < len(cards); i++ {
		added[i] = byte(cards[i] | blur)
	}
	return added
}

// EachByte has a 1 in each byte.
const EachByte = 0x0101010101010101

// Word compiles to one load, which lets eight cards be worked on at once.
func Word[C ~uint8](c *[8]C) uint64 {
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

// sortPiles puts piles, which lie end to end in cards, in an order that does not depend on the one they were in.
func (k *Key) sortPiles(heights, cards []byte) {
	type pile struct{ bottom, start, end uint8 }
	var unsorted [MaxCards + 1]byte
	var buffer [MaxPiles]pile
	copy(unsorted[:], cards)
	start := uint8(0)
	for i, height := range heights {
		next := pile{unsorted[start] * min(height, 1), start, start + height}
		for ; i > 0; i-- { // an insertion sort, in which the bottom cards nearly always decide
			other := buffer[i-1]
			if other.bottom < next.bottom || other.bottom == next.bottom && string(unsorted[other.start:other.end]) <= string(unsorted[start:next.end]) {
				break
			}
			buffer[i] = other
		}
		buffer[i], start = next, next.end
	}
	for i, pile := range buffer[:len(heights)] {
		heights[i] = pile.end - pile.start
		cards = cards[copy(cards, unsorted[pile.start:pile.end]):]
	}
}

// Merges says which other boards a search may take for the same.
type Merges struct {
	Rounds      bool // those that differ only in how far a talon that comes round has been turned
	DespiteRows bool // those that differ only in the order of the tableau, although a row is still to be dealt to it
}

// ReadKey writes the key of a board over k.
func (l *Layout) ReadKey(k *Key, b *Board, merges Merges) {
	k.Size = l.Tableau.End
	for _, kind := range l.Kinds() {
		form := Form{TopsOnly: kind.To == 0, AnySuit: l.AnySuit, AnyOrder: kind.AnyOrder}
		switch kind {
		case &l.Waste:
			form.AnyOrder = false // so the talon stays at the front
		case &l.Foundation:
			form.TopsOnly = form.TopsOnly || l.AceUp // whose tops tell the rest
		case &l.Tableau:
			rowsToCome := l.DealsRows() && (len(b.In(l.Stock)) > 0 || b.Redeals != 0)
			form.AnyOrder = form.AnyOrder && (!rowsToCome || merges.DespiteRows)
		}
		if kind.Exists() {
			AddPiles(k, &b.Cards, &b.Starts, uint(kind.First), uint(kind.End), form)
		}
	}
	if merges.Rounds && l.ComesRound(b) { // write it as if all of the stock had been drawn
		stock, waste := k.Data[0], k.Data[1]
		talon := k.Data[l.Tableau.End:][:stock+waste]
		slices.Reverse(talon)
		slices.Reverse(talon[:waste])
		k.Data[0], k.Data[1] = 0, stock+waste
	}
	k.Add(byte(b.Redeals))
}
