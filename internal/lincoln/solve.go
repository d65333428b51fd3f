package lincoln

import (
	"math/rand/v2"

	"github.com/solitaire/solitaire/internal/search"
)

// Solve first plays a few casual games, which win nearly every fresh deal. Then it sweeps through the game a card
// at a time, keeping only the most promising states. Sweeps widen until one wins, or dies out with no state
// dropped, which proves a loss. Under a strict draw, a dive has a turn before the wide ones.
func Solve(board *Board, b *search.Budget) (search.Verdict, []Step) {
	line, won := casualWin(board, b)
	if won {
		return search.Winnable, line
	}
	claimed := !b.Exhausted() && b.Claim(dealBytes)
	if !claimed {
		return search.Unknown, nil
	}
	s := sweep{deal: newDeal(board), budget: b}
	for i := 0; !b.Exhausted(); i++ {
		s.filter = nthFilter(i)
		s.wary = s.wary && board.Strict // where it is worth its time
		if board.Strict && s.width == widthAfterDive {
			verdict, line := diveInto(s.deal, b)
			if verdict != search.Unknown {
				return verdict, line
			}
		}
		verdict := s.run()
		switch verdict {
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
			paid := b.Step()
			if !paid {
				return nil, false
			}
		}
	}
	return line, won
}

const widthAfterDive = 4096

// nthFilter gives the sweeps in order. They put different prices on a draw, since a win that one price drops,
// another often keeps. The width grows in small steps while wins are still likely. Then it leaps, because a position
// that is left probably needs a proof, and each sweep that is too narrow for one is wasted.
func nthFilter(n int) filter {
	filters := [...]filter{
		{4, 4, false}, {16, 4, false},
		{64, 4, false}, {64, 0, false}, {64, 20, false},
		{256, 4, true}, {256, 0, false}, {256, 20, false},
		{1024, 9, false}, {widthAfterDive, 2, true}, {131_072, 4, false},
	}
	last := len(filters) - 1
	f := filters[min(n, last)]
	f.width <<= 2 * max(n-last, 0) // each after the last is four times as wide
	return f
}
