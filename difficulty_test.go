package solitaire_test

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARatedDealCanBeWonAndHasItsGrade(t *testing.T) {
	for _, v := range solitaire.Variants() {
		for d := solitaire.Easy; d <= solitaire.Hard; d++ {
			t.Run(v.Name()+" "+d.String(), func(t *testing.T) {
				p := deal(v, must(solitaire.Solver{}.RatedDeal(t.Context(), v, math.MaxUint64, d)))
				assert.Equal(t, solitaire.Winnable, checkedVerdict(t, p))
				assert.Equal(t, d, must(solitaire.Solver{}.Rate(t.Context(), p)))
			})
		}
	}
}

// Random play under a strict draw is not the player that grades.
func TestHarderDealsAreWonLessOften(t *testing.T) {
	t.Parallel()
	var wins [solitaire.Hard + 1]int
	for d, rng := solitaire.Easy, seeded(1); d <= solitaire.Hard; d++ {
		number := uint64(0)
		for range 30 {
			number = must(solitaire.Solver{}.RatedDeal(t.Context(), strict, number+1, d))
			for range 20 {
				if wander(deal(strict, number), 208, rng).Status() == solitaire.Won {
					wins[d]++
				}
			}
		}
	}
	assert.IsDecreasing(t, wins[solitaire.Easy:])
	assert.Greater(t, wins[solitaire.Easy], 2*wins[solitaire.Hard])
}

func TestWhatCannotBeRated(t *testing.T) {
	ctx, solver := t.Context(), solitaire.Solver{}
	t.Run("a lost position", func(t *testing.T) { assert.Zero(t, must(solver.Rate(ctx, deal(luckier, 1)))) })
	t.Run("an outside variant", func(t *testing.T) {
		_, err := solver.RatedDeal(ctx, plainLuckier{}, 1, solitaire.Easy)
		assert.ErrorIs(t, err, errors.ErrUnsupported)
	})
	t.Run("no difficulty", func(t *testing.T) {
		_, err := solver.RatedDeal(ctx, luckier, 1, 0)
		assert.ErrorContains(t, err, "0 is not a difficulty")
	})
	t.Run("limits that find no win", func(t *testing.T) {
		_, err := solitaire.Solver{MaxWork: 1}.RatedDeal(ctx, luckier, 1, solitaire.Hard)
		assert.ErrorContains(t, err, "limits are too low")
	})
	t.Run("a cancelled grading", func(t *testing.T) {
		grade, err := solver.Rate(&countdown{ctx, 20}, deal(luckier, 4))
		require.ErrorIs(t, err, context.Canceled)
		assert.Zero(t, grade)
	})
}
