package solitaire

import (
	"math/bits"
	"sync"
)

// This file adds to the counting model what it forgets: which guest sits on which host. That matters only while
// a guest is pinned, and even then the search keeps every possibility open until a move tells them apart.

// A seating sends the four suits of one rank to the four of the next. Where a guest's suit is sent is its host;
// for a card that is no guest, it means nothing.
type seating [suitCount]uint8

// A seatingSet has a bit for each of the 24 seatings.
type seatingSet uint32

const (
	seatingCount            = 24
	anySeating   seatingSet = 1<<seatingCount - 1
)

func (s seatingSet) first() int { return bits.TrailingZeros32(uint32(s)) }

// A plan has the possible seatings on each rank of hosts. It stands for every combination of them.
type plan [King + 1]seatingSet

func anyPlan() plan {
	const a = anySeating
	return plan{a, a, a, a, a, a, a, a, a, a, a, a, a, a}
}

func (p *plan) within(other *plan) bool {
	for rank := Two; rank <= King; rank++ {
		if p[rank]&^other[rank] != 0 {
			return false
		}
	}
	return true
}

func (p *plan) narrow(other *plan) {
	for rank := Two; rank <= King; rank++ {
		p[rank] &= other[rank]
	}
}

// seatingTables answers questions about seatings by look-up. It is never written once built.
type seatingTables struct {
	all   [seatingCount]seating
	hosts [allSuits + 1][seatingCount]suitSet    // where a seating sends some guests
	alike [allSuits + 1][seatingCount]seatingSet // the seatings that send each of some guests where this one does
	onto  [allSuits + 1][allSuits + 1]seatingSet // the seatings that send all of some guests to some hosts
}

var seatings = sync.OnceValue(func() *seatingTables {
	t := new(seatingTables)
	all := t.all[:0]
	for n := range 256 {
		s := seating{uint8(n >> 6), uint8(n >> 4 & 3), uint8(n >> 2 & 3), uint8(n & 3)}
		if 1<<s[0]|1<<s[1]|1<<s[2]|1<<s[3] == allSuits {
			all = append(all, s)
		}
	}
	for guests := range allSuits + 1 {
		for i, s := range all {
			for suit, host := range s {
				t.hosts[guests][i] |= guests >> suit & 1 << host
			}
			for hosts := range allSuits + 1 {
				if t.hosts[guests][i]&^hosts == 0 {
					t.onto[guests][hosts] |= 1 << i
				}
			}
		}
	}
	for guests := range allSuits + 1 {
		for i := range all {
			t.alike[guests][i] = anySeating
			for guest := suitSet(1); guest <= guests; guest <<= 1 {
				t.alike[guests][i] &= t.onto[guest&guests][t.hosts[guest&guests][i]]
			}
		}
	}
	return t
})

// loosen returns every seating that one of the set can become while the pinned guests stay put.
func (t *seatingTables) loosen(set seatingSet, pinned suitSet) (loose seatingSet) {
	for set&^loose != 0 {
		loose |= t.alike[pinned][(set &^ loose).first()]
	}
	return loose
}

// covering returns the seatings in which each of the hosts is under one of the guests.
func (t *seatingTables) covering(guests, hosts suitSet) seatingSet {
	return t.onto[allSuits&^guests][allSuits&^hosts]
}

// needs returns the seatings from which a step can be taken: its card bare and, for a lift, bound for a bare host.
func (t *seatingTables) needs(s *luckierState, step luckierStep) plan {
	p, rank := anyPlan(), step.card.Rank()
	p[rank] = t.onto[s.moved.suits(rank-1)][allSuits&^suitOf(step.card)]
	if !step.home {
		p[rank+1] = t.onto[suitOf(step.card)][s.hosts().suits(rank+1)]
	}
	return p
}

// seatAsDealt narrows a plan so that guests who were dealt onto their hosts sit there.
func (t *seatingTables) seatAsDealt(p *plan, d *luckierDeal, guests cardSet) {
	for ; guests != 0; guests &= guests - 1 {
		guest := guests.lowest()
		p[guest.Rank()+1] &= t.onto[suitOf(guest)][suitOf(d.under[guest])]
	}
}

// A luckierNode is a state with the seatings that shuffling guests about can reach.
type luckierNode struct {
	luckierState
	plan   plan
	pinned [King + 1]suitSet // by the rank of their hosts, the guests that cannot move
}

// settle works out the node's pins from the given rank up, and searches it. pinned is the guests of that rank
// that are held by pins further down. The node is split where its seatings would pin different cards above.
//
// On a loss, lost is a plan that holds the node's, and all of whose seatings lose too; the wider it is, the more
// it prunes later. restsOnPinned says that this is true only while the given guests are pinned.
func (s *luckierSearch) settle(n luckierNode, rank Rank, pinned suitSet, lost *plan) (v Verdict, restsOnPinned bool) {
	t, hosts := s.seatings, n.hosts()
	room := roomy(hosts, n.moved)
	var valid seatingSet
	for ; ; rank++ {
		if rank > s.high {
			return s.expand(&n, lost), false
		}
		guests := n.moved.suits(rank - 1)
		if room.suits(rank) == 0 {
			pinned = guests
		}
		if valid, n.pinned[rank] = t.onto[guests][hosts.suits(rank)], pinned; pinned != 0 {
			break
		}
		n.plan[rank] = valid
	}

	// A pinned guest pins its host in turn, if that is a guest too. With no room above, all are pinned anyway.
	pinnable := n.moved.suits(rank)
	if rank == s.high || room.suits(rank+1) == 0 {
		pinnable = 0
	}
	possible, refuted := t.loosen(n.plan[rank], pinned)&valid, seatingSet(0)
	var another plan
	for part := lost; possible&^refuted != 0; part = &another {
		above := t.hosts[pinned][(possible&^refuted).first()] & pinnable
		n.plan[rank] = possible & t.covering(pinned, above) & t.onto[pinned][allSuits&^pinnable|above]
		verdict, restsOnAbove := s.settle(n, rank+1, above, part)
		if verdict != Unwinnable {
			return verdict, false
		}
		if restsOnAbove {
			part[rank] &= t.covering(pinned, above)
			restsOnPinned = true
		}
		refuted |= part[rank]
		if part != lost {
			lost.narrow(part)
		}
	}
	open := valid &^ refuted
	lost[rank] = anySeating &^ t.loosen(open, pinned)
	return Unwinnable, room.suits(rank) != 0 && (restsOnPinned || open != 0)
}
