package luckier

import (
	"context"
	"math"

	"github.com/solitaire/solitaire/internal/search"
)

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
