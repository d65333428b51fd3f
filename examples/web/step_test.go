package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
	games "github.com/solitaire/solitaire/examples/internal/catalog"
)

func TestNoRefusalUsesACode(t *testing.T) {
	const code = `\b([2-9TJQKA][CDHS]|[tfc]\d+)\b`
	for _, variant := range games.All() {
		position := dealMatch(t, variant.Name(), "1").game.Position()
		view := position.View()
		targets := []solitaire.PileID{{}}
		for pile := range view.Piles() {
			targets = append(targets, pile.ID())
		}
		var refusals []string
		for _, from := range targets[1:] {
			for _, to := range targets {
				for cards := range 4 {
					move, err := moveMeant(view, from, to, cards)
					if err == nil {
						_, err = position.Play(move)
					}
					if err != nil {
						refusals = append(refusals, inHintWords(view, err).Error())
					}
				}
			}
		}
		require.NotEmpty(t, refusals)
		for _, refusal := range refusals {
			require.NotRegexp(t, code, refusal, variant.Name())
		}
	}
}

func TestMovesOfLikeCardsHaveDifferentWords(t *testing.T) {
	for _, name := range []string{"lincoln", "spider", "spider-two", "spider-four"} {
		game := dealMatch(t, name, "1").game
		for game.Position().Status() == solitaire.Playing && game.Len() < 200 {
			view, said := game.Position().View(), map[string]bool{}
			moves := view.AppendMoves(nil)
			for _, move := range moves {
				said[stepOf(view, move).Text] = true
			}
			require.Len(t, said, len(moves), name)
			require.NoError(t, game.Play(moves[0]))
		}
	}
}

func TestLandingsShowADrawButNotARedeal(t *testing.T) {
	m, stock, waste := dealMatch(t, "klondike threes", "1"), pileNamed(t, "s"), pileNamed(t, "w")
	for range 9 {
		require.NoError(t, m.move(stock, solitaire.PileID{}, 0))
	}
	history := m.state().History
	draw, redeal := history[len(history)-2], history[len(history)-1]
	require.Len(t, draw.Landings, 3)
	assert.Equal(t, landing{waste, draw.Card}, draw.Landings[2])
	assert.Equal(t, "redeal", redeal.Text)
	require.Len(t, redeal.Landings, 24)
	for _, arrival := range redeal.Landings {
		assert.Equal(t, landing{Pile: stock}, arrival)
	}
}

func TestTheHistoryNamesNoUnseenCard(t *testing.T) {
	m := dealMatch(t, "klondike threes", "1")
	for range 30 {
		view := m.game.Position().View()
		history, err := json.Marshal(m.state().History)
		require.NoError(t, err)
		for _, card := range view.AppendUnseen(nil) {
			require.False(t, strings.Contains(string(history), `"`+card.String()+`"`) || strings.Contains(string(history), card.Name()), card)
		}
		move := view.AppendMoves(nil)[0]
		require.NoError(t, m.move(move.From(), move.To(), move.Len()))
	}
}
