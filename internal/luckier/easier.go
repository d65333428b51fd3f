package luckier

import (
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

	won   []CardSet             // sets of scarce ranks with which the game is won, and so with any part of one
	tried map[CardSet]*searcher // by their scarce ranks
	pared int                   // how often pare has run
}

// refute searches about the given number of states, and reports whether an easier game is lost.
func (e *easierGames) refute(states int64) (lost bool) {
	for end := e.budget.Used() + states; !lost && e.budget.Used() < end && !e.budget.Exhausted(); {
		game := e.pare()
		if game == nil {
			return false
		}
		lost = e.giveTurn(game, states) == search.Unwinnable
	}
	return lost
}

// pare starts from the real game and eases one rank after another, but takes each back if a short look then wins.
// It returns the game that is left, or the first that it finds lost, or nil if no rank can be eased.
func (e *easierGames) pare() (game *searcher) {
	scarce := hostRanks
	for _, rank := range e.nextOrder() {
		fewer := scarce &^ ranksFrom(rank, rank)
		if fewer == 0 || slices.ContainsFunc(e.won, func(won CardSet) bool { return fewer&^won == 0 }) {
			continue
		}
		s, verdict := e.look(fewer)
		switch verdict {
		case search.Unwinnable:
			return s
		case search.Unknown:
			scarce, game = fewer, s
		}
	}
	return game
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
	e.budget.Claim(searcherBytes)
	s := newSearcher(e.deal, e.budget, scarce)
	e.tried[scarce] = s
	return s, e.giveTurn(s, 1)
}

func (e *easierGames) giveTurn(s *searcher, states int64) search.Verdict {
	verdict := s.run(states)
	if verdict == search.Winnable {
		e.won = append(e.won, s.scarce)
	}
	return verdict
}
