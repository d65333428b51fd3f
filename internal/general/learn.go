package general

import (
	"math/rand/v2"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/guide"
	"github.com/solitaire/solitaire/internal/search"
)

// The guide needs to know which card may lie on which, and a variant does not say. So this file plays at random, which
// asks the rules about nothing that cannot arise, and notes the moves that are listed and those that are not. From
//
//	: 8S      moves: t2-t1
//	: 7H
//	: 7C
//
// it notes that 7H fits on 8S, and that 7C does not, nor 8S on either. A guide.Evidence turns that into a guess at
// every pair of cards.

// lessons is what random play has shown of the rules.
type lessons struct {
	*Game
	blank                *guide.Guide // knows the piles, and no rule
	fits, joins, follows guide.Evidence

	refilled, leftEmpty        bool // an empty pile took a card other than a king; one refused it
	strangeHome                bool // a card could go home that the guide did not think ready
	readyAllowed, readyRefused int
}

// learn returns a guesser for the game.
func (g *Game) learn(start Board, b *search.Budget) *guesser {
	known := guide.Game{Layout: g.Layout}
	l := lessons{Game: g, blank: guide.New(known)}
	l.playAtRandom(start, b)

	mayWrap := g.Foundation.Exists() && !g.AceUp && !g.Tableau.GivesRuns(g.Foundation)
	known.Fits, known.Follows = l.fits.Relation(mayWrap), l.follows.Relation(true)
	if g.Tableau.GivesRuns(g.Tableau) {
		known.Joins = l.joins.Joins(&known.Fits, g.AnySuit)
	}
	known.MovesBreaks = !g.Tableau.GivesRuns(g.Tableau) || l.joins.Exceeds(&known.Fits)
	known.Refills = l.refilled || !l.leftEmpty
	s := &guesser{Game: g, guide: guide.New(known)}
	if g.Tableau.Gives(g.Waste) {
		s.guideApplies = s.guide.Clears() && l.follows.Consistent()
	} else {
		s.guideApplies = g.Tableau.Gives(g.Tableau) && !l.strangeHome && l.readyRefused <= l.readyAllowed
	}
	return s
}

func (l *lessons) playAtRandom(start Board, b *search.Budget) {
	const states, movesPerGame = 120, 40
	source, at := rand.NewPCG(0, 0), start
	var moves []Move
	for i := 0; i < states && b.Step(); i++ {
		moves = l.AppendMoves(moves[:0], &at)
		l.study(&at, moves)
		if len(moves) == 0 || (i+1)%movesPerGame == 0 {
			at = start
		} else {
			l.Play(&at, moves[source.Uint64()%uint64(len(moves))])
		}
	}
}

// study notes the moves of a board, and those that it lacks.
func (l *lessons) study(b *Board, moves []Move) {
	var targets [board.MaxPiles]board.SlotSet // of each slot's top card
	for _, m := range moves {
		if pile := b.Pile(m.From); m.Cards == 1 {
			targets[m.From] |= 1 << m.To
		} else if l.Tableau.Has(m.To) {
			run := pile[len(pile)-int(m.Cards):]
			l.fits.Note(run[0], b.Top(m.To), true)
			l.joins.Note(run[1], run[0], true)
		}
	}
	for from := l.Stock.End; from < l.Tableau.End; from++ {
		if b.Top(from) != 0 && !l.Foundation.Has(from) {
			l.studyBuilding(b, from, targets[from])
			l.studyGoingHome(b, from, targets[from]&l.Foundation.Slots() != 0)
		}
	}
}

// studyBuilding notes which piles take a top card, and which do not.
func (l *lessons) studyBuilding(b *Board, from board.Slot, targets board.SlotSet) {
	card, routes := b.Top(from), l.KindOf(from).To
	for to := range l.Tableau.End {
		switch top, allowed := b.Top(to), targets.Has(to); {
		case to == from || !routes.Has(to):
		case l.Waste.Has(to) && l.Tableau.Gives(l.Waste):
			l.follows.Note(card, top, allowed)
		case l.Tableau.Has(to) && top == 0 && !guide.IsKing(card):
			l.refilled, l.leftEmpty = l.refilled || allowed, l.leftEmpty || !allowed
		case l.Tableau.Has(to) && l.Tableau.Gives(l.Tableau):
			l.fits.Note(card, top, allowed)
		}
	}
}

// studyGoingHome notes whether the rules agree with the guide that a top card is ready, or that it is not.
func (l *lessons) studyGoingHome(b *Board, from board.Slot, allowed bool) {
	switch isReady := l.blank.Ready(b).Has(b.Top(from)); {
	case allowed && !isReady:
		l.strangeHome = true
	case allowed:
		l.readyAllowed++
	case isReady && l.KindOf(from).Gives(l.Foundation):
		l.readyRefused++
	}
}
