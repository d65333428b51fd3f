package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

func TestALossSaysWhatHoldsWhat(t *testing.T) {
	lossIn := func(number string) loss {
		return lossOf(dealMatch(t, "luckier", number).game.Start().View(), provedBySearch)
	}
	assert.Equal(t, "The king of spades lies on the seven of spades, and can never move.", lossIn("1").Reason)
	assert.Empty(t, lossIn("1").Holds)
	assert.Equal(t, []string{"The king of spades lies on the eight of clubs.", "The king of clubs lies on the queen of spades."}, lossIn("15").Holds)
	assert.Contains(t, lossIn("2045").Holds, "The ten of clubs lies on the jack of clubs and the five of spades.")
	assert.Equal(t, loss{Reason: provedBySearch}, lossIn("7"))
}

func TestEveryCardOfADeadlockIsExplained(t *testing.T) {
	for deal := range uint64(2500) {
		game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, deal)
		require.NoError(t, err)
		view := game.Start().View()
		var named []solitaire.Card
		for _, h := range holdsOf(view, view.Deadlock()) {
			require.NotEmpty(t, h.under, "deal %d", deal)
			named = append(append(named, h.card), h.under...)
		}
		require.Subset(t, named, view.Deadlock(), "deal %d", deal)
	}
}
