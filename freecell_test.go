package solitaire_test

import "github.com/solitaire/solitaire"

// FreeCell is an outside variant with cells, and with columns that can be refilled. One card moves at a time.
type FreeCell struct{}

func (FreeCell) Name() string { return "FreeCell" }

func (f FreeCell) Layout() solitaire.Layout {
	return solitaire.Layout{
		Decks: 1,
		Piles: []solitaire.PileGroup{
			{Kind: solitaire.Foundation, Count: 4, AceUp: true},
			{Kind: solitaire.Cell, Count: 4},
			{Kind: solitaire.Tableau, Count: 8},
		},
		Routes: []solitaire.Route{
			{From: solitaire.Tableau, To: solitaire.Foundation},
			{From: solitaire.Tableau, To: solitaire.Cell},
			{From: solitaire.Tableau, To: solitaire.Tableau},
			{From: solitaire.Cell, To: solitaire.Foundation},
			{From: solitaire.Cell, To: solitaire.Tableau},
		},
		Shortcuts: solitaire.Shortcuts{
			Of:       f,
			AnyOrder: []solitaire.Kind{solitaire.Foundation, solitaire.Cell, solitaire.Tableau},
		},
	}
}

func (FreeCell) Deal(shoe solitaire.Shoe) solitaire.Setup {
	setup := solitaire.Setup{}
	for i, card := range shoe {
		column := solitaire.Tableau.Pile(i%8 + 1)
		setup[column] = append(setup[column], card)
	}
	return setup
}

func (FreeCell) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	card, top := t.Top(m.From()), t.Top(m.To())
	empty := top == solitaire.NoCard
	var broken string
	switch m.To().Kind() {
	case solitaire.Cell:
		if !empty {
			broken = "a cell holds one card"
		}
	case solitaire.Foundation:
		if card.Rank() != top.Rank()+1 || !empty && card.Suit() != top.Suit() {
			broken = "build up in suit from the ace"
		}
	case solitaire.Tableau:
		if !empty && (card.Rank()+1 != top.Rank() || card.Color() == top.Color()) {
			broken = "build down in the other colour"
		}
	}
	if broken != "" {
		return solitaire.Refusal{Err: solitaire.ErrWrongCard, Rule: broken}
	}
	return solitaire.Refusal{}
}

// AppendMoves is written by hand, for an order of its own: route by route.
func (f FreeCell) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	for _, route := range f.Layout().Routes {
		for from, card := range t.Tops(route.From) {
			for to := range t.Tops(route.To) {
				if m := solitaire.NewMove(from, to); card != solitaire.NoCard && f.Check(t, m).Err == nil {
					dst = append(dst, m)
				}
			}
		}
	}
	return dst
}

func (f FreeCell) Won(t solitaire.Table) bool { return f.Score(t) == 52 }

func (FreeCell) Score(t solitaire.Table) int { return t.CardsIn(solitaire.Foundation) }
