package main

import (
	"crypto/rand"
	"errors"
	"slices"
	"sync"
)

const maxMatches = 1000

var errNoMatch = errors.New("the server has no such game")

// A matchKey cannot be guessed, so only someone who was given it can reach the match.
type matchKey string

// A store keeps every match that has been dealt. When it is full, it forgets the one left alone the longest.
type store struct {
	limit int

	mutex   sync.Mutex
	matches map[matchKey]*match
	byUse   []matchKey // the latest last
}

func newStore(limit int) *store {
	return &store{limit: limit, matches: map[matchKey]*match{}}
}

func (s *store) find(key matchKey) (*match, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	m, ok := s.matches[key]
	if !ok {
		return nil, errNoMatch
	}
	s.markUsed(key)
	return m, nil
}

// lacks does not count as a use.
func (s *store) lacks(key matchKey) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.matches[key] == nil
}

func (s *store) add(m *match) matchKey {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key := matchKey(rand.Text())
	s.matches[key] = m
	s.markUsed(key)
	if len(s.byUse) > s.limit {
		delete(s.matches, s.byUse[0])
		s.byUse = s.byUse[1:]
	}
	return key
}

func (s *store) markUsed(key matchKey) {
	s.byUse = append(slices.DeleteFunc(s.byUse, func(k matchKey) bool { return k == key }), key)
}
