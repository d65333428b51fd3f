package solitaire

import (
	"context"
	"fmt"

	"github.com/solitaire/solitaire/internal/search"
)

// The general files serve every variant that has no package of its own. They have two searches, and this file chooses
// between them. The hunt, in general_hunt.go, guesses, so it finds wins quickly and proves nothing. The proof, in
// general_proof.go, guesses nothing.

// generalTactics knows nothing of a game but its layout and what its rules answer.
type generalTactics struct{}

func (generalTactics) solve(p Position, b *search.Budget) (search.Verdict, []Move) {
	return solveAvoiding(p, nil, b)
}

// The states that each search gets when its turn comes.
const (
	huntTurn       = 448
	leastProofTurn = 64
	mostProofTurn  = 3200
)

// hardAfter is a number of states in which the likely moves win most games.
const hardAfter = 4000

// solveAvoiding runs the proof and the hunt by turns. Its verdict is about the lines that keep clear of some Views.
func solveAvoiding(p Position, avoid map[View]bool, b *search.Budget) (search.Verdict, []Move) {
	prover := newProof(p, wins, b)
	prover.safe, prover.byScore = safeClaim(p.Variant()), true
	prover.avoid(avoid)
	verdict := prover.run(leastProofTurn) // a small game is decided in less than it takes to learn its rules
	if verdict == search.Unknown {
		g := newGuesser(p, b)
		likely, thorough := g.newHunt(p, huntStyle{}, avoid, b), g.newHunt(p, huntStyle{everyMove: true}, avoid, b)
		for verdict == search.Unknown && !b.Exhausted() {
			outcome := likely.run(huntTurn)
			if outcome == search.Winnable {
				return outcome, trim(p, likely.line(likely.best), b)
			}
			outcome = thorough.run(thoroughTurn(g, outcome, b))
			if outcome == search.Winnable {
				return outcome, trim(p, thorough.line(thorough.best), b)
			}
			verdict = prover.run(proofTurn(g, b))
		}
	}
	if verdict == search.Winnable {
		return verdict, trim(p, prover.line(prover.latest), b)
	}
	return verdict, nil
}

// thoroughTurn gives the hunt that tries every move some time once a game has shown itself hard, and a whole turn once
// the likely moves have run out. Where cards are only cleared, nearly every move is likely, so it gets none.
func thoroughTurn(g *guesser, likely search.Verdict, b *search.Budget) int {
	switch {
	case g.Clears():
		return 0
	case likely == search.Unwinnable:
		return huntTurn
	case b.Used() > hardAfter:
		return huntTurn / 2
	}
	return 0
}

// proofTurn gives the proof little time where cards are built, since the hunt has far fewer positions to visit, and
// a proof is seldom in reach until it has run out. In other games it gives the proof more and more.
func proofTurn(g *guesser, b *search.Budget) int {
	if g.Clears() || !g.guideApplies {
		return int(min(leastProofTurn+b.Used()/24, mostProofTurn))
	}
	return leastProofTurn
}

// shortest finds any win, and then searches breadth first for as long as a shorter one is possible.
func (t generalTactics) shortest(p Position, b *search.Budget) (verdict search.Verdict, line []Move, atLeast int) {
	verdict, line = t.solve(p, b)
	if verdict != search.Winnable {
		return verdict, nil, 0
	}
	s := newProof(p, wins, b)
	for atLeast = 1; atLeast < len(line) && !b.Exhausted(); {
		outcome := s.run(1)
		reached := s.line(s.latest)
		switch outcome {
		case search.Winnable:
			return verdict, reached, len(reached)
		case search.Unwinnable:
			b.Fail(fmt.Errorf("%s allows a win that its AppendMoves or its Shortcuts rule out", p.variant.Name()))
			return search.Unknown, nil, 0
		}
		atLeast = len(reached) + 1 // no move from a nearer position wins
	}
	return verdict, line, atLeast
}

// The most positions that the two proofs of a stall visit. The second often runs to its limit late in a game of Spider,
// and a frontend asks after every move.
const (
	stallStates   = 20_000
	nowhereStates = 5_000
)

// stalled reports whether every move within reach is reversible. Most games show at once that one is not.
func (generalTactics) stalled(ctx context.Context, p Position) bool {
	changes := func(from *Position, m Move, to *Position) bool { return !from.isReversible(m, to) }
	return cannotReach(ctx, p, changes, stallStates)
}

// leadsNowhere reports whether no line wins, shows a new card or raises the score. Until a card is shown, the hidden
// ones make no difference.
func (generalTactics) leadsNowhere(ctx context.Context, p Position) bool {
	score := p.Score()
	gains := func(from *Position, m Move, to *Position) bool {
		return winsOrReveals(from, m, to) || to.Score() > score
	}
	return cannotReach(ctx, p, gains, nowhereStates)
}

// cannotReach reports whether some states are enough to prove that no line reaches a goal.
func cannotReach(ctx context.Context, p Position, g goal, states int) bool {
	return newProof(p, g, search.NewBudget(ctx, int64(states), search.DefaultMemory)).run(states) == search.Unwinnable
}

func winsOrReveals(from *Position, m Move, to *Position) bool {
	return to.table.won || from.table.reveals(m)
}

// isReversible reports whether a move changes nothing for good: it can be taken straight back, or it only turns a
// stock whose cards have all been seen.
func (p *Position) isReversible(m Move, to *Position) bool {
	if m.usesStock() {
		return p.table.hasRedeals() && m == stockTurn(&p.table) && !winsOrReveals(p, m, to)
	}
	return leadsTo(*to, []Move{m.reversed()}, p)
}

func (generalTactics) safeMove(p Position) (Move, bool) {
	if p.variant == nil {
		return Move{}, false
	}
	if safe := safeClaim(p.Variant()); safe != nil {
		for _, m := range p.AppendMoves(nil) {
			if m.To().Kind() == Foundation && m.From().Kind() != Foundation && safe(p.table, m) {
				return m, true
			}
		}
	}
	return Move{}, false
}

func (generalTactics) deadlock(Position) []Card { return nil }
