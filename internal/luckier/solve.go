package luckier

import (
	"context"
	"math"

	"github.com/solitaire/solitaire/internal/search"
)

// Solve decides a position, and spends a moment on making a win short.
func Solve(board *Board, b *search.Budget) (search.Verdict, []Move) {
	verdict, winner := findWin(newDeal(board), b)
	if verdict != search.Winnable {
		return verdict, nil
	}
	return verdict, shortWin(board, winner)
}

func shortWin(board *Board, winner *searcher) []Move {
	const changes = 300
	return newShortener(board, winner.moves(board)).shorten(context.Background(), changes)
}

// findWin takes turns between the real game, which alone can show a win, and easier ones, which show most losses
// far sooner. Each round has more work than the last. The searcher is of use only after a win.
func findWin(d *deal, b *search.Budget) (v search.Verdict, winner *searcher) {
	if d.reachable(&d.start, allCards) != allCards {
		return search.Unwinnable, nil
	}
	exact, easier := newSearcher(d, b, allCards), easierGames{deal: d, budget: b, tried: map[CardSet]*searcher{}}
	for states := int64(3 * statesPerRestart); !b.Exhausted(); states += states / 4 {
		verdict := exact.run(states)
		if verdict != search.Unknown {
			return verdict, exact
		}
		refuted := easier.refute(states)
		if refuted {
			return search.Unwinnable, nil
		}
	}
	return search.Unknown, nil
}

// QuickWins counts the wins in some tries by a player who knows which moves look good, but is unsure of their
// order, backs up only a little, and remembers nothing from one try to the next.
func QuickWins(ctx context.Context, board *Board, tries int) (wins int) {
	const statesPerTry, jitter = 100, 60
	d := newDeal(board)
	for try := range uint64(tries) {
		s := newSearcher(d, search.NewBudget(ctx, statesPerTry, math.MaxInt64), allCards)
		s.jitter = jitter
		s.noise.Seed(try, 1)
		verdict := s.run(statesPerTry)
		if verdict == search.Winnable {
			wins++
		}
	}
	return wins
}
