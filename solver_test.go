package solitaire_test

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// forSeeds runs a property on about scaled(n) cases, in the 100 batches that rapid seeds.
func forSeeds(t *testing.T, n int, property func(t *rapid.T, rng *rand.Rand)) {
	rapid.Check(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
		for range max(1, int(float64(n)**scale)/100) {
			property(t, rng)
		}
	})
}

// checkedVerdict solves a position, and replays the line if it is a win.
func checkedVerdict(t require.TestingT, p solitaire.Position) solitaire.Verdict {
	solution := solve(p)
	if solution.Verdict == solitaire.Winnable {
		requireWins(t, p, solution.Moves)
	} else {
		require.Empty(t, solution.Moves)
	}
	return solution.Verdict
}

// tightEndgame returns a position that needs a search, often after some play, so that it has guests and pins.
// It passes over most of the easy wins.
func tightEndgame(rng *rand.Rand) solitaire.Position {
	for {
		p := wander(luckierEndgame(10+rng.IntN(17), rng), rng.IntN(2)*rng.IntN(12), rng)
		if _, err := solitaire.NewPosition(luckier, setupOf(p)); err != nil || !solitaire.PassesReachability(p) {
			continue
		}
		if rng.IntN(12) == 0 || solitaire.SolveEasierGame(p, solitaire.Two, solitaire.King, 300) != solitaire.Winnable {
			return p
		}
	}
}

func TestLuckierSolverAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	verdicts := map[solitaire.Verdict]int{}
	forSeeds(t, 3000, func(t *rapid.T, rng *rand.Rand) {
		p := tightEndgame(rng)
		want := must(solitaire.Solver{MaxWork: int64(5000 * *scale)}.Solve(context.Background(), under(plainLuckier{}, p))).Verdict
		if got := checkedVerdict(t, p); want != solitaire.Unknown {
			require.Equal(t, want, got, "\n%v", p)
		}
		verdicts[want]++
	})
	t.Log(verdicts)
	assert.Greater(t, verdicts[solitaire.Unwinnable], scaled(300))
	assert.Greater(t, verdicts[solitaire.Winnable], scaled(1000))
}

func TestReachabilityRefutesOnlyLostPositions(t *testing.T) {
	t.Parallel()
	refuted := 0
	forSeeds(t, 3000, func(t *rapid.T, rng *rand.Rand) {
		if p := wander(luckierEndgame(4+rng.IntN(11), rng), rng.IntN(6), rng); !solitaire.PassesReachability(p) {
			require.Equal(t, solitaire.Unwinnable, solve(under(plainLuckier{}, p)).Verdict, "\n%v", p)
			refuted++
		}
	})
	assert.Greater(t, refuted, scaled(500))
}

func TestEasierGamesRefuteOnlyLostPositions(t *testing.T) {
	t.Parallel()
	refuted := 0
	forSeeds(t, 2000, func(t *rapid.T, rng *rand.Rand) {
		p := tightEndgame(rng)
		if rng.IntN(2) == 0 {
			p = wander(deal(luckier, rng.Uint64()), rng.IntN(30), rng)
		}
		won := solitaire.SolveEasierGame(p, solitaire.Two, solitaire.King, 600) == solitaire.Winnable
		for i := 0; i < 8 && solitaire.PassesReachability(p); i++ {
			low := solitaire.Two + solitaire.Rank(rng.IntN(12))
			high := min(low+solitaire.Rank(rng.IntN(5)), solitaire.King)
			if solitaire.SolveEasierGame(p, low, high, 300) == solitaire.Unwinnable {
				require.False(t, won, "ranks %v to %v of\n%v", low, high, p)
				refuted++
			}
		}
	})
	assert.Greater(t, refuted, scaled(50))
}

// Every position on a winning line is winnable, which tests the pruning on positions too large to search in full.
func TestNoPositionOnAWinningLineIsRefuted(t *testing.T) {
	t.Parallel()
	solver := solitaire.Solver{MaxWork: 2000}
	forSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		p := deal(luckier, must(solver.WinnableDeal(context.Background(), luckier, rng.Uint64())))
		for _, m := range solve(p).Moves {
			if p = must(p.Play(m)); rng.IntN(8) == 0 {
				require.NotEqual(t, solitaire.Unwinnable, must(solver.Solve(context.Background(), p)).Verdict, "\n%v", p)
			}
		}
	})
}

