package lincoln_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/internal/lincoln"
	"github.com/solitaire/solitaire/internal/search"
	"github.com/solitaire/solitaire/internal/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestSolverAgreesWithExhaustiveSearch(t *testing.T) {
	for _, v := range []solitaire.LincolnGreens{{}, {StrictDraw: true}} {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			verdicts := map[solitaire.Verdict]int{}
			forSeeds(t, 2000, func(t *rapid.T, rng *rand.Rand) {
				p := testgames.LincolnEndgame(v, rng)
				want := exhaustive(p)
				require.Equal(t, want, testgames.Solve(p, 0).Verdict, "\n%v", p)
				require.Equal(t, search.Verdict(want), lincoln.Prove(boardOf(p), budget(math.MaxInt64)), "\n%v", p)
				verdicts[want]++
			})
			assert.Greater(t, min(verdicts[solitaire.Winnable], verdicts[solitaire.Unwinnable]), testgames.Scaled(400))
		})
	}
}

// This position is won only by reaching a tableau with more cards drawn, after it has been lost with fewer.
func TestUnderStrictDrawFewerDrawsAreNotAlwaysBetter(t *testing.T) {
	p := testgames.Must(solitaire.ParsePosition(solitaire.LincolnGreens{StrictDraw: true}, `
		Stock: 8H TH 7D 5D TD 8S
		Waste: ... TD
		: 5C 6S 7H JS JS 9C
		: 7C 8D 6C 6H TC 9H`+strings.Repeat("\n:", 10)))
	assert.Equal(t, solitaire.Winnable, exhaustive(p))
	assert.Equal(t, search.Winnable, lincoln.Prove(boardOf(p), budget(math.MaxInt64)))
}
