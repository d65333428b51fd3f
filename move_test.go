package solitaire_test

import (
	"errors"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func TestRefusalsSayWhy(t *testing.T) {
	open := LuckierBoard("C-8 D-K H-6 S-K", "KC QC JC TC 9C", "KH QH JH 9H 8H 7H", "TH")
	golf := LincolnBoard(Strict, "2C", "5S", "4H", "9D")
	kinds := []error{solitaire.ErrGameOver, solitaire.ErrNoSuchPile, solitaire.ErrNoSuchMove, solitaire.ErrEmptyPile,
		solitaire.ErrNoRefill, solitaire.ErrWrongCard, solitaire.ErrDrawTooSoon}
	for _, c := range []struct {
		p    solitaire.Position
		move string
		kind error
		text string
	}{
		{open, "t2-t1", solitaire.ErrWrongCard, "7H cannot go on 9C: build down by one rank"},
		{open, "t3-f3", solitaire.ErrWrongCard, "TH cannot go on 6H: build up by one rank in the same suit"},
		{Deal(Luckier, 1), "t1-f1", solitaire.ErrWrongCard, "cannot go on f1: a foundation starts with an ace"},
		{open, "t2-t4", solitaire.ErrNoRefill, "7H cannot go on t4: an empty pile cannot be filled"},
		{open, "t4-t1", solitaire.ErrEmptyPile, "t4 is empty"},
		{open, "t1-t14", solitaire.ErrNoSuchPile, "Luckier Thirteen has no pile t14"},
		{open, "s-w", solitaire.ErrNoSuchPile, "Luckier Thirteen has no pile s"},
		{open, "", solitaire.ErrNoSuchPile, "a move needs two piles"},
		{open, "f1-t1", solitaire.ErrNoSuchMove, "cards do not leave the foundation"},
		{open, "t1-t1", solitaire.ErrNoSuchMove, "a card must move to another pile"},
		{golf, "t2-w", solitaire.ErrWrongCard, "9D cannot go on 5S: play one rank higher or lower"},
		{golf, "s-w", solitaire.ErrDrawTooSoon, "cannot draw: no drawing while a card can be played"},
		{golf, "s-t1", solitaire.ErrNoSuchMove, "cards do not move from the stock to the tableau in Lincoln Greens"},
		{Deal(Lincoln, 1), "t1-w", solitaire.ErrWrongCard, "cannot go on the waste: draw a card to start it"},
		{LincolnBoard(Lincoln, "", "5S", "4H"), "s-w", solitaire.ErrEmptyPile, "the stock is empty"},
		{After(golf, "t1-w s-w"), "t2-w", solitaire.ErrGameOver, "the game is over: it is lost"},
		{After(LincolnBoard(Lincoln, "2C", "5S", "4H"), "t1-w"), "s-w", solitaire.ErrGameOver, "the game is over: it is won"},
		{solitaire.Position{}, "s-w", solitaire.ErrGameOver, "no position"},
	} {
		t.Run(c.text, func(t *testing.T) {
			next, err := c.p.Play(Move(c.move))
			assert.True(t, next == c.p)
			assert.ErrorContains(t, err, c.text)
			assert.ErrorIs(t, err, solitaire.ErrIllegalMove)
			for _, kind := range kinds {
				assert.Equal(t, kind == c.kind, errors.Is(err, kind), "%v is %v", err, kind)
			}
		})
	}
}

func TestMovesAsText(t *testing.T) {
	for text, m := range map[string]solitaire.Move{
		"s-w":    solitaire.NewMove(StockPile, WastePile),
		"t13-f4": solitaire.NewMove(solitaire.Tableau.Pile(13), solitaire.Foundation.Pile(4)),
		"":       {},
	} {
		t.Run(text, func(t *testing.T) {
			assert.Equal(t, text, string(Must(m.MarshalText())))
			assert.Equal(t, m, Move(text))
		})
	}
	for _, text := range []string{"t1", "t1-", "-t1", "t1 t2", "t1-f", "t1-t2-t3"} {
		t.Run("not "+text, func(t *testing.T) {
			m := Move("s-w")
			assert.ErrorContains(t, m.UnmarshalText([]byte(text)), "is not a move")
			assert.Equal(t, Move("s-w"), m)
		})
	}
}

func TestHalfAMoveHasNoText(t *testing.T) {
	_, err := solitaire.NewMove(StockPile, solitaire.PileID{}).MarshalText()
	assert.EqualError(t, err, "the move s-? lacks a pile")
	_, err = solitaire.NewMove(solitaire.PileID{}, WastePile).MarshalText()
	assert.EqualError(t, err, "the move ?-w lacks a pile")
}
