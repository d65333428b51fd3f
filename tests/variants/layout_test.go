package variants_test

import (
	"math"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

// relaidGolf is Golf with a change to its layout.
type relaidGolf struct {
	Golf
	change func(*solitaire.Layout)
}

func (r relaidGolf) Layout() solitaire.Layout {
	l := r.Golf.Layout()
	r.change(&l)
	return l
}

func TestBadLayoutsAreRefused(t *testing.T) {
	type layout = solitaire.Layout
	const stocks, wastes, columns = 0, 1, 2 // Golf's groups
	for _, c := range []struct {
		name   string
		change func(*layout)
		want   string
	}{
		{"no decks", func(l *layout) { l.Decks = 0 }, "a variant has 1 to 4 decks, not 0"},
		{"five decks", func(l *layout) { l.Decks = 5 }, "a variant has 1 to 4 decks, not 5"},
		{"no piles", func(l *layout) { l.Piles = nil }, "a variant has 1 to 24 piles, not 0"},
		{"25 piles", func(l *layout) { l.Piles[columns].Count = 23 }, "a variant has 1 to 24 piles, not 25"},
		{"an empty group", func(l *layout) { l.Piles[wastes].Count = 0 }, "a group has 1 to 24 piles, not 0 waste piles"},
		{"counts whose sum overflows", func(l *layout) {
			l.Piles[wastes].Count, l.Piles[columns].Count = math.MaxInt, math.MaxInt
		}, "a group has 1 to 24 piles"},
		{"two stocks", func(l *layout) { l.Piles[stocks].Count = 2 }, "a variant has one stock at most, not 2"},
		{"a kind twice", func(l *layout) { l.Piles[stocks].Kind = solitaire.Waste }, "the layout has two groups of waste piles"},
		{"an unknown kind", func(l *layout) { l.Piles[stocks].Kind = 9 }, "9 is not a kind of pile"},
		{"a negative limit", func(l *layout) { l.Piles[columns].MaxCards = -1 }, "MaxCards cannot be -1 for a tableau pile"},
		{"a cell for two cards", func(l *layout) {
			l.Piles = append(l.Piles, solitaire.PileGroup{Kind: solitaire.Cell, Count: 1, MaxCards: 2})
		}, "MaxCards cannot be 2 for a cell pile"},
		{"AceUp on a waste", func(l *layout) { l.Piles[wastes].AceUp = true }, "AceUp is for foundations, not waste piles"},
		{"no routes", func(l *layout) { l.Routes = nil }, "the layout has no routes"},
		{"a route from nowhere", func(l *layout) { l.Routes[0].From = solitaire.Cell }, "the route from cell to waste needs piles"},
		{"a route to nowhere", func(l *layout) { l.Routes[0].To = solitaire.Cell }, "the route from tableau to cell needs piles"},
		{"a redeal", func(l *layout) { l.Routes[0].To = solitaire.Stock }, "no route may lead to the stock"},
		{"runs with no route", func(l *layout) { l.Runs = []solitaire.Route{{From: solitaire.Waste, To: solitaire.Tableau}} },
			"the layout's Runs has the route from waste to tableau, but Routes does not"},
		{"runs from the stock", func(l *layout) { l.Runs = l.Routes }, "no run can leave the stock"},
		{"face down in no pile", func(l *layout) { l.FaceDown = map[solitaire.PileID]int{solitaire.Tableau.Pile(8): 1} },
			"the layout's FaceDown names the pile t8, which it lacks"},
		{"too few face down", func(l *layout) { l.FaceDown = map[solitaire.PileID]int{solitaire.Tableau.Pile(1): -1} }, "t1 cannot have -1 cards face down"},
		{"face down in the stock", func(l *layout) { l.FaceDown = map[solitaire.PileID]int{StockPile: 1} }, "the stock is always face down"},
		{"face down for ever", func(l *layout) { l.FaceDown = map[solitaire.PileID]int{WastePile: 1} }, "the waste cannot have face-down cards"},
		{"a negative draw", func(l *layout) { l.Draw = -1 }, "a draw cannot take -1 cards"},
		{"a draw with no route", func(l *layout) { l.Draw, l.Routes = 3, l.Routes[:1] }, "a draw of 3 cards needs a route from the stock"},
		{"a row too long", func(l *layout) { l.Draw, l.Routes[1].To = 8, solitaire.Tableau }, "a row of 8 cards needs as many tableau piles, not 7"},
		{"too many redeals", func(l *layout) { l.Redeals = 101 }, "a variant has up to 100 redeals, not 101"},
		{"redeals with no waste", func(l *layout) {
			l.Redeals, l.Piles[wastes].Kind, l.Routes = 1, solitaire.Cell, []solitaire.Route{{From: solitaire.Stock, To: solitaire.Cell}}
		}, "redeals need a waste"},
	} {
		t.Run(c.name, func(t *testing.T) {
			v := relaidGolf{change: c.change}
			_, err := solitaire.NewGame(v, 1)
			assert.ErrorContains(t, err, "Golf: "+c.want)
			assert.ErrorContains(t, solitaire.CheckVariant(v), "Golf: "+c.want)
		})
	}
}

func TestALayoutMayHave24Piles(t *testing.T) {
	v := relaidGolf{change: func(l *solitaire.Layout) { l.Piles[2].Count = 22 }}
	assert.Len(t, PileHeights(Deal(v, 1), solitaire.Tableau), 22)
}

func TestShortcutsHoldOnlyForTheTypeThatClaimsThem(t *testing.T) {
	for _, c := range []struct {
		name    string
		of      solitaire.Variant
		trusted bool
	}{
		{"the same type", relaidGolf{}, true},
		{"a pointer to it", &relaidGolf{}, true},
		{"the type that it embeds", Golf{}, false},
		{"no type", nil, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			v := relaidGolf{change: func(l *solitaire.Layout) { l.Shortcuts = solitaire.Shortcuts{Of: c.of, AnySuit: true} }}
			shoe := Must(solitaire.NewShoe(1))
			before := Must(solitaire.DealShoe(v, shoe))
			shoe[0], shoe[13] = shoe[13], shoe[0] // two aces
			assert.Equal(t, c.trusted, before.Key() == Must(solitaire.DealShoe(v, shoe)).Key())
		})
	}
}
