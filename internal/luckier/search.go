package luckier

import (
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// A searcher is a depth-first search for a way to get some cards home. It searches the game itself, in which
// every rank is scarce, or one of the easier games that easier.go describes.
type searcher struct {
	*deal
	budget   *search.Budget
	seatings *seatingTables
	scarce   CardSet // the ranks that can run out of hosts
	goal     CardSet

	lost     search.Table[*lostPlan] // by key; nil if every seating loses
	restarts int64
	jitter   uint64 // a step's cost is raised at random by less than this
	noise    rand.PCG
	line     []turn // after a win of the real game, the way there from last to first
}

type lostPlan struct {
	plan plan
	next *lostPlan
}

const (
	lostPlanBytes    = 64
	statesPerRestart = 100 // times 1, 2, 1, 4, 1, 2, 1, 8 and so on
	restartJitter    = 400 // far more than the costs differ by, since a random order does better once they have failed
)

// A turn is a step that was chosen, and the node that it was taken from.
type turn struct {
	node  node
	step  step
	needs plan
}

func newSearcher(d *deal, b *search.Budget, scarce CardSet) *searcher {
	return &searcher{deal: d, budget: b, seatings: seatings(), scarce: scarce & hostRanks, goal: allCards, jitter: 1}
}

// run searches about the given number of states. It restarts often with the moves in a new order, since one bad
// early move can hide a win for a long time. What it has proved lost stays known, so a proof loses little by it.
func (s *searcher) run(states int64) search.Verdict {
	start, seats := s.start, anyPlan()
	s.seatings.seatAsDealt(&seats, s.deal, s.start.guests|s.force(&start))
	root := newNode(start, seats)
	var lost plan
	for end := s.budget.Used() + states; s.budget.Used() < end && !s.budget.Exhausted(); s.restarts++ {
		turn := s.restarts + 1
		s.budget.Allow(statesPerRestart * (turn & -turn))
		verdict, _ := s.settle(root, two, 0, &lost)
		if verdict != search.Unknown {
			return verdict
		}
		s.jitter = restartJitter
	}
	return search.Unknown
}

// steps returns the cards that can go home and the heads that can be lifted, pins aside.
// A pile's last card is never lifted: it is as good a host where it is, uncovers nothing, and would fill a host.
func (s *searcher) steps(at *state) (homes, lifts CardSet) {
	hosts := at.hosts()
	bare := roomy(hosts, at.guests) | ^s.scarce
	hosting := bare & (s.scarce | (hosts | at.home&^s.start.home).ranks())
	return nextUp(at.home) & hosts & bare, at.heads &^ s.bottoms & bare & (hosting >> oneRank)
}

// force plays the steps that cannot spoil a win, and returns the guests that came to light. Those are a safe card
// going home, and any step that neither fills nor removes a scarce host, since that blocks no other step.
// In an easier game it takes such a step even if the card is pinned down. That can only add wins, so a loss stays a proof.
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
	for known, _ := s.lost.Get(n.key); known != nil; known = known.next {
		if n.plan.within(&known.plan) {
			*lost = known.plan
			return search.Unwinnable
		}
	}
	paid := s.budget.Step()
	if !paid {
		return search.Unknown
	}
	*lost = anyPlan()
	var buffer [pileCount + suitCount]rankedStep
	for _, choice := range s.rankSteps(buffer[:0], &n.state) {
		verdict := s.try(n, choice.step, lost)
		if verdict != search.Unwinnable {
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
	if plans, known := s.lost.Get(at.key); known && plans == nil || !known && s.goal&^s.reachable(&at, s.scarce) != 0 {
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
	verdict, _ := s.settle(next, two, 0, &after)
	if verdict == search.Winnable && s.scarce == hostRanks {
		s.line = append(s.line, turn{*n, step, needs})
	}
	for rank := two; rank <= king; rank++ {
		lost[rank] &= after[rank] | ^needs[rank]
	}
	return verdict
}

func (s *searcher) remember(key uint64, lost *plan) {
	if *lost == anyPlan() {
		s.lost.Put(key, nil, s.budget)
		return
	}
	claimed := s.budget.Claim(lostPlanBytes)
	if claimed {
		others, _ := s.lost.Get(key)
		s.lost.Put(key, &lostPlan{*lost, others}, s.budget)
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
	for card := range homes.all {
		dst = append(dst, rankedStep{step{card, true}, 4*int(card.rank()) - 20})
	}
	next := nextUp(at.home)
	spare := at.hosts().counts() - (at.guests << oneRank).counts()
	for card := range lifts.all {
		cost := 1000
		for buried, depth := s.under(card), 0; buried != NoCard; buried, depth = s.under(buried), depth+1 {
			wait := buried.rank() - (next & (allClubs << (buried % suitCount))).lowest().rank()
			cost = min(cost, 3*int(wait)+2*depth+int(buried.rank()))
		}
		if takesLastHost := spare>>(oneRank*(card.rank()+1))&15 == 1; takesLastHost {
			cost += 8
		}
		dst = append(dst, rankedStep{step{card, false}, cost})
	}
	if s.jitter > 1 {
		for i := range dst {
			dst[i].cost += int(s.noise.Uint64() % s.jitter)
		}
	}
	slices.SortStableFunc(dst, func(a, b rankedStep) int { return a.cost - b.cost })
	return dst
}
