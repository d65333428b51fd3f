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
	var seen census
	seen.add(v.cards[:])
	return seen.appendMissing(dst, int(v.table.decks))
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
	if stock := p.cardsOf(Stock.Pile(1)); len(stock) > 0 {
		v.AppendUnseen(stock[:0])
	}
	return p
}

// String returns the board text of [Position.String], with "??" for each face-down card.
func (v View) String() string { return v.masked().String() }
