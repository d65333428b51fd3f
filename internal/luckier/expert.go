package luckier

import (
	"context"
	"math"

	"github.com/solitaire/solitaire/internal/search"
)

// ExpertLine returns a win if the solver finds one, and otherwise a line that clears what it can.
// Every line ends in a move with no way back, so the next line cannot cross it.
func ExpertLine(ctx context.Context, board *Board) []Move {
	const (
		statesToSolve = 1_000_000
		statesPerCard = 1000
	)
	if verdict, line := Solve(board, search.NewBudget(ctx, statesToSolve, math.MaxInt64)); verdict == search.Winnable {
		return line
	}

	// Add cards to the goal one at a time, lowest first, and keep each that can be had along with the rest.
	deal, b := newDeal(board), search.NewBudget(ctx, math.MaxInt64, math.MaxInt64)
	var best *searcher
	goal := deal.start.home
	for card := range (deal.reachable(&deal.start, allCards) &^ goal).all {
		if nextUp(goal).Has(card) {
			s := newSearcher(deal, b, two, king)
			if s.goal = goal | setOf(card); s.run(statesPerCard) == search.Winnable {
				best, goal = s, s.goal
			}
		}
	}
	if best != nil {
		return withoutLoops(*board, best.moves())
	}

	// No more cards were found to go home, but the game is not over until it is stalled.
	movable := board.movable()
	if movable == 0 {
		return nil
	}
	m, card := mover{now: *board}, movable.lowest()
	if nextUp(goal).Has(card) {
		m.put(card, NoCard)
	} else {
		m.put(card, board.bareHosts(card).lowest())
	}
	return withoutLoops(*board, m.line)
}
