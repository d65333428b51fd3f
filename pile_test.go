package solitaire_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func TestPileNames(t *testing.T) {
	for typed, want := range map[string]string{"3": "t3", "T13": "t13", "F1": "f1", "s": "s", "stock": "s", "w1": "w", "c24": "c24"} {
		t.Run(typed, func(t *testing.T) {
			assert.Equal(t, want, Must(solitaire.ParsePileID(typed)).String())
		})
	}
	for _, typed := range []string{"", "t", "f", "t0", "t25", "x1", "t-1", "t257", "t99999999999999999999"} {
		t.Run("not "+typed, func(t *testing.T) {
			_, err := solitaire.ParsePileID(typed)
			assert.ErrorContains(t, err, "is not a pile")
		})
	}
}

func TestPileIDs(t *testing.T) {
	for _, c := range []struct {
		name   string
		id     solitaire.PileID
		kind   solitaire.Kind
		number int
		text   string
	}{
		{"the stock", StockPile, solitaire.Stock, 1, "s"},
		{"a second waste", solitaire.Waste.Pile(2), solitaire.Waste, 2, "w2"},
		{"the last column", solitaire.Tableau.Pile(24), solitaire.Tableau, 24, "t24"},
		{"too high a number", solitaire.Tableau.Pile(25), 0, 0, ""},
		{"too low a number", solitaire.Tableau.Pile(0), 0, 0, ""},
		{"no kind", solitaire.Kind(0).Pile(1), 0, 0, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, c.kind, c.id.Kind())
			assert.Equal(t, c.number, c.id.Number())
			assert.Equal(t, c.text, string(Must(c.id.MarshalText())))
			back := solitaire.Cell.Pile(1)
			assert.NoError(t, back.UnmarshalText([]byte(c.text)))
			assert.Equal(t, c.id, back)
		})
	}
}

func TestKindsAsText(t *testing.T) {
	for text, kind := range map[string]solitaire.Kind{
		"stock": solitaire.Stock, "waste": solitaire.Waste, "foundation": solitaire.Foundation, "cell": solitaire.Cell, "tableau": solitaire.Tableau,
	} {
		t.Run(text, func(t *testing.T) {
			assert.Equal(t, text, kind.String())
			assert.Equal(t, text, string(Must(kind.MarshalText())))
			var back solitaire.Kind
			assert.NoError(t, back.UnmarshalText([]byte(text)))
			assert.Equal(t, kind, back)
		})
	}
}

func TestAPileReadsFromTheBottomUp(t *testing.T) {
	pile := LincolnBoard(Lincoln, "", "5S", "9D TS 4H").Pile(solitaire.Tableau.Pile(1))
	want := Cards("9D TS 4H")
	assert.Equal(t, want, slices.Collect(pile.Cards()))
	assert.Equal(t, want, []solitaire.Card{pile.At(0), pile.At(1), pile.Top()})
	assert.Equal(t, solitaire.NoCard, pile.At(-1))
	assert.Equal(t, solitaire.NoCard, pile.At(3))

	var seen []solitaire.Card
	for card := range pile.Cards() {
		seen = append(seen, card)
		if len(seen) == 2 {
			break
		}
	}
	assert.Equal(t, want[:2], seen, "a loop may stop early")
}

func TestAPileAsJSON(t *testing.T) {
	p := LincolnBoard(Lincoln, "2C 3C", "5S", "9D TS")
	for name, want := range map[string]string{
		"t1": `{"name": "t1", "kind": "tableau", "faceDown": 0, "cards": ["9D", "TS"]}`,
		"t2": `{"name": "t2", "kind": "tableau", "faceDown": 0, "cards": []}`,
		"s":  `{"name": "s", "kind": "stock", "faceDown": 2, "cards": []}`,
	} {
		t.Run(name, func(t *testing.T) {
			written := Must(json.Marshal(p.Pile(Must(solitaire.ParsePileID(name)))))
			assert.JSONEq(t, want, string(written))
			assert.ErrorContains(t, json.Unmarshal(written, new(solitaire.Pile)), "only as part of its View")
		})
	}
}
