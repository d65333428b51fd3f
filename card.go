package solitaire

import (
	"fmt"
	"strings"

	"github.com/solitaire/solitaire/internal/cardtext"
	"github.com/solitaire/solitaire/internal/wording"
)

// A Rank runs from Ace (1) to King (13).
type Rank uint8

// The ranks, in order.
const (
	Ace Rank = iota + 1
	Two
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
)

func rankLetters() wording.Enum[Rank] {
	return wording.Enum[Rank]{What: "rank", Names: []string{"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"}}
}

// ParseRank reads a rank as it prints, in either letter case, or "10".
func ParseRank(s string) (Rank, error) {
	if s == "10" {
		return Ten, nil
	}
	return rankLetters().Parse(s)
}

// String returns "A", "2" to "9", "T", "J", "Q" or "K".
func (r Rank) String() string { return rankLetters().Name(r) }

// Name returns the rank as it is spoken, such as "queen".
func (r Rank) Name() string {
	return wording.Enum[Rank]{What: "rank", Names: []string{"", "ace", "two", "three", "four", "five", "six", "seven",
		"eight", "nine", "ten", "jack", "queen", "king"}}.Name(r)
}

// MarshalText writes the rank as String does, and the zero Rank as no text.
func (r Rank) MarshalText() ([]byte, error) { return rankLetters().Marshal(r) }

// UnmarshalText reads what ParseRank reads, and no text as the zero Rank.
func (r *Rank) UnmarshalText(text []byte) error { return wording.UnmarshalText(r, text, ParseRank) }

// A Suit is Clubs, Diamonds, Hearts or Spades.
type Suit uint8

// The suits, in order.
const (
	Clubs Suit = iota + 1
	Diamonds
	Hearts
	Spades
)

func suitLetters() wording.Enum[Suit] {
	return wording.Enum[Suit]{What: "suit", Names: []string{"", "C", "D", "H", "S"}}
}

// ParseSuit reads a suit's letter or name in either case, such as "H", "heart" or "Hearts", or its symbol:
// filled, hollow or emoji.
func ParseSuit(s string) (Suit, error) {
	if suit, rest := cardtext.CutSuit(s); suit != 0 && rest == "" {
		return Suit(suit), nil
	}
	for suit := Clubs; suit <= Spades; suit++ {
		if name := suit.Name(); strings.EqualFold(s, name) || strings.EqualFold(s, strings.TrimSuffix(name, "s")) {
			return suit, nil
		}
	}
	return 0, fmt.Errorf("%s is not a suit", wording.Quote(s))
}

// String returns "C", "D", "H" or "S".
func (s Suit) String() string { return suitLetters().Name(s) }

// Symbol returns "♣", "♦", "♥" or "♠".
func (s Suit) Symbol() string {
	return wording.Enum[Suit]{What: "suit", Names: []string{"", "♣", "♦", "♥", "♠"}}.Name(s)
}

// Name returns the suit as it is spoken, such as "hearts".
func (s Suit) Name() string {
	return wording.Enum[Suit]{What: "suit", Names: []string{"", "clubs", "diamonds", "hearts", "spades"}}.Name(s)
}

// Color returns Red or Black, or zero for a value that is no suit.
func (s Suit) Color() Color {
	switch s {
	case Clubs, Spades:
		return Black
	case Diamonds, Hearts:
		return Red
	}
	return 0
}

// MarshalText writes the suit as String does, and the zero Suit as no text.
func (s Suit) MarshalText() ([]byte, error) { return suitLetters().Marshal(s) }

// UnmarshalText reads what ParseSuit reads, and no text as the zero Suit.
func (s *Suit) UnmarshalText(text []byte) error { return wording.UnmarshalText(s, text, ParseSuit) }

// A Color is the colour of a suit.
type Color uint8

// The two colours.
const (
	Black Color = iota + 1
	Red
)

func colorNames() wording.Enum[Color] {
	return wording.Enum[Color]{What: "colour", Names: []string{"", "black", "red"}}
}

// String returns "black" or "red".
func (c Color) String() string { return colorNames().Name(c) }

// MarshalText writes the colour as String does, and the zero Color as no text.
func (c Color) MarshalText() ([]byte, error) { return colorNames().Marshal(c) }

// UnmarshalText reads what MarshalText writes.
func (c *Color) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(c, text, colorNames().Parse)
}

// A Card is a rank and a suit. Cards sort by rank and then by suit, and are below 64, so they can index an array.
// Copies of a card from different decks are equal. Get one from NewCard or ParseCard: the rank and suit of any
// other number mean nothing.
type Card uint8

// NoCard is the zero Card. It stands for the top of an empty pile, and for a card that is hidden.
const NoCard Card = 0

const (
	suitCount = 4
	rankCount = 13
	deckSize  = suitCount * rankCount

	lowestCard  = Card(Ace) * suitCount
	highestCard = lowestCard + deckSize - 1
)

// NewCard returns the card of a rank and a suit, or NoCard if either is out of range.
func NewCard(r Rank, s Suit) Card {
	if r < Ace || r > King || s < Clubs || s > Spades {
		return NoCard
	}
	return Card(r)*suitCount + Card(s-Clubs)
}

// ParseCard reads a rank and then a suit's letter or symbol ("TD", "10d", "T♦"), a symbol and then a rank ("♦10"),
// or one of Unicode's playing cards ("🃊").
func ParseCard(s string) (Card, error) {
	card, err := cardtext.Parse(s)
	return Card(card), err
}

func (c Card) valid() bool { return lowestCard <= c && c <= highestCard }

// Rank returns the card's rank, or zero for NoCard.
func (c Card) Rank() Rank { return Rank(c / suitCount) }

// Suit returns the card's suit, or zero for NoCard.
func (c Card) Suit() Suit {
	if c == NoCard {
		return 0
	}
	return Clubs + Suit(c%suitCount)
}

// Color returns the colour of the card's suit, or zero for NoCard.
func (c Card) Color() Color { return c.Suit().Color() }

// String returns the rank and the suit in ASCII, such as "QH", or "??" for what is no card.
func (c Card) String() string {
	if !c.valid() {
		return "??"
	}
	return c.Rank().String() + c.Suit().String()
}

// Symbol returns the rank and the suit's symbol, such as "Q♥", or "??" for what is no card.
func (c Card) Symbol() string {
	if !c.valid() {
		return c.String()
	}
	return c.Rank().String() + c.Suit().Symbol()
}

// Name returns the card as it is spoken, such as "queen of hearts", or "no card".
func (c Card) Name() string {
	if !c.valid() {
		return "no card"
	}
	return c.Rank().Name() + " of " + c.Suit().Name()
}

// MarshalText writes the card as String does, and NoCard as no text.
func (c Card) MarshalText() ([]byte, error) {
	switch {
	case c == NoCard:
		return []byte{}, nil
	case !c.valid():
		return nil, fmt.Errorf("%d is not a card", uint8(c))
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads what ParseCard reads, and no text as NoCard.
func (c *Card) UnmarshalText(text []byte) error { return wording.UnmarshalText(c, text, ParseCard) }
