package search

import (
	"bytes"
	"math"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestKeysThatShareAHashStayApart(t *testing.T) {
	var set KeySet
	b := NewBudget(t.Context(), 0, math.MaxInt64)
	for _, isNew := range []bool{true, false} {
		for size := range 256 {
			require.Equal(t, isNew, set.addHashed(bytes.Repeat([]byte{7}, size), uint64(size%3), b), "%d bytes", size)
		}
	}
}
