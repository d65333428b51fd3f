package solver_test

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"sync"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestKnownVerdicts(t *testing.T) {
	t.Parallel()
	for file, v := range map[string]solitaire.Variant{"luckier-deals.txt": Luckier, "luckier-endgames.txt": Luckier, "lincoln-endgames.txt": Lincoln} {
		for _, b := range KnownBoards(file) {
			assert.Equal(t, b.Labels[0], CheckedVerdict(t, Must(solitaire.ParsePosition(v, b.Text))).String(), b.Text)
		}
	}
	for _, v := range []solitaire.Variant{Lincoln, Strict} {
		assert.Equal(t, solitaire.Winnable, CheckedVerdict(t, Deal(v, 1)))
	}
	assert.Equal(t, solitaire.Solution{Verdict: solitaire.Winnable}, Solved(LuckierBoard("C-K D-K H-K S-K", "")))
}

func TestNarrowWinsAreFound(t *testing.T) {
	t.Parallel()
	boards := KnownBoards("lincoln-narrow.txt")
	require.Len(t, boards, 6)
	for _, b := range boards {
		p := Must(solitaire.ParsePosition(Strict, b.Text))
		RequireWins(t, p, Must(solitaire.Solver{MaxWork: 500_000}.Solve(t.Context(), p)).Moves)
	}
}

// hardLincoln is the middle of a carelessly played game, which takes millions of states to decide.
func hardLincoln() solitaire.Position {
	return Must(solitaire.ParsePosition(Lincoln, string(Must(os.ReadFile("../../testdata/lincoln-hard.txt")))))
}

func hardPositions() []solitaire.Position {
	return []solitaire.Position{Deal(Luckier, HardLuckierDeal), hardLincoln(), Deal(PlainLuckier{}, HardLuckierDeal)}
}

func TestLimitsGiveUnknown(t *testing.T) {
	for _, p := range hardPositions() {
		assert.Equal(t, solitaire.Solution{Work: 1000, Limit: solitaire.WorkLimit}, Must(solitaire.Solver{MaxWork: 1000}.Solve(t.Context(), p)))
		for _, memory := range []int64{1, 10_000, 1 << 20} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			solution := Must(solitaire.Solver{MaxMemory: memory}.Solve(t.Context(), p))
			runtime.ReadMemStats(&after)
			assert.Equal(t, solitaire.Unknown, solution.Verdict)
			assert.Equal(t, solitaire.MemoryLimit, solution.Limit)
			assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(memory+64<<10), p.Variant().Name())
		}
	}
	_, err := solitaire.Solver{MaxMemory: -1}.Solve(t.Context(), Deal(Luckier, 1))
	assert.ErrorContains(t, err, "negative")
}

func TestAnyLimitGivesTheRightVerdictOrNone(t *testing.T) {
	t.Parallel()
	ForSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		small := LincolnEndgame(Lincoln, rng)
		p := []solitaire.Position{TightEndgame(rng), small, Under(PlainLincoln{}, small)}[rng.IntN(3)]
		limits := []solitaire.Solver{{MaxWork: 1 + rng.Int64N(60)}, {MaxMemory: 1 + rng.Int64N(12_000)}, {MaxWork: math.MaxInt64}}
		got := Must(limits[rng.IntN(3)].Solve(context.Background(), p)).Verdict
		require.Contains(t, []solitaire.Verdict{solitaire.Unknown, Solved(p).Verdict}, got)
	})
}

func TestCancellingStopsASearchAtOnce(t *testing.T) {
	for _, p := range hardPositions() {
		for _, checks := range []int{0, 5} {
			solution, err := solitaire.Solve(&Countdown{Context: t.Context(), Left: checks}, p)
			assert.ErrorIs(t, err, context.Canceled)
			assert.Equal(t, solitaire.Solution{Work: 128 * int64(checks)}, solution)
		}
	}
	_, err := solitaire.Solver{}.WinnableDeal(&Countdown{Context: t.Context(), Left: 0}, Luckier, 1)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestWinnableDealIsTheFirst(t *testing.T) {
	found := Must(solitaire.Solver{}.WinnableDeal(t.Context(), Luckier, 100))
	for number := uint64(100); number <= found; number++ {
		assert.Equal(t, number == found, Solved(Deal(Luckier, number)).Verdict == solitaire.Winnable)
	}
}

func TestValuesCanBeSharedBetweenGoroutines(t *testing.T) {
	for _, v := range []solitaire.Variant{Luckier, Lincoln, Golf{Wrap: true}} {
		solver := solitaire.Solver{MaxWork: 5000}
		g := Must(solitaire.NewGame(v, Must(solver.WinnableDeal(t.Context(), v, 1))))
		p, space := g.Position(), Must(solitaire.NewActionSpace(v))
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
				got[i] = answers{Must(solver.Solve(t.Context(), p)), Wander(p.View().Sample(Seeded(1)), 9, Seeded(1)),
					Must(g.MarshalJSON()), space.AppendMask(nil, p.View())}
			}()
		}
		group.Wait()
		for _, other := range got[1:] {
			assert.Equal(t, got[0], other)
		}
	}
}

func TestAGameWithNoMoveIsLostWhateverTheLimits(t *testing.T) {
	lost := LincolnBoard(Lincoln, "", "5S", "9H")
	assert.Equal(t, solitaire.Solution{Verdict: solitaire.Unwinnable}, Must(solitaire.Solver{MaxWork: 1, MaxMemory: 1}.Solve(t.Context(), lost)))
}
