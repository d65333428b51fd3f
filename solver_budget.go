package solitaire

import (
	"context"
	"errors"
	"math"
)

// A budget meters one search. It counts states and nominal bytes, never time or real allocations,
// so that a search stops at the same point everywhere.
type budget struct {
	ctx        context.Context
	used, work int64
	pause      int64 // the search at hand yields when used reaches this
	memory     int64
	err        error
}

// mapEntryBytes is charged for a map entry of up to 16 bytes. It covers the map's slack and what it leaves behind as it grows.
const mapEntryBytes = 80

var errNoContext = errors.New("the context is nil")

func contextError(ctx context.Context) error {
	if ctx == nil {
		return errNoContext
	}
	return ctx.Err()
}

func newBudget(ctx context.Context, work, memory int64) *budget {
	return &budget{ctx: ctx, work: work, pause: math.MaxInt64, memory: memory, err: contextError(ctx)}
}

func (b *budget) exhausted() bool { return b.used >= b.work || b.memory < 0 || b.err != nil }

// allow starts a turn of at most the given number of states.
func (b *budget) allow(states int64) { b.pause = b.used + states }

// step pays for one state, and reports whether it may be searched.
func (b *budget) step() bool {
	if b.used >= b.pause || b.exhausted() {
		return false
	}
	if b.used++; b.used%128 == 0 {
		b.err = b.ctx.Err()
	}
	return true
}

// claim pays for memory, and reports whether it may be taken. Memory is never given back.
func (b *budget) claim(bytes int) bool {
	b.memory -= int64(bytes)
	return b.memory >= 0
}
