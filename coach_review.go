package solitaire

import (
	"context"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// A Review says where a game went wrong. It counts the game's moves from the start, so 0 is the deal itself.
//
//	LastWinnable  FirstLost
//	11            12         move 12 lost the game, and Moves[0] would not have
//	11            15         one of moves 12 to 15 did; the positions between are undecided
//	-1            0          the deal could never be won
//	all moves     -1         the game is won, or still can be
//
// Any other -1 says only that the search proved nothing on that side: the rest is too hard to call.
type Review struct {
	// LastWinnable is the most of the game's moves after which it is proved winnable, or -1.
	LastWinnable int `json:"lastWinnable"`
	// FirstLost is the fewest after which it is proved lost, or -1.
	FirstLost int `json:"firstLost"`
	// Moves is a win from the position after LastWinnable moves.
	Moves []Move `json:"moves,omitempty"`
}

// Review finds the last position of a game that could be won, and the first that could not. It claims only what
// it has proved. It sees the hidden cards, as Solve does, so in a game that has any it belongs after the end, and
// the move that it names may have been sound and only unlucky. Use it to tell whether and until when a deal could be
// won, and [ExpertBot.Annotate] to tell a player which moves were bad.
//
// Its searches share MaxWork. When that runs out, it returns what it has proved so far.
//
// If the context is done, it returns what it has proved so far with the context's error.
func (s Solver) Review(ctx context.Context, g *Game) (Review, error) {
	r := reviewer{Review: Review{LastWinnable: -1, FirstLost: -1}, played: g.Moves(), base: g.Start()}
	if err := s.check(r.base); err != nil {
		return r.Review, err
	}
	s = s.orQuick(r.base)
	r.work = s.MaxWork
	// Quick searches first, since most positions are easy, and each that is decided settles all on one side of it.
	for _, round := range []struct{ share, mostUndecided int64 }{{512, 16}, {64, 8}, {8, 3}, {2, 2}} {
		err := r.narrow(ctx, Solver{max(s.MaxWork/round.share, 1), s.MaxMemory}, int(round.mostUndecided))
		if err != nil {
			return r.Review, err
		}
	}
	return r.Review, nil
}

// A reviewer closes in on the losing move. Every position before a winnable one is winnable, and every one after
// a lost one is lost.
type reviewer struct {
	Review
	played []Move
	base   Position // after LastWinnable moves, or the start
	work   int64    // that is left
}

// narrow searches positions between the two bounds until none is left to try, or too many are undecided.
func (r *reviewer) narrow(ctx context.Context, s Solver, mostUndecided int) error {
	var undecided []int
	tooHard := map[Key]bool{} // a long game shuttles through the same few positions
	for len(undecided) < mostUndecided && r.work > 0 {
		moves, ok := r.nextToTry(undecided)
		if !ok {
			break
		}
		p, err := r.positionAfter(ctx, moves)
		var solution Solution
		if err == nil && !tooHard[p.Key()] {
			s.MaxWork = min(s.MaxWork, r.work)
			solution, err = s.Solve(ctx, p)
			r.work -= solution.Work
		}
		switch {
		case err != nil:
			return err
		case solution.Verdict == Winnable:
			r.markWinnable(moves, p, solution.Moves)
		case solution.Verdict == Unwinnable:
			r.FirstLost = moves
		default:
			undecided, tooHard[p.Key()] = append(undecided, moves), true
		}
	}
	return nil
}

// nextToTry halves a stretch of untried positions. Those next to the bounds come first, as the likeliest to move
// them, and then the longest.
func (r *reviewer) nextToTry(undecided []int) (moves int, ok bool) {
	end := r.FirstLost
	if end < 0 {
		end = len(r.played) + 1
	}
	marks := append([]int{r.LastWinnable, end}, undecided...)
	marks = slices.DeleteFunc(marks, func(mark int) bool { return mark < r.LastWinnable || mark > end })
	slices.Sort(marks)
	longest := 0
	for i := range len(marks) - 1 {
		untried := marks[i+1] - marks[i] - 1
		if atBound := i == 0 || i == len(marks)-2; atBound && untried > 0 {
			untried += len(r.played)
		}
		if untried > longest {
			longest, moves = untried, (marks[i]+marks[i+1]+1)/2
		}
	}
	return moves, longest > 0
}

func (r *reviewer) positionAfter(ctx context.Context, moves int) (Position, error) {
	const movesPerPoll = 4096
	p := r.base
	for some := range slices.Chunk(r.played[max(r.LastWinnable, 0):moves], movesPerPoll) {
		if err := search.Poll(ctx); err != nil {
			return p, err
		}
		for _, m := range some {
			p.replay(m)
		}
	}
	return p, nil
}

// markWinnable also passes over the moves in which the player followed the win.
func (r *reviewer) markWinnable(moves int, p Position, win []Move) {
	for ; moves < len(r.played) && len(win) > 0 && r.played[moves] == win[0]; moves++ {
		p.replay(win[0])
		win = win[1:]
	}
	r.LastWinnable, r.base, r.Moves = moves, p, append([]Move(nil), win...)
}
