package luckier

import "github.com/solitaire/solitaire/internal/search"

// PassesReachability reports whether a position gets past the solver's first test.
func PassesReachability(b *Board) bool {
	d := newDeal(b)
	return d.reachable(&d.start, allCards) == allCards
}

// SolveEasierGame searches with only some ranks scarce, which Solve does for hard positions alone.
func SolveEasierGame(board *Board, low, high Rank, b *search.Budget) search.Verdict {
	return newSearcher(newDeal(board), b, ranksFrom(low, high)).run(1 << 40)
}
