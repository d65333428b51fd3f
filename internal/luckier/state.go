package luckier

// This file is the counting model, which knows which cards are guests but not where they sit. The heads and the
// cards at home settle which are guests, so one word tells a state from every other.

// A state is a position in the counting model. Cards in none of its sets are still buried.
type state struct {
	home, guests, heads CardSet
	key                 uint64 // the cards taken since the start: home by suit in the high half, and from each pile in the low
}

func (s *state) hosts() CardSet { return s.guests | s.heads }

// A step takes a card home, or lifts a head onto a host.
type step struct {
	card Card
	home bool
}

// A deal is what does not change during a search.
type deal struct {
	board   Board
	start   state
	digit   [64]uint32 // the place in a key of each card's pile; 52 cards in 13 piles need 5^13 values at most
	bottoms CardSet
}

func newDeal(b *Board) *deal {
	d, digit := &deal{board: *b, start: state{home: b.home}}, uint32(1)
	for top := range b.tops.all {
		heights, bottom := uint32(1), top
		for card := top; card != NoCard; card = b.under[card] {
			d.digit[card], bottom = digit, card
			heights++
		}
		d.bottoms |= setOf(bottom)
		digit *= heights
		d.expose(&d.start, top)
	}
	return d
}

// under returns the card that lay beneath another at the start.
func (d *deal) under(c Card) Card { return d.board.under[c%64] }

// expose brings a buried card to light. One that was dealt onto a host is no different from one that moved there.
func (d *deal) expose(s *state, c Card) {
	for ; c != NoCard && d.under(c).rank() == c.rank()+1; c = d.under(c) {
		s.guests |= setOf(c)
		s.key += uint64(d.digit[c])
	}
	s.heads |= setOf(c) & allCards
}

// apply takes a step, and returns the guests that it brings to light.
func (d *deal) apply(s *state, step step) (dealt CardSet) {
	c, before := step.card, s.guests|setOf(step.card)
	if s.heads.Has(c) {
		s.heads &^= setOf(c)
		s.guests |= setOf(c)
		s.key += uint64(d.digit[c])
		d.expose(s, d.under(c))
	}
	if step.home {
		s.guests &^= setOf(c)
		s.home |= setOf(c)
		s.key += 1 << (32 + 4*c.suit())
	}
	return s.guests &^ before
}

// reachable returns every card that might get home, pretending that no further step fills or removes a host.
// Steps then only make more steps possible, so their order does not matter, and a card that is left out can never
// get home. This alone refutes seven deals in eight.
//
// Outside the scarce ranks, a host that has ever been in play takes any number of guests.
func (d *deal) reachable(s *state, scarce CardSet) CardSet {
	home, heads, hosts := s.home, s.heads, s.hosts()|s.home&^d.start.home&^scarce
	for {
		room := roomy(hosts, s.guests&^home&(scarce>>oneRank))
		homing := nextUp(home) & hosts & room
		leaving := heads & (homing | room&(room>>oneRank))
		if homing|leaving == 0 {
			return home
		}
		home |= homing
		heads &^= leaving
		for ; leaving != 0; leaving &= leaving - 1 {
			exposed := setOf(d.under(leaving.lowest())) & allCards
			heads |= exposed
			hosts |= exposed
		}
	}
}
