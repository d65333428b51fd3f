package guide

// This file guesses which moves are worth trying. The rules have the last word on each.

// Ready returns the cards that could go home next. Foundations that are not AceUp are taken to rise in suit too,
// round from the king to the ace, and all from the same rank.
func (g *Guide[C]) Ready(b *Board[C]) (ready Set) {
	if g.RunsGoHome {
		return 0
	}
	for s := g.Foundation.First; s < g.Foundation.End; s++ {
		switch pile := b.pile(s); {
		case len(pile) == 0:
			ready |= allSuits << (suitCount * g.base(b))
		case len(pile) == rankCount:
		case rankOf(pile[len(pile)-1]) == king:
			ready |= setOf(pile[len(pile)-1]%suitCount + suitCount)
		default:
			ready |= setOf(pile[len(pile)-1] + suitCount)
		}
	}
	return ready
}

// base returns the rank that goes home first.
func (g *Guide[C]) base(b *Board[C]) int {
	if home := b.all(g.Foundation); !g.AceUp && !g.RunsGoHome && len(home) > 0 {
		return rankOf(home[0])
	}
	return 1
}

// Sure returns the first pile, from a slot on, whose top card is sure. It leaves out a waste whose later draws
// would change without that card.
func (g *Guide[C]) Sure(b *Board[C], from Slot) (s Slot, ok bool) {
	ready := g.Ready(b)
	if g.Draw > 1 {
		from = max(from, g.Waste.First+1)
	}
	for s = max(from, g.Stock.End); s < g.Tableau.End; s++ {
		if card := b.top(s); has(ready, card) && !g.Foundation.has(s) && g.guests[card%64]&^ready&g.outside(b) == 0 {
			return s, g.spareCards(b) > 0
		}
	}
	return 0, false
}

// outside returns the cards of which some copy is not home.
func (g *Guide[C]) outside(b *Board[C]) Set {
	var home [5]Set // by the number of copies, at least
	home[0] = ^Set(0)
	for _, card := range b.all(g.Foundation) {
		for copies := g.Decks; copies > 0; copies-- {
			home[copies] |= home[copies-1] & setOf(card)
		}
	}
	return ^home[g.Decks]
}

// A Move takes some cards from one slot to another.
type Move struct{ From, To, Cards uint8 }

// AppendMoves appends the likely moves of one pile to the piles of one kind, with runs if the layout has them there.
// Those between the same card and several empty piles are next to each other.
func (g *Guide[C]) AppendMoves(dst []Move, b *Board[C], ready Set, from Slot, kind *Kind, runs bool) []Move {
	pile := b.pile(from)
	for n := 1; n <= len(pile) && pile[len(pile)-n] < faceDown && (n == 1 || runs); n++ {
		card, under := pile[len(pile)-n], C(0)
		if n < len(pile) {
			under = pile[len(pile)-n-1]
		}
		joined := g.Tableau.has(from) && under < faceDown && holds(&g.Joins, card, under)
		hosts, toEmpty := ^Set(0), true
		switch {
		case kind == &g.Foundation && (g.AceUp && !has(ready, card) || g.RunsGoHome && runs && n%rankCount != 0 && joined):
			continue
		case kind == &g.Tableau && joined && !has(ready, under): // splitting a run seldom helps but to free a card
			continue
		case kind == &g.Tableau:
			toEmpty = n < len(pile) || !kind.has(from)
			if g.builds {
				hosts = g.Fits[card]
			}
		case kind == &g.Waste && g.clears:
			hosts = g.Follows[card]
		case kind == &g.Cell:
			hosts = 0
		}
		for to := kind.First; to < kind.End; to++ {
			if top := b.top(to); to != from && (top == 0 && toEmpty || top != 0 && has(hosts, top)) {
				dst = append(dst, Move{from, to, uint8(n)})
				toEmpty = toEmpty && (top != 0 || !kind.AnyOrder)
			}
		}
	}
	return dst
}
