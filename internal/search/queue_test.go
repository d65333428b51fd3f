package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func drain(q *Queue, wanted func(int32) bool) (nodes []int32) {
	for node, ok := q.Pop(wanted); ok; node, ok = q.Pop(wanted) {
		nodes = append(nodes, node)
	}
	return nodes
}

func TestAQueueGivesTheCheapestAndThenTheOldest(t *testing.T) {
	var q Queue
	b, rng := NewBudget(t.Context(), 1, DefaultMemory), rand.New(rand.NewPCG(1, 1))
	var costs, want []int32
	for node := range int32(500) {
		costs, want = append(costs, rng.Int32N(40)-20), append(want, node)
		q.Push(0, costs[node], node, b)
	}
	slices.SortStableFunc(want, func(a, b int32) int { return int(costs[a] - costs[b]) })
	assert.Equal(t, want, drain(&q, func(int32) bool { return true }))
}

func TestLevelsTakeTurnsFromTheHighest(t *testing.T) {
	var q Queue
	b := NewBudget(t.Context(), 1, DefaultMemory)
	for _, node := range []int32{1, 2, 3, 31, 32, 33, 51} {
		q.Push(int(node/10), node, node, b)
	}
	assert.Equal(t, []int32{51, 32, 1, 33, 2, 3}, drain(&q, func(node int32) bool { return node != 31 }))
}
