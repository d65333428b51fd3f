package bots_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// followHints plays to the end with each hint from the bot that next returns, and fails if a position comes twice.
func followHints(t require.TestingT, p solitaire.Position, next func() *solitaire.ExpertBot) solitaire.Position {
	for seen := map[solitaire.Position]bool{}; p.Status() == solitaire.Playing; {
		require.False(t, seen[p], "repeated\n%v", p)
		seen[p] = true
		hint, err := next().Choose(context.Background(), p.View())
		if errors.Is(err, solitaire.ErrResign) {
			require.True(t, p.Stalled(), "resigned\n%v", p)
			break
		}
		p = Must(p.Play(Must(hint, err)))
	}
	return p
}

// A server that keeps only saves makes a new bot for each hint.
func TestHintsFromNewBotsWin(t *testing.T) {
	t.Parallel()
	for number, left := uint64(450), Scaled(5); left > 0; left-- {
		number = Must(solitaire.Solver{MaxWork: 1000}.WinnableDeal(t.Context(), Luckier, number+1))
		end := followHints(t, Deal(Luckier, number), func() *solitaire.ExpertBot { return &solitaire.ExpertBot{MaxWork: 2000} })
		assert.Equal(t, solitaire.Won, end.Status(), "deal %d", number)
	}
}

func TestHintsFromAnyMixOfBotsNeverRepeatAPosition(t *testing.T) {
	t.Parallel()
	ForSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
		work := 1 + rng.Int64N(1<<rng.IntN(11))
		p := []solitaire.Position{Deal(Luckier, rng.Uint64()), TightEndgame(rng), LincolnEndgame(Strict, rng)}[rng.IntN(3)]
		var bots [3]*solitaire.ExpertBot
		followHints(t, p, func() *solitaire.ExpertBot {
			i := rng.IntN(len(bots))
			if bots[i] == nil || rng.IntN(4) == 0 {
				bots[i] = solitaire.NewExpertBot(rng.Uint64())
				bots[i].MaxWork = work
			}
			return bots[i]
		})
	})
}
