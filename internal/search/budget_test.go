package search

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func stepsLeft(b *Budget) (n int) {
	for b.Step() {
		n++
	}
	return n
}

func TestATurnEndsBeforeTheBudgetDoes(t *testing.T) {
	b := NewBudget(t.Context(), 10, 0)
	b.Allow(7)
	assert.Equal(t, 7, stepsLeft(b))
	assert.False(t, b.Exhausted())
	b.Allow(7)
	assert.Equal(t, 3, stepsLeft(b))
	assert.True(t, b.Exhausted())
}

func TestARefusedClaimEndsTheSearch(t *testing.T) {
	b := NewBudget(t.Context(), 10, 100)
	assert.Equal(t, []bool{true, false, false, false}, []bool{b.Claim(100), b.Claim(math.MaxInt64), b.Claim(math.MaxInt64), b.Claim(0)})
	assert.Zero(t, stepsLeft(b))
}

func TestCancellingIsSeenWithinOnePoll(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stepping, looping := NewBudget(ctx, math.MaxInt64, 0), NewBudget(ctx, math.MaxInt64, 0)
	cancel()
	assert.Equal(t, statesPerPoll, stepsLeft(stepping))
	assert.Equal(t, []bool{true, false}, []bool{looping.Check(0), looping.Check(turnsPerPoll - 1)})
	assert.ErrorIs(t, looping.Err(), context.Canceled)
}

func TestPayingNeverPassesTheLimit(t *testing.T) {
	b := NewBudget(t.Context(), 10, 0)
	b.Allow(1)
	assert.True(t, b.Pay(6))
	assert.False(t, b.Pay(6))
	assert.EqualValues(t, 10, b.Used())
}
