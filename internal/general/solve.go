package general

import (
	"errors"
	"math"

	"github.com/solitaire/solitaire/internal/search"
)

// The boards that each search visits before the other runs.
const (
	huntTurn       = 448
	leastProofTurn = 64
	mostProofTurn  = 3200
	allStates      = math.MaxInt32 // that the budget allows
)

// Solve runs the proof and the hunt by turns, from a board that is not won.
func (g *Game) Solve(start Board, b *search.Budget) (search.Verdict, []Move) {
	return g.solveAvoiding(start, nil, b)
}

// solveAvoiding gives a verdict on the lines that keep clear of some boards.
func (g *Game) solveAvoiding(start Board, avoid []Board, b *search.Budget) (search.Verdict, []Move) {
	style := proofStyle{useSafe: true, leafs: true, order: byScore, avoid: avoid}
	prover := g.newProof(start, style, b)
	verdict := prover.run(leastProofTurn) // a small game is decided in less than it takes to learn its rules
	if verdict == search.Unknown {
		s := g.learn(start, b)
		if s.guidesProof() {
			style.order, style.guide = byLanes, s.guide
			prover = g.newProof(start, style, b)
		}
		for hunter := s.newHunt(start, huntStyle{}, avoid, b); verdict == search.Unknown && !b.Exhausted(); {
			outcome := hunter.run(huntTurn)
			if outcome == search.Winnable {
				return outcome, g.trim(start, hunter.bestLine(), b)
			}
			verdict = prover.run(s.proofTurn(b.Used()))
		}
	}
	if verdict == search.Winnable {
		return verdict, g.trim(start, prover.lineTo(prover.latest), b)
	}
	return verdict, nil
}

// guidesProof reports whether the proof should visit boards in the guide's order too. In a game like Golf the score is
// as good an order, and is cheaper.
func (g *guesser) guidesProof() bool { return g.guideApplies && !g.guide.Clears() }

// proofTurn gives the proof more time as a game shows itself hard. It has far more boards to visit than the hunt,
// but it also finds the wins that need an unlikely move.
func (g *guesser) proofTurn(used int64) int {
	turn := int(leastProofTurn + used/24)
	if g.guidesProof() {
		return min(turn, huntTurn)
	}
	return min(turn, mostProofTurn)
}

// Shortest finds any win, and then searches breadth first for as long as a shorter one is possible.
// No win has fewer moves than atLeast.
func (g *Game) Shortest(start Board, b *search.Budget) (verdict search.Verdict, line []Move, atLeast int) {
	verdict, line = g.Solve(start, b)
	if verdict != search.Winnable {
		return verdict, nil, 0
	}
	p := g.newProof(start, proofStyle{order: byDepth}, b)
	for atLeast = 1; atLeast < len(line) && !b.Exhausted(); {
		outcome := p.run(1)
		reached := p.lineTo(p.latest)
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
	return g.newProof(start, proofStyle{useSafe: useSafe, leafs: true, order: byScore}, b).run(allStates)
}

// Hunt runs the hunt alone, and returns the way to its best board. Unwinnable says only that it ran out.
func (g *Game) Hunt(start Board, b *search.Budget) (search.Verdict, []Move) {
	h := g.learn(start, b).newHunt(start, huntStyle{}, nil, b)
	verdict := h.run(allStates)
	return verdict, g.withoutLoops(start, h.bestLine())
}
