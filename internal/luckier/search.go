package luckier

import (
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// A searcher is a depth-first search for a way to get some cards home. It searches the game itself, or an
// easier one in which only the ranks from low to high can run out of hosts.
// A loss in an easier game proves a loss; a win there proves nothing.
type searcher struct {
	*deal
	budget    *search.Budget
	seatings  *seatingTables
	low, high Rank
	scarce    CardSet // those ranks
	goal      CardSet

	lost     map[uint64]*lostPlan // by key; nil if every seating loses
	restarts int64
	noise    rand.PCG
	line     []turn // after a win, the way there from last to first
}

type lostPlan struct {
	plan plan
	next *lostPlan
}

const (
	lostPlanBytes    = 64
	statesPerRestart = 300 // times 1, 2, 1, 4, 1, 2, 1, 8 and so on
)

// A turn is a step that was chosen, and the node that it was taken from.
type turn struct {
	node  node
	step  step
	needs plan
}

func newSearcher(d *deal, b *search.Budget, low, high Rank) *searcher {
	return &searcher{deal: d, budget: b, seatings: seatings(), low: low, high: high,
		scarce: ranksFrom(low, high), goal: allCards,
		lost: map[uint64]*lostPlan{}}
}

// run searches about the given number of states. It restarts often with the moves in a new order, since one bad
// early move can hide a win for a long time. What it has proved lost stays known, so a proof loses little by it.
func (s *searcher) run(states int64) search.Verdict {
	start, seats := s.start, anyPlan()
	s.seatings.seatAsDealt(&seats, s.deal, s.start.guests|s.force(&start))
	root := newNode(start, seats)
	for end := s.budget.Used() + states; s.budget.Used() < end && !s.budget.Exhausted(); s.restarts++ {
		turn := s.restarts + 1
		s.budget.Allow(statesPerRestart * (turn & -turn))
		if verdict, _ := s.settle(root, s.low, 0, new(plan)); verdict != search.Unknown {
			return verdict
		}
	}
	return search.Unknown
}

// steps returns the cards that can go home and the heads that can be lifted, pins aside.
// A pile's last card is never lifted: it is as good a host where it is, and covers none.
func (s *searcher) steps(at *state) (homes, lifts CardSet) {
	hosts := at.hosts()
	bare := roomy(hosts, at.guests) | ^s.scarce
	hosting := bare & (s.scarce | (hosts | at.home&^s.start.home).ranks())
	return nextUp(at.home) & hosts & bare, at.heads &^ s.bottoms & bare & (hosting >> oneRank)
}

// force plays the steps that cannot spoil a win: a safe card going home, and any step that neither fills nor
// removes a scarce host. It returns the guests that came to light.
func (s *searcher) force(at *state) (dealt CardSet) {
	for {
		homes, lifts := s.steps(at)
		homes &= safeToHome(at.home) | ^s.scarce
		lifts &^= s.scarce >> oneRank
		switch {
		case homes != 0:
			dealt |= s.apply(at, step{homes.lowest(), true})
		case lifts != 0:
			dealt |= s.apply(at, step{lifts.lowest(), false})
		default:
			return dealt
		}
	}
}

// expand tries each step from a settled node. On a loss it fills in lost as settle does.
func (s *searcher) expand(n *node, lost *plan) search.Verdict {
	if s.goal&^n.home == 0 {
		return search.Winnable
	}
	for known := s.lost[n.key]; known != nil; known = known.next {
		if n.plan.within(&known.plan) {
			*lost = known.plan
			return search.Unwinnable
		}
	}
	if !s.budget.Step() {
		return search.Unknown
	}
	*lost = anyPlan()
	var buffer [pileCount + suitCount]rankedStep
	for _, choice := range s.rankSteps(buffer[:0], &n.state) {
		if verdict := s.try(n, choice.step, lost); verdict != search.Unwinnable {
			return verdict
		}
	}
	s.remember(n.key, lost)
	return search.Unwinnable
}

// try searches on from one step. If that loses, it takes out of lost the seatings in which the step might yet win.
func (s *searcher) try(n *node, step step, lost *plan) search.Verdict {
	at := n.state
	dealt := s.apply(&at, step)
	dealt |= s.force(&at)
	if plans, known := s.lost[at.key]; known && plans == nil || !known && s.goal&^s.reachable(&at, s.scarce) != 0 {
		return search.Unwinnable
	}
	needs, rank := s.seatings.needs(&n.state, step), step.card.rank()
	if pinnedDown := s.scarce.Has(step.card) && needs[rank]&n.plan[rank] == 0; pinnedDown {
		lost[rank] &^= needs[rank]
		return search.Unwinnable
	}
	s.seatings.seatAsDealt(&needs, s.deal, dealt)
	next, after := newNode(at, n.plan), plan{}
	next.plan.narrow(&needs)
	verdict, _ := s.settle(next, s.low, 0, &after)
	if verdict == search.Winnable {
		s.line = append(s.line, turn{*n, step, needs})
	}
	for rank := s.low; rank <= s.high; rank++ {
		lost[rank] &= after[rank] | ^needs[rank]
	}
	return verdict
}

func (s *searcher) remember(key uint64, lost *plan) {
	switch {
	case !s.budget.Claim(search.MapEntryBytes):
	case *lost == anyPlan():
		s.lost[key] = nil
	case s.budget.Claim(lostPlanBytes):
		s.lost[key] = &lostPlan{*lost, s.lost[key]}
	}
}

type rankedStep struct {
	step
	cost int
}

// rankSteps lists the steps, the most promising first: low cards going home, and lifts that dig toward a card
// that is soon wanted. The weights affect only how soon a win is found.
func (s *searcher) rankSteps(dst []rankedStep, at *state) []rankedStep {
	homes, lifts := s.steps(at)
	for ; homes != 0; homes &= homes - 1 {
		dst = append(dst, rankedStep{step{homes.lowest(), true}, 4*int(homes.lowest().rank()) - 20})
	}
	next := nextUp(at.home)
	spare := at.hosts().counts() - (at.guests << oneRank).counts()
	for ; lifts != 0; lifts &= lifts - 1 {
		card, cost := lifts.lowest(), 1000
		for buried, depth := s.under(card), 0; buried != NoCard; buried, depth = s.under(buried), depth+1 {
			wait := buried.rank() - (next & (allClubs << (buried % suitCount))).lowest().rank()
			cost = min(cost, 3*int(wait)+2*depth+int(buried.rank()))
		}
		if takesLastHost := spare>>(oneRank*(card.rank()+1))&15 == 1; takesLastHost {
			cost += 8
		}
		dst = append(dst, rankedStep{step{card, false}, cost})
	}
	if s.restarts > 0 {
		for i := range dst {
			dst[i].cost += int(s.noise.Uint64() % 30)
		}
	}
	slices.SortStableFunc(dst, func(a, b rankedStep) int { return a.cost - b.cost })
	return dst
}
