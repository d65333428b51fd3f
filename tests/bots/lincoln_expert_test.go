package bots_test

import (
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestExpertWinsLincolnGreens(t *testing.T) {
	t.Parallel()
	for _, v := range []solitaire.Variant{Lincoln, Strict} {
		games := uint64(Scaled(20))
		tally := Must(solitaire.Runner{}.Simulate(t.Context(), v, 1, games, NewExpert))
		assert.GreaterOrEqual(t, tally.Won, games-1)
		assert.Zero(t, tally.Resigned)
		ForSeeds(t, 200, func(t *rapid.T, rng *rand.Rand) {
			require.NotEqual(t, solitaire.Playing, follow(t, NewExpert(), LincolnEndgame(v, rng)).Status())
		})
	}
}

func TestExpertFindsAWinningRunAmongVeryMany(t *testing.T) {
	p := LincolnBoard(Lincoln, "", "KH", "AD", "3D", "3S", "2D 2D AH", "AS 4C QS", "4H AC", "2H 2S", "3H", "2C KC", "3S 2S", "2C AH", "3C")
	assert.Equal(t, solitaire.Won, follow(t, NewExpert(), p).Status())
}

func TestTheExpertDrawsToKeepALink(t *testing.T) {
	p := LincolnBoard(Lincoln, "7C", "4S", "5H", "4D 6D")
	assert.Equal(t, Move("s-w"), Must(NewExpert().Choose(t.Context(), p.View())))
	assert.Equal(t, solitaire.Unwinnable, Solved(After(p, "t1-w")).Verdict)
}
