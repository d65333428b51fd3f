package luckier

import "github.com/solitaire/solitaire/internal/search"

// This file adds to the counting model what it forgets: which guest sits on which host. While a rank has room its
// guests can be rearranged at will, by way of the spare host, so that matters only for pinned guests.
//
// Even then the search chooses no seats. It keeps a plan, of every seating that is still possible. A step narrows
// the plan to the seatings that allow it, and guests that come unpinned widen it again.
//
// When a node loses, the search works out a wider plan that loses for the same reasons, and skips any later node
// of that state whose plan lies within it. The argument has three parts:
//
//  1. A seating has no winning step if each step is blocked in it, or leads into the lost plan of its child.
//  2. A seating is lost only if that holds for every seating that it can be shuttled into. So each seating that
//     is left open is taken out, with all that agree with it on the pinned guests. More pins only shrink what a
//     seating can become, so the result holds whenever at least these guests are pinned.
//  3. If that took out anything on a rank with room, it rests on pins from the rank below. The lost plan then
//     keeps only the seatings below that still pin those guests, and so on down to a rank with no room.

// A plan has the possible seatings on each rank of hosts. It stands for every combination of them.
type plan [king + 1]seatingSet

func anyPlan() plan {
	const a = anySeating
	return plan{a, a, a, a, a, a, a, a, a, a, a, a, a, a}
}

func (p *plan) within(other *plan) bool {
	for rank := two; rank <= king; rank++ {
		if p[rank]&^other[rank] != 0 {
			return false
		}
	}
	return true
}

func (p *plan) narrow(other *plan) {
	for rank := two; rank <= king; rank++ {
		p[rank] &= other[rank]
	}
}

// needs returns the seatings from which a step can be taken: its card bare and, for a lift, bound for a bare host.
func (t *seatingTables) needs(s *state, step step) plan {
	p, rank := anyPlan(), step.card.rank()
	p[rank] = t.onto[s.guests.suits(rank-1)][allSuits&^suitOf(step.card)]
	if !step.home {
		p[rank+1] = t.onto[suitOf(step.card)][s.hosts().suits(rank+1)]
	}
	return p
}

// seatAsDealt narrows a plan so that guests who were dealt onto their hosts sit there.
func (t *seatingTables) seatAsDealt(p *plan, d *deal, guests CardSet) {
	for guest := range guests.all {
		p[guest.rank()+1] &= t.onto[suitOf(guest)][suitOf(d.under(guest))]
	}
}

// A node is a state with the seatings that shuttling can reach.
type node struct {
	state
	room   CardSet
	plan   plan
	pinned [king + 1]suitSet // by the rank of their hosts, the guests that cannot move
}

func newNode(s state, p plan) node { return node{state: s, room: roomy(s.hosts(), s.guests), plan: p} }

func (n *node) hasRoom(r Rank) bool { return n.room.suits(r) != 0 }

// validSeatings returns those that put every guest of the rank below on a host of this one.
func (s *searcher) validSeatings(n *node, rank Rank) seatingSet {
	return s.seatings.onto[n.guests.suits(rank-1)][n.hosts().suits(rank)]
}

// settle works out a node's pins from a rank of hosts upward, and then searches it. The guests in held are those
// on that rank that have a pinned card on them.
//
// On a loss it fills in lost: a plan that holds the node's, and all of whose seatings lose too. restsOnHeld says
// that this is true only while those guests are held.
func (s *searcher) settle(n node, rank Rank, held suitSet, lost *plan) (v search.Verdict, restsOnHeld bool) {
	for ; rank <= king; rank++ {
		if s.scarce.suits(rank) == 0 {
			continue
		}
		n.pinned[rank] = held
		if !n.hasRoom(rank) {
			n.pinned[rank] = n.guests.suits(rank - 1)
		}
		if n.pinned[rank] != 0 {
			v, restsOnPins := s.split(&n, rank, lost)
			return v, restsOnPins && n.hasRoom(rank) // with no room, the guests are pinned whether held or not
		}
		n.plan[rank] = s.validSeatings(&n, rank)
	}
	return s.expand(&n, lost), false
}

// split searches a node that has pinned guests on a rank. They hold down their hosts, so the seatings fall into
// cases, by which guests of the next rank they hold. Each case is settled and searched on its own.
func (s *searcher) split(n *node, rank Rank, lost *plan) (v search.Verdict, restsOnPins bool) {
	t, pinned, valid := s.seatings, n.pinned[rank], s.validSeatings(n, rank)
	holdable := n.guests.suits(rank)
	if s.scarce.suits(rank+1) == 0 || !n.hasRoom(rank+1) { // then it makes no difference which are held
		holdable = 0
	}
	possible, refuted := t.loosen(n.plan[rank], pinned)&valid, seatingSet(0)
	var lostInCase plan
	*lost = anyPlan()
	for possible&^refuted != 0 {
		held := t.hosts[pinned][(possible&^refuted).first()] & holdable
		n.plan[rank] = possible & t.coveringJust(pinned, held, holdable)
		verdict, restsOnHeld := s.settle(*n, rank+1, held, &lostInCase)
		if verdict != search.Unwinnable {
			return verdict, false
		}
		if restsOnHeld { // part 3 of the argument
			lostInCase[rank] &= t.covering(pinned, held)
			restsOnPins = true
		}
		refuted |= lostInCase[rank]
		lost.narrow(&lostInCase)
	}
	open := valid &^ refuted
	lost[rank] = anySeating &^ t.loosen(open, pinned) // part 2
	return search.Unwinnable, restsOnPins || open != 0
}
