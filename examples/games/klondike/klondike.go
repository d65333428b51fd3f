// Package klondike is Klondike as an outside variant. This file can be copied out whole.
package klondike

import (
	"fmt"

	"github.com/solitaire/solitaire"
)

// Klondike has seven piles with only their top cards face up. Runs build down in alternating colours, a king
// fills an empty pile, and the foundations build up in suit. A card may come back from a foundation.
type Klondike struct {
	DrawThree bool `json:"drawThree"` // instead of one
	Passes    int  `json:"passes"`    // the most times through the stock, or 0 for no limit
}

const stock, waste, foundation, tableau = solitaire.Stock, solitaire.Waste, solitaire.Foundation, solitaire.Tableau

func (k Klondike) Name() string {
	name := "Klondike"
	if k.DrawThree {
		name += " by threes"
	}
	if k.Passes > 0 {
		name += fmt.Sprintf(" (%d-pass)", k.Passes)
	}
	return name
}

func (k Klondike) Layout() solitaire.Layout {
	layout := solitaire.Layout{
		Decks: 1,
		Piles: []solitaire.PileGroup{
			{Kind: stock, Count: 1}, {Kind: waste, Count: 1}, {Kind: foundation, Count: 4, AceUp: true}, {Kind: tableau, Count: 7},
		},
		Routes: []solitaire.Route{
			{From: stock, To: waste}, {From: waste, To: foundation}, {From: waste, To: tableau},
			{From: tableau, To: foundation}, {From: tableau, To: tableau}, {From: foundation, To: tableau},
		},
		Runs:      []solitaire.Route{{From: tableau, To: tableau}},
		FaceDown:  map[solitaire.PileID]int{},
		Redeals:   k.Passes - 1, // so -1, which is no limit, if Passes is 0
		Shortcuts: solitaire.Shortcuts{Of: k, BuildsDown: true, AnyOrder: []solitaire.Kind{foundation, tableau}, Safe: k.safe},
	}
	for i := range 7 {
		layout.FaceDown[tableau.Pile(i+1)] = i
	}
	if k.DrawThree {
		layout.Draw = 3
	}
	return layout
}

// Deal gives the first pile one card, the second two, and so on. The last card of the shoe is the first drawn.
func (Klondike) Deal(shoe solitaire.Shoe) solitaire.Setup {
	setup := solitaire.Setup{}
	for n := 1; n <= 7; n++ {
		setup[tableau.Pile(n)], shoe = shoe[:n], shoe[n:]
	}
	setup[stock.Pile(1)] = shoe
	return setup
}

// Check allows every draw and redeal that the engine does.
func (Klondike) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	card, top := t.Under(m.From(), m.Len()-1), t.Top(m.To())
	switch to, empty := m.To().Kind(), top == solitaire.NoCard; {
	case to == foundation && empty && card.Rank() != solitaire.Ace:
		return wrongCard("a foundation starts with an ace")
	case to == foundation && !empty && (card.Rank() != top.Rank()+1 || card.Suit() != top.Suit()):
		return wrongCard("build up by one rank in the same suit")
	case to == tableau && empty && card.Rank() != solitaire.King:
		return wrongCard("only a king fills an empty pile")
	case to == tableau && !empty && !buildsOn(card, top):
		return wrongCard("build down by one rank in the other colour")
	}
	for n := 1; n < m.Len(); n++ {
		if !buildsOn(t.Under(m.From(), n-1), t.Under(m.From(), n)) {
			return wrongCard("a run goes down in alternating colours")
		}
	}
	return solitaire.Refusal{}
}

func buildsOn(card, top solitaire.Card) bool {
	return card.Rank()+1 == top.Rank() && card.Color() != top.Color()
}

func wrongCard(rule string) solitaire.Refusal {
	return solitaire.Refusal{Err: solitaire.ErrWrongCard, Rule: rule}
}

func (k Klondike) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, k.Check)
}

func (k Klondike) Won(t solitaire.Table) bool { return k.Score(t) == 52 }

func (Klondike) Score(t solitaire.Table) int { return t.CardsIn(foundation) }

// safe says that a card can go home once all the lower ranks are there, since then no card needs it to lie on.
// With three to a draw, taking a card from the waste changes which cards later draws show, so that is not claimed.
func (k Klondike) safe(t solitaire.Table, m solitaire.Move) bool {
	if m.From().Kind() == waste && k.DrawThree || m.To().Kind() != foundation {
		return false
	}
	for _, top := range t.Tops(foundation) {
		if top.Rank()+1 < t.Top(m.From()).Rank() {
			return false
		}
	}
	return true
}
