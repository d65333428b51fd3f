package solitaire

import (
	"cmp"
	"context"
	"slices"
)

// Stalled reports whether only back-and-forth moves remain: the Status is Playing, but no line of play wins or
// changes anything for good. A frontend can then tell the player that the game is dead.
//
// For the built-in games it is exact and cheap. For an outside variant it visits the positions within reach, and
// answers false if there are more than 20,000, or if some move cannot be taken straight back.
func (p Position) Stalled() bool {
	return p.Status() == Playing && tacticsFor(p.variant).stalled(context.Background(), p)
}

// Stalled is [Position.Stalled], as far as the player can tell.
func (v View) Stalled() bool { return v.sorted().Stalled() }

// SafeMove returns a move to a foundation that can never turn a win into a loss, if it knows of one.
// A frontend can play these automatically until there are no more. Only Luckier Thirteen has any.
func (p Position) SafeMove() (m Move, ok bool) { return tacticsFor(p.variant).safeMove(p) }

// SafeMove is [Position.SafeMove], as far as the player can tell.
func (v View) SafeMove() (m Move, ok bool) { return v.sorted().SafeMove() }

// Tap returns the move that a player means by touching a pile, and finds one whenever the pile has a legal move.
// The card goes to a foundation if it can. Otherwise it goes on the next pile that takes it, counting round from
// its own, so tapping a card again and again brings it to each in turn. An empty pile or a cell is the last resort.
//
// If the card cannot move, the error matches [ErrIllegalMove] and says why.
func (v View) Tap(from PileID) (Move, error) {
	if !v.table.has(from) {
		return Move{}, v.whyNot(NewMove(from, PileID{}))
	}
	moves := slices.DeleteFunc(v.AppendMoves(nil), func(m Move) bool { return m.From() != from })
	if len(moves) == 0 {
		return Move{}, v.whyNone([]PileID{from}, slices.Collect(v.table.ids))
	}
	return slices.MinFunc(moves, func(a, b Move) int {
		return cmp.Or(cmp.Compare(v.tapPreference(a), v.tapPreference(b)), comparePiles(a.To(), b.To()))
	}), nil
}

// tapPreference is lower for the moves that a tap is likelier to mean.
func (v View) tapPreference(m Move) int {
	switch to := m.To(); {
	case to.Kind() == Foundation:
		return 0
	case to.Kind() == Cell:
		return 4
	case v.table.Len(to) == 0:
		return 3
	case comparePiles(to, m.From()) < 0:
		return 2
	}
	return 1
}

// Finish returns the rest of a game that needs no more thought, for a frontend to play by itself. The moves win,
// and none is a draw, so they owe nothing to the hidden cards. A game that is already won is ok, with no moves.
//
// In a game with foundations, such as Luckier Thirteen, every card must be able to go straight to one.
// In any other, such as Lincoln Greens, just one card must be playable at each turn.
func (v View) Finish() (moves []Move, ok bool) {
	p, hasFoundations := v.sorted(), v.table.pileCount(Foundation) > 0
	unwanted := func(m Move) bool {
		return m.draws() || m.From().Kind() == Foundation || hasFoundations && m.To().Kind() != Foundation
	}
	var choices []Move
	for !p.table.won {
		choices = slices.DeleteFunc(p.AppendMoves(choices[:0]), unwanted)
		needsThought, goesRound := len(choices) == 0 || len(choices) > 1 && !hasFoundations, len(moves) == maxCards
		if needsThought || goesRound || p.play(choices[0]) != nil {
			return nil, false
		}
		moves = append(moves, choices[0])
	}
	return moves, true
}
