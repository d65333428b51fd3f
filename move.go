package solitaire

import (
	"errors"
	"fmt"
	"strings"

	"github.com/solitaire/solitaire/internal/wording"
)

// A Move goes from one pile to another, and in every game so far takes the top card.
// It is small and comparable, and belongs to no one position. The zero Move is never legal.
type Move struct{ piles uint16 } // in one field, so that a list of moves takes one store for each

// NewMove returns the move between two piles. Whether it is legal is for Play to say.
func NewMove(from, to PileID) Move { return Move{uint16(from.code) | uint16(to.code)<<8} }

// From returns the pile that the card leaves.
func (m Move) From() PileID { return PileID{uint8(m.piles)} }

// To returns the pile that the card goes to.
func (m Move) To() PileID { return PileID{uint8(m.piles >> 8)} }

func (m Move) draws() bool { return m.From().Kind() == Stock }

func (m Move) fromNextPile() Move { return Move{m.piles + 1} }

// String returns the two piles, such as "t3-t7" or "s-w".
func (m Move) String() string { return m.From().String() + "-" + m.To().String() }

// MarshalText writes the move as String does, and the zero Move as no text.
func (m Move) MarshalText() ([]byte, error) {
	switch {
	case m == Move{}:
		return []byte{}, nil
	case m.From() == PileID{} || m.To() == PileID{}:
		return nil, fmt.Errorf("the move %v lacks a pile", m)
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads what MarshalText writes. For what a player types, use [Position.ParseMove].
func (m *Move) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(m, text, parseExactMove)
}

// MarshalBinary writes what MarshalText does, so that encoding/gob can carry a Move.
func (m Move) MarshalBinary() ([]byte, error) { return m.MarshalText() }

// UnmarshalBinary reads what MarshalBinary writes.
func (m *Move) UnmarshalBinary(data []byte) error { return m.UnmarshalText(data) }

// ErrNotAMove is matched by the error for text that cannot be read as a move, legal or not.
var ErrNotAMove = errors.New("not a move")

func parseExactMove(s string) (Move, error) {
	first, second, _ := strings.Cut(s, "-")
	from, fromErr := ParsePileID(first)
	to, toErr := ParsePileID(second)
	if fromErr != nil || toErr != nil {
		return Move{}, fmt.Errorf("%s is %w", wording.Quote(s), ErrNotAMove)
	}
	return NewMove(from, to), nil
}
