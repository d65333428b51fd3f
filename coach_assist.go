package solitaire

import (
	"context"
	"slices"
)

// Stalled reports whether nothing but shuffling is left, although the Status is Playing. It is a proof that the game
// is lost, so a frontend can say that it is over.
//
// In the built-in games it means that every move within reach can be taken straight back, and it is exact and cheap.
// An outside variant is also stalled if no line of play wins, shows a new card or raises the score. That takes a
// search, which answers false if it is not done in 25,000 states, or about a quarter of a second.
func (p Position) Stalled() bool {
	return p.Status() == Playing && tacticsFor(p.variant).stalled(context.Background(), p)
}

// Stalled is [Position.Stalled], as far as the player can tell.
func (v View) Stalled() bool { return v.sorted().Stalled() }

// Deadlock returns a few cards that hold each other up, so that none of them can ever reach a foundation, such as
// a king and a lower card of its suit beneath it. Any card that one of them could move onto is home already, or lies
// beneath one of them. They are in ascending order, for a frontend to light.
//
// A deadlock proves that the game is lost, and takes microseconds to find, so it can be asked for after every move.
// Nil proves nothing: a few losses show only in a search. Only Luckier Thirteen has deadlocks.
func (v View) Deadlock() []Card { return tacticsFor(v.variant).deadlock(v.sorted()) }

// Tap returns the move that a player means by touching a pile, and finds one whenever the pile has a legal move.
// The card goes to a foundation if it can. Otherwise it goes on the next pile that takes it, counting round from
// its own, so tapping a card again and again brings it to each in turn. An empty pile or a cell is the last resort.
// Of the runs that could go to the same sort of pile, it takes the longest. In a game with runs in which suits matter,
// such as Spider, a card of its own suit comes first, and then one of its colour, since those are what runs are made of.
//
// A tap on the empty stock is the redeal, and so is one on a waste that has no other move.
// If there is no move, the error is a [*MoveError] that says why: of the likeliest move, such as a run that fits a pile
// but is too long, or else that the card has nowhere to go.
func (v View) Tap(from PileID) (Move, error) {
	m, err := v.tap(source{pile: from})
	if err != nil && from == redealMove().From() && v.legal(redealMove()) {
		return redealMove(), nil
	}
	return m, err
}

// TapRun is [View.Tap] for a player who touches one card: it moves exactly that card and those on it, which number
// cards in all. It is what a frontend needs where runs are spread out. With 1 it serves for the stock too, and a tap
// on the waste is never a redeal.
func (v View) TapRun(from PileID, cards int) (Move, error) {
	if cards < 1 {
		return Move{}, v.table.refuse(NewMove(from, PileID{}), v.table.obstacle(NewRun(from, from, cards)), "")
	}
	return v.tap(source{from, cards})
}

func (v *View) tap(from source) (Move, error) {
	if !v.table.has(from.pile) {
		return Move{}, v.whyNot(NewMove(from.pile, PileID{}))
	}
	w := v.table.wishFrom(from)
	moves := slices.DeleteFunc(v.AppendMoves(nil), func(m Move) bool { return !w.allows(m) })
	if len(moves) == 0 {
		return Move{}, v.whyNone(w)
	}
	return slices.MinFunc(moves, func(a, b Move) int { return slices.Compare(v.table.tapRank(a), v.table.tapRank(b)) }), nil
}

// tapRank sorts first the moves that a tap is likelier to mean.
func (t *Table) tapRank(m Move) []int {
	const home, onACard, emptyPile, cell = 0, 1, 2, 3
	target, place := onACard, int(m.To().code)
	switch {
	case m.To().Kind() == Foundation:
		target = home
	case m.To().Kind() == Cell:
		target = cell
	case t.Len(m.To()) == 0:
		target = emptyPile
	case comparePiles(m.To(), m.From()) < 0:
		place += 256 // reached only by counting round
	}
	return []int{target, -m.Len(), t.suitGap(m), place}
}

// suitGap is less the likelier it is that a move's cards and the card that they go on could move on as one run.
func (t *Table) suitGap(m Move) int {
	card, host := t.Under(m.From(), m.Len()-1), t.Top(m.To())
	switch {
	case t.runsFrom(m.To().Kind()) == 0 || t.shortcuts&anySuit != 0 || card.Suit() == host.Suit():
		return 0
	case card.Color() == host.Color():
		return 1
	}
	return 2
}
