package solitaire

import (
	"iter"
	"math/rand/v2"
)

// A View is what the player can see of a position, and nothing else: it has no stock order and no deal number.
// It marshals to and from JSON that a frontend can draw from directly.
//
// It is an immutable, comparable value. Making one, reading its piles and sampling it do not allocate.
// The zero View has no piles and no moves.
type View struct {
	surface
	cards [maxCards]Card // as in a Position, with NoCard for each face-down card
}

// View returns what the player can see.
func (p Position) View() View {
	clear(p.cardsOf(Stock.Pile(1)))
	return View{p.surface, p.cards}
}

// masked returns a position whose face-down cards are NoCard, which must not leave the package.
func (v View) masked() Position { return Position{surface: v.surface, cards: v.cards} }

// Pile returns one pile, or the zero Pile if the variant has none of that name.
func (v View) Pile(id PileID) Pile { return v.masked().Pile(id) }

// Piles yields every pile, in order of kind and then number.
func (v View) Piles() iter.Seq[Pile] {
	return func(yield func(Pile) bool) { v.masked().piles(yield) }
}

// AppendUnseen appends the cards whose places the player does not know, in ascending order.
// A player could work them out from the cards that have shown.
func (v View) AppendUnseen(dst []Card) []Card {
	p := v.sorted()
	return append(dst, p.cardsOf(Stock.Pile(1))...)
}

// Sample returns a position that has this View, with the unseen cards shuffled as by [Shoe.Shuffle].
func (v View) Sample(source rand.Source) Position {
	p := v.sorted()
	Shoe(p.cardsOf(Stock.Pile(1))).Shuffle(source)
	return p
}

// sorted returns the position that has this View and the unseen cards in ascending order.
func (v View) sorted() Position {
	p := v.masked()
	stock, seen := p.stockAndRest()
	fillWithMissing(stock, seen, p.table.decks)
	return p
}

// stockAndRest returns the cards in place. The stock is always the first pile.
func (p *Position) stockAndRest() (stock, rest []Card) {
	hidden := p.table.CardsIn(Stock)
	return p.cards[:hidden], p.cards[hidden:p.table.starts[maxPiles]]
}

// fillWithMissing writes the cards that seen lacks to make whole decks. It writes every card four times and steps
// past as many as are missing, since a loop over those could not be predicted. With one AC and two AD missing:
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

// String returns the board text of [Position.String], with "??" for each face-down card.
func (v View) String() string { return v.masked().String() }
