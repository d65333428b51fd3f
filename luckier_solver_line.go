package solitaire

import "slices"

// This file turns the steps that a search found into moves, by putting in the shuffling of guests between them.

// moves returns the line of a search of the real game that has reached its goal.
func (s *luckierSearch) moves(start Position) []Move {
	// From the end backward, keep the seatings from which the rest of the line can be played.
	wanted := anyPlan()
	for i := range s.line {
		turn := &s.line[i]
		turn.needs.narrow(&turn.node.plan)
		turn.needs.narrow(&wanted)
		for rank := Two; rank <= King; rank++ {
			wanted[rank] = s.seatings.loosen(turn.needs[rank], turn.node.pinned[rank])
		}
	}
	m := luckierMover{now: start}
	m.playSafeMoves()
	for _, turn := range slices.Backward(s.line) {
		card, host := turn.step.card, NoCard
		for rank := King; rank >= Two; rank-- { // downward, since seating one rank unseats those below
			chosen := m.seat(s.seatings, &turn, rank)
			if !turn.step.home && rank == card.Rank()+1 {
				host = chosen.hostOf(card)
			}
		}
		m.put(card, host)
		m.playSafeMoves()
	}
	return withoutLoops(start, m.line)
}

func (s seating) hostOf(guest Card) Card {
	return NewCard(guest.Rank()+1, Clubs+Suit(s[guest%suitCount]))
}

// A luckierMover plays moves that are given in terms of cards.
type luckierMover struct {
	now  Position
	line []Move
}

// seat moves the guests of one rank into the seating that the turn allows with the fewest changes.
func (m *luckierMover) seat(t *seatingTables, turn *luckierTurn, rank Rank) (best seating) {
	guests := turn.node.moved & ranksFrom(rank-1, rank-1)
	fewest := suitCount + 1
	for allowed := turn.needs[rank]; allowed != 0; allowed &= allowed - 1 {
		candidate := t.all[allowed.first()]
		misplaced := m.misplaced(guests, candidate)
		if misplaced.suits(rank-1)&turn.node.pinned[rank] == 0 && misplaced.size() < fewest {
			best, fewest = candidate, misplaced.size()
		}
	}
	for ; guests != 0; guests &= guests - 1 {
		if guest := guests.lowest(); m.cardOn(best.hostOf(guest)) != guest {
			m.put(guest, best.hostOf(guest))
		}
	}
	return best
}

func (m *luckierMover) misplaced(guests cardSet, s seating) (set cardSet) {
	for ; guests != 0; guests &= guests - 1 {
		if guest := guests.lowest(); m.cardOn(s.hostOf(guest)) != guest {
			set |= setOf(guest)
		}
	}
	return set
}

// find returns a card's pile and the card on it, if any.
func (m *luckierMover) find(card Card) (pile PileID, cover Card) {
	for id := range m.now.table.Tops(Tableau) {
		cards := m.now.cardsOf(id)
		if i := slices.Index(cards, card); i >= 0 && i+1 < len(cards) {
			return id, cards[i+1]
		} else if i >= 0 {
			return id, NoCard
		}
	}
	return PileID{}, NoCard
}

func (m *luckierMover) cardOn(card Card) Card {
	_, cover := m.find(card)
	return cover
}

// bare clears a card that is not pinned down, and returns its pile.
func (m *luckierMover) bare(card Card) PileID {
	pile, cover := m.find(card)
	if cover != NoCard {
		m.put(cover, m.spareHost(cover))
	}
	return pile
}

// spareHost returns a bare card that the given one could go on.
func (m *luckierMover) spareHost(card Card) Card {
	for _, top := range m.now.table.Tops(Tableau) {
		if top.Rank() == card.Rank()+1 {
			return top
		}
	}
	return NoCard
}

// put moves a card onto a host, or home if the host is NoCard, after clearing both.
func (m *luckierMover) put(card, host Card) {
	to := foundationFor(&m.now.table, card)
	if host != NoCard {
		to = m.bare(host)
	}
	m.play(NewMove(m.bare(card), to))
}

func (m *luckierMover) playSafeMoves() {
	for move, ok := (luckierTactics{}).safeMove(m.now); ok; move, ok = (luckierTactics{}).safeMove(m.now) {
		m.play(move)
	}
}

// play keeps even a move that is refused, so that Solve's check of the whole line reports it.
func (m *luckierMover) play(move Move) {
	_ = m.now.play(move)
	m.line = append(m.line, move)
}

// withoutLoops cuts from a line each stretch that returns to an earlier position.
func withoutLoops(p Position, line []Move) (short []Move) {
	lastVisit := map[Position]int{p: 0}
	now := p
	for i, move := range line {
		now, _ = now.Play(move)
		lastVisit[now] = i + 1
	}
	for i := lastVisit[p]; i < len(line); i = lastVisit[p] {
		short = append(short, line[i])
		p, _ = p.Play(line[i])
	}
	return short
}
