package luckier

import (
	"math"
	"math/bits"
)

// This file bounds the length of a win from below. Each card goes home once, so wins differ only in their moves
// onto hosts. Suppose that there were endless cells, each of which takes any card but a king. A card in the way
// would then move just once, and no real win can do better:
//
//	: 2C 9C 5H
//	: 3H 4C
//
// 9C must move, since it covers a lower card of its suit. So must one of 5H and 4C, since each covers a card that the
// other has to follow. That makes two moves. A card in a cell blocks nothing, so the search just leaves it out.

// A placing tells a board from every other of the same deal. Each card has a number of four bits, one in each set:
// 0 if it is gone, its pile from 1 to 13 if it is a guest, and 15 if it is a head or buried, and so lies as dealt.
type placing [4]CardSet

// A cellGame is the game with endless cells, for one board of a deal at a time.
type cellGame struct {
	bottoms CardSet      // of the deal, which number its piles
	known   []cellBounds // by hash; a later entry takes the place of an earlier one

	placing  placing
	above    [64]CardSet
	blockers CardSet // the cards that cover a lower one of their suit
}

// cellBounds has what is known of the moves that some cards need.
type cellBounds struct {
	placing         placing
	tooFew, suffice int8
}

const cellBoundsBytes = 40

// lay takes a board whose piles' last cards have not moved.
func (g *cellGame) lay(b *Board) {
	g.placing, g.blockers = placing{}, 0
	for top := range b.tops.all {
		var pile, guests CardSet
		bottom := top
		for card := top; card != NoCard; card = b.under[card] {
			if pile == guests && b.isGuest(card) {
				guests |= setOf(card)
			}
			g.above[card], bottom = pile, card
			g.blockers |= pile & (allClubs << card)
			pile |= setOf(card)
		}
		number := CardSet((g.bottoms << (63 - bottom)).size())
		for bit := range g.placing {
			g.placing[bit] |= pile&^guests | guests*(number>>bit&1)
		}
	}
}

// allows reports whether some of the board's cards can all get home with so many moves to cells.
func (g *cellGame) allows(cards CardSet, moves int) bool {
	return g.dig(cards&^g.blockers, moves-(cards&g.blockers).size())
}

// dig tries uncovering the next card of each suit.
func (g *cellGame) dig(cards CardSet, moves int) (enough bool) {
	if moves < 0 {
		return false
	}
	cards = g.withoutFree(cards)
	if cards == 0 {
		return true
	}
	p := placing{g.placing[0] & cards, g.placing[1] & cards, g.placing[2] & cards, g.placing[3] & cards}
	slot, bounds := g.slotOf(&p), cellBounds{p, -1, math.MaxInt8}
	if slot.placing == p {
		bounds = *slot
		if moves <= int(bounds.tooFew) || moves >= int(bounds.suffice) {
			return moves >= int(bounds.suffice)
		}
	}
	// Many boards are alike but for their guests, so the answer without those is mostly known, and is often no.
	if dealt := p[0] & p[1] & p[2] & p[3]; dealt == cards || g.dig(dealt, moves) {
		for suit := 0; suit < suitCount && !enough; suit++ {
			cover := g.above[(cards&(allClubs<<suit)).lowest()%64] & cards // none if the suit is done
			enough = cover != 0 && cover.suits(king) == 0 && g.dig(cards&^cover, moves-cover.size())
		}
	}
	if enough {
		bounds.suffice = int8(moves)
	} else {
		bounds.tooFew = int8(moves)
	}
	*slot = bounds
	return enough
}

// withoutFree takes out the cards that can go home with no move to a cell.
func (g *cellGame) withoutFree(cards CardSet) CardSet {
	for before := CardSet(0); cards != before; {
		before = cards
		for suit := range suitCount {
			for rest := cards & (allClubs << suit); rest != 0 && g.above[rest.lowest()%64]&cards == 0; rest &= rest - 1 {
				cards &^= rest & -rest
			}
		}
	}
	return cards
}

func (g *cellGame) slotOf(p *placing) *cellBounds {
	const odd = 0x9e3779b97f4a7c15
	i, _ := bits.Mul64(uint64((((p[0]*odd+p[1])*odd+p[2])*odd+p[3])*odd), uint64(len(g.known)))
	return &g.known[i]
}
