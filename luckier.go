package solitaire

import "math/bits"

// LuckierThirteen is one deck dealt face up into 13 piles. One card moves at a time: up in suit on a
// foundation, or down in any suit on another pile. An emptied pile stays empty.
type LuckierThirteen struct{}

const luckierPiles = 13

// Name returns "Luckier Thirteen".
func (LuckierThirteen) Name() string { return "Luckier Thirteen" }

// Layout describes one deck, four foundations and 13 tableau piles.
func (v LuckierThirteen) Layout() Layout {
	return Layout{
		Decks: 1,
		Piles: []PileGroup{
			{Kind: Foundation, Count: 4, AceUp: true},
			{Kind: Tableau, Count: luckierPiles, MaxCards: 16}, // four dealt, then queen down to ace
		},
		Routes:    []Route{{From: Tableau, To: Foundation}, {From: Tableau, To: Tableau}},
		Shortcuts: Shortcuts{Of: v, AnyOrder: []Kind{Foundation}, WinEmptiesPile: true},
	}
}

// Deal goes round the piles until the shoe is used up.
func (LuckierThirteen) Deal(shoe Shoe) Setup {
	setup := Setup{}
	for i, card := range shoe {
		pile := Tableau.Pile(i%luckierPiles + 1)
		setup[pile] = append(setup[pile], card)
	}
	return setup
}

// Check allows the next card of a foundation, and a card on the next rank up.
func (LuckierThirteen) Check(t Table, m Move) Refusal {
	card, target := t.Top(m.From()), t.Top(m.To())
	switch toFoundation := m.To().Kind() == Foundation; {
	case toFoundation && target == NoCard && card.Rank() != Ace:
		return Refusal{Err: ErrWrongCard, Rule: "a foundation starts with an ace"}
	case toFoundation && !continuesFoundation(card, target):
		return Refusal{Err: ErrWrongCard, Rule: "build up by one rank in the same suit"}
	case !toFoundation && target == NoCard:
		return Refusal{Err: ErrNoRefill}
	case !toFoundation && card.Rank()+1 != target.Rank():
		return Refusal{Err: ErrWrongCard, Rule: "build down by one rank"}
	}
	return Refusal{}
}

func continuesFoundation(card, top Card) bool {
	return card.Rank() == top.Rank()+1 && (top == NoCard || card.Suit() == top.Suit())
}

// AppendMoves lists the moves of t1, then of t2 and so on: for each, to the foundations and then to the piles.
func (LuckierThirteen) AppendMoves(dst []Move, t Table) []Move {
	var homes, hosts pilesByRank
	homes.index(t.topsOf(Foundation))
	hosts.index(t.topsOf(Tableau))
	for pile, card := range t.Tops(Tableau) {
		if card == NoCard {
			continue
		}
		for to := homes.showing(card.Rank() - 1); to != 0; to = to.rest() {
			if continuesFoundation(card, t.Top(to.first(Foundation))) {
				dst = append(dst, NewMove(pile, to.first(Foundation)))
			}
		}
		for to := hosts.showing(card.Rank() + 1); to != 0; to = to.rest() {
			dst = append(dst, NewMove(pile, to.first(Tableau)))
		}
	}
	return dst
}

// Won reports whether every card is on a foundation.
func (LuckierThirteen) Won(t Table) bool { return t.CardsIn(Tableau) == 0 }

// Score counts the cards on the foundations, up to 52.
func (LuckierThirteen) Score(t Table) int { return t.CardsIn(Foundation) }

// A pileSet has a bit for each pile of one kind: t1 and t3 are 101.
type pileSet uint32

func (s pileSet) first(k Kind) PileID { return k.pileAt(uint8(bits.TrailingZeros32(uint32(s)))) }
func (s pileSet) rest() pileSet       { return s & (s - 1) }

func (t *Table) topsOf(k Kind) []Card { return t.tops[t.firstSlot[k]:t.firstSlot[k+1]] }

// pilesByRank has the piles of one kind that show each rank.
// A remainder such as r%16 never changes a value. It shows that the index is in range, which spares a check.
type pilesByRank [16]pileSet

func (p *pilesByRank) index(tops []Card) {
	pile := pileSet(1)
	for _, card := range tops {
		p[card.Rank()%16] |= pile
		pile <<= 1
	}
}

func (p *pilesByRank) showing(r Rank) pileSet { return p[r%16] }
