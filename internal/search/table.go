package search

// A Table is a map, with values of up to 8 bytes, that claims its memory before it grows. The zero Table is empty.
type Table[V any] struct {
	entries map[uint64]V
	paidFor int
}

// Get returns a key's value, if it has one.
func (t *Table[V]) Get(key uint64) (value V, ok bool) {
	value, ok = t.entries[key]
	return value, ok
}

// Put sets a key's value. It does nothing if the table must grow and the budget forbids that.
func (t *Table[V]) Put(key uint64, value V, b *Budget) {
	const entryBytes, fewest = 24, 48 // a map doubles when it is nearly full, and leaves its old entries behind
	if t.entries == nil {
		t.entries = make(map[uint64]V, fewest)
	}
	if len(t.entries) == t.paidFor {
		size := max(2*t.paidFor, fewest)
		if !b.Claim(int64(size) * entryBytes) {
			return
		}
		t.paidFor = size
	}
	t.entries[key] = value
}
