package solitaire

// This file answers the quick questions that a frontend asks after every move.

func (luckierTactics) stalled(p Position) bool { return luckierProgress(&p) == 0 }

// luckierProgress returns the cards that can make a move with no way back, once guests are shuffled out of the way.
func luckierProgress(p *Position) cardSet {
	deal := newLuckierDeal(p)
	s := &deal.start
	room := roomy(s.hosts(), s.moved)
	var pinnedDown cardSet
	for guests := s.moved; guests != 0; guests &= guests - 1 { // lowest rank first, as pins spread upward
		if guest, host := guests.lowest(), deal.under[guests.lowest()]; !room.has(host) || pinnedDown.has(guest) {
			pinnedDown |= setOf(host)
		}
	}
	return s.hosts() &^ pinnedDown & (nextUp(s.home) | s.heads&(room>>oneRank))
}

func (luckierTactics) safeMove(p Position) (Move, bool) {
	home := cardsAtHome(&p)
	safe := nextUp(home) & safeToHome(home)
	for id, card := range p.table.Tops(Tableau) {
		if safe.has(card) {
			return NewMove(id, foundationFor(&p.table, card)), true
		}
	}
	return Move{}, false
}

// foundationFor returns the first foundation that takes a card.
func foundationFor(t *Table, card Card) PileID {
	for id, top := range t.Tops(Foundation) {
		if continuesFoundation(card, top) {
			return id
		}
	}
	return PileID{}
}
