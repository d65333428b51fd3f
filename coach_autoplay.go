package solitaire

import "slices"

// This file is the moves that need no thought.

// SafeMove returns a move to a foundation that can never turn a win into a loss, if it knows of one.
// Luckier Thirteen has some, and so does an outside variant that sets [Shortcuts.Safe].
func (p Position) SafeMove() (m Move, ok bool) { return tacticsFor(p.variant).safeMove(p) }

// SafeMove is [Position.SafeMove], as far as the player can tell.
func (v View) SafeMove() (m Move, ok bool) { return v.sorted().SafeMove() }

// Finish returns the rest of a game that needs no more thought. The moves win, and none shows a new card, so they owe
// nothing to the hidden ones. A game that is already won is ok, with no moves.
//
// In a game with foundations, such as Luckier Thirteen, every card must be able to go straight to one. If the game
// has redeals and every card has been seen, as late in Klondike, the moves may also go through the stock and play
// its cards to the tableau. In a game with no foundations, such as Lincoln Greens, just one card must be playable
// at each turn.
func (v View) Finish() (moves []Move, ok bool) {
	p, played, idleRedeals := v.sorted(), 0, 0
	var legal []Move
	for !p.table.won {
		legal = p.AppendMoves(legal[:0])
		m, ok := p.table.obviousMove(legal)
		if goesRound := played > 2*maxCards || idleRedeals > 1; !ok || goesRound || !p.legal(m) {
			return nil, false
		}
		if m.redeals() {
			idleRedeals++
		} else if m != redealMove().reversed() {
			played, idleRedeals = played+1, 0
		}
		p.advance(m)
		moves = append(moves, m)
	}
	return moves, true
}

// obviousMove picks the next move of a finish. It goes by the table alone, so a finish from any position along
// another is the rest of that one.
func (t *Table) obviousMove(legal []Move) (m Move, ok bool) {
	legal = slices.DeleteFunc(legal, func(m Move) bool { return t.reveals(m) || m.From().Kind() == Foundation })
	if t.pileCount(Foundation) == 0 {
		legal = slices.DeleteFunc(legal, Move.usesStock)
		if len(legal) != 1 {
			return Move{}, false
		}
		return legal[0], true
	}
	i := slices.IndexFunc(legal, func(m Move) bool { return m.To().Kind() == Foundation && !m.draws() })
	if i < 0 && t.hasRedeals() && t.unseenTotal() == 0 {
		i = slices.IndexFunc(legal, func(m Move) bool { return m.From() == redealMove().From() || m == redealMove().reversed() })
	}
	if i < 0 {
		return Move{}, false
	}
	return legal[i], true
}

// AutoPlay plays and returns the moves that need no thought: the safe ones, and the finish. Call it after the deal,
// and after each move or Redo. It sees only the View.
//
// It plays nothing straight after a move off a foundation, which it would often only take back. Where it plays what
// Redo would, the rest of the undone moves can still be redone.
func (g *Game) AutoPlay() []Move {
	var played []Move
	for line := g.automatic(); len(line) > 0; line = g.automatic() {
		for _, m := range line {
			err := g.playOrRedo(m)
			if err != nil { // the variant lists a move that it refuses
				return played
			}
			played = append(played, m)
		}
	}
	return played
}

// automatic returns the next moves of AutoPlay: the finish, or else one safe move, or none.
func (g *Game) automatic() []Move {
	if g.orZero().played.peek().From().Kind() == Foundation {
		return nil
	}
	view := g.Position().View()
	if moves, ok := view.Finish(); ok {
		return moves
	}
	if m, ok := view.SafeMove(); ok {
		return []Move{m}
	}
	return nil
}

func (g *Game) playOrRedo(m Move) error {
	if g.undone.peek() == m {
		return g.Redo()
	}
	return g.Play(m)
}

// peek returns the newest move, or the zero Move.
func (s *stepStack) peek() Move {
	if s.size == 0 {
		return Move{}
	}
	return s.newest[(s.size-1)%blockSteps].move()
}

// TakeBack undoes the player's last move, with the automatic moves that followed it. A move counts as automatic if
// [Game.AutoPlay] would have made it, so this works in a game just loaded from a save too. To play them again,
// call Redo and then AutoPlay.
//
// It fails as [Game.Undo] does, also if all the moves so far were automatic, and then changes nothing.
func (g *Game) TakeBack() error {
	for earlier := g.Clone(); ; {
		last := earlier.played.peek()
		err := earlier.Undo()
		if err != nil {
			return err
		}
		if next := earlier.automatic(); len(next) == 0 || next[0] != last {
			*g = *earlier
			return nil
		}
	}
}
