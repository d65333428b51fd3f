package luckier

// A Board is a position, told by what each card lies on. The order of the piles makes no difference to play.
type Board struct {
	under      [64]Card
	tops, home CardSet
}

// A Move puts a card on a host, or takes it home if the host is NoCard.
type Move struct{ Card, Host Card }

func (m Move) goesHome() bool { return m.Host == NoCard }

// Lay adds a card to the top of a pile, which is a new one if under is NoCard.
func (b *Board) Lay(card, under Card) {
	b.under[card] = under
	b.tops = b.tops&^setOf(under) | setOf(card)
}

// LayHome adds a card to the foundations, with the lower ones of its suit.
func (b *Board) LayHome(card Card) { b.home |= allClubs << card.suit() & ranksFrom(ace, card.rank()) }

// play makes a move that is taken to be legal.
func (b *Board) play(m Move) {
	b.tops |= setOf(b.under[m.Card]) & allCards
	b.under[m.Card] = m.Host
	if m.goesHome() {
		b.tops &^= setOf(m.Card)
		b.home |= setOf(m.Card)
	} else {
		b.tops &^= setOf(m.Host)
	}
}

// bareHosts returns the cards that the given one could go on.
func (b *Board) bareHosts(c Card) CardSet { return b.tops & ranksFrom(c.rank()+1, c.rank()+1) }

// Safe returns the cards that can go home once they are on top, and never be missed. It needs only the foundations.
func (b *Board) Safe() CardSet { return nextUp(b.home) & safeToHome(b.home) }

// nextUp returns the cards that follow those at home.
func nextUp(home CardSet) CardSet { return (home | CardSet(allSuits)) << oneRank &^ home & allCards }

// safeToHome returns the cards that no other could need as a host. Take a seven, once all the fives are home.
// A six that would sit on it can go home instead, and no five is left to need that six.
func safeToHome(home CardSet) CardSet {
	return ranksFrom(ace, min((allCards&^home).lowest().rank()+1, king))
}

// Stalled reports whether no step can be taken, however the guests are shuttled.
func (b *Board) Stalled() bool { return b.movable() == 0 }

// movable returns the cards that can take a step once guests are shuttled out of the way.
func (b *Board) movable() CardSet {
	heads, guests, pinnedDown := b.roles()
	hosts := heads | guests
	return hosts &^ pinnedDown & (nextUp(b.home) | heads&(roomy(hosts, guests)>>oneRank))
}

// roles returns the heads, the guests, and those of both that lie under a pinned guest.
func (b *Board) roles() (heads, guests, pinnedDown CardSet) {
	for card := range b.tops.all {
		for ; b.isGuest(card); card = b.under[card] {
			guests |= setOf(card)
		}
		heads |= setOf(card)
	}
	room := roomy(heads|guests, guests)
	for guest := range guests.all { // lowest rank first, as pins spread upward
		if host := b.under[guest]; !room.Has(host) || pinnedDown.Has(guest) {
			pinnedDown |= setOf(host)
		}
	}
	return heads, guests, pinnedDown
}

func (b *Board) isGuest(c Card) bool { return b.under[c].rank() == c.rank()+1 }

func (b *Board) isShuttle(m Move) bool { return !m.goesHome() && b.isGuest(m.Card) }

// after returns the board at the end of a line.
func (b Board) after(line ...Move) *Board {
	for _, m := range line {
		b.play(m)
	}
	return &b
}