// Random positions meet these cases too seldom for the properties above.
func TestNarrowWinsAreFound(t *testing.T) {
	for _, b := range readBoards("luckier-narrow-wins.txt") {
		p := must(solitaire.ParsePosition(luckier, b.text))
		require.Equal(t, solitaire.Winnable, checkedVerdict(t, p), "%v\n%v", b.labels, p)
		for low := solitaire.Two; low <= solitaire.King; low++ {
			for high := low; high <= solitaire.King; high++ {
				require.NotEqual(t, solitaire.Unwinnable, solitaire.SolveEasierGame(p, low, high, 300),
					"%v, ranks %v to %v of\n%v", b.labels, low, high, p)
			}
		}
	}
}

func TestLincolnSolverAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	for _, v := range []solitaire.LincolnGreens{{}, {StrictDraw: true}} {
		verdicts := map[solitaire.Verdict]int{}
		forSeeds(t, 2000, func(t *rapid.T, rng *rand.Rand) {
			p := lincolnEndgame(v, rng)
			want := checkedVerdict(t, under(plainLincoln{v}, p))
			require.Equal(t, want, checkedVerdict(t, p), "\n%v", p)
			require.Equal(t, want, solitaire.ProveLincoln(p), "\n%v", p)
			require.Equal(t, under(plainLincoln{v}, p).Stalled(), p.Stalled(), "\n%v", p)
			verdicts[want]++
		})
		assert.Greater(t, min(verdicts[solitaire.Winnable], verdicts[solitaire.Unwinnable]), scaled(400))
	}
}

// This position is won only by reaching a tableau with more cards drawn, after it has been lost with fewer.
func TestUnderStrictDrawFewerDrawsAreNotAlwaysBetter(t *testing.T) {
	p := lincolnBoard(strict, "8H TH 7D 5D TD 8S", "TD", "5C 6S 7H JS JS 9C", "7C 8D 6C 6H TC 9H")
	assert.Equal(t, solitaire.Winnable, checkedVerdict(t, under(plainLincoln{solitaire.LincolnGreens{StrictDraw: true}}, p)))
	assert.Equal(t, solitaire.Winnable, solitaire.ProveLincoln(p))
}

func TestKnownVerdicts(t *testing.T) {
	t.Parallel()
	for file, v := range map[string]solitaire.Variant{"luckier-deals.txt": luckier, "luckier-endgames.txt": luckier, "lincoln-endgames.txt": lincoln} {
		for _, b := range readBoards(file) {
			assert.Equal(t, b.labels[0], checkedVerdict(t, must(solitaire.ParsePosition(v, b.text))).String(), b.text)
		}
	}
	for _, v := range []solitaire.Variant{lincoln, strict} {
		assert.Equal(t, solitaire.Winnable, checkedVerdict(t, deal(v, 1)))
	}
	assert.Equal(t, solitaire.Solution{Verdict: solitaire.Winnable}, solve(luckierBoard("C-K D-K H-K S-K", "")))
}

const hardLuckierDeal = 1540

func hardPositions() []solitaire.Position {
	lostGolf := must(solitaire.ParsePosition(lincoln, readBoards("lincoln-endgames.txt")[19].text))
	return []solitaire.Position{deal(luckier, hardLuckierDeal), lostGolf, deal(plainLuckier{}, hardLuckierDeal)}
}

func TestLimitsGiveUnknown(t *testing.T) {
	for _, p := range hardPositions() {
		assert.Equal(t, solitaire.Solution{Work: 1000}, must(solitaire.Solver{MaxWork: 1000}.Solve(t.Context(), p)))
		for _, memory := range []int64{1, 10_000, 1 << 20} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			solution := must(solitaire.Solver{MaxMemory: memory}.Solve(t.Context(), p))
			runtime.ReadMemStats(&after)
			assert.Equal(t, solitaire.Unknown, solution.Verdict)
			assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(memory+64<<10), p.Variant().Name())
		}
	}
	_, err := solitaire.Solver{MaxMemory: -1}.Solve(t.Context(), deal(luckier, 1))
	assert.ErrorContains(t, err, "negative")
}

func TestAnyLimitGivesTheRightVerdictOrNone(t *testing.T) {
	t.Parallel()
	forSeeds(t, 1500, func(t *rapid.T, rng *rand.Rand) {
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
	if c.left--; c.left < 0 {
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
