package luckier

import (
	"context"

	"github.com/solitaire/solitaire/internal/search"
)

// Solve decides a position, and spends a moment on making a win short.
func Solve(board *Board, b *search.Budget) (search.Verdict, []Move) {
	const changes = 300
	verdict, line := findWin(board, b)
	if verdict == search.Winnable {
		line = shorten(context.Background(), board, line, changes)
	}
	return verdict, line
}

// findWin takes turns between a search of the real game and searches of easier ones, with more work each round.
// A lost deal is mostly lost for want of hosts in a few ranks, which an easier game shows far sooner.
func findWin(board *Board, b *search.Budget) (search.Verdict, []Move) {
	deal := newDeal(board)
	if deal.reachable(&deal.start, allCards) != allCards {
		return search.Unwinnable, nil
	}
	exact := newSearcher(deal, b, two, king)
	var easier easierGames
	for states := int64(statesPerRestart); !b.Exhausted(); states += states / 2 {
		switch exact.run(states) {
		case search.Winnable:
			return search.Winnable, exact.moves()
		case search.Unwinnable:
			return search.Unwinnable, nil
		}
		if easier.refute(deal, b, states/8) {
			return search.Unwinnable, nil
		}
	}
	return search.Unknown, nil
}

// easierGames keeps, for each rank, the search of the shortest run of scarce ranks from there not known to be winnable.
type easierGames struct {
	searches   [king + 1]*searcher
	winnableTo [king + 1]Rank
}

// refute gives each search a turn, and reports whether one has ended in a loss.
func (e *easierGames) refute(deal *deal, b *search.Budget, states int64) bool {
	for low := two; low <= king; low++ {
		e.winnableTo[low] = max(e.winnableTo[low], e.winnableTo[low-1], low-1) // a part of a winnable run is winnable
		for high := e.winnableTo[low] + 1; high <= king && (low > two || high < king); high++ {
			if e.searches[low] == nil || e.searches[low].high != high {
				e.searches[low] = newSearcher(deal, b, low, high)
			}
			if verdict := e.searches[low].run(states); verdict == search.Unwinnable {
				return true
			} else if verdict == search.Unknown {
				break
			}
			e.winnableTo[low] = high
		}
	}
	return false
}
