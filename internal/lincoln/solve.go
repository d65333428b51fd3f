package lincoln

import (
	"math/rand/v2"

	"github.com/solitaire/solitaire/internal/search"
)

// Solve first plays a few casual games, which win nearly every fresh deal. Then it sweeps through the game a card
// at a time, keeping only the most promising states. Sweeps widen until one wins, or dies out with no state
// dropped, which proves a loss.
func Solve(board *Board, b *search.Budget) (search.Verdict, []Step) {
	if line, won := casualWin(board, b); won {
		return search.Winnable, line
	}
	if b.Exhausted() || !b.Claim(dealBytes) {
		return search.Unknown, nil
	}
	s := sweep{deal: newDeal(board), budget: b}
	for s.width = 4; !b.Exhausted(); s.width = wider(s.width) {
		switch s.run() {
		case search.Winnable:
			return search.Winnable, s.line()
		case search.Unwinnable:
			return search.Unwinnable, nil
		}
	}
	return search.Unknown, nil
}

func casualWin(board *Board, b *search.Budget) (line []Step, won bool) {
	const games, blur = 4, 3
	source, line := rand.NewPCG(1, 1), make([]Step, 0, longestGame)
	for game := 0; game < games && !won; game++ {
		line, won = playCasually(board, blur, source, line[:0])
		for range line {
			if !b.Step() {
				return nil, false
			}
		}
	}
	return line, won
}

// wider leaps once, from the width past which wins are rare, so that a proof is not paid for several times over.
func wider(width int) int {
	if width == 1024 {
		return 128 * width
	}
	return 4 * width
}
