package guide

import "github.com/solitaire/solitaire/internal/board"

// This file guesses which moves are worth trying. The rules have the last word on each.

// Ready returns the cards that could go home next. Foundations that are not AceUp are taken to rise in suit too,
// round from the king to the ace, and all from the same rank.
func (g *Guide) Ready(b *board.Board) (ready Set) {
	if g.runsGoHome {
		return 0
	}
	for s := g.Foundation.First; s < g.Foundation.End; s++ {
		switch pile := b.Pile(s); {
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
func (g *Guide) base(b *board.Board) int {
	if home := b.In(g.Foundation); !g.AceUp && !g.runsGoHome && len(home) > 0 {
		return rankOf(home[0])
	}
	return 1
}

// Sure returns the first pile, from a slot on, whose top card is sure. It leaves out a waste whose later draws
// would change without that card.
func (g *Guide) Sure(b *board.Board, from board.Slot) (s board.Slot, ok bool) {
	ready := g.Ready(b)
	if g.Draw > 1 {
		from = max(from, g.Waste.First+1)
	}
	for s = max(from, g.Stock.End); s < g.Tableau.End; s++ {
		if card := b.Top(s); ready.Has(card) && !g.Foundation.Has(s) && g.guests[card%64]&^ready&g.outside(b) == 0 {
			return s, g.spareCards(b) > 0
		}
	}
	return 0, false
}

// outside returns the cards of which some copy is not home.
func (g *Guide) outside(b *board.Board) Set {
	var home [5]Set // by the number of copies, at least
	home[0] = ^Set(0)
	for _, card := range b.In(g.Foundation) {
		for copies := g.Decks; copies > 0; copies-- {
			home[copies] |= home[copies-1] & setOf(card)
		}
	}
	return ^home[g.Decks]
}

// AppendMoves appends the likely moves of one pile, other than the stock.
func (g *Guide) AppendMoves(dst []board.Move, b *board.Board, ready Set, from board.Slot) []board.Move {
	source := g.KindOf(from)
	for _, kind := range [...]*board.Kind{&g.Waste, &g.Foundation, &g.Cell, &g.Tableau} {
		if source.Gives(*kind) {
			dst = g.appendMovesTo(dst, b, ready, from, kind, source.GivesRuns(*kind))
		}
	}
	return dst
}

func (g *Guide) appendMovesTo(dst []board.Move, b *board.Board, ready Set, from board.Slot, kind *board.Kind, runs bool) []board.Move {
	pile := b.Pile(from)
	for n := 1; n <= len(pile) && pile[len(pile)-n] < board.FaceDown && (n == 1 || runs); n++ {
		card, under := pile[len(pile)-n], board.Card(0)
		if n > 1 && !g.MovesBreaks && !g.Fits.holds(pile[len(pile)-n+1], card) {
			break
		}
		if n < len(pile) {
			under = pile[len(pile)-n-1]
		}
		joined := g.Tableau.Has(from) && under < board.FaceDown && g.Joins.holds(card, under)
		hosts, toEmpty := ^Set(0), true
		switch {
		case kind == &g.Foundation && (g.AceUp && !ready.Has(card) || g.runsGoHome && runs && n%rankCount != 0 && joined):
			continue
		case kind == &g.Tableau && joined && !ready.Has(under): // splitting a run seldom helps but to free a card
			continue
		case kind == &g.Tableau:
			toEmpty = n < len(pile) || !kind.Has(from)
			if g.builds {
				hosts = g.Fits[card]
			}
		case kind == &g.Waste && g.clears:
			hosts = g.Follows[card]
		case kind == &g.Cell:
			hosts = 0
		}
		for to := kind.First; to < kind.End; to++ {
			if top := b.Top(to); to != from && (top == 0 && toEmpty || top != 0 && hosts.Has(top)) {
				dst = append(dst, board.Move{From: from, To: to, Cards: uint8(n)})
				toEmpty = toEmpty && (top != 0 || !kind.AnyOrder)
			}
		}
	}
	return dst
}
