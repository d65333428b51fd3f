package luckier

import "github.com/solitaire/solitaire/internal/search"

// This file keeps hints from going in circles, even when they come from several lines that disagree:
//
//	: 2C 8S 7D
//	: 3H 8C
//	: 9H
//
// Here one line wants to lift 8S, so it shuttles 7D to 8C. A line that is planned from there may want to lift 8C
// first, and shuttle 7D straight back.
//
// Steps cannot be taken back, so a circle is all shuttling. It stays within one family: the boards that differ only
// in where their unpinned guests sit. Each family has a reference line, which a search finds from one standard board
// of the family. Everyone who searches with the same work finds the same reference, and it puts the family's
// boards in one order:
//
//  1. The nearer a board is to the reference's first step, counted in shuttles, the lower it is.
//  2. Among boards that are equally near, a guest is lower on a host that the reference leaves in place for longer.
//
// The expert shuttles only downward, so no mix of its lines can come back to a board. Nor is it ever trapped,
// since the way to the reference's first step is all downward.

// A referenceLine sets the order of one family.
type referenceLine struct {
	found  *searcher // which has won, or got some cards home; nil if none can be
	turnOf [64]int   // when each card takes its first step
}

func newReferenceLine(standard *Board, toWin, toClear *search.Budget) *referenceLine {
	d := newDeal(standard)
	verdict, found := findWin(d, toWin)
	if verdict != search.Winnable {
		found = clearWhatCan(d, toClear)
	}
	r, now := &referenceLine{found: found}, *standard
	line := r.line(standard)
	for card := range r.turnOf {
		r.turnOf[card] = len(line) + card // for those that never do
	}
	for turn, m := range line {
		if !now.isShuttle(m) {
			r.turnOf[m.Card] = min(r.turnOf[m.Card], turn)
		}
		now.play(m)
	}
	return r
}

// standard returns the board of the same family in which each unpinned guest in turn has taken the lowest host left.
func (b *Board) standard() Board {
	heads, guests, pinnedDown := b.roles()
	s := *b
	s.tops = (heads | guests) &^ pinnedDown
	for guest := range guests.all {
		if !pinnedDown.Has(b.under[guest]) {
			s.under[guest] = s.bareHosts(guest).lowest()
			s.tops &^= setOf(s.under[guest])
		}
	}
	return s
}

// line returns the reference's steps, with the shuttling that they need from a board of its family.
func (r *referenceLine) line(from *Board) []Move {
	if r.found == nil {
		return withLastSteps(from, nil)
	}
	return withLastSteps(from, r.found.moves(from))
}

// way returns the shuttles that lead to the reference's first step, and then that step. It takes each move from a
// fresh line, so that the way from any board along it is just the rest of it. The comment on seat says why this ends.
func (r *referenceLine) way(from *Board) []Move {
	first := r.line(from)[0]
	if !from.isShuttle(first) {
		return []Move{first}
	}
	return append([]Move{first}, r.way(from.after(first))...)
}

// leadsDown reports whether a shuttle leads to a lower board.
func (r *referenceLine) leadsDown(from *Board, shuttle Move) bool {
	before, after := len(r.way(from)), len(r.way(from.after(shuttle)))
	return after < before || after == before && r.turnOf[shuttle.Host] > r.turnOf[from.under[shuttle.Card]]
}
