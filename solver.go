package solitaire

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/solitaire/solitaire/internal/search"
	"github.com/solitaire/solitaire/internal/wording"
)

// A Verdict says whether a position can be won.
type Verdict uint8

// The verdicts.
const (
	Unknown    Verdict = iota // the search stopped first
	Winnable                  // shown by a line of moves
	Unwinnable                // proved
)

func verdictNames() wording.Enum[Verdict] {
	return wording.Enum[Verdict]{What: "verdict", Names: []string{"unknown", "winnable", "unwinnable"}}
}

// String returns "unknown", "winnable" or "unwinnable".
func (v Verdict) String() string { return verdictNames().Name(v) }

// MarshalText writes the verdict as String does.
func (v Verdict) MarshalText() ([]byte, error) { return verdictNames().Marshal(v) }

// UnmarshalText reads what MarshalText writes.
func (v *Verdict) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(v, text, verdictNames().Parse)
}

// A Solution is the result of a search.
type Solution struct {
	Verdict Verdict `json:"verdict"`
	// Moves wins a Winnable position and repeats no position. It need not be the shortest line,
	// and a later release may find another.
	Moves []Move `json:"moves,omitempty"`
	// AtLeast is a number of moves that no win can go below, so Moves is proved shortest if it has this many.
	// Only [Solver.Shortest] sets it, and only for a Winnable position.
	AtLeast int `json:"atLeast,omitempty"`
	// Work is the number of states searched, as Solver.MaxWork counts them.
	Work int64 `json:"work"`
	// Limit is the one that stopped the search, and is zero if the search was finished or cancelled.
	Limit Limit `json:"limit,omitempty"`
}

// A Limit is one of a [Solver]'s two limits.
type Limit uint8

// The limits.
const (
	WorkLimit   Limit = iota + 1 // Solver.MaxWork
	MemoryLimit                  // Solver.MaxMemory
)

func limitNames() wording.Enum[Limit] {
	return wording.Enum[Limit]{What: "limit", Names: []string{"", "work", "memory"}}
}

// String returns "work" or "memory".
func (l Limit) String() string { return limitNames().Name(l) }

// MarshalText writes the limit as String does, and the zero Limit as no text.
func (l Limit) MarshalText() ([]byte, error) { return limitNames().Marshal(l) }

// UnmarshalText reads what MarshalText writes.
func (l *Limit) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(l, text, limitNames().Parse)
}

// A Solver holds the limits of a search. The same position and limits give the same Solution on every machine.
// The zero Solver has the default limits. A Solver is safe for concurrent use, and its limits apply to each call.
type Solver struct {
	// MaxWork is the most states to search. The default is 20 million, which can take half a minute,
	// though a search that hard has usually run out of the default memory first.
	MaxWork int64
	// MaxMemory is the most bytes that the search's tables may claim, as they need them. The default is 512 MiB,
	// which lasts from about 2 to 12 million states.
	MaxMemory int64
}

const defaultMaxWork = 20_000_000

// Solve decides whether a position can be won, within the default limits. See [Solver.Solve].
func Solve(ctx context.Context, p Position) (Solution, error) { return Solver{}.Solve(ctx, p) }

// Solve decides whether a position can be won. It sees the hidden cards, so its moves are no fair hint
// in a game that has any; [ExpertBot] gives those.
//
// Reaching a limit gives Unknown, the [Limit] and a nil error.
// Cancelling gives Unknown and the context's error.
func (s Solver) Solve(ctx context.Context, p Position) (Solution, error) {
	if err := s.check(p); err != nil {
		return Solution{}, err
	}
	return solveWith(tacticsFor(p.variant), p, s.budget(ctx))
}

func (s Solver) budget(ctx context.Context) *search.Budget {
	return search.NewBudget(ctx, cmp.Or(s.MaxWork, defaultMaxWork), cmp.Or(s.MaxMemory, search.DefaultMemory))
}

