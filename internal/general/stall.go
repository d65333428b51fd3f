package general

import (
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file proves a game lost by what the player can see. Its searches stop at the first new card, so the hidden
// ones make no difference.

// Stalled reports whether it can prove that nothing but shuffling is left: no line wins or shows a new card, and
// either every move within reach is reversible, or none raises the score.
func (g *Game) Stalled(start Board, b *search.Budget) bool {
	score, gains, changes := g.Score(&start), false, false
	goesOn := func(at *Board, moves []Move) bool {
		gains = gains || g.Score(at) > score
		changes = changes || slices.ContainsFunc(moves, func(m Move) bool { return !g.isReversible(at, m) })
		return gains && changes
	}
	return g.newProof(start, proofStyle{orReveal: true, orBoard: goesOn}, nil, b).run(allStates) == search.Unwinnable
}

// IsDeadEnd reports whether some states are enough to prove that no line wins or shows a new card.
func (g *Game) IsDeadEnd(start Board, states int, b *search.Budget) bool {
	return g.newProof(start, proofStyle{orReveal: true}, nil, b).run(states) == search.Unwinnable
}
