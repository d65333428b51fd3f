package solitaire_test

import (
	"math"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSoundVariantsConform(t *testing.T) {
	for _, v := range append(solitaire.Variants(), Golf{}, &Golf{Wrap: true}, FreeCell{}) {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			assert.NoError(t, solitaire.CheckVariant(v))
		})
	}
}

// brokenGolf is Golf with the fault that it is named for.
type brokenGolf struct {
	Golf
	Fault string
}

func (b brokenGolf) Layout() solitaire.Layout {
	l := b.Golf.Layout()
	l.Shortcuts.Of = b
	switch b.Fault {
	case "decks":
		l.Decks = 5
	case "piles":
		l.Piles[2].Count = 23
	case "overflow":
		l.Piles[1].Count, l.Piles[2].Count = math.MaxInt, math.MaxInt
	case "stocks":
		l.Piles[0].Count = 2
	case "twice":
		l.Piles[0].Kind = solitaire.Waste
	case "kind":
		l.Piles[0].Kind = 9
	case "route":
		l.Routes[0].To = solitaire.Cell
	case "redeal":
		l.Routes[0].To = solitaire.Stock
	case "small waste":
		l.Piles[1].MaxCards = 3
	case "early win":
		l.Shortcuts.WinEmptiesPile = true
	case "favourite column":
		l.Shortcuts.AnyOrder = []solitaire.Kind{solitaire.Tableau}
	}
	return l
}

func (b brokenGolf) Deal(shoe solitaire.Shoe) solitaire.Setup {
	switch b.Fault {
	case "loses a card":
		shoe = shoe[:51]
	case "reshuffles":
		shoe.Shuffle(nil)
	case "deal panics":
		panic("no cards")
	case "sorts":
		slices.Sort(shoe)
	}
	return b.Golf.Deal(shoe)
}

func (b brokenGolf) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	refusal := b.Golf.Check(t, m)
	switch {
	case b.Fault == "lenient":
		return solitaire.Refusal{}
	case b.Fault == "no error":
		refusal.Err = nil
	case b.forbids(t, m), b.Fault == "harsh":
		refusal.Err = solitaire.ErrWrongCard
	}
	return refusal
}

func (b brokenGolf) forbids(t solitaire.Table, m solitaire.Move) bool {
	return b.Fault == "no hearts" && t.Top(m.From()).Suit() == solitaire.Hearts ||
		b.Fault == "favourite column" && m.From() == solitaire.Tableau.Pile(1)
}

func (b brokenGolf) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	moves := slices.DeleteFunc(b.Golf.AppendMoves(nil, t), func(m solitaire.Move) bool { return b.forbids(t, m) })
	switch b.Fault {
	case "drops dst":
		return moves
	case "repeats":
		dst = append(dst, moves...)
	case "panics":
		return moves[:99]
	}
	return append(dst, moves...)
}

func (b brokenGolf) Won(t solitaire.Table) bool {
	return b.Golf.Won(t) || b.Fault == "early win" && b.Score(t) == 2
}

func TestBrokenVariantsFail(t *testing.T) {
	require.NoError(t, solitaire.CheckVariant(brokenGolf{}))
	for fault, want := range map[string]string{
		"decks":            "1 to 4 decks, not 5",
		"piles":            "1 to 24 piles, not 25",
		"overflow":         "1 to 24 piles",
		"stocks":           "one stock at most",
		"twice":            "two groups of waste",
		"kind":             "not a kind of pile",
		"route":            "piles that the layout lacks",
		"redeal":           "no route may lead to the stock",
		"small waste":      "outside the layout",
		"early win":        "WinEmptiesPile is false",
		"favourite column": "AnyOrder is false",
		"no hearts":        "AnySuit is false",
		"loses a card":     "dealt badly: wrong cards: missing",
		"reshuffles":       "dealt in two ways",
		"sorts":            "dealt alike",
		"lenient":          "AppendMoves does not list",
		"harsh":            "which is refused",
		"no error":         "returns no Err",
		"drops dst":        "must keep what is in dst",
		"repeats":          "twice",
		"panics":           "it panics",
	} {
		assert.ErrorContains(t, solitaire.CheckVariant(brokenGolf{Fault: fault}), want, fault)
	}
	_, err := solitaire.Solve(t.Context(), deal(brokenGolf{Fault: "harsh"}, 1))
	assert.ErrorContains(t, err, "but refuses it")
}
