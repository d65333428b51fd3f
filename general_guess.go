package solitaire

import (
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/guide"
	"github.com/solitaire/solitaire/internal/search"
)

// This file finds out what the package guide needs to know of a variant, and checks its guesses against the rules.

// A guesser serves the hunts of one variant, one at a time.
type guesser struct {
	*guide.Guide[Card]
	ids          []PileID // by slot
	guideApplies bool     // the game is won in one of the ways that the guide knows

	scratch struct {
		parent, child sketch
		features      guide.Features
		guesses       []guide.Move
		moves         []Move
	}
}

// newGuesser learns the rules by playing at random from a position, so it asks them about nothing that cannot arise.
func newGuesser(p Position, b *search.Budget) *guesser {
	t, layout := &p.table, p.variant.Layout()
	kind := func(k Kind) guide.Kind {
		return guide.Kind{First: t.firstSlot[k], End: t.firstSlot[k+1], Gives: t.routesFrom(k) != 0, AnyOrder: t.shortcuts.anyOrder(k)}
	}
	game := guide.Game{
		Stock: kind(Stock), Waste: kind(Waste), Foundation: kind(Foundation), Cell: kind(Cell), Tableau: kind(Tableau),
		Decks: layout.Decks, Draw: t.drawSize(), DealsRows: t.routesFrom(Stock).has(Tableau) && t.drawSize() > 1,
		Redeals: layout.Redeals != 0, Endless: layout.Redeals < 0 && onlyFeedsWaste(t),
		AceUp: layout.group(Foundation).AceUp, RunsGoHome: t.runsFrom(Tableau).has(Foundation), AnySuit: t.shortcuts&anySuit != 0,
	}
	l := lessons{layout: guide.New[Card](game)}
	l.playAtRandom(p, b)

	mayWrap := t.pileCount(Foundation) > 0 && !game.AceUp && !game.RunsGoHome
	game.Fits, game.Follows = l.fits.Relation(mayWrap), l.follows.Relation(true)
	if t.runsFrom(Tableau).has(Tableau) {
		game.Joins = l.joins.Joins(&game.Fits, game.AnySuit)
	}
	game.Refills = l.refilled || !l.leftEmpty
	g := &guesser{Guide: guide.New[Card](game), ids: slices.Collect(t.ids)}
	if t.routesFrom(Tableau).has(Waste) {
		g.guideApplies = g.Clears() && l.follows.Consistent()
	} else {
		g.guideApplies = t.routesFrom(Tableau).has(Tableau) && !l.strangeHome && l.readyRefused <= l.readyAllowed
	}
	return g
}

// lessons is what random play has shown of the rules.
type lessons struct {
	layout               *guide.Guide[Card] // a guide that knows the piles, and no rule
	fits, joins, follows guide.Evidence

	refilled, leftEmpty        bool // an empty pile took a card other than a king; one refused it
	strangeHome                bool // a card could go home that the guide did not think ready
	readyAllowed, readyRefused int
}

func (l *lessons) playAtRandom(start Position, b *search.Budget) {
	const states, movesPerGame = 120, 40
	source := rand.NewPCG(0, 0)
	var moves []Move
	p := start
	for i := 0; i < states && b.Step(); i++ {
		moves = appendLegal(moves[:0], &p)
		l.study(&p, moves)
		if len(moves) == 0 || (i+1)%movesPerGame == 0 {
			p = start
		} else {
			p.replay(moves[source.Uint64()%uint64(len(moves))])
		}
	}
}

