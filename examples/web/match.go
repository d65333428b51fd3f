package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"sync/atomic"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/coach"
)

var errStale = errors.New("the game has changed since this page last saw it")

// A revision names one stage of one match. It is random, as a count could recur in a later match.
type revision string

// A match is one dealt game, which several requests may want at once. None of them waits for another, since a change
// puts a new stage in the place of the old.
type match struct{ now atomic.Pointer[stage] }

// A stage is a match between two changes. turns.go has the ways to make the next, from a copy.
type stage struct {
	choice   dealChoice
	winnable bool // whether the deal was proved so

	revision  revision
	game      *solitaire.Game
	automatic []bool // for each move, whether it was made by itself
	ending    coach.Ending

	// The answers of the searches, once they have been asked for.
	hint   *atomic.Pointer[hint]
	review *atomic.Pointer[review]
}

func newMatch(first stage) *match {
	first.restart()
	m := new(match)
	m.now.Store(first.settled())
	return m
}

func (s stage) settled() *stage {
	s.revision = revision(rand.Text())
	s.ending = cmp.Or(s.ending, coach.EndingOf(s.game.Position().View()))
	s.hint, s.review = new(atomic.Pointer[hint]), new(atomic.Pointer[review])
	return &s
}

// change acts only on the stage that the player saw, so a second tab or a repeated request cannot play blind.
func (m *match) change(seen *stage, action func(*stage) error) (state, error) {
	draft := *seen
	draft.game, draft.ending = seen.game.Clone(), ""
	err := action(&draft)
	if err != nil {
		return state{}, err
	}
	next := draft.settled()
	swapped := m.now.CompareAndSwap(seen, next)
	if !swapped {
		return state{}, errStale
	}
	return next.state(), nil
}
