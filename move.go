package solitaire

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/solitaire/solitaire/internal/wording"
)

// A Move goes from one pile to another. It takes the top card, or a run: several face-up cards that stay in order.
// A move from the stock is a draw, and one to the stock is a redeal.
//
// It is small and comparable, and belongs to no one position. The zero Move is never legal.
type Move struct {
	// One field, so that a list of moves takes one store for each. From the lowest: a byte for each pile, and two
	// for the length less 1.
	code uint32
}

// NewMove returns the move between two piles. Whether it is legal is for Play to say.
func NewMove(from, to PileID) Move { return Move{uint32(from.code) | uint32(to.code)<<8} }

// NewRun returns the move of a pile's top cards, in order, to another pile. Of one card it equals [NewMove].
// Whether it is legal is for Play to say.
func NewRun(from, to PileID, cards int) Move {
	return Move{NewMove(from, to).code | uint32(min(max(cards, 0), math.MaxInt16)-1)<<16}
}

// From returns the pile that the card leaves.
func (m Move) From() PileID { return PileID{uint8(m.code)} }

// To returns the pile that the card goes to.
func (m Move) To() PileID { return PileID{uint8(m.code >> 8)} }

// Len returns the number of cards in a run. It is 1 for any other move, even a draw or a redeal of many cards.
func (m Move) Len() int { return int(int16(m.code>>16)) + 1 }

func redealMove() Move { return NewMove(Waste.pileAt(0), Stock.pileAt(0)) }

func (m Move) isRun() bool     { return m.code>>16 != 0 }
func (m Move) draws() bool     { return m.From().Kind() == Stock }
func (m Move) redeals() bool   { return m.To().Kind() == Stock }
func (m Move) usesStock() bool { return m.draws() || m.redeals() }
func (m Move) single() Move    { return NewMove(m.From(), m.To()) }
func (m Move) reversed() Move  { return NewRun(m.To(), m.From(), m.Len()) }

func (m Move) fromNextPile() Move { return Move{m.code + 1} }

// String returns the two piles, such as "t3-t7" or "s-w", and then the length of a run: "t3-t7x4".
func (m Move) String() string {
	text := m.From().String() + "-" + m.To().String()
	if m.isRun() {
		text += "x" + strconv.Itoa(m.Len())
	}
	return text
}

// MarshalText writes the move as String does, and the zero Move as no text.
func (m Move) MarshalText() ([]byte, error) {
	switch {
	case m == Move{}:
		return []byte{}, nil
	case m.From() == PileID{} || m.To() == PileID{}:
		return nil, fmt.Errorf("the move %v lacks a pile", m)
	case m.Len() < 1:
		return nil, fmt.Errorf("the move %v has no cards", m)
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
	piles, cards := cutLength(s)
	first, second, _ := strings.Cut(piles, "-")
	from, fromErr := ParsePileID(first)
	to, toErr := ParsePileID(second)
	if fromErr != nil || toErr != nil {
		return Move{}, fmt.Errorf("%s is %w", wording.Quote(s), ErrNotAMove)
	}
	return NewRun(from, to, max(cards, 1)), nil
}

// cutLength takes the length of a run, such as "x4", off the end of a move. The length is 0 if there is none.
func cutLength(s string) (rest string, cards int) {
	before := strings.TrimRight(s, "0123456789")
	sign, size := utf8.DecodeLastRuneInString(before)
	if !strings.ContainsRune("xX×*", sign) {
		return s, 0
	}
	cards, _ = strconv.Atoi(s[len(before):]) // on overflow it is the largest int, which no pile has
	if cards == 0 {
		return s, 0
	}
	return before[:len(before)-size], cards
}
