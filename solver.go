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
// The zero Solver has the default limits. A Solver is safe for concurrent use, and its limits apply to the whole of
// each call, or to each deal that is tried in picking one.
type Solver struct {
	// MaxWork is the most states to search. For Solve and Rate the default is 20 million, which can take half a minute.
	// For Shortest, Review and WinnableDeal, which a player waits for, it suits the game, and they answer within 3 s.
	MaxWork int64
	// MaxMemory is the most bytes that a search's tables may claim, as they need them. The default is 512 MiB, which
	// lasts from about 2 to 12 million states. Where the lower default of MaxWork applies, it is 64 MiB.
	MaxMemory int64
}

const (
	defaultMaxWork = 20_000_000
	quickMemory    = 64 << 20
)

// orQuick fills in the defaults of a call that a player waits for. A state takes least time in Lincoln Greens. In an
// outside variant it takes far longer with more decks, or with redeals, since it then looks through the whole stock.
func (s Solver) orQuick(p Position) Solver {
	if s.MaxWork != 0 {
		return Solver{s.MaxWork, cmp.Or(s.MaxMemory, search.DefaultMemory)}
	}
	work := int64(1_000_000)
	switch tacticsFor(p.variant).(type) {
	case lincolnTactics:
		work = 3_000_000
	case generalTactics:
		work = 200_000 / int64(p.table.decks*p.table.decks)
		if p.table.hasRedeals() {
			work /= 3
		}
	}
	return Solver{work, cmp.Or(s.MaxMemory, quickMemory)}
}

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
	return p.checkExists()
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
	b := s.orQuick(p).budget(ctx)
	if solution, over := solveFinished(p, b); over {
		return solution, b.Err()
	}
	verdict, line, atLeast := tacticsFor(p.variant).shortest(p, b)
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

// WinnableDeal returns a deal number that can be won, counting up from first, so neighbouring values of first often
// give the same deal. After the largest number comes 0. Only the context stops it if the variant has no such deal.
//
// By default it soon skips a deal that is slow to decide. If MaxWork is set, each deal gets that much, and the result
// is the first that Solve proves winnable.
//
// A later release may return another number: store the result, not the argument.
func (s Solver) WinnableDeal(ctx context.Context, v Variant, first uint64) (uint64, error) {
	// Many short tries find a win sooner than a few long ones. So a deal gets a small share of the default work,
	// which grows with each that is left undecided.
	const firstShares, allShares = 8, 128
	for deal, shares := first, int64(firstShares); ; deal++ {
		g, err := NewGame(v, deal)
		if err != nil {
			return 0, err
		}
		limits := s.orQuick(g.Start())
		limits.MaxWork = cmp.Or(s.MaxWork, limits.MaxWork*shares/allShares)
		switch solution, err := limits.Solve(ctx, g.Start()); {
		case err != nil:
			return 0, err
		case solution.Verdict == Winnable:
			return deal, nil
		case solution.Verdict == Unknown:
			shares = min(shares+1, allShares)
		}
	}
}
