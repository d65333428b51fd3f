package lincoln_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/internal/lincoln"
	"github.com/solitaire/solitaire/internal/search"
	"github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// swept returns the verdict of one sweep.
func swept(t require.TestingT, p solitaire.Position, width int) solitaire.Verdict {
	verdict, line := lincoln.Sweep(boardOf(p), width, budget(math.MaxInt64))
	return replayed(t, p, verdict, line)
}

// replayed returns a verdict, once it has replayed a win under the real rules.
func replayed(t require.TestingT, p solitaire.Position, verdict search.Verdict, line []lincoln.Step) solitaire.Verdict {
	for _, step := range line {
		from := solitaire.Tableau.Pile(int(step) + 1)
		if step == lincoln.Draw {
			from = solitaire.Stock.Pile(1)
		}
		p = testgames.Must(p.Play(solitaire.NewMove(from, solitaire.Waste.Pile(1))))
	}
	require.Equal(t, verdict == search.Winnable, p.Status() == solitaire.Won)
	return solitaire.Verdict(verdict)
}

func TestSolverAgreesWithExhaustiveSearch(t *testing.T) {
	for _, v := range []solitaire.LincolnGreens{{}, {StrictDraw: true}} {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			verdicts := map[solitaire.Verdict]int{}
			forSeeds(t, 2500, func(t *rapid.T, rng *rand.Rand) {
				p := testgames.LincolnEndgame(v, rng)
				want := exhaustive(p)
				require.Equal(t, want, testgames.Solve(p, 0).Verdict, "\n%v", p)
				require.Equal(t, want, swept(t, p, math.MaxInt32), "\n%v", p)
				require.Contains(t, []solitaire.Verdict{want, solitaire.Unknown}, swept(t, p, 1+rng.IntN(3)), "\n%v", p)
				if v.StrictDraw {
					verdict, line := lincoln.Dive(boardOf(p), budget(math.MaxInt64))
					require.Equal(t, want, replayed(t, p, verdict, line), "\n%v", p)
				}
				verdicts[want]++
			})
			assert.Greater(t, min(verdicts[solitaire.Winnable], verdicts[solitaire.Unwinnable]), testgames.Scaled(500))
		})
	}
}

// A whole deal has the largest counts and the longest chains, and every position on a winning line is winnable.
func TestNoPositionOnAWinningLineIsRefuted(t *testing.T) {
	t.Parallel()
	forSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
		p := testgames.Wander(testgames.Deal(solitaire.LincolnGreens{StrictDraw: rng.IntN(2) == 0}, rng.Uint64()), rng.IntN(80), rng)
		for _, m := range testgames.Solve(p, 5000).Moves {
			if rng.IntN(8) == 0 {
				require.NotEqual(t, solitaire.Unwinnable, swept(t, p, 4), "\n%v", p)
			}
			p = testgames.Must(p.Play(m))
		}
	})
}

// This position is won only by reaching a tableau with more cards drawn, after it has been lost with fewer.
func TestUnderStrictDrawFewerDrawsAreNotAlwaysBetter(t *testing.T) {
	p := testgames.Must(solitaire.ParsePosition(solitaire.LincolnGreens{StrictDraw: true}, `
		Stock: 8H TH 7D 5D TD 8S
		Waste: ... TD
		: 5C 6S 7H JS JS 9C
		: 7C 8D 6C 6H TC 9H`+strings.Repeat("\n:", 10)))
	assert.Equal(t, solitaire.Winnable, exhaustive(p))
	assert.Equal(t, solitaire.Winnable, swept(t, p, math.MaxInt32))
}
