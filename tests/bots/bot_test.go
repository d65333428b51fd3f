package bots_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func TestBotsInAFinishedGame(t *testing.T) {
	won := LuckierBoard("C-K D-K H-K S-K", "").View()
	for _, bot := range []solitaire.Bot{NewExpert(), solitaire.NewRandomBot(1), solitaire.NewGreedyBot(1)} {
		_, err := bot.Choose(t.Context(), won)
		assert.ErrorIs(t, err, solitaire.ErrGameOver)
	}
}

func TestGreedyBotPlaysTheTallestColumn(t *testing.T) {
	p := LincolnBoard(Lincoln, "2C", "5S", "4H", "9D 6D", "KC KC 9S")
	assert.Equal(t, Move("t2-w"), Must(solitaire.NewGreedyBot(1).Choose(t.Context(), p.View())))
}
