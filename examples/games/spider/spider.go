// Package spider is Spider as an outside variant. This file can be copied out whole.
package spider

import "github.com/solitaire/solitaire"

// Spider has two decks and ten piles, which build down in any suit. A run of one suit moves together, and goes to
// a foundation once it reaches from the king to the ace. A draw gives a card to every pile.
type Spider struct {
	// Suits is how many suits count. With 1 all four are alike, and with 2 those of one colour are.
	// Any other number means 4.
	Suits int `json:"suits"`
}

const stock, foundation, tableau = solitaire.Stock, solitaire.Foundation, solitaire.Tableau

func (s Spider) Name() string {
	switch s.Suits {
	case 1:
		return "Spider (one suit)"
	case 2:
		return "Spider (two suits)"
	}
	return "Spider (four suits)"
}

func (s Spider) Layout() solitaire.Layout {
	layout := solitaire.Layout{
		Decks:     2,
		Piles:     []solitaire.PileGroup{{Kind: stock, Count: 1}, {Kind: foundation, Count: 8}, {Kind: tableau, Count: 10}},
		Routes:    []solitaire.Route{{From: stock, To: tableau}, {From: tableau, To: foundation}, {From: tableau, To: tableau}},
		Runs:      []solitaire.Route{{From: tableau, To: foundation}, {From: tableau, To: tableau}},
		FaceDown:  map[solitaire.PileID]int{},
		Draw:      10,
		Shortcuts: solitaire.Shortcuts{Of: s, BuildsDown: true, AnySuit: s.Suits == 1, AnyOrder: []solitaire.Kind{foundation, tableau}},
	}
	for i, cards := range []int{5, 5, 5, 5, 4, 4, 4, 4, 4, 4} {
		layout.FaceDown[tableau.Pile(i+1)] = cards
	}
	return layout
}

// Deal goes round the piles with 54 cards. The other 50 are the stock.
func (Spider) Deal(shoe solitaire.Shoe) solitaire.Setup {
	setup := solitaire.Setup{stock.Pile(1): shoe[54:]}
	for i, card := range shoe[:54] {
		pile := tableau.Pile(i%10 + 1)
		setup[pile] = append(setup[pile], card)
	}
	return setup
}

func (s Spider) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if m.From().Kind() == stock {
		return checkDraw(&t)
	}
	card, top := t.Under(m.From(), m.Len()-1), t.Top(m.To())
	switch to, empty := m.To().Kind(), top == solitaire.NoCard; {
	case to == foundation && (!empty || m.Len() != 13):
		return wrongCard("a foundation takes one whole run, from the king to the ace")
	case to == tableau && !empty && card.Rank()+1 != top.Rank():
		return wrongCard("build down by one rank")
	}
	for n := 1; n < m.Len(); n++ {
		upper, lower := t.Under(m.From(), n-1), t.Under(m.From(), n)
		if upper.Rank()+1 != lower.Rank() || !s.sameSuit(upper, lower) {
			return wrongCard("a run goes down in one suit")
		}
	}
	return solitaire.Refusal{}
}

func checkDraw(t *solitaire.Table) solitaire.Refusal {
	for _, top := range t.Tops(tableau) {
		if top == solitaire.NoCard {
			return solitaire.Refusal{Err: solitaire.ErrDrawTooSoon, Rule: "fill every empty pile first"}
		}
	}
	return solitaire.Refusal{}
}

func (s Spider) sameSuit(a, b solitaire.Card) bool {
	return s.Suits == 1 || s.Suits == 2 && a.Color() == b.Color() || a.Suit() == b.Suit()
}

func wrongCard(rule string) solitaire.Refusal {
	return solitaire.Refusal{Err: solitaire.ErrWrongCard, Rule: rule}
}

func (s Spider) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, s.Check)
}

func (s Spider) Won(t solitaire.Table) bool { return s.Score(t) == 104 }

func (Spider) Score(t solitaire.Table) int { return t.CardsIn(foundation) }
