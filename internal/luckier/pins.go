package luckier

import "github.com/solitaire/solitaire/internal/search"

// This file adds to the counting model what it forgets: which guest sits on which host. That matters only for
// pinned guests, since the others can be shuttled at will. Even for those the search chooses no seats. It keeps a
// plan: every seating that is still possible.
//
//	: 2C 9H 8S 7D
//	: 3H TC 9D
//	: 4H 8C
//	: 5S 7C
//	: 6S TH
//
// Here 8S could be shuttled to either nine, so the plan has both. Now lift 7C. The eights have no room left, and both
// sevens are pinned. A guest under a pinned card, as 8S now is, is held, and so is pinned too. That makes two cases:
//
//	8S on 9H    9H cannot be bared, and nothing more is held
//	8S on 9D    9H is bare, but 9D is held in its turn, and the cases go on with the tens
//
// settle goes up the ranks until it finds pinned guests, and split tries each of their cases.
//
// A loss is remembered as a lost plan, as wide as its reasons allow, so that it also answers later visits to the
// state. Say that the only step that might win is to lift 9H, and the search came here with 8S pinned on it:
//
//  1. A seating has no winning step if each step is blocked in it, or leads into a lost plan. Here those are the
//     seatings with 8S on 9H, wherever the other guests sit. searcher.try works this out.
//  2. It is lost only if it cannot be shuttled into one that has such a step. 8S is pinned, so here none can be.
//  3. But the nines have room, so 8S is pinned only while it is held. The lost plan therefore keeps only the
//     seatings of the sevens that cover 8S. This goes on downward until it comes to a rank with no room.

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

// settle works out a node's pins from a rank of hosts upward, and then searches it. held has the held guests that sit
// on that rank: 8S, for the nines above.
//
// On a loss it fills in lost, a plan that includes the node's. restsOnHeld says that it is lost only while those
// guests are held.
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
		n.plan[rank] = s.validSeatings(&n, rank) // with no pins, shuttling reaches them all
	}
	return s.expand(&n, lost), false
}

// split searches a node that has pinned guests on a rank, in one case for each set of hosts that they could hold.
// restsOnPins says that the lost plan might be won if those guests could move.
func (s *searcher) split(n *node, rank Rank, lost *plan) (v search.Verdict, restsOnPins bool) {
	t, pinned, valid := s.seatings, n.pinned[rank], s.validSeatings(n, rank)
	holdable := n.guests.suits(rank) // the hosts that are guests themselves: 9D
	if s.scarce.suits(rank+1) == 0 || !n.hasRoom(rank+1) {
		holdable = 0 // none of them is pinned, or all are, whichever are held
	}
	possible, refuted := t.loosen(n.plan[rank], pinned)&valid, seatingSet(0)
	var lostInCase plan
	*lost = anyPlan()
	for untried := possible; untried != 0; untried &^= refuted {
		held := t.hosts[pinned][untried.first()] & holdable
		n.plan[rank] = possible & t.coveringJust(pinned, held, holdable)
		verdict, restsOnHeld := s.settle(*n, rank+1, held, &lostInCase)
		if verdict != search.Unwinnable {
			return verdict, false
		}
		if restsOnHeld { // part 3
			lostInCase[rank] &= t.covering(pinned, held)
			restsOnPins = true
		}
		refuted |= lostInCase[rank]
		lost.narrow(&lostInCase)
	}
	mightWin := valid &^ refuted
	lost[rank] = anySeating &^ t.loosen(mightWin, pinned) // part 2
	return search.Unwinnable, restsOnPins || mightWin != 0
}
