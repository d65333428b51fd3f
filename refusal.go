package solitaire

import (
	"cmp"
	"errors"
	"fmt"
)

// Every refused move matches ErrIllegalMove under [errors.Is], and also the error that tells its kind.
// The error's text is for the player to read, and never names a face-down card.
var (
	ErrIllegalMove = errors.New("illegal move")

	ErrGameOver    = errors.New("the game is over")
	ErrNoSuchPile  = errors.New("no such pile")
	ErrNoSuchMove  = errors.New("this game has no such move")
	ErrEmptyPile   = errors.New("the pile is empty")
	ErrNoRefill    = errors.New("an empty pile cannot be filled")
	ErrWrongCard   = errors.New("wrong rank or suit")
	ErrDrawTooSoon = errors.New("no drawing while a card can be played")
)

// A Refusal is a variant's answer to a move. It allows the move if Err is nil, as in the zero Refusal.
// It is a value rather than an error so that asking costs no allocation.
type Refusal struct {
	// Err is the error that Play's error will match, such as ErrWrongCard or one of the variant's own.
	Err error
	// Rule ends the sentence "7H cannot go on 9C: ...". If it is empty, Err's text does.
	Rule string
}

func (r Refusal) refuses() bool { return r.Err != nil }

// explain words the refusal for a player. It has only a Table to go by, so it cannot name a hidden card.
func (r Refusal) explain(t *Table, m Move) error {
	rule := r.Rule
	if rule == "" {
		// Err is nil only if a broken variant allows a move that it does not list.
		rule = cmp.Or(r.Err, ErrIllegalMove).Error()
	}
	if m.From().Kind() == Stock {
		return illegal(r.Err, "cannot draw: "+rule)
	}
	target := describe(m.To())
	if top := t.Top(m.To()); top != NoCard {
		target = top.String()
	}
	return illegal(r.Err, fmt.Sprintf("%v cannot go on %s: %s", t.Top(m.From()), target, rule))
}

// describe names a pile within a sentence.
func describe(id PileID) string {
	if name := id.String(); id == (PileID{}) || len(name) > 1 {
		return name
	}
	return "the " + id.Kind().String()
}

type moveError struct {
	kind error
	text string
}

func illegal(kind error, text string) error { return &moveError{kind, text} }

func (e *moveError) Error() string        { return e.text }
func (e *moveError) Unwrap() error        { return e.kind }
func (e *moveError) Is(target error) bool { return target == ErrIllegalMove }
