package guide

import (
	"strings"
	"testing"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/stretchr/testify/assert"
)

func card(text string) uint8 {
	if inner, down := strings.CutPrefix(text, "<"); down {
		return card(inner) + board.FaceDown
	}
	return uint8(suitCount*(1+strings.IndexByte("A23456789TJQK", text[0])) + strings.IndexByte("CDHS", text[1]))
}

// boardOf takes two foundations and then the tableau.
func boardOf(piles ...string) *board.Board {
	b := &board.Board{}
	for slot, pile := range piles {
		for text := range strings.FieldsSeq(pile) {
			b.Cards[b.Starts[board.MaxPiles]] = card(text)
			b.Starts[board.MaxPiles]++
		}
		b.Starts[slot+1] = b.Starts[board.MaxPiles]
	}
	return b
}

// guideTo returns the guide to a game that builds down in any suit, and moves runs of one.
func guideTo(piles uint8, runsGoHome bool) *Guide {
	game := Game{Refills: true, Layout: board.Layout{
		Foundation: board.Kind{End: 2}, Tableau: board.Kind{First: 2, End: 2 + piles, AnyOrder: true},
		Decks: 1, Draw: 1, AceUp: !runsGoHome,
	}}
	if runsGoHome {
		game.Tableau.RunsTo = game.Foundation.Slots()
	}
	for c := card("AC"); c <= card("QS"); c++ {
		game.Joins.Add(c, c+suitCount)
		for suit := range uint8(suitCount) {
			game.Fits.Add(c, c-c%suitCount+suitCount+suit)
		}
	}
	return New(game)
}

func TestTheBoardOfThePackageComment(t *testing.T) {
	var f Features
	guideTo(2, true).Measure(&f, boardOf("", "", "<2D> 4C 9S 8H 7H", "QS 3D"), 0)
	assert.Equal(t, []int32{7, 1, 3, 1, 2}, []int32{f[left], f[hidden], f[breaks], f[loose], f[pilesUsed]})
}

func TestACardIsSureOnceNoOtherNeedsIt(t *testing.T) {
	g := guideTo(2, false)
	slot, ok := g.Sure(boardOf("AC 2C", "", "3C", "AD"), 0)
	assert.True(t, ok)
	assert.Equal(t, board.Slot(3), slot, "twos may still need the three")
}

func TestARunIsSplitOnlyToFreeAReadyCard(t *testing.T) {
	g := guideTo(4, false)
	moves := func(home string) []board.Move {
		b := boardOf(home, "", "KD 3C 2C", "3H", "4S", "")
		return g.appendMovesTo(nil, b, g.Ready(b), 2, &g.Tableau, true)
	}
	assert.Equal(t, []board.Move{{From: 2, To: 4, Cards: 2}, {From: 2, To: 5, Cards: 2}}, moves(""))
	assert.Contains(t, moves("AC 2C"), board.Move{From: 2, To: 3, Cards: 1})
}
