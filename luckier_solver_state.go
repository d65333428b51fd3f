package solitaire

// This file is the counting model of Luckier Thirteen, which forgets which host a moved card sits on.
// docs/solver.md explains the terms and gives the arguments.

// counts returns, in each rank's four bits, the number of cards of that rank.
func (s cardSet) counts() uint64 {
	pairs := uint64(s) - uint64(s)>>1&(5*allClubs)
	return pairs&(3*allClubs) + pairs>>2&(3*allClubs)
}

// roomy returns the ranks that have more hosts than there are guests of the rank below.
func roomy(hosts, guests cardSet) cardSet {
	surplus := hosts.counts() + 7*allClubs - (guests << oneRank).counts() // 8 or more where hosts outnumber guests
	return cardSet(surplus >> 3 & allClubs * uint64(allSuits))
}

// ranks returns the whole of each rank that has a card in s.
func (s cardSet) ranks() cardSet { return roomy(s, 0) }

// nextUp returns the cards that follow those at home.
func nextUp(home cardSet) cardSet { return (home | cardSet(allSuits)) << oneRank &^ home & allCards }

// safeToHome returns the cards that no other could need as a host: with every card two ranks lower at home,
// a card one rank lower can go home rather than onto one of these.
func safeToHome(home cardSet) cardSet {
	return ranksFrom(Ace, min((allCards&^home).lowest().Rank()+1, King))
}

// A luckierState is a position in the counting model. Cards in none of its sets are still buried.
type luckierState struct {
	home  cardSet // on the foundations
	moved cardSet // guests: each sits on some host of the next rank up
	heads cardSet // for each pile, the uppermost card that has not moved
	key   uint64  // the cards taken since the start: home by suit in the high half, and from each pile in the low
}

func (s *luckierState) hosts() cardSet { return s.moved | s.heads }

// A luckierStep takes a card home, or lifts a head onto a host.
type luckierStep struct {
	card Card
	home bool
}

// luckierDeal is what does not change during a search.
type luckierDeal struct {
	start   luckierState
	under   [64]Card   // the card beneath each at the start
	digit   [64]uint32 // the place in a key of each card's pile; 52 cards in 13 piles need 5^13 values at most
	bottoms cardSet
}

func cardsAtHome(p *Position) (home cardSet) {
	for id := range p.table.Tops(Foundation) {
		for _, card := range p.cardsOf(id) {
			home |= setOf(card)
		}
	}
	return home
}

func newLuckierDeal(p *Position) *luckierDeal {
	d, digit := &luckierDeal{start: luckierState{home: cardsAtHome(p)}}, uint32(1)
	for id, top := range p.table.Tops(Tableau) {
		cards, under := p.cardsOf(id), NoCard
		for _, card := range cards {
			d.under[card], d.digit[card], under = under, digit, card
		}
		if len(cards) > 0 {
			d.bottoms |= setOf(cards[0])
		}
		digit *= uint32(len(cards) + 1)
		d.expose(&d.start, top)
	}
	return d
}

// expose brings a buried card to light. One that was dealt onto a host is no different from one that moved there.
func (d *luckierDeal) expose(s *luckierState, c Card) {
	for ; c != NoCard && d.under[c].Rank() == c.Rank()+1; c = d.under[c] {
		s.moved |= setOf(c)
		s.key += uint64(d.digit[c])
	}
	s.heads |= setOf(c) & allCards
}

// apply takes a step, and returns the guests that it brings to light.
func (d *luckierDeal) apply(s *luckierState, step luckierStep) (dealt cardSet) {
	c, before := step.card, s.moved|setOf(step.card)
	if s.heads.has(c) {
		s.heads &^= setOf(c)
		s.moved |= setOf(c)
		s.key += uint64(d.digit[c])
		d.expose(s, d.under[c])
	}
	if step.home {
		s.moved &^= setOf(c)
		s.home |= setOf(c)
		s.key += 1 << (32 + 4*(c%suitCount))
	}
	return s.moved &^ before
}

// reachable returns every card that might get home, pretending that no further move takes up or removes a host.
// That only ever adds moves, so the order does not matter, and a card that is left out can never get home.
// Outside the scarce ranks, a host that has ever been in play takes any number of guests.
func (d *luckierDeal) reachable(s *luckierState, scarce cardSet) cardSet {
	home, heads, hosts := s.home, s.heads, s.hosts()|s.home&^d.start.home&^scarce
	for {
		room := roomy(hosts, s.moved&^home&(scarce>>oneRank))
		homing := nextUp(home) & hosts & room
		leaving := heads & (homing | room&(room>>oneRank))
		if homing|leaving == 0 {
			return home
		}
		home |= homing
		heads &^= leaving
		for ; leaving != 0; leaving &= leaving - 1 {
			exposed := setOf(d.under[leaving.lowest()]) & allCards
			heads |= exposed
			hosts |= exposed
		}
	}
}
