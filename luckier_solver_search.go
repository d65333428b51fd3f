package solitaire

import (
	"math/rand/v2"
	"slices"
)

// A luckierSearch is a depth-first search for a way to get some cards home. It searches the game itself, or an
// easier one in which only the ranks from low to high can run out of hosts.
// A loss in an easier game proves a loss; a win there proves nothing.
type luckierSearch struct {
	*luckierDeal
	budget    *budget
	seatings  *seatingTables
	low, high Rank
	scarce    cardSet // those ranks
	goal      cardSet

	lost     map[uint64]*lostPlan // by key; nil if every seating loses
	restarts int64
	noise    rand.PCG
	line     []luckierTurn // after a win, the way there from last to first
}

type lostPlan struct {
	plan plan
	next *lostPlan
}

const (
	lostPlanBytes    = 64
	statesPerRestart = 300 // times 1, 2, 1, 4, 1, 2, 1, 8 and so on
)

// A luckierTurn is a step that was chosen, and the node that it was taken from.
type luckierTurn struct {
	node  luckierNode
	step  luckierStep
	needs plan
}

func newLuckierSearch(d *luckierDeal, b *budget, low, high Rank) *luckierSearch {
	return &luckierSearch{luckierDeal: d, budget: b, seatings: seatings(), low: low, high: high,
		scarce: ranksFrom(low, high), goal: allCards,
		lost: map[uint64]*lostPlan{}}
}

// run searches about the given number of states. It restarts often with the moves in a new order, since one bad
// early move can hide a win for a long time. What it has proved lost stays known, so a proof loses little by it.
func (s *luckierSearch) run(states int64) Verdict {
	root := luckierNode{luckierState: s.start, plan: anyPlan()}
	s.seatings.seatAsDealt(&root.plan, s.luckierDeal, s.start.moved|s.force(&root.luckierState))
	for end := s.budget.used + states; s.budget.used < end && !s.budget.exhausted(); s.restarts++ {
		turn := s.restarts + 1
		s.budget.allow(statesPerRestart * (turn & -turn))
		if verdict, _ := s.settle(root, s.low, 0, new(plan)); verdict != Unknown {
			return verdict
		}
	}
	return Unknown
}

// steps returns the cards that can go home and the heads that can be lifted, pins aside.
// A pile's last card is never lifted: it is as good a host where it is, and covers none.
func (s *luckierSearch) steps(state *luckierState) (homes, lifts cardSet) {
	hosts := state.hosts()
	bare := roomy(hosts, state.moved) | ^s.scarce
	hosting := bare & (s.scarce | (hosts | state.home&^s.start.home).ranks())
	return nextUp(state.home) & hosts & bare, state.heads &^ s.bottoms & bare & (hosting >> oneRank)
}

// force plays the steps that cannot spoil a win: a safe card going home, and any step that neither fills nor
// removes a scarce host. It returns the guests that came to light.
func (s *luckierSearch) force(state *luckierState) (dealt cardSet) {
	for {
		homes, lifts := s.steps(state)
		homes &= safeToHome(state.home) | ^s.scarce
		lifts &^= s.scarce >> oneRank
		switch {
		case homes != 0:
			dealt |= s.apply(state, luckierStep{homes.lowest(), true})
		case lifts != 0:
			dealt |= s.apply(state, luckierStep{lifts.lowest(), false})
		default:
			return dealt
		}
	}
}

// expand tries each step from a settled node. On a loss it fills in lost as settle does.
func (s *luckierSearch) expand(n *luckierNode, lost *plan) Verdict {
	if s.goal&^n.home == 0 {
		return Winnable
	}
	for known := s.lost[n.key]; known != nil; known = known.next {
		if n.plan.within(&known.plan) {
			*lost = known.plan
			return Unwinnable
		}
	}
	if !s.budget.step() {
		return Unknown
	}
	*lost = anyPlan()
	var buffer [luckierPiles + suitCount]rankedStep
	for _, choice := range s.rankSteps(buffer[:0], &n.luckierState) {
		if verdict := s.try(n, choice.luckierStep, lost); verdict != Unwinnable {
			return verdict
		}
	}
	s.remember(n.key, lost)
	return Unwinnable
}

// try searches on from one step. If that loses, it takes out of lost the seatings in which the step might yet win.
func (s *luckierSearch) try(n *luckierNode, step luckierStep, lost *plan) Verdict {
	state := n.luckierState
	dealt := s.apply(&state, step)
	dealt |= s.force(&state)
	if plans, known := s.lost[state.key]; known && plans == nil || !known && s.goal&^s.reachable(&state, s.scarce) != 0 {
		return Unwinnable
	}
	needs, rank := s.seatings.needs(&n.luckierState, step), step.card.Rank()
	if pinnedDown := s.scarce.has(step.card) && needs[rank]&n.plan[rank] == 0; pinnedDown {
		lost[rank] &^= needs[rank]
		return Unwinnable
	}
	s.seatings.seatAsDealt(&needs, s.luckierDeal, dealt)
	next, after := luckierNode{luckierState: state, plan: n.plan}, plan{}
	next.plan.narrow(&needs)
	verdict, _ := s.settle(next, s.low, 0, &after)
	if verdict == Winnable {
		s.line = append(s.line, luckierTurn{*n, step, needs})
	}
	for rank := s.low; rank <= s.high; rank++ {
		lost[rank] &= after[rank] | ^needs[rank]
	}
	return verdict
}

func (s *luckierSearch) remember(key uint64, lost *plan) {
	switch {
	case !s.budget.claim(mapEntryBytes):
	case *lost == anyPlan():
		s.lost[key] = nil
	case s.budget.claim(lostPlanBytes):
		s.lost[key] = &lostPlan{*lost, s.lost[key]}
	}
}

type rankedStep struct {
	luckierStep
	cost int
}

// rankSteps lists the steps, the most promising first: low cards going home, and lifts that dig toward a card
// that is soon wanted. The weights affect only how soon a win is found.
func (s *luckierSearch) rankSteps(dst []rankedStep, state *luckierState) []rankedStep {
	homes, lifts := s.steps(state)
	for ; homes != 0; homes &= homes - 1 {
		dst = append(dst, rankedStep{luckierStep{homes.lowest(), true}, 4*int(homes.lowest().Rank()) - 20})
	}
	next := nextUp(state.home)
	spare := state.hosts().counts() - (state.moved << oneRank).counts()
	for ; lifts != 0; lifts &= lifts - 1 {
		card, cost := lifts.lowest(), 1000
		for buried, depth := s.under[card], 0; buried != NoCard; buried, depth = s.under[buried], depth+1 {
			wait := buried.Rank() - (next & (allClubs << (buried % suitCount))).lowest().Rank()
			cost = min(cost, 3*int(wait)+2*depth+int(buried.Rank()))
		}
		if takesLastHost := spare>>(oneRank*(card.Rank()+1))&15 == 1; takesLastHost {
			cost += 8
		}
		dst = append(dst, rankedStep{luckierStep{card, false}, cost})
	}
	if s.restarts > 0 {
		for i := range dst {
			dst[i].cost += int(s.noise.Uint64() % 30)
		}
	}
	slices.SortStableFunc(dst, func(a, b rankedStep) int { return a.cost - b.cost })
	return dst
}
