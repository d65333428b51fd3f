package search

import "math"

// A List grows a chunk at a time, so it never copies its items or leaves garbage. The zero List is empty.
type List[T any] struct {
	chunks []*[chunkItems]T
	size   int32
}

const chunkItems = 128

// At returns the item at an index that Add gave.
func (l *List[T]) At(i int32) *T { return &l.chunks[i/chunkItems][i%chunkItems] }

// Add appends an item of a nominal size, and returns its index, unless the budget forbids it.
func (l *List[T]) Add(item T, bytes int64, b *Budget) (i int32, ok bool) {
	if l.size%chunkItems == 0 {
		const pointerBytes = 48 // with what the list of chunks leaves behind as it grows
		if l.size == math.MaxInt32/chunkItems*chunkItems {
			b.Claim(math.MaxInt64) // no index is left, which is as good as no memory
		}
		if !b.Claim(chunkItems*bytes + pointerBytes) {
			return 0, false
		}
		l.chunks = append(l.chunks, new([chunkItems]T))
	}
	l.size++
	*l.At(l.size - 1) = item
	return l.size - 1, true
}
