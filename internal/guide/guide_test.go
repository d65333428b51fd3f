package guide

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func card(text string) uint8 {
	if inner, down := strings.CutPrefix(text, "<"); down {
		return card(inner) + faceDown
	}
	return uint8(suitCount*(1+strings.IndexByte("A23456789TJQK", text[0])) + strings.IndexByte("CDHS", text[1]))
}

// boardOf takes two foundations and then the tableau.
func boardOf(piles ...string) *Board[uint8] {
	b := &Board[uint8]{Starts: new([25]uint8)}
	for slot, pile := range piles {
		for text := range strings.FieldsSeq(pile) {
			b.Cards = append(b.Cards, card(text))
		}
		b.Starts[slot+1] = uint8(len(b.Cards))
	}
	return b
}

// guideTo returns the guide to a game that builds down in any suit, and moves runs of one.
func guideTo(piles uint8, runsGoHome bool) *Guide[uint8] {
	game := Game{
		Foundation: Kind{End: 2}, Tableau: Kind{First: 2, End: 2 + piles, Gives: true, AnyOrder: true},
		Decks: 1, Draw: 1, AceUp: !runsGoHome, RunsGoHome: runsGoHome, Refills: true,
	}
	for c := card("AC"); c <= card("QS"); c++ {
		game.Joins.Add(c, c+suitCount)
		for suit := range uint8(suitCount) {
			game.Fits.Add(c, c-c%suitCount+suitCount+suit)
		}
	}
	return New[uint8](game)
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
	assert.Equal(t, Slot(3), slot, "twos may still need the three")
}

func TestARunIsSplitOnlyToFreeAReadyCard(t *testing.T) {
	g := guideTo(4, false)
	moves := func(home string) []Move {
		b := boardOf(home, "", "KD 3C 2C", "3H", "4S", "")
		return g.AppendMoves(nil, b, g.Ready(b), 2, &g.Tableau, true)
	}
	assert.Equal(t, []Move{{2, 4, 2}, {2, 5, 2}}, moves(""))
	assert.Contains(t, moves("AC 2C"), Move{2, 3, 1})
}

func TestTheHashIgnoresOnlyTheOrderOfPiles(t *testing.T) {
	g := guideTo(2, false)
	hash := g.Hash(boardOf("", "", "5C 4D", "9S"))
	assert.Equal(t, hash, g.Hash(boardOf("", "", "9S", "5C 4D")))
	assert.NotEqual(t, hash, g.Hash(boardOf("", "", "4D 5C", "9S")))
	assert.NotEqual(t, hash, g.Hash(boardOf("", "", "5C", "9S 4D")))
}
