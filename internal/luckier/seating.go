package luckier

import (
	"math/bits"
	"sync"
)

// A seating pairs the four suits of one rank with the four of the next. For sevens on eights, {2, 0, 1, 3} seats
// 7C on 8H, 7D on 8C, 7H on 8D and 7S on 8S. The seat of a card that is no guest means nothing.
type seating [suitCount]uint8

func (s seating) hostOf(guest Card) Card {
	return Card(guest.rank()+1)*suitCount + Card(s[guest.suit()])
}

// only returns the seats of some guests, each as a set, which is empty for the other cards.
func (s seating) only(guests suitSet) (seats [suitCount]suitSet) {
	for guest, host := range s {
		seats[guest] = guests >> guest & 1 << host
	}
	return seats
}

// hostsOf returns the suits that some guests sit on.
func (s seating) hostsOf(guests suitSet) suitSet {
	seats := s.only(guests)
	return seats[0] | seats[1] | seats[2] | seats[3]
}

// A seatingSet has a bit for each of the 24 seatings.
type seatingSet uint32

const (
	seatingCount            = 24
	anySeating   seatingSet = 1<<seatingCount - 1
)

func (s seatingSet) first() int { return bits.TrailingZeros32(uint32(s)) }

// seatingTables answers questions about seatings by look-up. It is never written once built.
type seatingTables struct {
	all   []seating
	hosts [allSuits + 1][seatingCount]suitSet    // by guests: where a seating puts them
	alike [allSuits + 1][seatingCount]seatingSet // by guests: the seatings that agree on them with this one
	onto  [allSuits + 1][allSuits + 1]seatingSet // by guests and hosts: the seatings that put those on some of these
}

var seatings = sync.OnceValue(func() *seatingTables {
	t := new(seatingTables)
	for n := range 4 * 4 * 4 * 4 {
		s := seating{uint8(n / 64), uint8(n / 16 % 4), uint8(n / 4 % 4), uint8(n % 4)}
		if s.hostsOf(allSuits) == allSuits {
			t.all = append(t.all, s)
		}
	}
	for guests := range allSuits + 1 {
		for i, s := range t.all {
			t.hosts[guests][i] = s.hostsOf(guests)
			t.alike[guests][i] = t.where(func(other seating) bool { return other.only(guests) == s.only(guests) })
		}
		for hosts := range allSuits + 1 {
			t.onto[guests][hosts] = t.where(func(s seating) bool { return s.hostsOf(guests)&^hosts == 0 })
		}
	}
	return t
})

func (t *seatingTables) where(holds func(seating) bool) (set seatingSet) {
	for i, s := range t.all {
		if holds(s) {
			set |= 1 << i
		}
	}
	return set
}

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

// coveringJust returns the seatings in which the guests cover the given hosts, and no others among those watched.
func (t *seatingTables) coveringJust(guests, hosts, watched suitSet) seatingSet {
	return t.covering(guests, hosts) & t.onto[guests][allSuits&^watched|hosts]
}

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
