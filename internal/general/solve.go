package general

import (
	"errors"
	"math"

	"github.com/solitaire/solitaire/internal/search"
)

// The states that each search gets when its turn comes.
const (
	huntTurn       = 448
	leastProofTurn = 64
	mostProofTurn  = 3200
	allStates      = math.MaxInt32 // that the budget allows
)

// hardAfter is a number of states in which the likely moves win most games.
const hardAfter = 4000

// Solve runs the proof and the hunt by turns, from a board that is not won.
func (g *Game) Solve(start Board, b *search.Budget) (search.Verdict, []Move) {
	return g.solveAvoiding(start, nil, b)
}

// solveAvoiding gives a verdict on the lines that keep clear of some boards.
func (g *Game) solveAvoiding(start Board, avoid []Board, b *search.Budget) (search.Verdict, []Move) {
	prover := g.newProof(start, proofStyle{useSafe: true, byScore: true}, avoid, b)
	verdict := prover.run(leastProofTurn) // a small game is decided in less than it takes to learn its rules
	if verdict == search.Unknown {
		s := g.learn(start, b)
		likely, thorough := s.newHunt(start, huntStyle{}, avoid, b), s.newHunt(start, huntStyle{everyMove: true}, avoid, b)
		for verdict == search.Unknown && !b.Exhausted() {
			outcome := likely.run(huntTurn)
			if outcome == search.Winnable {
				return outcome, g.trim(start, likely.line(likely.best), b)
			}
			outcome = thorough.run(s.thoroughTurn(outcome, b))
			if outcome == search.Winnable {
				return outcome, g.trim(start, thorough.line(thorough.best), b)
			}
			verdict = prover.run(s.proofTurn(b))
		}
	}
	if verdict == search.Winnable {
		return verdict, g.trim(start, prover.line(prover.latest), b)
	}
	return verdict, nil
}

// thoroughTurn gives the hunt that tries every move some time once a game has shown itself hard, and a whole turn once
// the likely moves have run out. Where cards are only cleared, nearly every move is likely, so it gets none.
func (g *guesser) thoroughTurn(likely search.Verdict, b *search.Budget) int {
	switch {
	case g.guide.Clears():
		return 0
	case likely == search.Unwinnable:
		return huntTurn
	case b.Used() > hardAfter:
		return huntTurn / 2
	}
	return 0
}

// proofTurn gives the proof little time where cards are built, since the hunt has far fewer boards to visit, and
// a proof is seldom in reach until it has run out. In other games it gives the proof more and more.
func (g *guesser) proofTurn(b *search.Budget) int {
	if g.guide.Clears() || !g.guideApplies {
		return int(min(leastProofTurn+b.Used()/24, mostProofTurn))
	}
	return leastProofTurn
}

// Shortest finds any win, and then searches breadth first for as long as a shorter one is possible.
// No win has fewer moves than atLeast.
func (g *Game) Shortest(start Board, b *search.Budget) (verdict search.Verdict, line []Move, atLeast int) {
	verdict, line = g.Solve(start, b)
	if verdict != search.Winnable {
		return verdict, nil, 0
	}
	p := g.newProof(start, proofStyle{}, nil, b)
	for atLeast = 1; atLeast < len(line) && !b.Exhausted(); {
		outcome := p.run(1)
		reached := p.line(p.latest)
		switch outcome {
		case search.Winnable:
			return verdict, reached, len(reached)
		case search.Unwinnable:
			b.Fail(errors.New("the variant allows a win that its AppendMoves or its Shortcuts rule out"))
			return search.Unknown, nil, 0
		}
		atLeast = len(reached) + 1 // no move from a nearer board wins
	}
	return verdict, line, atLeast
}

// Prove runs the proof alone, with or without the variant's claims of safe moves.
func (g *Game) Prove(start Board, useSafe bool, b *search.Budget) search.Verdict {
	return g.newProof(start, proofStyle{useSafe: useSafe, byScore: useSafe}, nil, b).run(allStates)
}

// Hunt runs the hunt of likely moves alone, and returns the way to its best board. Unwinnable says only that it ran out.
func (g *Game) Hunt(start Board, b *search.Budget) (search.Verdict, []Move) {
	h := g.learn(start, b).newHunt(start, huntStyle{}, nil, b)
	verdict := h.run(allStates)
	return verdict, g.withoutLoops(start, h.line(h.best))
}
