package solitaire_test

import (
	"encoding/json"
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

func TestOutsideVariantsCanBeWon(t *testing.T) {
	for _, v := range []solitaire.Variant{Golf{Wrap: true}, FreeCell{}} {
		p := deal(v, must(solitaire.Solver{MaxWork: 20_000}.WinnableDeal(t.Context(), v, 1)))
		requireWins(t, p, solve(p).Moves)
	}
	assert.Contains(t, after(deal(FreeCell{}, 1), "t1-c2").String(), "\nFreecells: - ")
}

// brokenGolf is Golf with the fault that it is named for.
type brokenGolf struct {
	Golf
	Fault string
}

func (brokenGolf) Name() string { return "Broken Golf" }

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

func TestVariantsByName(t *testing.T) {
	for name, want := range map[string]solitaire.Variant{
		"Luckier Thirteen": luckier, "LUCKIER": luckier, "lincoln_greens": lincoln, "lincoln-strict": strict, strict.Name(): strict,
	} {
		assert.Equal(t, want, must(solitaire.VariantNamed(name)))
	}
	for _, name := range []string{"", "-", "luckier-strict", "golf"} {
		_, err := solitaire.VariantNamed(name)
		assert.ErrorContains(t, err, "choose from Luckier Thirteen, Lincoln Greens")
	}
}

type notedGolf struct {
	Golf
	Notes []string
}

func (notedGolf) Name() string { return "Noted Golf" }

func TestAVariantWithASliceField(t *testing.T) {
	v := notedGolf{Notes: []string{"mine"}}
	p := deal(v, 1)
	assert.True(t, after(p, "s-w") == after(p, "s-w"))
	assert.False(t, p == after(deal(v, 1), "s-w"))
	assert.Equal(t, v, p.Variant())
	assert.NoError(t, solitaire.CheckVariant(v))
}

func TestAPointerToAVariantPlaysAsACopy(t *testing.T) {
	v := &solitaire.LincolnGreens{}
	p := deal(v, 1)
	v.StrictDraw = true
	assert.True(t, p == deal(lincoln, 1))
}

// topsyTurvy embeds a built-in game and changes a rule: it is won once the first foundation holds the king of spades.
type topsyTurvy struct{ solitaire.LuckierThirteen }

func (topsyTurvy) Won(t solitaire.Table) bool {
	return t.Top(solitaire.Foundation.Pile(1)).String() == "KS"
}

func TestAnEmbeddingVariantGetsNoShortcuts(t *testing.T) {
	lost := luckierBoard("S-Q C-K D-K H-J", "QH KH KS")
	assert.Equal(t, solitaire.Unwinnable, solve(lost).Verdict)
	p := under(topsyTurvy{}, lost)
	requireWins(t, p, solve(p).Moves)
	assert.NotEqual(t, p.Key(), under(topsyTurvy{}, luckierBoard("C-K S-Q D-K H-J", "QH KH KS")).Key())
	_, ok := under(topsyTurvy{}, luckierBoard("S-Q C-K D-K H-K", "KS")).SafeMove()
	assert.False(t, ok)
}

// namedGolf takes any name, even that of a built-in game. Its zero value has no valid layout.
type namedGolf struct {
	Golf
	Called string
	Decks  int
	secret int
}

func (n namedGolf) Name() string { return n.Called }

func (n namedGolf) Layout() solitaire.Layout {
	l := n.Golf.Layout()
	l.Decks = n.Decks
	return l
}

func TestNoSaveLoadsUnderOtherRules(t *testing.T) {
	type hidden struct{ Golf }
	for _, v := range []solitaire.Variant{topsyTurvy{}, struct{ solitaire.Variant }{strict}, &struct{ *Golf }{&Golf{}}, struct{ hidden }{}} {
		_, err := json.Marshal(must(solitaire.NewGame(v, 1)))
		assert.ErrorContains(t, err, "Name method of its own")
		_, err = json.Marshal(deal(v, 1).View())
		assert.ErrorContains(t, err, "Name method of its own")
	}
	_, err := json.Marshal(must(solitaire.NewGame(namedGolf{Called: "Mine", Decks: 1, secret: 3}, 1)))
	assert.ErrorContains(t, err, "do not survive JSON")

	save := must(json.Marshal(must(solitaire.NewGame(Golf{Wrap: true}, 1))))
	assert.Equal(t, Golf{Wrap: true}, must(solitaire.LoadGame(save, FreeCell{}, nil, Golf{})).Position().Variant())
	assert.ErrorContains(t, json.Unmarshal(save, new(solitaire.Game)), `unknown variant "Golf"`)
	_, err = solitaire.LoadGame(save, Golf{}, namedGolf{Called: "Golf"})
	assert.ErrorContains(t, err, "are named Golf")
}

// A game that is built in later must not take over the saves of an outside variant of the same name.
func TestOutsideVariantsHaveTheirOwnNames(t *testing.T) {
	mine, model := namedGolf{Called: luckier.Name(), Decks: 1}, namedGolf{Called: luckier.Name()}
	for _, v := range []solitaire.Variant{mine, luckier} {
		save := must(json.Marshal(must(solitaire.NewGame(v, 1))))
		assert.Equal(t, v, must(solitaire.LoadGame(save, model, luckier)).Position().Variant())
		_, err := solitaire.LoadGame(save)
		assert.Equal(t, v == luckier, err == nil)
	}
}

func TestMissingVariants(t *testing.T) {
	for _, v := range []solitaire.Variant{nil, (*solitaire.LincolnGreens)(nil), struct{ solitaire.Variant }{}, struct{ *Golf }{}} {
		_, err := solitaire.NewGame(v, 1)
		assert.ErrorContains(t, err, "variant")
	}
}
