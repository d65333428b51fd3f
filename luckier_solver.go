package solitaire

// luckierTactics is the tuned reasoning for Luckier Thirteen. docs/solver.md explains it layer by layer.
type luckierTactics struct{}

// solve takes turns between a search of the real game and searches of easier ones, with more work each round.
// A lost deal is mostly lost for want of hosts in a few ranks, which an easier game shows far sooner.
func (luckierTactics) solve(p Position, b *budget) (Verdict, []Move) {
	deal := newLuckierDeal(&p)
	if deal.reachable(&deal.start, allCards) != allCards {
		return Unwinnable, nil
	}
	exact := newLuckierSearch(deal, b, Two, King)
	var easier easierGames
	for states := int64(statesPerRestart); !b.exhausted(); states += states / 2 {
		switch exact.run(states) {
		case Winnable:
			return Winnable, exact.moves(p)
		case Unwinnable:
			return Unwinnable, nil
		}
		if easier.refute(deal, b, states/8) {
			return Unwinnable, nil
		}
	}
	return Unknown, nil
}

// easierGames keeps, for each rank, the search of the shortest run of scarce ranks from there not known to be winnable.
type easierGames struct {
	searches   [King + 1]*luckierSearch
	winnableTo [King + 1]Rank
}

// refute gives each search a turn, and reports whether one has ended in a loss.
func (e *easierGames) refute(deal *luckierDeal, b *budget, states int64) bool {
	for low := Two; low <= King; low++ {
		e.winnableTo[low] = max(e.winnableTo[low], e.winnableTo[low-1], low-1) // a part of a winnable run is winnable
		for high := e.winnableTo[low] + 1; high <= King && (low > Two || high < King); high++ {
			if e.searches[low] == nil || e.searches[low].high != high {
				e.searches[low] = newLuckierSearch(deal, b, low, high)
			}
			if verdict := e.searches[low].run(states); verdict == Unwinnable {
				return true
			} else if verdict == Unknown {
				break
			}
			e.winnableTo[low] = high
		}
	}
	return false
}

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
	home := allCards
	for id := range p.table.Tops(Tableau) {
		for _, card := range p.cardsOf(id) {
			home &^= setOf(card)
		}
	}
	safe := nextUp(home) & safeToHome(home)
	for id, card := range p.table.Tops(Tableau) {
		if safe.has(card) {
			return Move{id, foundationFor(&p.table, card)}, true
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
