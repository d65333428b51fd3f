package solitaire

import (
	"slices"

	"github.com/solitaire/solitaire/internal/guide"
)

// This file finds out what the package guide needs to know of a variant, and checks its guesses against the rules.

// A guesser serves the searches of one variant, one at a time.
type guesser struct {
	*guide.Guide[Card]
	ids  []PileID // by slot
	safe func(Table, Move) bool

	scratch struct {
		parent, child Position
		board         [2 + maxPiles + maxCards]byte
		key           Key
		features      guide.Features
		guesses       []guide.Move
		moves         []Move
	}
}

func newGuesser(p Position) *guesser {
	t, layout := &p.table, p.variant.Layout()
	kind := func(k Kind) guide.Kind {
		return guide.Kind{First: t.firstSlot[k], End: t.firstSlot[k+1], Gives: t.routesFrom(k) != 0, AnyOrder: t.shortcuts.anyOrder(k)}
	}
	game := guide.Game{
		Stock: kind(Stock), Waste: kind(Waste), Foundation: kind(Foundation), Cell: kind(Cell), Tableau: kind(Tableau),
		Decks: layout.Decks, Draw: t.drawSize(), Redeals: layout.Redeals != 0, Endless: layout.Redeals < 0,
		AceUp: layout.group(Foundation).AceUp, RunsGoHome: t.runsFrom(Tableau).has(Foundation), AnySuit: t.shortcuts&anySuit != 0,
	}
	if g, err := NewGame(p.Variant(), 1); err == nil {
		learn(&game, g.start)
	}
	return &guesser{Guide: guide.New[Card](game), ids: slices.Collect(t.ids), safe: safeClaim(p.Variant())}
}

// learn asks the rules which cards may lie on which, by trading cards into the top places of a deal.
func learn(game *guide.Game, deal Position) {
	first, second := Tableau.Pile(1), Tableau.Pile(2)
	if onWaste := NewMove(first, Waste.Pile(1)); deal.stack(onWaste) {
		relate(&game.Follows, func(card, on Card) bool { return deal.allows(onWaste, on, card) })
	}
	build := NewMove(first, second)
	if !deal.stack(build) {
		return
	}
	relate(&game.Fits, func(card, on Card) bool { return deal.allows(build, on, card) })
	relate(&game.Joins, func(card, on Card) bool {
		for host := lowestCard; game.Fits[card]>>on&1 != 0 && host <= highestCard; host++ {
			if game.Fits[on]>>host&1 != 0 && host != card {
				return deal.allows(NewRun(first, second, 2), host, card, on)
			}
		}
		// Nothing takes a king, so it is judged as a queen would be.
		return on.Rank() == King && card > lowestCard+suitCount && game.Joins[card-suitCount]>>(on-suitCount)&1 != 0
	})
	from, _ := deal.table.slot(second)
	for deal.table.height(from) > 0 {
		deal.moveCard(from, from-1)
	}
	game.Refills = deal.allows(build, NoCard, NewCard(Seven, Clubs))
}

// relate asks about each pair of ranks in the same suit, the same colour and the other colour.
func relate(r *guide.Relation, holds func(card, on Card) bool) {
	for rank := Ace; rank <= King; rank++ {
		for other := Ace; other <= King; other++ {
			card := NewCard(rank, Clubs)
			sameColour, otherColour := holds(card, NewCard(other, Spades)), holds(card, NewCard(other, Hearts))
			sameSuit := rank == other && sameColour || rank != other && holds(card, NewCard(other, Clubs))
			for i := Suit(0); i < suitCount*suitCount && (sameSuit || sameColour || otherColour); i++ {
				a, b := Clubs+i/suitCount, Clubs+i%suitCount
				if a == b && sameSuit || a != b && a.Color() == b.Color() && sameColour || a.Color() != b.Color() && otherColour {
					r.Add(uint8(NewCard(rank, a)), uint8(NewCard(other, b)))
				}
			}
		}
	}
}

