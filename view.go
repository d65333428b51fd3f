package solitaire

import (
	"iter"
	"math/rand/v2"
)

// A View is what the player knows of a position, and nothing else: it has no unseen card's place and no deal number.
// A redealt stock is face down, but has been seen, so a View remembers its order.
// It marshals to and from JSON that a frontend can draw from directly.
//
// It is an immutable, comparable value. Making one and reading its piles do not allocate.
// The zero View has no piles and no moves.
type View struct {
	surface
	cards [maxCards]Card // as in a Position, with NoCard for each unseen card
}

// View returns what the player knows.
func (p Position) View() View {
	for slot := range p.table.hidingSlots() {
		clear(p.unseenIn(slot))
	}
	return View{p.surface, p.cards}
}

// unseenIn returns a slot's unseen cards in place.
func (p *Position) unseenIn(slot uint) []Card {
	return p.cards[p.table.starts[slot]:][:p.table.unseenCount(slot)]
}

// masked returns a position whose unseen cards are NoCard, which must not leave the package.
func (v View) masked() Position { return Position{surface: v.surface, cards: v.cards} }

// shown is masked with a seen stock blanked too, as it looks on the table.
func (v View) shown() Position {
	p := v.masked()
	clear(p.cardsOf(Stock.Pile(1)))
	return p
}

// Pile returns one pile, or the zero Pile if the variant has none of that name.
func (v View) Pile(id PileID) Pile { return v.shown().Pile(id) }

// Piles yields every pile, in order of kind and then number.
func (v View) Piles() iter.Seq[Pile] {
	return func(yield func(Pile) bool) { v.shown().piles(yield) }
}

// AppendUnseen appends the cards whose places the player does not know, in ascending order.
// A player could work them out from the cards that have shown.
func (v View) AppendUnseen(dst []Card) []Card {
	var buffer [maxCards]Card
	return append(dst, v.unseen(&buffer)...)
}

// UnseenCount returns the number of cards that [View.AppendUnseen] lists. It is 0 if the player knows where every card is.
func (v View) UnseenCount() int { return v.table.unseenTotal() }

// unseen returns those cards in the buffer.
func (v *View) unseen(buffer *[maxCards]Card) []Card {
	unseen := buffer[:v.table.unseenTotal()]
	fillWithMissing(unseen, v.cards[v.table.unseenCount(0):v.table.starts[maxPiles]], v.table.decks)
	return unseen
}

// Sample returns a position that has this View, with the unseen cards shuffled as by [Shoe.Shuffle].
func (v View) Sample(source rand.Source) Position {
	var buffer [maxCards]Card
	p, unseen := v.masked(), v.unseen(&buffer)
	Shoe(unseen).Shuffle(source)
	p.hide(unseen)
	return p
}

// sorted returns the position that has this View and the unseen cards in ascending order.
func (v View) sorted() Position {
	var buffer [maxCards]Card
	p := v.masked()
	p.hide(v.unseen(&buffer))
	return p
}

// hide puts cards in the unseen places, in order.
func (p *Position) hide(cards []Card) {
	for slot := range p.table.hidingSlots() {
		places := p.unseenIn(slot)
		cards = cards[copy(places, cards):]
		markFaceDown(places[:p.table.markedIn(slot)])
	}
}

// fillWithMissing writes the cards that seen, which may hold NoCard, lacks to make whole decks. It writes every card
// four times and steps past as many as are missing, since a loop over those could not be predicted. With one AC and
// two AD missing:
//
//	AC AC AC AC
//	AC AD AD AD AD
//	AC AD AD AH AH AH AH
func fillWithMissing(dst, seen []Card, decks uint8) {
	if len(dst) == 0 {
		return
	}
	var copies [256]uint8
	for _, card := range seen {
		copies[card]++
	}
	var missing [maxCards + maxDecks]Card
	n := 0
	for card := lowestCard; card <= highestCard; card++ {
		*(*[maxDecks]Card)(missing[n:]) = [maxDecks]Card{card, card, card, card}
		n += int(decks - copies[card])
	}
	copy(dst, missing[:n])
}

// String returns the board text of [Position.String], with "??" for each unseen card.
func (v View) String() string { return v.masked().String() }
