package luckier

import "github.com/solitaire/solitaire/internal/search"

var (
	Tidy     = tidy
	Standard = (*Board).standard
)

// PassesReachability reports whether a position gets past the solver's first test.
func PassesReachability(b *Board) bool {
	d := newDeal(b)
	return d.reachable(&d.start, allCards) == allCards
}

// SolveEasierGame searches with only some ranks scarce, a bit for each from the two up. Solve does that for hard
// positions alone.
func SolveEasierGame(board *Board, ranks uint, b *search.Budget) search.Verdict {
	var scarce CardSet
	for r := two; r <= king; r++ {
		if ranks>>(r-two)&1 != 0 {
			scarce |= ranksFrom(r, r)
		}
	}
	return newSearcher(newDeal(board), b, scarce).run(1 << 40)
}
