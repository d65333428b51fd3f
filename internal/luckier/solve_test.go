package luckier_test

import (
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/internal/luckier"
	"github.com/solitaire/solitaire/internal/search"
	"github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestSolverAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	verdicts := map[solitaire.Verdict]int{}
	testgames.ForSeeds(t, 350, func(t *rapid.T, rng *rand.Rand) {
		p := testgames.TightEndgame(rng)
		got, want := testgames.Solve(p, 0).Verdict, exhaustive(p)
		if want != solitaire.Unknown {
			require.Equal(t, want, got, "\n%v", p)
		}
		verdicts[want]++
	})
	assert.Greater(t, verdicts[solitaire.Unwinnable], testgames.Scaled(35))
	assert.Greater(t, verdicts[solitaire.Winnable], testgames.Scaled(115))
}

func TestReachabilityRefutesOnlyLostPositions(t *testing.T) {
	t.Parallel()
	refuted := 0
	testgames.ForSeeds(t, 1500, func(t *rapid.T, rng *rand.Rand) {
		if p := testgames.Wander(testgames.LuckierEndgame(4+rng.IntN(11), rng), rng.IntN(6), rng); !luckier.PassesReachability(boardOf(p)) {
			require.Equal(t, solitaire.Unwinnable, testgames.Solve(testgames.Under(testgames.PlainLuckier{}, p), 0).Verdict, "\n%v", p)
			refuted++
		}
	})
	assert.Greater(t, refuted, testgames.Scaled(250))
}

// Every position on a winning line is winnable, which tests the pruning on positions too large to search in full.
func TestNoPositionOnAWinningLineIsRefuted(t *testing.T) {
	t.Parallel()
	testgames.ForSeeds(t, 150, func(t *rapid.T, rng *rand.Rand) {
		p := deal(testgames.Must(solitaire.Solver{MaxWork: 2000}.WinnableDeal(t.Context(), solitaire.LuckierThirteen{}, rng.Uint64())))
		for _, m := range testgames.Solve(p, 0).Moves {
			p = testgames.Must(p.Play(m))
			if rng.IntN(8) == 0 {
				require.NotEqual(t, solitaire.Unwinnable, testgames.Solve(p, 2000).Verdict, "\n%v", p)
			}
		}
	})
}

// Random positions meet these cases too seldom for the properties above.
func TestNarrowWinsAreFound(t *testing.T) {
	for _, b := range testgames.ReadBoards("testdata/narrow-wins.txt") {
		t.Run(b.Labels[0], func(t *testing.T) {
			p := testgames.Must(solitaire.ParsePosition(solitaire.LuckierThirteen{}, b.Text))
			require.Equal(t, solitaire.Winnable, testgames.Solve(p, 0).Verdict, "\n%v", p)
			for low := range 12 {
				for end := low + 1; end <= 12; end++ {
					run := uint(1<<end - 1<<low)
					require.NotEqual(t, search.Unwinnable, luckier.SolveEasierGame(boardOf(p), run, budget(300)), "ranks %012b of\n%v", run, p)
				}
			}
		})
	}
}
