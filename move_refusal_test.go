package solitaire_test

import (
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"strings"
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

// The manual's table is a promise, so it must have just the rules that can be had, with their errors.
func TestTheManualListsEveryRuleOfTheBuiltInGames(t *testing.T) {
	kinds := map[error]string{
		solitaire.ErrWrongCard: "ErrWrongCard", solitaire.ErrNoRefill: "ErrNoRefill", solitaire.ErrDrawTooSoon: "ErrDrawTooSoon",
		solitaire.ErrGameOver: "ErrGameOver", solitaire.ErrEmptyPile: "ErrEmptyPile", solitaire.ErrNoSuchMove: "ErrNoSuchMove",
		solitaire.ErrNoSuchPile: "ErrNoSuchPile",
	}
	given, listed := map[string]string{}, map[string]string{}
	note := func(err error) {
		if refusal := new(solitaire.MoveError); errors.As(err, &refusal) {
			given[refusal.Rule] = kinds[refusal.Unwrap()]
		}
	}
	words := strings.Fields("draw redeal s w f t c f1 f4 1 2 5 13 KS QS QH 4H 9D")
	for _, p := range []solitaire.Position{
		deal(luckier, 1), deal(lincoln, 1), luckierBoard("C-K D-T H-J S-J", "KD JD", "QD", "KS QS", "QH KH"),
		lincolnBoard(strict, "2C", "5S", "4H", "9D"), lincolnBoard(lincoln, "", "5S", "9H"),
	} {
		piles := []solitaire.PileID{{}, solitaire.Cell.Pile(1)}
		for pile := range p.Piles() {
			piles = append(piles, pile.ID())
		}
		for _, from := range piles {
			note(errorOf(p.View().Tap(from)))
			for cards := range 3 {
				note(errorOf(p.View().TapRun(from, cards)))
				for _, to := range piles {
					note(errorOf(p.Play(solitaire.NewRun(from, to, cards))))
				}
			}
		}
		for _, from := range words {
			for _, to := range append(words, "", "2 x2") {
				note(errorOf(p.ParseMove(from + " " + to)))
			}
		}
	}
	manual := string(must(os.ReadFile("docs/frontends.md")))
	for _, row := range regexp.MustCompile("(?m)^\\| ([a-z ]+) \\| `(Err\\w+)` \\|").FindAllStringSubmatch(manual, -1) {
		listed[row[1]] = row[2]
	}
	assert.Equal(t, listed, given)
}