// study notes the moves of a position, and those that it lacks.
func (l *lessons) study(p *Position, moves []Move) {
	t, ready := &p.table, l.layout.Ready(boardOf(p))
	var targets [maxPiles]uint32 // the slots that each slot's top card can go to
	for _, m := range moves {
		from, _ := t.slot(m.From())
		to, _ := t.slot(m.To())
		if !m.isRun() {
			targets[from] |= 1 << to
		} else if m.To().Kind() == Tableau {
			l.fits.Note(uint8(t.Under(m.From(), m.Len()-1)), uint8(t.tops[to]), true)
			l.joins.Note(uint8(t.Under(m.From(), m.Len()-2)), uint8(t.Under(m.From(), m.Len()-1)), true)
		}
	}
	builds, discards := t.routesFrom(Tableau).has(Tableau), t.routesFrom(Tableau).has(Waste)
	for _, kind := range [...]Kind{Waste, Cell, Tableau} {
		for from, end := t.slots(kind); from < end; from++ {
			card, goesHome := t.tops[from], false
			for to := uint(0); card != NoCard && to < uint(t.pileTotal()); to++ {
				top, allowed := t.tops[to], targets[from]>>to&1 != 0
				switch target := t.kindOf(to); {
				case to == from || !t.routesFrom(kind).has(target):
				case target == Foundation:
					goesHome = goesHome || allowed
				case target == Waste && discards:
					l.follows.Note(uint8(card), uint8(top), allowed)
				case target == Tableau && top == NoCard && card.Rank() != King:
					l.refilled, l.leftEmpty = l.refilled || allowed, l.leftEmpty || !allowed
				case target == Tableau && builds:
					l.fits.Note(uint8(card), uint8(top), allowed)
				}
			}
			switch isReady := ready>>card&1 != 0; {
			case goesHome && !isReady:
				l.strangeHome = true
			case goesHome:
				l.readyAllowed++
			case isReady && t.routesFrom(kind).has(Foundation):
				l.readyRefused++
			}
		}
	}
}

// appendLegal is AppendMoves into an empty slice, without any that a faulty variant lists but refuses.
func appendLegal(dst []Move, p *Position) []Move {
	return slices.DeleteFunc(p.AppendMoves(dst), func(m Move) bool { return !p.legal(m) })
}

// onlyFeedsWaste reports whether a draw does nothing but offer a card on the waste, where no other card is played.
func onlyFeedsWaste(t *Table) bool {
	return t.routesFrom(Stock) == 1<<Waste && !(t.routesFrom(Tableau) | t.routesFrom(Cell) | t.routesFrom(Foundation)).has(Waste)
}

// stockTurn returns the move that brings the next cards of a redealt stock to the waste, legal or not.
func stockTurn(t *Table) Move {
	if t.CardsIn(Stock) == 0 {
		return redealMove()
	}
	return redealMove().reversed()
}

// filling returns a move to the first empty pile from the one with the most cards to spare, legal or not.
func filling(t *Table) Move {
	from, most := PileID{}, 1
	for id := range t.Tops(Tableau) {
		if faceUp := t.Len(id) - t.FaceDown(id); faceUp > most {
			from, most = id, faceUp
		}
	}
	return NewMove(from, t.pileShowing(Tableau, NoCard))
}

// likelyMoves returns legal moves, until the next call.
func (g *guesser) likelyMoves(p *Position, all bool) []Move {
	moves := g.scratch.moves[:0]
	if all {
		moves = appendLegal(moves, p)
	} else {
		ready := g.Ready(boardOf(p))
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
	from, board, guesses := g.ids[slot].Kind(), boardOf(p), g.scratch.guesses[:0]
	for kind, piles := range [...]*guide.Kind{Waste: &g.Waste, Foundation: &g.Foundation, Cell: &g.Cell, Tableau: &g.Tableau} {
		if piles != nil && p.table.routesFrom(from).has(Kind(kind)) && !p.table.won {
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

// sureMove returns a legal move that sends a sure card home.
func (g *guesser) sureMove(s *sketch) (m Move, ok bool) {
	for slot, ok := g.Sure(s.board(), 0); ok; slot, ok = g.Sure(s.board(), slot+1) {
		p := s.position()
		for to := range p.table.Tops(Foundation) {
			if m := NewMove(g.ids[slot], to); p.legal(m) {
				return m, true
			}
		}
	}
	return Move{}, false
}
