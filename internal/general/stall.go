package general

import (
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file proves a game lost by what the player can see. Its searches stop at the first new card, so the hidden
// ones make no difference.

// Stalled reports whether it can prove that nothing but shuffling is left: no line wins or shows a new card, and
// either none raises the score, or every move within reach is reversible.
func (g *Game) Stalled(start Board, b *search.Budget) bool {
	score, gains := g.Score(&start), false
	raisesScore := func(at *Board, _ []Move) bool {
		gains = g.Score(at) > score
		return gains
	}
	changes := func(at *Board, moves []Move) bool {
		return slices.ContainsFunc(moves, func(m Move) bool { return !g.isReversible(at, m) })
	}
	return g.cannotReach(start, raisesScore, allStates, b) || gains && g.cannotReach(start, changes, allStates, b)
}

// IsDeadEnd reports whether some states are enough to prove that no line wins or shows a new card.
func (g *Game) IsDeadEnd(start Board, states int, b *search.Budget) bool {
	return g.cannotReach(start, nil, states, b)
}

func (g *Game) cannotReach(start Board, goal func(*Board, []Move) bool, states int, b *search.Budget) bool {
	return g.newProof(start, proofStyle{orReveal: true, orBoard: goal, leafs: true, order: byDepth}, b).run(states) == search.Unwinnable
}
