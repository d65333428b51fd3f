package solitaire

// luckierTactics is the tuned reasoning for Luckier Thirteen. docs/solver.md explains it layer by layer.
type luckierTactics struct{}

// solve takes turns between a search of the real game and searches of easier ones, with more work each round.
// A lost deal is mostly lost for want of hosts in a few ranks, which an easier game shows far sooner.
func (luckierTactics) solve(p Position, b *budget) (Verdict, []Move) {
	deal := newLuckierDeal(&p)
	if deal.reachable(&deal.start, allCards) != allCards {
		return Unwinnable, nil
	}
	exact := newLuckierSearch(deal, b, Two, King)
	var easier easierGames
	for states := int64(statesPerRestart); !b.exhausted(); states += states / 2 {
		switch exact.run(states) {
		case Winnable:
			return Winnable, exact.moves(p)
		case Unwinnable:
			return Unwinnable, nil
		}
		if easier.refute(deal, b, states/8) {
			return Unwinnable, nil
		}
	}
	return Unknown, nil
}

// easierGames keeps, for each rank, the search of the shortest run of scarce ranks from there not known to be winnable.
type easierGames struct {
	searches   [King + 1]*luckierSearch
	winnableTo [King + 1]Rank
}

// refute gives each search a turn, and reports whether one has ended in a loss.
func (e *easierGames) refute(deal *luckierDeal, b *budget, states int64) bool {
	for low := Two; low <= King; low++ {
		e.winnableTo[low] = max(e.winnableTo[low], e.winnableTo[low-1], low-1) // a part of a winnable run is winnable
		for high := e.winnableTo[low] + 1; high <= King && (low > Two || high < King); high++ {
			if e.searches[low] == nil || e.searches[low].high != high {
				e.searches[low] = newLuckierSearch(deal, b, low, high)
			}
			if verdict := e.searches[low].run(states); verdict == Unwinnable {
				return true
			} else if verdict == Unknown {
				break
			}
			e.winnableTo[low] = high
		}
	}
	return false
}