func (s Solver) check(p Position) error {
	if s.MaxWork < 0 || s.MaxMemory < 0 {
		return fmt.Errorf("a solver's limits cannot be negative: MaxWork is %d and MaxMemory is %d", s.MaxWork, s.MaxMemory)
	}
	if p.variant == nil {
		return errNoPosition
	}
	return nil
}

func solveWith(t tactics, p Position, b *search.Budget) (Solution, error) {
	if solution, over := solveFinished(p, b); over {
		return solution, b.Err()
	}
	verdict, line := t.solve(p, b)
	if b.Err() != nil {
		return Solution{Work: b.Used()}, b.Err()
	}
	return conclude(p, b, verdict, line)
}

// Shortest is Solve with the shortest win that it can find within the limits. It sees every card.
// No win has fewer moves than the Solution's AtLeast, and Moves is proved shortest if the two meet. If they do not,
// the search may use all of its limits, and then names the [Limit]. Higher limits never give a longer line or
// a lower bound.
//
// Cancelling gives the best Solution so far, with the context's error.
func (s Solver) Shortest(ctx context.Context, p Position) (Solution, error) {
	if err := s.check(p); err != nil {
		return Solution{}, err
	}
	return shortestWith(tacticsFor(p.variant), p, s.budget(ctx))
}

func shortestWith(t tactics, p Position, b *search.Budget) (Solution, error) {
	if solution, over := solveFinished(p, b); over {
		return solution, b.Err()
	}
	verdict, line, atLeast := t.shortest(p, b)
	if verdict != search.Winnable && b.Err() != nil {
		return Solution{Work: b.Used()}, b.Err()
	}
	solution, err := conclude(p, b, verdict, line)
	if solution.Verdict == Winnable {
		solution.AtLeast = atLeast
		if atLeast < len(line) && b.Err() == nil && b.Exhausted() {
			solution.Limit = limitReached(b)
		}
	}
	return solution, cmp.Or(b.Err(), err)
}

// solveFinished answers if the game is over, however low the limits, or if the context has already ended.
func solveFinished(p Position, b *search.Budget) (solution Solution, over bool) {
	switch {
	case b.Err() != nil:
		return Solution{}, true
	case p.table.won:
		return Solution{Verdict: Winnable}, true
	case len(p.AppendMoves(make([]Move, 0, mostBuiltInMoves))) == 0:
		return Solution{Verdict: Unwinnable}, true
	}
	return Solution{}, false
}

// conclude turns a search's answer into a Solution.
func conclude(p Position, b *search.Budget, verdict search.Verdict, line []Move) (Solution, error) {
	solution := Solution{Verdict: Verdict(verdict), Moves: line, Work: b.Used()}
	switch solution.Verdict {
	case Winnable:
		if err := checkWins(p, line); err != nil {
			return Solution{Work: b.Used()}, err
		}
	case Unknown:
		solution.Limit = limitReached(b)
	}
	return solution, nil
}

func limitReached(b *search.Budget) Limit {
	if b.Memory() < 0 {
		return MemoryLimit
	}
	return WorkLimit
}

// checkWins replays a line under the real rules, so that no fault in a tuned search can claim a false win.
func checkWins(p Position, line []Move) error {
	for _, m := range line {
		err := p.play(m)
		if err != nil {
			return fmt.Errorf("the solver's line does not replay: %w", err)
		}
	}
	if !p.table.won {
		return errors.New("the solver's line does not win")
	}
	return nil
}

// WinnableDeal returns the lowest deal number, counting up from first, that Solve proves winnable within
// the limits. After the largest number comes 0. Only the context stops it if the variant has no such deal.
//
// A later release may decide more deals and so return an earlier number: store the result, not the argument.
func (s Solver) WinnableDeal(ctx context.Context, v Variant, first uint64) (uint64, error) {
	for deal := first; ; deal++ {
		g, err := NewGame(v, deal)
		if err != nil {
			return 0, err
		}
		switch solution, err := s.Solve(ctx, g.Start()); {
		case err != nil:
			return 0, err
		case solution.Verdict == Winnable:
			return deal, nil
		}
	}
}
