package solitaire_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solitaire/solitaire"
)

// A model is either game in strings and slices, written from the rules alone, for the engine to be compared with.
type model struct {
	lincoln, strict bool
	piles           map[string][]string // by name, top card last
}

func modelOf(p solitaire.Position) model {
	m := model{lincoln: p.Variant() != luckier, strict: p.Variant() == strict, piles: map[string][]string{}}
	for pile := range p.Piles() {
		m.piles[pile.ID().String()] = []string{}
		for card := range pile.Cards() {
			m.piles[pile.ID().String()] = append(m.piles[pile.ID().String()], card.String())
		}
	}
	return m
}

func names(prefix string, count int) (list []string) {
	for i := range count {
		list = append(list, fmt.Sprint(prefix, i+1))
	}
	return list
}

func (m model) columns() []string {
	if m.lincoln {
		return names("t", 12)
	}
	return names("t", 13)
}

// top returns rank 0 for an empty pile.
func (m model) top(name string) (rank int, suit byte) {
	pile := m.piles[name]
	if len(pile) == 0 {
		return 0, 0
	}
	return 1 + strings.IndexByte("A23456789TJQK", pile[len(pile)-1][0]), pile[len(pile)-1][1]
}

func (m model) inTableau() (n int) {
	for _, name := range m.columns() {
		n += len(m.piles[name])
	}
	return n
}

func (m model) score() int {
	if m.lincoln {
		return 144 - m.inTableau()
	}
	return 52 - m.inTableau()
}

func (m model) moves() (moves []string) {
	switch {
	case m.inTableau() == 0:
		return nil
	case m.lincoln:
		return m.lincolnMoves()
	}
	for _, from := range m.columns() {
		rank, suit := m.top(from)
		if rank == 0 {
			continue
		}
		for _, to := range names("f", 4) {
			if r, s := m.top(to); r == 0 && rank == 1 || r > 0 && rank == r+1 && suit == s {
				moves = append(moves, from+"-"+to)
			}
		}
		for _, to := range m.columns() {
			if r, _ := m.top(to); r == rank+1 {
				moves = append(moves, from+"-"+to)
			}
		}
	}
	return moves
}

func (m model) lincolnMoves() (moves []string) {
	onWaste, _ := m.top("w")
	for _, from := range m.columns() {
		if rank, _ := m.top(from); rank > 0 && onWaste > 0 && slices.Contains([]int{-12, -1, 1, 12}, rank-onWaste) {
			moves = append(moves, from+"-w")
		}
	}
	if len(m.piles["s"]) > 0 && !(m.strict && len(moves) > 0) {
		moves = append(moves, "s-w")
	}
	return moves
}

func (m model) status() solitaire.Status {
	switch {
	case m.inTableau() == 0:
		return solitaire.Won
	case len(m.moves()) == 0:
		return solitaire.Lost
	}
	return solitaire.Playing
}

func (m model) play(move string) {
	from, to, _ := strings.Cut(move, "-")
	last := len(m.piles[from]) - 1
	m.piles[to], m.piles[from] = append(m.piles[to], m.piles[from][last]), m.piles[from][:last]
}
