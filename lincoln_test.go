package solitaire_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

// These are the rules of Lincoln Greens, a case to a rule. A board gives the stock with its next card first, the
// top of the waste, and then the columns from t1 on, each with its playable card last. The other cards are buried
// in the waste.

func TestLincolnObjective(t *testing.T) {
	t.Run("the columns are to be cleared onto the waste", func(t *testing.T) {
		p := After(LincolnBoard(Lincoln, "", "5S", "8C 6H", "7D"), "t1-w t2-w t1-w")
		assert.Equal(t, 208, p.Pile(WastePile).Len())
		assert.Equal(t, solitaire.Won, p.Status())
	})
}

func TestLincolnSetup(t *testing.T) {
	p := Deal(Lincoln, 1)

	t.Run("the game takes four decks", func(t *testing.T) {
		assert.ElementsMatch(t, Must(solitaire.NewShoe(4)), everyCard(p))
	})
	t.Run("there are twelve columns", func(t *testing.T) {
		assert.Len(t, PileHeights(p, solitaire.Tableau), 12)
	})
	t.Run("each is dealt twelve cards", func(t *testing.T) {
		assert.Equal(t, slices.Repeat([]int{12}, 12), PileHeights(p, solitaire.Tableau))
	})
	t.Run("the player sees all of every column", func(t *testing.T) {
		for i := range 12 {
			column := solitaire.Tableau.Pile(i + 1)
			assert.Equal(t, p.Pile(column), p.View().Pile(column))
			assert.Zero(t, p.Pile(column).FaceDown())
		}
	})
	t.Run("the other 64 cards lie hidden in the stock", func(t *testing.T) {
		assert.Equal(t, 64, p.Pile(StockPile).FaceDown())
		assert.Equal(t, slices.Repeat([]solitaire.Card{solitaire.NoCard}, 64), slices.Collect(p.View().Pile(StockPile).Cards()))
	})
	t.Run("one waste does the work of a foundation", func(t *testing.T) {
		assert.Equal(t, []int{0}, PileHeights(p, solitaire.Waste))
		assert.Empty(t, PileHeights(p, solitaire.Foundation))
	})
	t.Run("a column can be played out, and then takes nothing", func(t *testing.T) {
		p := After(LincolnBoard(Lincoln, "2C", "5S", "6H", "9D"), "t1-w")
		assertPileIs(t, p, "t1:")
		assertMoveRefused(t, p, "t2-t1", solitaire.ErrNoSuchMove)
	})
}

func TestLincolnMoves(t *testing.T) {
	t.Run("a covered card must wait", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "", "5S", "6H 9D", "9D 6H")
		assertMoveRefused(t, p, "t1-w", solitaire.ErrWrongCard)
		assertMoveAllowed(t, p, "t2-w")
	})
	t.Run("every move ends on the waste", func(t *testing.T) {
		assertOnlyMoves(t, LincolnBoard(Lincoln, "2C", "5S", "6H", "7D"), "t1-w s-w")
	})
	t.Run("the waste takes the rank above its top, and the rank below", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "", "5S", "3S", "4S", "5S", "6S", "7S")
		assertOnlyMoves(t, p, "t2-w t4-w")
		for _, m := range []string{"t1-w", "t3-w", "t5-w"} {
			assertMoveRefused(t, p, m, solitaire.ErrWrongCard)
		}
	})
	t.Run("any suit will do", func(t *testing.T) {
		assertOnlyMoves(t, LincolnBoard(Lincoln, "", "5S", "6C", "6D", "6H", "6S"), "t1-w t2-w t3-w t4-w")
	})
	t.Run("the ranks form a ring", func(t *testing.T) {
		assertOnlyMoves(t, LincolnBoard(Lincoln, "", "AS", "QH", "KH", "AH", "2H", "3H"), "t2-w t4-w")
		assertOnlyMoves(t, LincolnBoard(Lincoln, "", "KS", "JH", "QH", "KH", "AH", "2H"), "t2-w t4-w")
	})
	t.Run("the player may draw even when a column could be played", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "JC 2C", "5S", "6H")
		assertOnlyMoves(t, p, "t1-w s-w")
		assert.Equal(t, "JC", After(p, "s-w").View().Pile(WastePile).Top().String())
	})
	t.Run("the waste is not turned over to make a new stock", func(t *testing.T) {
		p := After(LincolnBoard(Lincoln, "5C", "9S", "6H"), "s-w")
		assertPileIs(t, p, "s:")
		assertMoveRefused(t, p, "w-s", solitaire.ErrNoSuchMove)
	})
	t.Run("a column is not built on, up or down", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "2C", "KS", "6H", "7S")
		assertMoveRefused(t, p, "t1-t2", solitaire.ErrNoSuchMove)
		assertMoveRefused(t, p, "t2-t1", solitaire.ErrNoSuchMove)
	})
	t.Run("a sequence does not change columns", func(t *testing.T) {
		assertMoveRefused(t, LincolnBoard(Lincoln, "2C", "KS", "7H 6H", "8H"), "t1-t2", solitaire.ErrNoSuchMove)
	})
	t.Run("the stock does not refill a cleared column", func(t *testing.T) {
		p := After(LincolnBoard(Lincoln, "2C", "5S", "6H", "9D"), "t1-w")
		assertMoveRefused(t, p, "s-t1", solitaire.ErrNoSuchMove)
		assertPileIs(t, After(p, "s-w"), "t1:")
	})
	t.Run("the waste gives nothing back", func(t *testing.T) {
		p := After(LincolnBoard(Lincoln, "2C", "5S", "7D 6H"), "t1-w")
		assertMoveRefused(t, p, "w-t1", solitaire.ErrNoSuchMove)
		assertMoveRefused(t, p, "w-s", solitaire.ErrNoSuchMove)
	})
}

