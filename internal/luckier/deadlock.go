package luckier

import "slices"

// A knot is a set of cards of which none can get home, even with all the help that the other cards could give.
// To help, a card gets out of the way at once, counts as home, and takes any number of guests as soon as no card of
// the knot lies over it. The smallest knot is a king over a lower card of its suit. Here is one of four cards:
//
//	: 4H 9C KS
//	: 6S KH 2D
//
// A king can only go home. KS waits for 6S, which lies under KH, and KH waits for 4H, which lies under KS.

// Deadlock returns a knot from which no card can be spared, lowest card first, or nil if there is no knot.
func (b *Board) Deadlock() []Card { return slices.Collect(b.leastKnot().all) }

func (b *Board) leastKnot() CardSet {
	piles := b.piles()
	for card := range ranksFrom(king, king).all {
		if ownSuit := piles.below[card] & (allClubs << card.suit()); ownSuit != 0 {
			return setOf(card) | setOf(ownSuit.lowest())
		}
	}
	knot := piles.knotAmong(piles.cards)
	for card := range knot.all {
		if knot.Has(card) {
			if smaller := piles.knotAmong(knot &^ setOf(card)); smaller != 0 {
				knot = smaller
			}
		}
	}
	return knot
}

// piles are the cards that are not home, and all that lies below each.
type piles struct {
	cards CardSet
	below [64]CardSet
}

func (b *Board) piles() (p piles) {
	for top := range b.tops.all {
		var pile CardSet
		for card := top; card != NoCard; card = b.under[card] {
			pile |= setOf(card)
		}
		p.cards |= pile
		for card := top; card != NoCard; card = b.under[card] {
			pile &^= setOf(card)
			p.below[card] = pile
		}
	}
	return p
}

// knotAmong returns the largest knot within a set. It plays a game in which a card that has once been uncovered
// stays so, and serves as a host for ever. Every real move can be made in that game, and no move there spoils
// another. So it makes all that it can, and what is then not home can never get there.
func (p *piles) knotAmong(knot CardSet) CardSet {
	for unmoved := knot; ; {
		uncovered := p.cards
		for card := range unmoved.all {
			uncovered &^= p.below[card]
		}
		homing := knot & uncovered &^ higherInSuit(knot)
		lifting := unmoved & uncovered & (uncovered.ranks() >> oneRank)
		if homing|lifting == 0 {
			return knot
		}
		knot &^= homing
		unmoved &^= homing | lifting
	}
}

// higherInSuit returns the cards that must wait for one of the set: those of its suit and a higher rank.
func higherInSuit(s CardSet) CardSet {
	s <<= oneRank
	for ranks := 1; ranks < int(king); ranks *= 2 {
		s |= s << (ranks * oneRank)
	}
	return s
}
