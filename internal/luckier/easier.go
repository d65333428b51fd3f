package luckier

import (
	"cmp"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// Most losses come from a shortage of hosts in a few ranks, while the other ranks only multiply the states.
// In an easier game just some ranks are scarce. In the rest, a host that has ever been in play takes any number
// of guests, and pins nothing. Every real line is also a line of an easier game, whichever ranks are scarce, so a
// loss there is a proof. A win there proves nothing.
//
// Each scarce rank about doubles a proof, while a win is mostly found at once. So the game to search is one that
// a short look does not win, but that is won with any rank less. This file looks for such games.

// searcherBytes is charged for each easier game, apart from what it remembers.
const searcherBytes = 512

type easierGames struct {
	deal   *deal
	budget *search.Budget

	won        []CardSet             // sets of scarce ranks with which the game is won, and so with any part of one
	tried      map[CardSet]*searcher // by their scarce ranks
	candidates []*searcher
	pared      int // how often pare has run
}

// refute searches about the given number of states, and reports whether an easier game is lost.
func (e *easierGames) refute(states int64) bool {
	end := e.budget.Used() + states
	lost := e.pare()
	if lost {
		return true
	}
	for e.budget.Used() < end && !e.budget.Exhausted() {
		e.candidates = slices.DeleteFunc(e.candidates, func(s *searcher) bool { return e.isWon(s.scarce) })
		if len(e.candidates) > 0 {
			lost = e.giveTurn(slices.MinFunc(e.candidates, compareClaims)) == search.Unwinnable
		} else {
			lost = e.pare()
		}
		if lost || len(e.candidates) == 0 {
			return lost
		}
	}
	return false
}

// compareClaims sorts first the game whose turn it is. Each further scarce rank cuts a game's share of turns to a quarter.
func compareClaims(a, b *searcher) int {
	weighed := func(s *searcher) int64 { return (s.restarts + 1) << (2 * s.scarce.size() / suitCount) }
	return cmp.Compare(weighed(a), weighed(b))
}

// pare starts from the real game and eases one rank after another, but takes each back if a short look then wins.
// What is left is a candidate. It reports whether it came upon a loss on the way.
func (e *easierGames) pare() (lost bool) {
	var candidate *searcher
	scarce := hostRanks
	for _, rank := range e.nextOrder() {
		fewer := scarce &^ ranksFrom(rank, rank)
		if fewer == 0 || e.isWon(fewer) {
			continue
		}
		s, verdict := e.look(fewer)
		switch verdict {
		case search.Unwinnable:
			return true
		case search.Unknown:
			scarce, candidate = fewer, s
		}
	}
	if candidate != nil && !slices.Contains(e.candidates, candidate) {
		e.candidates = append(e.candidates, candidate)
	}
	return false
}

// nextOrder returns the order in which pare eases the ranks. Each call picks a different rank to come last. The ranks
// below it come first, going up, and then those above it, going down. With the ten last, the order is
// 2 3 4 5 6 7 8 9 K Q J 10. So neighbours stay scarce longest, and it is mostly neighbours that run short together.
func (e *easierGames) nextOrder() []Rank {
	const stride = 7 // which comes to each of the 12 in turn
	order := []Rank{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}
	slices.Reverse(order[len(order)-1-e.pared*stride%len(order):])
	e.pared++
	return order
}

// look gives a game its first turn, unless it has had it.
func (e *easierGames) look(scarce CardSet) (*searcher, search.Verdict) {
	if s := e.tried[scarce]; s != nil {
		return s, search.Unknown
	}
	if e.tried == nil {
		e.tried = map[CardSet]*searcher{}
	}
	e.budget.Claim(searcherBytes)
	s := newSearcher(e.deal, e.budget, scarce)
	e.tried[scarce] = s
	return s, e.giveTurn(s)
}

func (e *easierGames) giveTurn(s *searcher) search.Verdict {
	verdict := s.run(1)
	if verdict == search.Winnable {
		e.won = append(e.won, s.scarce)
	}
	return verdict
}

func (e *easierGames) isWon(scarce CardSet) bool {
	return slices.ContainsFunc(e.won, func(won CardSet) bool { return scarce&^won == 0 })
}
