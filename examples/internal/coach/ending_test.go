package coach

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

func newGame(t *testing.T, v solitaire.Variant, deal uint64) *solitaire.Game {
	game, err := solitaire.NewGame(v, deal)
	require.NoError(t, err)
	return game
}

func TestAHintEndsOnlyAGameThatItCannotHelpToWin(t *testing.T) {
	moves := make([]solitaire.Move, 1)
	assert.Empty(t, EndingAfter(solitaire.Hint{Moves: moves}))
	assert.Equal(t, Hopeless, EndingAfter(solitaire.Hint{Moves: moves, Lost: true}))
	assert.Equal(t, Hopeless, EndingAfter(solitaire.Hint{Lost: true}))
	assert.Equal(t, Stuck, EndingAfter(solitaire.Hint{}))
}

func TestALossSaysWhatHoldsWhat(t *testing.T) {
	for deal, want := range map[uint64]string{
		1:  "The king of spades lies on the seven of spades, and can never move.",
		15: "The king of spades and the king of clubs can never move: they lie on the cards that they need.",
		7:  "A search proved that no way of playing on wins.",
	} {
		assert.Equal(t, want, Explain(newGame(t, solitaire.LuckierThirteen{}, deal), Hopeless).Reason)
	}
	assert.Zero(t, Explain(newGame(t, solitaire.LuckierThirteen{}, 1), ""))
}

func TestADeadlockIsToldBrieflyAndEveryCardNamedIsMarked(t *testing.T) {
	deck, err := solitaire.NewShoe(1)
	require.NoError(t, err)
	for deal := range uint64(2500) {
		game := newGame(t, solitaire.LuckierThirteen{}, deal)
		outcome := Explain(game, Hopeless)
		marked := slices.Concat(outcome.Held, outcome.Needed)
		require.Subset(t, marked, game.Start().View().Deadlock(), "deal %d", deal)
		require.Less(t, len(outcome.Reason), 110, outcome.Reason)
		for _, card := range deck {
			if !slices.Contains(marked, card) {
				require.NotContains(t, outcome.Reason, card.Name(), "deal %d", deal)
			}
		}
	}
}
