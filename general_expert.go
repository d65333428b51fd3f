package solitaire

import (
	"context"
	"math/rand/v2"

	"github.com/solitaire/solitaire/internal/search"
)

// This file is the expert for every variant that has no package of its own. It takes the first of these that it can:
//
//  1. With nothing hidden, a win that the solver finds.
//  2. A move that costs nothing: a sure card home, or a look at a stock that will come round again.
//  3. The best of the options, which are the ways to the next new card.
//  4. With nothing hidden and nothing proved, the way to the most promising position in sight.
//  5. Any way to a new card, or else to the highest score within reach.

func (generalTactics) plan(ctx context.Context, p Position, e *ExpertBot) ([]Move, error) {
	trail := e.trailTo(p.View())
	newBudget := func(share int) *search.Budget {
		return search.NewBudget(ctx, max(e.work()/int64(share), 1), search.DefaultMemory)
	}
	isOpen := p.table.unseenTotal() <= 1 // the last card is as good as seen
	if isOpen && !trail.isLost {
		b := newBudget(1 + trail.failures) // a search that has failed seldom succeeds a few moves later
		verdict, win := solveAvoiding(p, trail.views, b)
		if b.Err() != nil || win != nil && len(trail.unrepeated(p, win)) == len(win) {
			return win, b.Err()
		}
		trail.failures, trail.isLost = trail.failures+1, verdict == search.Unwinnable
	}
	if !trail.isLost && trail.idle <= mostIdleMoves {
		b := newBudget(1)
		guess := guessLine(p, isOpen, trail.views, b, rand.NewPCG(e.seed, uint64(p.table.unseenTotal())))
		line := trail.unrepeated(p, guess)
		if b.Err() != nil || len(line) > 0 && !endsStalled(p, line, b) {
			return line, b.Err()
		}
	}
	b := newBudget(10) // since it lists every legal move of each state, which can cost ten times as much as a hunt's
	line := wayOn(p, trail.views, b)
	return line, b.Err()
}

// guessLine is steps 2 to 4.
func guessLine(p Position, isOpen bool, avoid map[View]bool, b *search.Budget, source rand.Source) []Move {
	g := newGuesser(p.View().Sample(source), b)
	if m, ok := g.freeMove(&p); ok {
		return []Move{m}
	}
	var promising []Move
	for _, style := range g.optionStyles() {
		h, options := g.findOptions(p.View(), style, avoid, b)
		switch {
		case h.won:
			return trim(p, h.line(h.best), b)
		case len(options) > 0:
			return trim(p, g.bestOption(p.View(), options, b, source), b)
		case promising == nil && isOpen && g.guideApplies:
			promising = upToLastChange(p, h.line(h.best))
		}
	}
	return trim(p, promising, b)
}

// freeMove returns a move that seems to cost nothing.
func (g *guesser) freeMove(p *Position) (m Move, ok bool) {
	g.scratch.parent.copyFrom(p)
	m, ok = g.sureMove(&g.scratch.parent)
	if ok && g.guideApplies {
		return m, true
	}
	m = stockTurn(&p.table)
	return m, g.ComesRound(boardOf(p)) && p.table.unseenCount(0) > 0 && p.legal(m)
}

// upToLastChange drops the moves at the end of a line that could be taken straight back. They would gain nothing,
// and since the expert repeats no position, they could leave it cut off from a move that it has passed.
func upToLastChange(p Position, line []Move) []Move {
	end := 0
	for i, m := range line {
		before := p
		p.replay(m)
		if !before.isReversible(m, &p) {
			end = i + 1
		}
	}
	return line[:end]
}

// endsStalled reports whether a short search shows that a line leads to no win and no new card.
func endsStalled(p Position, line []Move, b *search.Budget) bool {
	const states = 1000
	for _, m := range line {
		before := p
		p.replay(m)
		if winsOrReveals(&before, m, &p) {
			return false
		}
	}
	return newProof(p, winsOrReveals, b).run(states) == search.Unwinnable
}

// wayOn is step 5. Its line passes no View to avoid, and is empty if it finds no gain at all.
func wayOn(p Position, avoid map[View]bool, b *search.Budget) []Move {
	const mostStates = 20_000
	s := newProof(p, winsOrReveals, b)
	s.byScore = true
	s.avoid(avoid)
	verdict := s.run(mostStates)
	if verdict == search.Winnable {
		return s.line(s.latest)
	}
	return s.line(s.best)
}

// A trail is what the expert remembers of an outside variant's game, so that its hints never go in circles.
// It goes back to the last new card, since no position before that can come again.
type trail struct {
	views    map[View]bool // that the game has passed through
	expected View          // at the end of the plan
	record   int           // the highest score
	idle     int           // the moves since that was reached
	failures int           // of searches for a win, with nothing hidden
	isLost   bool          // one of those proved that no win keeps off the trail
}

// mostIdleMoves is how long the expert follows its guesses with no new card and no higher score. Some lost games
// could be shuffled for millions of moves.
const mostIdleMoves = 100

// trailTo returns the trail that leads to a View. It is empty unless the last plan was followed there.
func (e *ExpertBot) trailTo(v View) *trail {
	t := &e.trail
	if v != t.expected || t.views == nil {
		*t = trail{views: map[View]bool{}, record: v.Score()}
		return t
	}
	for passed := range e.plan {
		t.views[passed] = true
	}
	t.idle += len(e.plan)
	if v.Score() > t.record {
		t.record, t.idle = v.Score(), 0
	}
	e.plan = nil // so that a second call for this View counts nothing twice
	return t
}

// unrepeated returns as much of a line as keeps off the trail.
func (t *trail) unrepeated(p Position, line []Move) []Move {
	for i, m := range line {
		p.replay(m)
		if t.views[p.View()] {
			return line[:i]
		}
	}
	return line
}
