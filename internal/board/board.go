// Package board holds the cards of a game as plain data, and moves them. It knows no rules.
//
// The piles lie end to end in one array, each from the bottom up. A pile's slot is its place among them, and the
// starts say where each begins. With a stock, a waste and two more piles, where <2D> is face down:
//
//	slot     0       1    2         3
//	cards    9C 4H | KS | <2D> 7H | 8S
//	starts   0       2    3         5    6
//
// The engine keeps the two arrays in its Position, with its own type of card, so what it shares with the searches
// is generic: Carry, and the Key.
package board

import "slices"

// The most that a game may have.
const (
	MaxCards = 208
	MaxPiles = 24
)

// A Card is four times its rank, from 1, plus its suit, from 0. Zero is no card.
type Card = uint8

// FaceDown is added to a face-down card outside the stock.
const FaceDown = 128

// Suits is the number of suits.
const Suits = 4

// A Slot is the place of a pile among all of a game's piles, from 0.
type Slot = uint8

// Starts has the number of cards before each slot, and lastly the number in all.
type Starts [MaxPiles + 1]uint8

// A Board is all that play can change.
type Board struct {
	Cards   [MaxCards]Card
	Starts  Starts
	Redeals int8 // how many are left, or -1 for no limit
	Seen    bool // the stock came from a redeal, so the player knows its order; never so of an empty stock
}

// All returns every card, in place.
func (b *Board) All() []Card { return b.Cards[:b.Starts[MaxPiles]] }

// Pile returns a slot's cards, in place.
func (b *Board) Pile(s Slot) []Card { return b.Cards[b.Starts[s]:b.Starts[s+1]] }

// In returns the cards of all the piles of a kind, in place.
func (b *Board) In(k Kind) []Card { return b.Cards[b.Starts[k.First]:b.Starts[k.End]] }

// Top returns a slot's last card, or 0.
func (b *Board) Top(s Slot) Card {
	if b.Starts[s] == b.Starts[s+1] {
		return 0
	}
	return b.Cards[b.Starts[s+1]-1]
}

// CountFaceDown returns how many cards at the bottom of a pile are marked FaceDown.
func CountFaceDown[C ~uint8](pile []C) (n int) {
	for n < len(pile) && pile[n] >= FaceDown {
		n++
	}
	return n
}

// A Way is how several cards go from one pile to another.
type Way uint8

// The ways.
const (
	InOrder  Way = iota // as a run does
	Turned              // one after another, as in a draw or a redeal
	Dealt               // one to each pile, from the target on
	Gathered            // which takes back Dealt: one from each pile, from the source on
)

// Carry moves cards from the top of one slot to another. The source must have them.
func Carry[C ~uint8](cards *[MaxCards]C, starts *Starts, from, to, n uint, way Way) {
	for i := range n {
		switch way {
		case Dealt:
			CarryOne(cards, starts, from, to+i)
		case Gathered:
			CarryOne(cards, starts, from+n-1-i, to)
		default:
			CarryOne(cards, starts, from, to)
		}
	}
	if end := uint(starts[to+1]); way == InOrder && n > 1 {
		slices.Reverse(cards[end-n : end])
	}
}

// CarryOne is Carry for one card. The piles between the two then start a card sooner, or else a card later.
func CarryOne[C ~uint8](cards *[MaxCards]C, starts *Starts, from, to uint) {
	source, target := uint(starts[from+1])-1, uint(starts[to+1])
	card := cards[source]
	if from < to {
		for slot := from; slot < to; slot++ {
			starts[slot+1]--
		}
		target--
		copy(cards[source:target], cards[source+1:target+1])
	} else {
		for slot := to; slot < from; slot++ {
			starts[slot+1]++
		}
		copy(cards[target+1:source+1], cards[target:source])
	}
	cards[target] = card
}
