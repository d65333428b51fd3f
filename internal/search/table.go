package search

import "math/bits"

// A Table maps exact keys to values of up to 8 bytes, in a fraction of the time and memory that a map takes.
// A key goes in the slot that its hash picks, or else in the next free one. The zero Table is empty.
type Table[V any] struct {
	slots []slot[V]
	used  int
}

type slot[V any] struct {
	key   uint64 // one more than the caller's, so that 0 marks a free slot
	value V
}

const (
	slotBytes   = 16
	fewestSlots = 64
)

func (t *Table[V]) find(stored uint64) *slot[V] {
	const goldenRatio = 0x9e3779b97f4a7c15
	i, _ := bits.Mul64(stored*goldenRatio, uint64(len(t.slots)))
	for ; ; i++ {
		if s := &t.slots[i&uint64(len(t.slots)-1)]; s.key == stored || s.key == 0 {
			return s
		}
	}
}

// Get returns a key's value, if it has one.
func (t *Table[V]) Get(key uint64) (value V, ok bool) {
	if t.used == 0 {
		return value, false
	}
	s := t.find(key + 1)
	return s.value, s.key != 0
}

// Put sets the value of any key but the largest. It does nothing if the table must grow and the budget forbids that.
func (t *Table[V]) Put(key uint64, value V, b *Budget) {
	if t.used >= len(t.slots)/4*3 && !t.grow(b) {
		return
	}
	s := t.find(key + 1)
	if s.key == 0 {
		t.used++
	}
	*s = slot[V]{key + 1, value}
}

func (t *Table[V]) grow(b *Budget) bool {
	size := max(2*len(t.slots), fewestSlots)
	if !b.Claim(int64(size) * slotBytes) {
		return false
	}
	larger := Table[V]{make([]slot[V], size), t.used}
	for i, s := range t.slots {
		if s.key != 0 {
			*larger.find(s.key) = s
		}
		if !b.Check(i) {
			return false
		}
	}
	*t = larger
	return true
}
