package solver_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

// CI runs this under js/wasm too, where a timer fires only if the running code steps aside. Each call has far more
// to do than fits before its deadline, so one that never noticed it would end with no error.
func TestWasmKeepsDeadlines(t *testing.T) {
	solver, hard, hardPlain := solitaire.Solver{MaxWork: 500_000}, Deal(Luckier, HardLuckierDeal), Deal(PlainLuckier{}, HardLuckierDeal)
	risky, careless := After(Deal(Lincoln, 1), strings.Repeat("s-w ", 35)), RandomLincolnGame(Lincoln, 1, 10)
	for name, call := range map[string]func(ctx context.Context) error{
		"Solve":         func(ctx context.Context) error { return ErrorOf(solver.Solve(ctx, hard)) },
		"plain Solve":   func(ctx context.Context) error { return ErrorOf(solver.Solve(ctx, hardPlain)) },
		"Lincoln Solve": func(ctx context.Context) error { return ErrorOf(solver.Solve(ctx, hardLincoln())) },
		"Review":        func(ctx context.Context) error { return ErrorOf(solver.Review(ctx, GameOf(hard, ""))) },
		"Rate":          func(ctx context.Context) error { return ErrorOf(solver.Rate(ctx, hard)) },
		"RatedDeal": func(ctx context.Context) error {
			return ErrorOf(solitaire.Solver{MaxWork: 1}.RatedDeal(ctx, Lincoln, 1, solitaire.Hard))
		},
		"WinnableDeal":   func(ctx context.Context) error { return ErrorOf(solver.WinnableDeal(ctx, Luckier, HardLuckierDeal)) },
		"Choose":         func(ctx context.Context) error { return ErrorOf(NewExpert().Choose(ctx, hard.View())) },
		"plain Choose":   func(ctx context.Context) error { return ErrorOf(NewExpert().Choose(ctx, hardPlain.View())) },
		"Chance":         func(ctx context.Context) error { return ErrorOf(Coach(0).Chance(ctx, hard.View())) },
		"Lincoln Chance": func(ctx context.Context) error { return ErrorOf(Coach(0).Chance(ctx, risky.View())) },
		"Annotate":       func(ctx context.Context) error { return ErrorOf(Coach(0).Annotate(ctx, careless)) },
		"Play": func(ctx context.Context) error {
			g := GameOf(LuckierBoard("C-K D-T H-Q S-Q", "JD KD QD", "KH", "KS"), "")
			return ErrorOf(solitaire.Runner{MaxMoves: 1_000_000}.Play(ctx, g, Shuttler()))
		},
		"Simulate": func(ctx context.Context) error {
			return ErrorOf(solitaire.Runner{}.Simulate(ctx, Lincoln, 1, 100, NewExpert))
		},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
			defer cancel()
			assert.ErrorIs(t, call(ctx), context.DeadlineExceeded)
		})
	}
}
