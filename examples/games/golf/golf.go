// Package golf is the smallest whole variant, which docs/variants.md walks through.
package golf

import "github.com/solitaire/solitaire"

// Golf is an outside variant with a hidden stock: seven columns of five, played up or down onto the waste.
type Golf struct {
	Wrap bool `json:"wrap"` // kings and aces are neighbours
}

func (Golf) Name() string { return "Golf" }

func (g Golf) Layout() solitaire.Layout {
	return solitaire.Layout{
		Decks: 1,
		Piles: []solitaire.PileGroup{
			{Kind: solitaire.Stock, Count: 1},
			{Kind: solitaire.Waste, Count: 1},
			{Kind: solitaire.Tableau, Count: 7, MaxCards: 5},
		},
		Routes: []solitaire.Route{
			{From: solitaire.Tableau, To: solitaire.Waste},
			{From: solitaire.Stock, To: solitaire.Waste},
		},
		Shortcuts: solitaire.Shortcuts{Of: g, AnySuit: true},
	}
}

func (Golf) Deal(shoe solitaire.Shoe) solitaire.Setup {
	// Piles are given from the bottom up, so the last card of the shoe is the first drawn.
	setup := solitaire.Setup{solitaire.Waste.Pile(1): shoe[35:36], solitaire.Stock.Pile(1): shoe[36:]}
	for i := range 7 {
		setup[solitaire.Tableau.Pile(i+1)] = shoe[5*i : 5*i+5]
	}
	return setup
}

func (g Golf) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	card, top := t.Top(m.From()).Rank(), t.Top(m.To()).Rank()
	gap := max(card, top) - min(card, top)
	if m.From().Kind() == solitaire.Stock || gap == 1 || gap == 12 && g.Wrap {
		return solitaire.Refusal{}
	}
	return solitaire.Refusal{Err: solitaire.ErrWrongCard, Rule: "play one rank higher or lower"}
}

func (g Golf) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, g.Check)
}

func (Golf) Won(t solitaire.Table) bool { return t.CardsIn(solitaire.Tableau) == 0 }

func (Golf) Score(t solitaire.Table) int { return 35 - t.CardsIn(solitaire.Tableau) }
