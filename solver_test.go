package solitaire_test

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"sync"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestKnownVerdicts(t *testing.T) {
	t.Parallel()
	for file, v := range map[string]solitaire.Variant{"luckier-deals.txt": luckier, "luckier-endgames.txt": luckier, "lincoln-endgames.txt": lincoln} {
		for _, b := range readBoards(file) {
			assert.Equal(t, b.Labels[0], checkedVerdict(t, must(solitaire.ParsePosition(v, b.Text))).String(), b.Text)
		}
	}
	for _, v := range []solitaire.Variant{lincoln, strict} {
		assert.Equal(t, solitaire.Winnable, checkedVerdict(t, deal(v, 1)))
	}
	assert.Equal(t, solitaire.Solution{Verdict: solitaire.Winnable}, solve(luckierBoard("C-K D-K H-K S-K", "")))
}

func TestNarrowWinsAreFound(t *testing.T) {
	t.Parallel()
	boards := readBoards("lincoln-narrow.txt")
	require.Len(t, boards, 6)
	for _, b := range boards {
		p := must(solitaire.ParsePosition(strict, b.Text))
		requireWins(t, p, must(solitaire.Solver{MaxWork: 500_000}.Solve(t.Context(), p)).Moves)
	}
}

const hardLuckierDeal = 116735

// hardLincoln is the middle of a carelessly played game, which takes millions of states to decide.
func hardLincoln() solitaire.Position {
	return must(solitaire.ParsePosition(lincoln, string(must(os.ReadFile("testdata/lincoln-hard.txt")))))
}

func hardPositions() []solitaire.Position {
	return []solitaire.Position{deal(luckier, hardLuckierDeal), hardLincoln(), deal(plainLuckier{}, hardLuckierDeal)}
}

func TestLimitsGiveUnknown(t *testing.T) {
	for _, p := range hardPositions() {
		assert.Equal(t, solitaire.Solution{Work: 1000, Limit: solitaire.WorkLimit}, must(solitaire.Solver{MaxWork: 1000}.Solve(t.Context(), p)))
		for _, memory := range []int64{1, 10_000, 1 << 20} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			solution := must(solitaire.Solver{MaxMemory: memory}.Solve(t.Context(), p))
			runtime.ReadMemStats(&after)
			assert.Equal(t, solitaire.Unknown, solution.Verdict)
			assert.Equal(t, solitaire.MemoryLimit, solution.Limit)
			assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(memory+64<<10), p.Variant().Name())
		}
	}
	_, err := solitaire.Solver{MaxMemory: -1}.Solve(t.Context(), deal(luckier, 1))
	assert.ErrorContains(t, err, "negative")
}

func TestAnyLimitGivesTheRightVerdictOrNone(t *testing.T) {
	t.Parallel()
	forSeeds(t, 600, func(t *rapid.T, rng *rand.Rand) {
		small := lincolnEndgame(lincoln, rng)
		p := []solitaire.Position{tightEndgame(rng), small, under(plainLincoln{}, small)}[rng.IntN(3)]
		limits := []solitaire.Solver{{MaxWork: 1 + rng.Int64N(60)}, {MaxMemory: 1 + rng.Int64N(12_000)}, {MaxWork: math.MaxInt64}}
		got := must(limits[rng.IntN(3)].Solve(context.Background(), p)).Verdict
		require.Contains(t, []solitaire.Verdict{solitaire.Unknown, solve(p).Verdict}, got)
	})
}

// countdown is a context that is cancelled once it has been asked a number of times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsASearchAtOnce(t *testing.T) {
	for _, p := range hardPositions() {
		for _, checks := range []int{0, 5} {
			solution, err := solitaire.Solve(&countdown{t.Context(), checks}, p)
			assert.ErrorIs(t, err, context.Canceled)
			assert.Equal(t, solitaire.Solution{Work: 128 * int64(checks)}, solution)
		}
	}
	_, err := solitaire.Solver{}.WinnableDeal(&countdown{t.Context(), 0}, luckier, 1)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestWinnableDealIsTheFirst(t *testing.T) {
	found := must(solitaire.Solver{}.WinnableDeal(t.Context(), luckier, 100))
	for number := uint64(100); number <= found; number++ {
		assert.Equal(t, number == found, solve(deal(luckier, number)).Verdict == solitaire.Winnable)
	}
}

func TestValuesCanBeSharedBetweenGoroutines(t *testing.T) {
	for _, v := range []solitaire.Variant{luckier, lincoln, Golf{Wrap: true}} {
		solver := solitaire.Solver{MaxWork: 5000}
		g := must(solitaire.NewGame(v, must(solver.WinnableDeal(t.Context(), v, 1))))
		p, space := g.Position(), must(solitaire.NewActionSpace(v))
		type answers struct {
			solution solitaire.Solution
			sample   solitaire.Position
			save     []byte
			mask     []bool
		}
		got := make([]answers, 4)
		var group sync.WaitGroup
		for i := range got {
			group.Add(1)
			go func() {
				defer group.Done()
				got[i] = answers{must(solver.Solve(t.Context(), p)), wander(p.View().Sample(seeded(1)), 9, seeded(1)),
					must(g.MarshalJSON()), space.AppendMask(nil, p.View())}
			}()
		}
		group.Wait()
		for _, other := range got[1:] {
			assert.Equal(t, got[0], other)
		}
	}
}

func TestAGameWithNoMoveIsLostWhateverTheLimits(t *testing.T) {
	lost := lincolnBoard(lincoln, "", "5S", "9H")
	assert.Equal(t, solitaire.Solution{Verdict: solitaire.Unwinnable}, must(solitaire.Solver{MaxWork: 1, MaxMemory: 1}.Solve(t.Context(), lost)))
}
