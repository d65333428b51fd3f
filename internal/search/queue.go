package search

import "math"

// A Queue gives out the nodes of a search, the cheapest first, and the oldest of those that cost the same.
//
// Nodes may be put on different levels, such as the number of cards left. It then gives out one from each level in
// turn, from the highest down and round again. So a search follows its best line to the end, then its second best,
// and so on, and an early mistake cannot use up all of its work. The zero Queue is empty.
type Queue struct {
	levels [][]uint64 // each is a binary heap; an entry has a cost in its high half and a node in its low
	at     int        // the level after the one whose turn it is
	size   int
}

// Push adds a node, unless the budget forbids it.
func (q *Queue) Push(level int, cost, node int32, b *Budget) {
	const levelBytes, entryBytes = 48, 8
	if more := level + 1 - len(q.levels); more > 0 {
		b.Claim(int64(more) * levelBytes)
		q.levels = append(q.levels, make([][]uint64, more)...)
	}
	heap := q.levels[level]
	if size := max(2*len(heap), 8); len(heap) == cap(heap) {
		if !b.Claim(int64(size) * entryBytes) {
			return
		}
		heap = append(make([]uint64, 0, size), heap...)
	}
	entry, i := uint64(int64(cost)-math.MinInt32)<<32|uint64(node), len(heap)
	for heap = heap[:i+1]; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], q.levels[level] = entry, heap
	q.size++
}

// Pop takes out the next node that is still wanted, and any before it on its level that are not.
func (q *Queue) Pop(wanted func(node int32) bool) (node int32, ok bool) {
	for q.size > 0 {
		if q.at == 0 {
			q.at = len(q.levels)
		}
		for q.at--; len(q.levels[q.at]) > 0; {
			node = q.takeLeast(&q.levels[q.at])
			if wanted(node) {
				return node, true
			}
		}
	}
	return 0, false
}

func (q *Queue) takeLeast(level *[]uint64) (node int32) {
	least, last, heap := (*level)[0], (*level)[len(*level)-1], (*level)[:len(*level)-1]
	i := 0
	for child := 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1] < heap[child] {
			child++
		}
		if last <= heap[child] {
			break
		}
		heap[i] = heap[child]
	}
	(*level)[i], *level = last, heap
	q.size--
	return int32(least)
}
