package solitaire

import (
	"errors"
	"fmt"
)

// A Status says whether a game is still going.
type Status uint8

// The states of a game. A game is Lost only when it has no legal move at all; see also [Position.Stalled].
const (
	Playing Status = iota
	Won
	Lost
)

func statusNames() enum[Status] { return enum[Status]{"status", []string{"playing", "won", "lost"}} }

// String returns "playing", "won" or "lost".
func (s Status) String() string { return statusNames().name(s) }

// MarshalText writes the status as String does.
func (s Status) MarshalText() ([]byte, error) { return statusNames().marshal(s) }

// UnmarshalText reads what MarshalText writes.
func (s *Status) UnmarshalText(text []byte) error { return unmarshalText(s, text, statusNames().parse) }

// A surface is a variant and its Table: all it takes to judge a move. Position and View embed it, so they
// answer alike, and their methods from here do not copy the buried cards.
type surface struct {
	table   Table
	variant Variant
}

var errNoPosition = errors.New("no position: make one with NewGame or ParsePosition")

// Variant returns the rules in force, or nil for the zero value.
func (s surface) Variant() Variant {
	if boxed, ok := s.variant.(*boxedVariant); ok {
		return boxed.Variant
	}
	return s.variant
}

// Score returns the variant's measure of progress. Both built-in games count the cards cleared from the tableau.
func (s surface) Score() int {
	if s.variant == nil {
		return 0
	}
	return s.variant.Score(s.table)
}

// Status reports whether the game is won, lost or still going. It does not allocate.
func (s surface) Status() Status {
	if s.table.won {
		return Won
	}
	// A buffer for the variant's move list would escape to the heap, so ask about one move at a time.
	for m := range s.table.routedMoves {
		if s.legal(m) {
			return Playing
		}
	}
	return Lost
}

// AppendMoves appends exactly the legal moves, in a fixed order, and returns the longer slice.
// It may write to all of dst's spare capacity. With room for 64 moves, the built-in games do not allocate.
func (s surface) AppendMoves(dst []Move) []Move {
	if s.table.won || s.variant == nil {
		return dst
	}
	return s.variant.AppendMoves(dst, s.table)
}

// legal answers as Play would, without the cost of wording a refusal.
func (s *surface) legal(m Move) bool {
	t := &s.table
	return !t.won && t.Len(m.From()) > 0 && t.has(m.To()) && t.routed(m) && !s.variant.Check(*t, m).refuses()
}

// whyNot explains a move that is not legal.
func (s *surface) whyNot(m Move) error {
	if err := s.checkPlaying(); err != nil {
		return err
	}
	for _, id := range []PileID{m.From(), m.To()} {
		if id == (PileID{}) {
			return illegal(ErrNoSuchPile, "a move needs two piles")
		}
		if !s.table.has(id) {
			return s.noSuchPile(id.String())
		}
	}
	switch {
	case m.From() == m.To():
		return illegal(ErrNoSuchMove, "a card must move to another pile")
	case !s.table.routed(m):
		return illegal(ErrNoSuchMove, fmt.Sprintf("cards do not move from the %v to the %v in %s",
			m.From().Kind(), m.To().Kind(), s.variant.Name()))
	case s.table.Len(m.From()) == 0:
		return emptyPile(m.From())
	}
	return s.variant.Check(s.table, m).explain(&s.table, m)
}

func (s *surface) checkPlaying() error {
	if s.variant == nil {
		return illegal(ErrGameOver, errNoPosition.Error())
	}
	if status := s.Status(); status != Playing {
		return illegal(ErrGameOver, fmt.Sprintf("%v: it is %v", ErrGameOver, status))
	}
	return nil
}

func (s *surface) noSuchPile(name string) error {
	return illegal(ErrNoSuchPile, fmt.Sprintf("%s has no pile %s", s.variant.Name(), name))
}

func emptyPile(id PileID) error { return illegal(ErrEmptyPile, describe(id)+" is empty") }
