package solver_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func shortestWithin(p solitaire.Position, states int64) solitaire.Solution {
	return Must(solitaire.Solver{MaxWork: states}.Shortest(context.Background(), p))
}

// fewestByBreadthFirst knows only the rules. It gives -1 for a lost position, and gives up on a large one.
func fewestByBreadthFirst(start solitaire.Position) (moves int, known bool) {
	seen := map[solitaire.Key]bool{}
	for layer := []solitaire.Position{start}; len(layer) > 0; moves++ {
		var next []solitaire.Position
		for _, p := range layer {
			if p.Status() == solitaire.Won {
				return moves, true
			}
			for _, m := range p.AppendMoves(nil) {
				after := Must(p.Play(m))
				if key := after.Key(); !seen[key] {
					seen[key], next = true, append(next, after)
				}
			}
			if len(seen) > Scale(2500) {
				return 0, false
			}
		}
		layer = next
	}
	return -1, true
}

func TestShortestAgreesWithBreadthFirstSearch(t *testing.T) {
	for name, endgame := range map[string]func(*rand.Rand) solitaire.Position{
		"luckier":        func(rng *rand.Rand) solitaire.Position { return LuckierEndgame(6+rng.IntN(12), rng) },
		"tight luckier":  TightEndgame,
		"lincoln":        func(rng *rand.Rand) solitaire.Position { return LincolnEndgame(Lincoln, rng) },
		"strict lincoln": func(rng *rand.Rand) solitaire.Position { return LincolnEndgame(Strict, rng) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wins := 0
			ForSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
				p := endgame(rng)
				fewest, known := fewestByBreadthFirst(p)
				if !known {
					return
				}
				full, cut := shortestWithin(p, 0), shortestWithin(p, 1+rng.Int64N(200))
				if fewest < 0 {
					require.Equal(t, Solved(p), full, "\n%v", p)
					require.Equal(t, solitaire.Unwinnable, full.Verdict, "\n%v", p)
					return
				}
				wins++
				RequireWins(t, p, full.Moves)
				require.Len(t, full.Moves, fewest, "\n%v", p)
				require.Equal(t, fewest, full.AtLeast, "\n%v", p)
				require.Zero(t, full.Limit)
				require.LessOrEqual(t, cut.AtLeast, fewest, "\n%v", p)
			})
			assert.Greater(t, wins, Scaled(5))
		})
	}
}

// This deal's shortest win takes millions of states to prove.
const longLuckierDeal = 10028

func unprovedDeals() []solitaire.Position {
	return []solitaire.Position{Deal(Luckier, longLuckierDeal), Deal(Lincoln, 1), Deal(Strict, 1)}
}

func TestHigherLimitsNeverGiveALongerLineOrALowerBound(t *testing.T) {
	t.Parallel()
	for _, p := range unprovedDeals() {
		for limit, solverOf := range map[solitaire.Limit]func(int64) solitaire.Solver{
			solitaire.WorkLimit:   func(n int64) solitaire.Solver { return solitaire.Solver{MaxWork: n} },
			solitaire.MemoryLimit: func(n int64) solitaire.Solver { return solitaire.Solver{MaxMemory: 30 * n} },
		} {
			var first, last solitaire.Solution
			for n := int64(1); n < 50_000; n += n/2 + 1 {
				solver := solverOf(n)
				next := Must(solver.Shortest(t.Context(), p))
				require.Equal(t, Must(solver.Solve(t.Context(), p)).Verdict, next.Verdict)
				require.Equal(t, limit, next.Limit)
				require.GreaterOrEqual(t, next.AtLeast, last.AtLeast)
				if last.Verdict == solitaire.Winnable {
					require.LessOrEqual(t, len(next.Moves), len(last.Moves))
				} else {
					first = next
				}
				last = next
			}
			assert.Less(t, len(last.Moves), len(first.Moves))
			assert.Greater(t, last.AtLeast, first.AtLeast)
		}
	}
}

