// Package search has what every search shares: its verdict, the budget that limits it, and tables that
// claim their memory from that budget.
//
// A budget counts states and nominal bytes, never time or real allocations. So a search with a budget of 1,000
// states stops at the same state on every machine, and only its context can stop it anywhere else.
package search

import (
	"context"
	"errors"
	"math"
	"runtime"
)

// A Verdict says whether a position can be won.
type Verdict uint8

// The verdicts, numbered as the library's own are.
const (
	Unknown Verdict = iota
	Winnable
	Unwinnable
)

// DefaultMemory is the bytes that a search may claim, unless its caller says otherwise.
const DefaultMemory = 512 << 20

const (
	statesPerPoll = 128
	turnsPerPoll  = 1 << 14
)

var errNoContext = errors.New("the context is nil")

// Poll returns the context's error. Code that may run for long must ask here rather than call ctx.Err.
func Poll(ctx context.Context) error {
	if ctx == nil {
		return errNoContext
	}
	if runtime.GOARCH == "wasm" {
		runtime.Gosched() // with one thread and no preemption, a deadline's timer fires only if we step aside
	}
	return ctx.Err()
}

// A Budget meters one search.
type Budget struct {
	ctx        context.Context
	used, work int64
	pause      int64 // the turn at hand ends when used reaches this
	memory     int64
	err        error
}

// NewBudget allows a number of states and of bytes.
func NewBudget(ctx context.Context, work, memory int64) *Budget {
	return &Budget{ctx: ctx, work: work, pause: math.MaxInt64, memory: memory, err: Poll(ctx)}
}

// Used returns the number of states searched so far.
func (b *Budget) Used() int64 { return b.used }

// Memory returns the bytes that can still be claimed. It is negative once a claim has been refused.
func (b *Budget) Memory() int64 { return b.memory }

// Err returns the error that ended the search, which is the context's unless Fail was called.
func (b *Budget) Err() error { return b.err }

// Fail ends the search with an error.
func (b *Budget) Fail(err error) { b.err = err }

// Exhausted reports whether the search must stop for good.
func (b *Budget) Exhausted() bool { return b.used >= b.work || b.memory < 0 || b.err != nil }

// Allow starts a turn of at most the given number of states.
func (b *Budget) Allow(states int64) { b.pause = b.used + states }

// Step pays for one state, and reports whether it may be searched.
func (b *Budget) Step() bool {
	if b.used >= b.pause || b.Exhausted() {
		return false
	}
	b.used++
	if b.used%statesPerPoll == 0 {
		b.err = Poll(b.ctx)
	}
	return true
}

// Pay pays for work that takes as long as some states, whatever is left of the turn, and reports whether it may be done.
func (b *Budget) Pay(states int64) bool {
	if !b.Exhausted() {
		b.used += min(states, b.work-b.used)
		b.err = Poll(b.ctx)
	}
	return !b.Exhausted()
}

// Context returns the context, for work that has been paid for and polls it itself.
func (b *Budget) Context() context.Context { return b.ctx }

// Check is for long loops that search no states. It polls the context now and then, and reports whether to go on.
func (b *Budget) Check(turn int) bool {
	if (turn+1)%turnsPerPoll == 0 && b.err == nil {
		b.err = Poll(b.ctx)
	}
	return b.err == nil
}

// Claim pays for memory, and reports whether it may be taken. Memory is never given back.
func (b *Budget) Claim(bytes int64) bool {
	b.memory = max(b.memory, -1) - bytes
	return b.memory >= 0
}
