package solitaire

import "math"

// luckierExpertLine returns a win if the solver finds one, and otherwise a line that clears what it can.
// Every line ends in a move with no way back, so the next line cannot cross it.
func luckierExpertLine(p Position, b *budget) []Move {
	const (
		statesToSolve = 1_000_000
		statesPerCard = 1000
	)
	b.work = statesToSolve
	if verdict, line := (luckierTactics{}).solve(p, b); verdict == Winnable {
		return line
	}
	b.work = math.MaxInt64

	// Add cards to the goal one at a time, lowest first, and keep each that can be had along with the rest.
	deal := newLuckierDeal(&p)
	var best *luckierSearch
	goal := deal.start.home
	for wanted := deal.reachable(&deal.start, allCards) &^ goal; wanted != 0; wanted &= wanted - 1 {
		if card := wanted.lowest(); nextUp(goal).has(card) {
			search := newLuckierSearch(deal, b, Two, King)
			if search.goal = goal | setOf(card); search.run(statesPerCard) == Winnable {
				best, goal = search, search.goal
			}
		}
	}
	if best != nil {
		return best.moves(p)
	}

	// No more cards were found to go home, but the game is not over until it is stalled.
	movable := luckierProgress(&p)
	if movable == 0 {
		return nil
	}
	m, card := luckierMover{now: p}, movable.lowest()
	if nextUp(goal).has(card) {
		m.put(card, NoCard)
	} else {
		m.put(card, m.spareHost(card))
	}
	return withoutLoops(p, m.line)
}
