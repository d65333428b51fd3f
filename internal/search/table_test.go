package search

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATableKeepsEveryKeyAsItGrows(t *testing.T) {
	var table Table[int]
	b := NewBudget(t.Context(), 0, math.MaxInt64)
	for i := range 5000 {
		table.Put(uint64(i)<<32, -1, b)
		table.Put(uint64(i)<<32, i, b)
	}
	for i := range 5000 {
		value, ok := table.Get(uint64(i) << 32)
		require.True(t, ok && value == i, "key %d", i)
		_, ok = table.Get(uint64(i)<<32 + 1)
		require.False(t, ok)
	}
}

func TestATableTakesNoMemoryThatItCannotClaim(t *testing.T) {
	var table Table[int]
	b := NewBudget(t.Context(), 0, fewestSlots*slotBytes)
	for i := range 1000 {
		table.Put(uint64(i), i, b)
	}
	assert.Len(t, table.slots, fewestSlots)
	assert.Negative(t, b.Memory())
}
