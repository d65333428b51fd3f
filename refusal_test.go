package solitaire_test

import (
	"encoding/json"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryRefusalCarriesItsParts(t *testing.T) {
	open := luckierBoard("C-K D-T H-J S-J", "KD JD", "QD", "KS QS", "QH KH").View()
	play := func(text string) error {
		return errorOf(luckierBoard("C-K D-T H-J S-J", "KD JD", "QD", "KS QS", "QH KH").Play(move(text)))
	}
	golf := lincolnBoard(strict, "2C", "5S", "4H", "9D")
	for _, c := range []struct {
		name           string
		err, kind      error
		from, to, card string
		rule           string
	}{
		{"the wrong rank", play("t4-t2"), solitaire.ErrWrongCard, "t4", "t2", "KH", "build down by one rank"},
		{"an emptied pile", play("t4-t5"), solitaire.ErrNoRefill, "t4", "t5", "KH", "an empty pile cannot be filled"},
		{"no card", play("t5-t1"), solitaire.ErrEmptyPile, "t5", "t1", "", "the pile is empty"},
		{"no route", play("f1-t1"), solitaire.ErrNoSuchMove, "f1", "t1", "KC", "this game has no such move"},
		{"no pile", play("t1-c1"), solitaire.ErrNoSuchPile, "t1", "c1", "JD", "no such pile"},
		{"a draw, whose card stays hidden", errorOf(golf.Play(move("s-w"))), solitaire.ErrDrawTooSoon, "s", "w", "", "no drawing while a card can be played"},
		{"a game that is over", errorOf(lincolnBoard(lincoln, "", "5S", "9H").Play(move("t1-w"))), solitaire.ErrGameOver, "t1", "w", "9H", "the game is over"},
		{"a tap with many targets", errorOf(open.Tap(solitaire.Tableau.Pile(4))), solitaire.ErrWrongCard, "t4", "", "KH", "the card has nowhere to go"},
		{"a tap with one target", errorOf(golf.View().Tap(solitaire.Tableau.Pile(2))), solitaire.ErrWrongCard, "t2", "w", "9D", "play one rank higher or lower"},
		{"a tap on no pile", errorOf(open.Tap(stock)), solitaire.ErrNoSuchPile, "s", "", "", "no such pile"},
		{"a typed card that is covered", errorOf(open.ParseMove("qh")), solitaire.ErrWrongCard, "", "", "QH", "the card is not on top of any pile"},
		{"a typed target that is covered", errorOf(open.ParseMove("qd ks")), solitaire.ErrWrongCard, "t2", "", "QD", "the card to go on is not on top of any pile"},
		{"a typed draw", errorOf(open.ParseMove("draw")), solitaire.ErrNoSuchMove, "", "", "", "there is no stock to draw from"},
		{"no position", errorOf(solitaire.View{}.ParseMove("1 2")), solitaire.ErrGameOver, "", "", "", "the game is over"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var refusal *solitaire.MoveError
			require.ErrorAs(t, c.err, &refusal)
			assert.ErrorIs(t, c.err, c.kind)
			assert.ErrorIs(t, c.err, solitaire.ErrIllegalMove)
			var sent map[string]string
			require.NoError(t, json.Unmarshal(must(json.Marshal(refusal)), &sent))
			assert.Equal(t, map[string]string{"from": c.from, "to": c.to, "card": c.card, "rule": c.rule, "message": c.err.Error()}, sent)
		})
	}
}
