package coach_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARatedDealCanBeWonAndHasItsGrade(t *testing.T) {
	for _, v := range solitaire.Variants() {
		for d := solitaire.Easy; d <= solitaire.Hard; d++ {
			t.Run(v.Name()+" "+d.String(), func(t *testing.T) {
				p := Deal(v, Must(solitaire.Solver{}.RatedDeal(t.Context(), v, math.MaxUint64, d)))
				assert.Equal(t, solitaire.Winnable, CheckedVerdict(t, p))
				assert.Equal(t, d, Must(solitaire.Solver{}.Rate(t.Context(), p)))
			})
		}
	}
}

// Random play under a strict draw is not the player that grades.
func TestHarderDealsAreWonLessOften(t *testing.T) {
	t.Parallel()
	var wins [solitaire.Hard + 1]int
	for d, rng := solitaire.Easy, Seeded(1); d <= solitaire.Hard; d++ {
		number := uint64(0)
		for range 30 {
			number = Must(solitaire.Solver{}.RatedDeal(t.Context(), Strict, number+1, d))
			for range 20 {
				if Wander(Deal(Strict, number), 208, rng).Status() == solitaire.Won {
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
	t.Run("a lost position", func(t *testing.T) { assert.Zero(t, Must(solver.Rate(ctx, Deal(Luckier, 1)))) })
	t.Run("an outside variant", func(t *testing.T) {
		_, err := solver.RatedDeal(ctx, PlainLuckier{}, 1, solitaire.Easy)
		assert.ErrorIs(t, err, errors.ErrUnsupported)
	})
	t.Run("no difficulty", func(t *testing.T) {
		_, err := solver.RatedDeal(ctx, Luckier, 1, 0)
		assert.ErrorContains(t, err, "0 is not a difficulty")
	})
	t.Run("limits that find no win", func(t *testing.T) {
		_, err := solitaire.Solver{MaxWork: 1}.RatedDeal(ctx, Luckier, 1, solitaire.Hard)
		assert.ErrorContains(t, err, "limits are too low")
	})
	t.Run("a cancelled grading", func(t *testing.T) {
		grade, err := solver.Rate(&Countdown{Context: ctx, Left: 20}, Deal(Luckier, 4))
		require.ErrorIs(t, err, context.Canceled)
		assert.Zero(t, grade)
	})
}

// This player is not the one that grades: it plays at random, but for safe moves, and backs up when it is stuck.
func TestHarderLuckierDealsAreWonLessOften(t *testing.T) {
	t.Parallel()
	var wins [solitaire.Hard + 1]int
	for d, rng := solitaire.Easy, Seeded(1); d <= solitaire.Hard; d++ {
		number := uint64(0)
		for range 12 {
			number = Must(solitaire.Solver{}.RatedDeal(t.Context(), Luckier, number+1, d))
			for range 4 {
				if stumblesOnAWin(Deal(Luckier, number), map[solitaire.Key]bool{}, rng) {
					wins[d]++
				}
			}
		}
	}
	assert.IsDecreasing(t, wins[solitaire.Easy:])
}

func stumblesOnAWin(p solitaire.Position, seen map[solitaire.Key]bool, rng *rand.Rand) bool {
	if p.Score() == 52 || seen[p.Key()] || len(seen) == 2000 {
		return p.Score() == 52
	}
	seen[p.Key()] = true
	moves := p.AppendMoves(nil)
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	lowestUncovered := func(m solitaire.Move) int { return int(slices.Min(slices.Collect(p.Pile(m.From()).Cards())).Rank()) }
	slices.SortStableFunc(moves, func(a, b solitaire.Move) int { return lowestUncovered(a) - lowestUncovered(b) })
	if safe, ok := p.SafeMove(); ok {
		moves = []solitaire.Move{safe}
	}
	return slices.ContainsFunc(moves, func(m solitaire.Move) bool { return stumblesOnAWin(Must(p.Play(m)), seen, rng) })
}

func TestRatedDealSkipsADealThatIsSlowToDecide(t *testing.T) {
	const slowDeal = 1099
	p := Deal(Luckier, slowDeal)
	require.Greater(t, Solved(p).Work, int64(10_000))
	grade := Must(solitaire.Solver{}.Rate(t.Context(), p))
	for _, solver := range []solitaire.Solver{{}, {MaxWork: 1_000_000}} {
		assert.Greater(t, Must(solver.RatedDeal(t.Context(), Luckier, slowDeal, grade)), uint64(slowDeal))
	}
}
