package luckier_test

import (
	"fmt"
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

// refutes tries some sets of scarce ranks, most of them with gaps, and returns one with which the game is lost.
func refutes(p solitaire.Position, rng *rand.Rand) (ranks uint, refuted bool) {
	board := boardOf(p)
	for i := 0; i < 8 && luckier.PassesReachability(board); i++ {
		ranks = rng.UintN(1<<12) | rng.UintN(1<<12)*rng.UintN(2)
		if luckier.SolveEasierGame(board, ranks, budget(300)) == search.Unwinnable {
			return ranks, true
		}
	}
	return 0, false
}

func TestEasierGamesRefuteOnlyWhatExhaustiveSearchCannotWin(t *testing.T) {
	t.Parallel()
	confirmed := 0
	testgames.ForSeeds(t, 250, func(t *rapid.T, rng *rand.Rand) {
		p := testgames.TightEndgame(rng)
		if ranks, refuted := refutes(p, rng); refuted {
			verdict := exhaustive(p)
			require.NotEqual(t, solitaire.Winnable, verdict, "ranks %012b of\n%v", ranks, p)
			if verdict == solitaire.Unwinnable {
				confirmed++
			}
		}
	})
	assert.Greater(t, confirmed, testgames.Scaled(15))
}

// Whole deals are too large for exhaustive search, but a win that has been replayed is as good.
func TestEasierGamesRefuteNoWinnableDeal(t *testing.T) {
	t.Parallel()
	testgames.ForSeeds(t, 250, func(t *rapid.T, rng *rand.Rand) {
		p := deal(testgames.Must(solitaire.Solver{MaxWork: 300}.WinnableDeal(t.Context(), solitaire.LuckierThirteen{}, rng.Uint64())))
		ranks, refuted := refutes(p, rng)
		require.False(t, refuted, "ranks %012b of\n%v", ranks, p)
	})
}

// These take long enough that many easier games are begun, left undecided and taken up again.
func TestSlowDealsGetTheirVerdicts(t *testing.T) {
	t.Parallel()
	for number, want := range map[uint64]solitaire.Verdict{
		1099: solitaire.Winnable, 109798: solitaire.Winnable, 120936: solitaire.Winnable,
		1540: solitaire.Unwinnable, 114108: solitaire.Unwinnable, 126216: solitaire.Unwinnable,
	} {
		t.Run(fmt.Sprint(number), func(t *testing.T) { assert.Equal(t, want, testgames.Solve(deal(number), 200_000).Verdict) })
	}
}
