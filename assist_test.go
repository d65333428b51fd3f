package solitaire_test

import (
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestStalledAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	stalled := 0
	forSeeds(t, 3000, func(t *rapid.T, rng *rand.Rand) {
		p := wander(luckierEndgame(6+rng.IntN(24), rng), rng.IntN(25), rng)
		if plain, err := solitaire.NewPosition(plainLuckier{}, setupOf(p)); err == nil {
			require.Equal(t, plain.Stalled(), p.Stalled(), "\n%v", p)
		}
		if p.View().Stalled() {
			require.Equal(t, solitaire.Playing, p.Status())
			require.Equal(t, solitaire.Unwinnable, solve(p).Verdict)
			stalled++
		}
	})
	assert.Greater(t, stalled, scaled(200))
	assert.False(t, deal(lincoln, 1).Stalled())
}

func TestSafeMovesNeverSpoilAWin(t *testing.T) {
	t.Parallel()
	played := 0
	forSeeds(t, 2000, func(t *rapid.T, rng *rand.Rand) {
		p := luckierEndgame(5+rng.IntN(10), rng)
		if m, ok := p.View().SafeMove(); ok {
			require.Equal(t, solitaire.Foundation, m.To().Kind())
			plain := under(plainLuckier{}, p)
			require.Equal(t, solve(plain).Verdict, solve(must(plain.Play(m))).Verdict, "%v in\n%v", m, p)
			played++
		}
	})
	assert.Greater(t, played, scaled(500))
	_, ok := luckierBoard("C-K D-K H-Q S-T", "JS QS", "KS KH").SafeMove()
	assert.False(t, ok, "the queen of spades needs a king to sit on")
}
