package luckier

import "slices"

// This file turns the steps that a search found into moves, by putting in the shuttling of guests between them.

// moves returns the line of a search of the real game that has reached its goal. It starts from the board that was
// searched, or any that shuttling can make of it.
func (s *searcher) moves(from *Board) []Move {
	// From the end backward, keep the seatings from which the rest of the line can be played.
	wanted := anyPlan()
	for i := range s.line {
		turn := &s.line[i]
		turn.needs.narrow(&turn.node.plan)
		turn.needs.narrow(&wanted)
		for rank := two; rank <= king; rank++ {
			wanted[rank] = s.seatings.loosen(turn.needs[rank], turn.node.pinned[rank])
		}
	}
	m := mover{now: *from}
	m.playSafeMoves()
	for _, turn := range slices.Backward(s.line) {
		card, host := turn.step.card, NoCard
		for rank := king; rank >= two; rank-- { // downward, since seating one rank unseats those below
			chosen := m.seat(s.seatings, &turn, rank)
			if !turn.step.home && rank == card.rank()+1 {
				host = chosen.hostOf(card)
			}
		}
		m.put(card, host)
		m.playSafeMoves()
	}
	return m.line
}

// A mover plays moves and keeps them, and shuttles guests out of the way as they need.
type mover struct {
	now  Board
	line []Move
}

// seat moves the guests of one rank into the first of the allowed seatings that need the fewest changes.
//
// It also gets there if it is started afresh after each move. No move disturbs a guest that is in its place or on a
// higher rank, so a fresh start either goes on with the same seating or turns to one that it prefers.
func (m *mover) seat(t *seatingTables, turn *turn, rank Rank) (best seating) {
	guests := turn.node.guests & ranksFrom(rank-1, rank-1)
	fewest := suitCount + 1
	for allowed := turn.needs[rank]; allowed != 0 && fewest > 0; allowed &= allowed - 1 {
		candidate := t.all[allowed.first()]
		misplaced := m.misplaced(guests, candidate)
		if misplaced.suits(rank-1)&turn.node.pinned[rank] == 0 && misplaced.size() < fewest {
			best, fewest = candidate, misplaced.size()
		}
	}
	for guest := range guests.all {
		if m.now.under[guest] != best.hostOf(guest) {
			m.put(guest, best.hostOf(guest))
		}
	}
	return best
}

func (m *mover) misplaced(guests CardSet, s seating) (set CardSet) {
	for guest := range guests.all {
		if m.now.under[guest] != s.hostOf(guest) {
			set |= setOf(guest)
		}
	}
	return set
}

// bare shuttles away the guest on a host, if it has one. The guest must not be pinned.
func (m *mover) bare(host Card) {
	for guest := range ranksFrom(host.rank()-1, host.rank()-1).all {
		if m.now.under[guest] == host {
			m.put(guest, m.now.bareHosts(guest).lowest())
		}
	}
}

// put moves a card onto a host, or home if the host is NoCard, after baring both.
func (m *mover) put(card, host Card) {
	if host != NoCard {
		m.bare(host)
	}
	m.bare(card)
	m.play(Move{card, host})
}

func (m *mover) playSafeMoves() {
	for safe := m.now.tops & m.now.Safe(); safe != 0; safe = m.now.tops & m.now.Safe() {
		m.play(Move{safe.lowest(), NoCard})
	}
}

func (m *mover) play(moves ...Move) {
	for _, move := range moves {
		m.now.play(move)
	}
	m.line = append(m.line, moves...)
}
