package solitaire_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

// CI runs this under js/wasm too, where a timer fires only if the running code steps aside. Each call has far more
// to do than fits before its deadline, so one that never noticed it would end with no error.
func TestWasmKeepsDeadlines(t *testing.T) {
	solver, hard, hardPlain := solitaire.Solver{MaxWork: 500_000}, deal(luckier, hardLuckierDeal), deal(plainLuckier{}, hardLuckierDeal)
	risky, careless := after(deal(lincoln, 1), strings.Repeat("s-w ", 35)), randomLincolnGame(lincoln, 1, 10)
	for name, call := range map[string]func(ctx context.Context) error{
		"Solve":         func(ctx context.Context) error { return errorOf(solver.Solve(ctx, hard)) },
		"plain Solve":   func(ctx context.Context) error { return errorOf(solver.Solve(ctx, hardPlain)) },
		"Lincoln Solve": func(ctx context.Context) error { return errorOf(solver.Solve(ctx, hardLincoln())) },
		"Review":        func(ctx context.Context) error { return errorOf(solver.Review(ctx, gameOf(hard, ""))) },
		"Rate":          func(ctx context.Context) error { return errorOf(solver.Rate(ctx, hard)) },
		"RatedDeal": func(ctx context.Context) error {
			return errorOf(solitaire.Solver{MaxWork: 1}.RatedDeal(ctx, lincoln, 1, solitaire.Hard))
		},
		"WinnableDeal":   func(ctx context.Context) error { return errorOf(solver.WinnableDeal(ctx, luckier, hardLuckierDeal)) },
		"Choose":         func(ctx context.Context) error { return errorOf(newExpert().Choose(ctx, hard.View())) },
		"plain Choose":   func(ctx context.Context) error { return errorOf(newExpert().Choose(ctx, hardPlain.View())) },
		"Chance":         func(ctx context.Context) error { return errorOf(coach(0).Chance(ctx, hard.View())) },
		"Lincoln Chance": func(ctx context.Context) error { return errorOf(coach(0).Chance(ctx, risky.View())) },
		"Annotate":       func(ctx context.Context) error { return errorOf(coach(0).Annotate(ctx, careless)) },
		"Play": func(ctx context.Context) error {
			g := gameOf(luckierBoard("C-K D-T H-Q S-Q", "JD KD QD", "KH", "KS"), "")
			return errorOf(solitaire.Runner{MaxMoves: 1_000_000}.Play(ctx, g, shuttler()))
		},
		"Simulate": func(ctx context.Context) error {
			return errorOf(solitaire.Runner{}.Simulate(ctx, lincoln, 1, 100, newExpert))
		},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
			defer cancel()
			assert.ErrorIs(t, call(ctx), context.DeadlineExceeded)
		})
	}
}