// stack gives a move two face-up cards to take and one to land on, and reports whether the layout has that move.
func (p *Position) stack(m Move) bool {
	from, fromExists := p.table.slot(m.From())
	to, toExists := p.table.slot(m.To())
	if !fromExists || !toExists || !p.table.routed(m) {
		return false
	}
	for id := range p.table.ids {
		unmarkFaceDown(p.cardsOf(id))
	}
	for slot := range uint(p.table.pileTotal()) {
		for slot != from && p.table.height(slot) > 1 && p.table.height(from) < 2 {
			p.moveCard(slot, from)
		}
		for slot != to && p.table.height(slot) > 2 && p.table.height(to) < 1 {
			p.moveCard(slot, to)
		}
	}
	return p.table.height(from) >= 2 && p.table.height(to) >= 1
}

// allows reports whether a move is legal with the given card to land on, and the given ones on top of its own pile.
func (p *Position) allows(m Move, on Card, fromTop ...Card) bool {
	trade := func(pile []Card, depth int, card Card) {
		if i := slices.Index(p.cards[:], card); card != NoCard {
			p.cards[i], pile[len(pile)-1-depth] = pile[len(pile)-1-depth], card
		}
	}
	trade(p.cardsOf(m.To()), 0, on)
	for depth, card := range fromTop {
		trade(p.cardsOf(m.From()), depth, card)
	}
	p.updateTable(p.table.stockState())
	return p.legal(m)
}

// board is small enough to be inlined, which keeps the board on its caller's stack.
func (p *Position) board() *guide.Board[Card] {
	return &guide.Board[Card]{Cards: p.cards[:p.table.starts[maxPiles]], Starts: &p.table.starts, Redeals: int(p.table.stockState().redeals)}
}

// turn returns the move that brings the next cards of a redealt stock to the waste, legal or not.
func (t *Table) turn() Move {
	if t.CardsIn(Stock) == 0 {
		return redealMove()
	}
	return redealMove().reversed()
}

// likelyMoves returns legal moves until the next call: all of them for a wary search.
func (g *guesser) likelyMoves(p *Position, t trust) []Move {
	moves := g.scratch.moves[:0]
	if t == wary {
		moves = slices.DeleteFunc(p.AppendMoves(moves), func(m Move) bool { return !p.legal(m) })
	} else {
		ready := g.Ready(p.board())
		for slot, id := range g.ids {
			if id.Kind() != Stock && id.Kind() != Foundation {
				moves = g.likelyMovesFrom(moves, p, guide.Slot(slot), ready)
			}
		}
		keepLegal := func(m Move) bool {
			if p.legal(m) {
				moves = append(moves, m)
			}
			return true
		}
		if p.table.CardsIn(Stock) > 0 {
			p.table.offeredMovesFrom(Stock.Pile(1), keepLegal)
		} else if p.table.hasRedeals() {
			keepLegal(redealMove())
		}
	}
	g.scratch.moves = moves
	return moves
}

func (g *guesser) likelyMovesFrom(dst []Move, p *Position, slot guide.Slot, ready guide.Set) []Move {
	from, board, guesses := g.ids[slot].Kind(), p.board(), g.scratch.guesses[:0]
	for kind, piles := range [...]*guide.Kind{Waste: &g.Waste, Foundation: &g.Foundation, Cell: &g.Cell, Tableau: &g.Tableau} {
		if piles != nil && p.table.routesFrom(from).has(Kind(kind)) {
			guesses = g.AppendMoves(guesses, board, ready, slot, piles, p.table.runsFrom(from).has(Kind(kind)))
		}
	}
	for _, guess := range guesses {
		if m := NewRun(g.ids[guess.From], g.ids[guess.To], int(guess.Cards)); !p.variant.Check(p.table, m).refuses() {
			dst = append(dst, m)
		}
	}
	g.scratch.guesses = guesses
	return dst
}

// sureMove returns a legal move that sends a sure card home. It records the table if it needs to ask the rules.
func (g *guesser) sureMove(p *Position) (m Move, ok bool) {
	for slot, ok := g.Sure(p.board(), 0); ok; slot, ok = g.Sure(p.board(), slot+1) {
		p.refresh()
		for to := range p.table.Tops(Foundation) {
			if m := NewMove(g.ids[slot], to); p.legal(m) && !p.variant.Won(p.table) {
				return m, true
			}
		}
	}
	return Move{}, false
}
