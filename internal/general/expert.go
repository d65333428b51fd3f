package general

import (
	"context"
	"math/rand/v2"

	"github.com/solitaire/solitaire/internal/search"
)

// This file is the expert. It takes the first of these that it can:
//
//  1. With nothing hidden, a win that the solver finds.
//  2. A move that costs nothing: a sure card home, or a look at a stock that will come round again.
//  3. The best of the options, which are the ways to the next new card.
//  4. With nothing hidden and nothing proved, the way to the most promising board in sight.
//  5. Any way to a new card, or else to the highest score within reach.

// An Expert answers one request, and all of its searches share its limits. The unseen cards of the boards that it is
// given must be in an order that tells nothing of the real one.
type Expert struct {
	*Game
	Context      context.Context
	Work, Memory int64
	Seed         uint64
	Err          error // once set, the answer means nothing
}

// A step looks for a line that keeps clear of some boards. If it has none, ranOut says that it tried all that it could.
type step func(from Board, avoid []Board, b *search.Budget) (line []Move, ranOut bool)

// mostIdleBoards is how long the expert follows its guesses with no new card and no higher score. Some lost games
// could be shuffled for millions of moves.
const mostIdleBoards = 100

// Plan returns the expert's line, or none if no move helps.
func (e *Expert) Plan(now Board, t *Trail) []Move {
	if e.isOpen(&now) && !t.IsLost {
		win, ranOut := e.take(e.win, now, t, 1+t.failures) // a search that has failed seldom succeeds a few moves later
		if len(win) > 0 {
			return win
		}
		t.failures, t.IsLost = t.failures+1, ranOut
	}
	if _, idle := e.record(now, t); !t.IsLost && idle <= mostIdleBoards {
		line, _ := e.take(e.guess, now, t, 1)
		if len(line) > 0 {
			return line
		}
	}
	line, _ := e.take(e.wayOn, now, t, 1)
	if t.isPlayers && !e.gains(now, line, t) {
		return nil
	}
	return line
}

// isOpen reports whether nothing is hidden. The last card is as good as seen.
func (g *Game) isOpen(b *Board) bool { return g.CountUnseen(b) <= 1 }

// run gives a step most of the work that is left, or a share of that.
func (e *Expert) run(s step, from Board, avoid []Board, share int) (line []Move, ranOut bool) {
	if e.Err != nil {
		return nil, false
	}
	b := search.NewBudget(e.Context, max((e.Work-e.Work/8)/int64(share), 1), e.Memory)
	line, ranOut = s(from, avoid, b)
	e.Work, e.Err = e.Work-b.Used(), b.Err()
	return line, ranOut
}

// win is step 1.
func (e *Expert) win(from Board, avoid []Board, b *search.Budget) (line []Move, ranOut bool) {
	verdict, line := e.solveAvoiding(from, avoid, b)
	return line, verdict == search.Unwinnable
}

// guess is steps 2 to 4.
func (e *Expert) guess(from Board, avoid []Board, b *search.Budget) (line []Move, ranOut bool) {
	line = e.trim(from, e.guessLine(from, avoid, b), b)
	if len(line) == 0 || e.endsDead(from, line, b) {
		return nil, true
	}
	return line, false
}

func (e *Expert) guessLine(from Board, avoid []Board, b *search.Budget) (promising []Move) {
	source := rand.NewPCG(e.Seed, uint64(e.CountUnseen(&from)))
	g := e.learn(e.sample(from, source), b)
	if m, ok := g.freeMove(&from); ok {
		return []Move{m}
	}
	for _, style := range g.optionStyles() {
		h, options := g.findOptions(from, style, avoid, b)
		switch {
		case h.won:
			return h.bestLine()
		case len(options) > 0:
			return g.bestOption(from, options, b, source)
		case promising == nil && e.isOpen(&from) && g.guideApplies:
			promising = e.upToLastChange(from, h.bestLine())
		}
	}
	return promising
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

// endOf returns the board that a line leads to. It stops short of a move that shows a new card, and says so.
func (g *Game) endOf(at Board, line []Move) (end Board, reveals bool) {
	for _, m := range line {
		if g.Reveals(&at, m) {
			return at, true
		}
		g.Play(&at, m)
	}
	return at, false
}

// endsDead reports whether a short search shows that a line leads to no win and no new card.
func (g *Game) endsDead(from Board, line []Move, b *search.Budget) bool {
	const states = 1000
	end, reveals := g.endOf(from, line)
	return !reveals && !g.Won(&end) && g.IsDeadEnd(end, states, b)
}

// wayOn is step 5.
func (e *Expert) wayOn(from Board, avoid []Board, b *search.Budget) (line []Move, ranOut bool) {
	const mostStates = 20_000
	p := e.newProof(from, proofStyle{orReveal: true, leafs: len(avoid) == 0, order: byScore, avoid: avoid}, b)
	verdict := p.run(mostStates)
	if verdict == search.Winnable {
		return p.lineTo(p.latest), false
	}
	return p.lineTo(p.open.best), true
}
