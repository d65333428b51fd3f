package main

import (
	"crypto/rand"
	"errors"
	"sync"

	"github.com/solitaire/solitaire"
)

var errStale = errors.New("the game has changed since this page last saw it")

// A revision names one state of one match. It is random, as a count could recur in a later match.
type revision string

// A match is one dealt game, which several requests may want at once. turns.go has the ways to change it.
type match struct {
	choice   dealChoice
	winnable bool // whether the deal was proved so
	hinter   hinter

	mutex    sync.Mutex
	revision revision
	game     *solitaire.Game
	turns    []turn
	undone   []turn // the next to redo last
}

func newMatch(game *solitaire.Game, choice dealChoice, winnable bool) (*match, error) {
	m := &match{choice: choice, winnable: winnable, hinter: newHinter(), revision: revision(rand.Text()), game: game}
	return m, m.restart()
}

func (m *match) current() state {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.state()
}

// change acts only on the state that the player saw, so a second tab or a repeated request cannot play blind.
func (m *match) change(seen revision, action func(*match) error) (state, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if seen != m.revision {
		return state{}, errStale
	}
	err := action(m)
	if err != nil {
		return state{}, err
	}
	m.revision = revision(rand.Text())
	return m.state(), nil
}

// snapshot returns a copy of the game, so that a search holds no lock.
func (m *match) snapshot(seen revision) (*solitaire.Game, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if seen != m.revision {
		return nil, errStale
	}
	return m.game.Clone(), nil
}
