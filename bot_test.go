package solitaire_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

func TestBotsInAFinishedGame(t *testing.T) {
	won := luckierBoard("C-K D-K H-K S-K", "").View()
	for _, bot := range []solitaire.Bot{newExpert(), solitaire.NewRandomBot(1), solitaire.NewGreedyBot(1)} {
		_, err := bot.Choose(t.Context(), won)
		assert.ErrorIs(t, err, solitaire.ErrGameOver)
	}
}

func TestGreedyBotPlaysTheTallestColumn(t *testing.T) {
	p := lincolnBoard(lincoln, "2C", "5S", "4H", "9D 6D", "KC KC 9S")
	assert.Equal(t, move("t2-w"), must(solitaire.NewGreedyBot(1).Choose(t.Context(), p.View())))
}
