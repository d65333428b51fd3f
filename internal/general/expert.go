package general

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file is the expert. It takes the first of these that it can:
//
//  1. With nothing hidden, a win that the solver finds.
//  2. A move that costs nothing: a sure card home, or a look at a stock that will come round again.
//  3. The best of the options, which are the ways to the next new card.
//  4. With nothing hidden and nothing proved, the way to the most promising board in sight.
//  5. Any way to a new card, or else to the highest score within reach.

// A Trail is what the expert knows of how a game came to a board, so that its hints never go in circles.
// It goes back to the last new card, since no board before that can come again.
type Trail struct {
	Passed   []Board // in order, without the board at hand
	failures int     // of searches for a win, with nothing hidden
	isLost   bool    // one of those proved that no win keeps off the trail
}

// mostIdleMoves is how long the expert follows its guesses with no new card and no higher score. Some lost games
// could be shuffled for millions of moves.
const mostIdleMoves = 100

// Plan returns the expert's line, or none if no move helps. The unseen cards of the board must be in an order that
// tells nothing of the real one.
func (g *Game) Plan(ctx context.Context, now Board, trail *Trail, work int64, seed uint64) ([]Move, error) {
	newBudget := func(share int) *search.Budget {
		return search.NewBudget(ctx, max(work/int64(share), 1), search.DefaultMemory)
	}
	unseen := g.CountUnseen(&now)
	isOpen := unseen <= 1 // the last card is as good as seen
	if isOpen && !trail.isLost {
		b := newBudget(1 + trail.failures) // a search that has failed seldom succeeds a few moves later
		verdict, win := g.solveAvoiding(now, trail.Passed, b)
		if b.Err() != nil || win != nil && len(g.unrepeated(now, win, trail.Passed)) == len(win) {
			return win, b.Err()
		}
		trail.failures, trail.isLost = trail.failures+1, verdict == search.Unwinnable
	}
	if !trail.isLost && g.idleMoves(append(trail.Passed, now)) <= mostIdleMoves {
		b := newBudget(1)
		guess := g.guessLine(now, isOpen, trail.Passed, b, rand.NewPCG(seed, uint64(unseen)))
		line := g.unrepeated(now, guess, trail.Passed)
		if b.Err() != nil || len(line) > 0 && !g.endsDead(now, line, b) {
			return line, b.Err()
		}
	}
	b := newBudget(10) // since it lists every legal move of each state, which can cost ten times as much as a hunt's
	line := g.wayOn(now, trail.Passed, b)
	return line, b.Err()
}

// idleMoves returns how many of some boards come after the first with the highest score.
func (g *Game) idleMoves(boards []Board) int {
	scores := make([]int, len(boards))
	for i := range boards {
		scores[i] = g.Score(&boards[i])
	}
	return len(scores) - 1 - slices.Index(scores, slices.Max(scores))
}

// unrepeated returns as much of a line as keeps off some boards.
func (g *Game) unrepeated(at Board, line []Move, passed []Board) []Move {
	for i, m := range line {
		g.Play(&at, m)
		if slices.Contains(passed, at) {
			return line[:i]
		}
	}
	return line
}

// guessLine is steps 2 to 4.
func (g *Game) guessLine(now Board, isOpen bool, avoid []Board, b *search.Budget, source rand.Source) []Move {
	s := g.learn(g.sample(now, source), b)
	if m, ok := s.freeMove(&now); ok {
		return []Move{m}
	}
	var promising []Move
	for _, style := range s.optionStyles() {
		h, options := s.findOptions(now, style, avoid, b)
		switch {
		case h.won:
			return g.trim(now, h.line(h.best), b)
		case len(options) > 0:
			return g.trim(now, s.bestOption(now, options, b, source), b)
		case promising == nil && isOpen && s.guideApplies:
			promising = g.upToLastChange(now, h.line(h.best))
		}
	}
	return g.trim(now, promising, b)
}

// freeMove returns a move that seems to cost nothing.
func (g *guesser) freeMove(b *Board) (m Move, ok bool) {
	m, ok = g.sureMove(b)
	if ok && g.guideApplies {
		return m, true
	}
	m = g.Turn(b)
	return m, g.ComesRound(b) && g.Reveals(b, m) && g.Allows(b, m)
}

// upToLastChange drops the moves at the end of a line that could be taken straight back. They would gain nothing,
// and since the expert repeats no board, they could leave it cut off from a move that it has passed.
func (g *Game) upToLastChange(at Board, line []Move) []Move {
	end := 0
	for i, m := range line {
		if !g.isReversible(&at, m) {
			end = i + 1
		}
		g.Play(&at, m)
	}
	return line[:end]
}

// endsDead reports whether a short search shows that a line leads to no win and no new card.
func (g *Game) endsDead(at Board, line []Move, b *search.Budget) bool {
	const states = 1000
	for _, m := range line {
		if g.Reveals(&at, m) {
			return false
		}
		g.Play(&at, m)
	}
	return !g.Won(&at) && g.isDeadEnd(at, states, b)
}

// wayOn is step 5. Its line passes no board to avoid, and is empty if it finds no gain at all.
func (g *Game) wayOn(now Board, avoid []Board, b *search.Budget) []Move {
	const mostStates = 20_000
	p := g.newProof(now, proofStyle{orReveal: true, byScore: true}, avoid, b)
	verdict := p.run(mostStates)
	if verdict == search.Winnable {
		return p.line(p.latest)
	}
	return p.line(p.best)
}