func TestShortestKeepsToItsLimits(t *testing.T) {
	for _, p := range unprovedDeals() {
		assert.EqualValues(t, 5000, shortestWithin(p, 5000).Work)

		const memory = 4 << 20
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		solution := Must(solitaire.Solver{MaxMemory: memory}.Shortest(t.Context(), p))
		runtime.ReadMemStats(&after)
		assert.Equal(t, solitaire.MemoryLimit, solution.Limit)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(2*memory), "the tables, and the lines that were dropped")
	}
	_, err := solitaire.Solver{MaxWork: -1}.Shortest(t.Context(), Deal(Luckier, 1))
	assert.ErrorContains(t, err, "negative")
}

func TestCancellingShortestGivesTheBestSoFar(t *testing.T) {
	t.Parallel()
	for _, p := range unprovedDeals() {
		solution, err := solitaire.Solver{}.Shortest(&Countdown{Context: t.Context(), Left: 0}, p)
		assert.ErrorIs(t, err, context.Canceled)
		assert.Zero(t, solution)

		solution, err = solitaire.Solver{}.Shortest(&Countdown{Context: t.Context(), Left: 200}, p)
		assert.ErrorIs(t, err, context.Canceled)
		RequireWins(t, p, solution.Moves)
		assert.Less(t, len(solution.Moves), len(Solved(p).Moves))
		assert.Positive(t, solution.AtLeast)
		assert.Zero(t, solution.Limit)
	}
}

func TestShortestIsNoLongerThanTheExpertsWin(t *testing.T) {
	t.Parallel()
	for _, number := range []uint64{10001, longLuckierDeal} {
		p := Deal(Luckier, number)
		moves := len(shortestWithin(p, 300_000).Moves)
		for _, work := range []int64{0, 50_000} {
			assert.LessOrEqual(t, moves, len(Must((&solitaire.ExpertBot{MaxWork: work}).Plan(t.Context(), p.View()))))
		}
	}
}

// A separate search, best-first and with its own bound, proved these.
func TestWholeDealsAreProved(t *testing.T) {
	t.Parallel()
	for number, fewest := range map[uint64]int{10213: 68, 10476: 66, 10723: 66, 10756: 69, 10858: 62} {
		solution := shortestWithin(Deal(Luckier, number), 100_000)
		assert.Len(t, solution.Moves, fewest)
		assert.Equal(t, fewest, solution.AtLeast)
	}
}

func TestOnlyShortestWritesABound(t *testing.T) {
	p := Deal(Luckier, 10858)
	assert.NotContains(t, string(Must(json.Marshal(Solved(p)))), "atLeast")
	assert.Contains(t, string(Must(json.Marshal(shortestWithin(p, 0)))), `"atLeast":62`)
}

// BenchmarkShortest gives a million states to each winnable deal from 1, or to each easy one.
func BenchmarkShortest(b *testing.B) {
	for _, c := range []struct {
		name    string
		variant solitaire.Variant
		easy    bool
	}{{"easy-luckier", Luckier, true}, {"luckier", Luckier, false}, {"lincoln", Lincoln, false}, {"lincoln-strict", Strict, false}} {
		b.Run(c.name, func(b *testing.B) {
			var number uint64
			sums := map[string]int{}
			for b.Loop() {
				if c.easy {
					number = Must(solitaire.Solver{}.RatedDeal(b.Context(), c.variant, number+1, solitaire.Easy))
				} else {
					number = Must(solitaire.Solver{}.WinnableDeal(b.Context(), c.variant, number+1))
				}
				solution := shortestWithin(Deal(c.variant, number), 1_000_000)
				sums["moves"] += len(solution.Moves)
				sums["at-least"] += solution.AtLeast
				sums["solve-moves"] += len(Solved(Deal(c.variant, number)).Moves)
				if solution.AtLeast == len(solution.Moves) {
					sums["%proved"] += 100
				}
			}
			for unit, sum := range sums {
				b.ReportMetric(float64(sum)/float64(b.N), unit)
			}
		})
	}
}
