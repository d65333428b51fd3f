// Package freecell is FreeCell as an outside variant. This file can be copied out whole.
package freecell

import "github.com/solitaire/solitaire"

// FreeCell has eight piles, all face up, and four cells that each hold a card. Piles build down in alternating
// colours, and the foundations up in suit. A run may move if it could be moved a card at a time.
type FreeCell struct{}

const foundation, cell, tableau = solitaire.Foundation, solitaire.Cell, solitaire.Tableau

func (FreeCell) Name() string { return "FreeCell" }

func (f FreeCell) Layout() solitaire.Layout {
	return solitaire.Layout{
		Decks: 1,
		Piles: []solitaire.PileGroup{{Kind: foundation, Count: 4, AceUp: true}, {Kind: cell, Count: 4}, {Kind: tableau, Count: 8}},
		Routes: []solitaire.Route{
			{From: tableau, To: foundation}, {From: tableau, To: cell}, {From: tableau, To: tableau},
			{From: cell, To: foundation}, {From: cell, To: tableau},
		},
		Runs:      []solitaire.Route{{From: tableau, To: tableau}},
		Shortcuts: solitaire.Shortcuts{Of: f, BuildsDown: true, AnyOrder: []solitaire.Kind{foundation, cell, tableau}, Safe: safe},
	}
}

// Deal goes round the piles until the shoe is used up.
func (FreeCell) Deal(shoe solitaire.Shoe) solitaire.Setup {
	setup := solitaire.Setup{}
	for i, card := range shoe {
		pile := tableau.Pile(i%8 + 1)
		setup[pile] = append(setup[pile], card)
	}
	return setup
}

// Microsoft returns the deal that Microsoft's FreeCell gives this number, for [solitaire.NewPosition].
// Its numbers end below 2^31. The higher ones are those of FreeCell Pro and Freecell Solver.
func Microsoft(number uint32) solitaire.Setup {
	var deck, shoe solitaire.Shoe
	for i := range 52 {
		deck = append(deck, solitaire.NewCard(solitaire.Ace+solitaire.Rank(i/4), solitaire.Clubs+solitaire.Suit(i%4)))
	}
	extraBit := number >> 31 << 15 // which those programs set in each random number
	for left := uint32(52); left > 0; left-- {
		number = (214013*number + 2531011) % (1 << 31)
		picked := (number>>16 | extraBit) % left
		shoe = append(shoe, deck[picked])
		deck[picked] = deck[left-1]
	}
	return FreeCell{}.Deal(shoe)
}

func (FreeCell) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	card, top := t.Under(m.From(), m.Len()-1), t.Top(m.To())
	switch to, empty := m.To().Kind(), top == solitaire.NoCard; {
	case to == cell && !empty:
		return wrongCard("a cell holds one card")
	case to == foundation && empty && card.Rank() != solitaire.Ace:
		return wrongCard("a foundation starts with an ace")
	case to == foundation && !empty && (card.Rank() != top.Rank()+1 || card.Suit() != top.Suit()):
		return wrongCard("build up by one rank in the same suit")
	case to == tableau && !empty && !buildsOn(card, top):
		return wrongCard("build down by one rank in the other colour")
	}
	for n := 1; n < m.Len(); n++ {
		if !buildsOn(t.Under(m.From(), n-1), t.Under(m.From(), n)) {
			return wrongCard("a run goes down in alternating colours")
		}
	}
	if m.Len() > 1 && m.Len() > longestRun(&t, m.To()) {
		return wrongCard("too few cells and piles are free for so long a run")
	}
	return solitaire.Refusal{}
}

func buildsOn(card, top solitaire.Card) bool {
	return card.Rank()+1 == top.Rank() && card.Color() != top.Color()
}

// longestRun is one card and one for each free cell, doubled for each empty pile besides the target.
func longestRun(t *solitaire.Table, target solitaire.PileID) int {
	cards := 1 + 4 - t.CardsIn(cell)
	for pile, top := range t.Tops(tableau) {
		if top == solitaire.NoCard && pile != target {
			cards *= 2
		}
	}
	return cards
}

func wrongCard(rule string) solitaire.Refusal {
	return solitaire.Refusal{Err: solitaire.ErrWrongCard, Rule: rule}
}

func (f FreeCell) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, f.Check)
}

func (f FreeCell) Won(t solitaire.Table) bool { return f.Score(t) == 52 }

func (FreeCell) Score(t solitaire.Table) int { return t.CardsIn(foundation) }

// safe says that a card can go home once both cards that could lie on it are there. An ace or a two always can,
// since an ace has no need to lie on a two.
func safe(t solitaire.Table, m solitaire.Move) bool {
	card, atHome := t.Top(m.From()), 0
	for _, top := range t.Tops(foundation) {
		if top != solitaire.NoCard && top.Color() != card.Color() && top.Rank()+1 >= card.Rank() {
			atHome++
		}
	}
	return m.To().Kind() == foundation && (atHome == 2 || card.Rank() <= solitaire.Two)
}