func TestLincolnPlay(t *testing.T) {
	t.Run("each card played sets the rank for the next", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "", "5S", "6H", "7D", "9C")
		assertOnlyMoves(t, p, "t1-w")
		assertOnlyMoves(t, After(p, "t1-w"), "t2-w")
	})
	t.Run("when nothing fits, a draw gives a new card to play on", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "TC", "5S", "9D")
		assertOnlyMoves(t, p, "s-w")
		assertOnlyMoves(t, After(p, "s-w"), "t1-w")
	})
	t.Run("the player picks among the cards that fit, for better or worse", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "", "5S", "5D 6H", "4C")
		assert.Equal(t, solitaire.Won, After(p, "t1-w t1-w t2-w").Status())
		assert.Equal(t, solitaire.Lost, After(p, "t2-w").Status())
	})
	t.Run("saving the stock until nothing fits is the rule under StrictDraw", func(t *testing.T) {
		p := LincolnBoard(Strict, "2C", "5S", "9D 6H")
		assertMoveRefused(t, p, "s-w", solitaire.ErrDrawTooSoon)
		assertOnlyMoves(t, After(p, "t1-w"), "s-w")
	})
	t.Run("play stops when nothing fits and the stock is spent", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "", "5S", "9D")
		assertOnlyMoves(t, p, "")
		assertMoveRefused(t, p, "t1-w", solitaire.ErrGameOver)
	})
}

func TestLincolnEndings(t *testing.T) {
	t.Run("clearing the columns wins, with or without cards to spare", func(t *testing.T) {
		assert.Equal(t, solitaire.Won, After(LincolnBoard(Lincoln, "2C 3C", "5S", "6H"), "t1-w").Status())
		assert.Equal(t, solitaire.Won, After(LincolnBoard(Lincoln, "", "5S", "6H"), "t1-w").Status())
	})
	t.Run("being stuck with a card in a column loses", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "2C", "5S", "9D")
		assert.Equal(t, solitaire.Playing, p.Status())
		assert.Equal(t, solitaire.Lost, After(p, "s-w").Status())
	})
}

func TestLincolnEdgeCases(t *testing.T) {
	t.Run("not even a king fills an empty column", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "KC", "KS", "KH", "")
		for _, m := range []string{"t1-t2", "s-t2", "w-t2"} {
			assertMoveRefused(t, p, m, solitaire.ErrNoSuchMove)
		}
	})
	t.Run("a run may pass from king to ace and back", func(t *testing.T) {
		p := LincolnBoard(Lincoln, "", "QS", "QC KD AC 2H AH KH")
		assert.Equal(t, solitaire.Won, After(p, strings.Repeat("t1-w ", 6)).Status())
	})
	t.Run("the cards left in a column keep their order", func(t *testing.T) {
		p := After(LincolnBoard(Lincoln, "2C", "5S", "KD 3C 9H 6H", "8S TS"), "t1-w s-w")
		assertPileIs(t, p, "t1: KD 3C 9H")
		assertPileIs(t, p, "t2: 8S TS")
	})
	t.Run("there is no draw after the last card of the stock", func(t *testing.T) {
		p := After(LincolnBoard(Lincoln, "2C 5C", "9S", "6H"), "s-w s-w")
		assertMoveRefused(t, p, "s-w", solitaire.ErrEmptyPile)
	})
	t.Run("a move is final", func(t *testing.T) {
		g := Must(solitaire.NewGame(Lincoln, 1))
		assert.NoError(t, g.Play(Move("s-w")))
		assert.ErrorIs(t, g.Undo(), solitaire.ErrNoUndo)
		assert.Equal(t, 1, g.Position().Pile(WastePile).Len())
	})
}

// The questions that the rules leave open, as docs/rules.md answers them.
func TestLincolnDecisions(t *testing.T) {
	t.Run("nothing plays on the empty waste, so a game opens with a draw", func(t *testing.T) {
		p := Must(solitaire.DealShoe(Lincoln, Must(solitaire.NewShoe(4)))) // unshuffled, it shows twelve different ranks
		assertOnlyMoves(t, p, "s-w")
		assertMoveRefused(t, p, "t1-w", solitaire.ErrWrongCard)
	})
	t.Run("there is no draw after a win", func(t *testing.T) {
		p := After(LincolnBoard(Lincoln, "2C", "5S", "6H"), "t1-w")
		assertMoveRefused(t, p, "s-w", solitaire.ErrGameOver)
	})
}
