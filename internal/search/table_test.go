package search

import (
	"math"
	"runtime"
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
	for _, memory := range []int64{100_000, 1 << 20, 3 << 20, 16 << 20} {
		var table Table[int]
		var before, after runtime.MemStats
		b := NewBudget(t.Context(), 0, memory)
		runtime.ReadMemStats(&before)
		for i := range 1 << 19 {
			table.Put(uint64(i), i, b)
		}
		runtime.ReadMemStats(&after)
		assert.Negative(t, b.Memory())
		assert.Less(t, int64(after.TotalAlloc-before.TotalAlloc), memory)
	}
}
