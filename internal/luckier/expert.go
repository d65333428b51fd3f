package luckier

import (
	"context"

	"github.com/solitaire/solitaire/internal/search"
)

// The expert's effort, unless it is given less work. A change to a line costs about half a state.
const (
	changesToAWin  = 100_000
	changesToALoss = 1000
	statesPerCard  = 1000
)

// ExpertLine returns the whole rest of a game: a short win if the solver finds one in the given number of states,
// and otherwise a line that clears what it can and ends when no step is left.
func ExpertLine(ctx context.Context, board *Board, work int64) []Move {
	verdict, line := findWin(board, search.NewBudget(ctx, work, search.DefaultMemory))
	if verdict == search.Winnable {
		return shorten(ctx, board, line, min(work, changesToAWin))
	}
	line = clearWhatCan(board, search.NewBudget(ctx, work/2, search.DefaultMemory))
	m := mover{now: *board}
	for _, move := range shorten(ctx, board, line, min(work, changesToALoss)) {
		m.play(move)
	}
	for movable := m.now.movable(); movable != 0; movable = m.now.movable() {
		if homeward := movable & nextUp(m.now.home); homeward != 0 {
			m.put(homeward.lowest(), NoCard)
		} else {
			m.put(movable.lowest(), m.now.bareHosts(movable.lowest()).lowest())
		}
	}
	return tidy(board, m.line)
}

// clearWhatCan adds cards to a goal one at a time, lowest first, and keeps each that can be had along with the rest.
func clearWhatCan(board *Board, b *search.Budget) []Move {
	d := newDeal(board)
	var best *searcher
	goal := d.start.home
	for card := range (d.reachable(&d.start, allCards) &^ goal).all {
		if nextUp(goal).Has(card) {
			s := newSearcher(d, b, allCards)
			if s.goal = goal | setOf(card); s.run(statesPerCard) == search.Winnable {
				best, goal = s, s.goal
			}
		}
	}
	if best == nil {
		return nil
	}
	return best.moves()
}
