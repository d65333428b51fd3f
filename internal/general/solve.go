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
	prover := g.newProof(start, proofStyle{useSafe: true, leafs: true, byScore: true, avoid: avoid}, b)
	verdict := prover.run(leastProofTurn) // a small game is decided in less than it takes to learn its rules
	if verdict == search.Unknown {
		s := g.learn(start, b)
		likely, thorough := s.newHunt(start, huntStyle{}, avoid, b), s.newHunt(start, huntStyle{everyMove: true}, avoid, b)
		for verdict == search.Unknown && !b.Exhausted() {
			outcome := likely.run(huntTurn)
			if outcome == search.Winnable {
				return outcome, g.trim(start, likely.line(likely.best), b)
			}
			thoroughTurn, proofTurn := s.turns(outcome == search.Unwinnable, b.Used())
			outcome = thorough.run(thoroughTurn)
			if outcome == search.Winnable {
				return outcome, g.trim(start, thorough.line(thorough.best), b)
			}
			verdict = prover.run(proofTurn)
		}
	}
	if verdict == search.Winnable {
		return verdict, g.trim(start, prover.line(prover.latest), b)
	}
	return verdict, nil
}

// turns returns the states for the hunt that tries every move, and for the proof. The proof has far more boards to
// visit than the likely moves lead to, so it is seldom in reach until those have run out. Then a loss is probable.
func (g *guesser) turns(likelyRanOut bool, used int64) (thorough, proof int) {
	growing := int(min(leastProofTurn+used/24, mostProofTurn))
	switch {
	case g.guide.Clears(): // nearly every move is likely
		return 0, growing
	case likelyRanOut:
		return huntTurn / 2, mostProofTurn / 2
	case !g.guideApplies && used > hardAfter:
		return huntTurn / 2, growing
	case used > hardAfter:
		return huntTurn / 2, leastProofTurn
	}
	return 0, leastProofTurn
}

// Shortest finds any win, and then searches breadth first for as long as a shorter one is possible.
// No win has fewer moves than atLeast.
func (g *Game) Shortest(start Board, b *search.Budget) (verdict search.Verdict, line []Move, atLeast int) {
	verdict, line = g.Solve(start, b)
	if verdict != search.Winnable {
		return verdict, nil, 0
	}
	p := g.newProof(start, proofStyle{}, b)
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
	return g.newProof(start, proofStyle{useSafe: useSafe, leafs: true, byScore: useSafe}, b).run(allStates)
}

// Hunt runs the hunt of likely moves alone, and returns the way to its best board. Unwinnable says only that it ran out.
func (g *Game) Hunt(start Board, b *search.Budget) (search.Verdict, []Move) {
	h := g.learn(start, b).newHunt(start, huntStyle{}, nil, b)
	verdict := h.run(allStates)
	return verdict, g.withoutLoops(start, h.line(h.best))
}
