package solitaire

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/general"
	"github.com/solitaire/solitaire/internal/search"
)

// This file hands positions of outside variants to the package general, and answers its questions about their rules.

// generalTactics knows nothing of a game but its layout and what its rules answer.
type generalTactics struct{}

func (generalTactics) solve(p Position, b *search.Budget) (search.Verdict, []Move) {
	r := newReferee(p, b)
	verdict, line := r.game.Solve(p.board(), b)
	return verdict, r.moves(line)
}

func (generalTactics) shortest(p Position, b *search.Budget) (search.Verdict, []Move, int) {
	r := newReferee(p, b)
	verdict, line, atLeast := r.game.Shortest(p.board(), b)
	return verdict, r.moves(line), atLeast
}

const stallStates = 25_000

func (generalTactics) stalled(ctx context.Context, p Position) bool {
	return stalledWithin(ctx, p, stallStates)
}

func stalledWithin(ctx context.Context, p Position, states int64) bool {
	b := search.NewBudget(ctx, states, quickMemory)
	return newReferee(p, b).game.Stalled(p.board(), b)
}

// isLost visits the same boards as stalled, but does not stop for a higher score. So it proves all that Stalled does.
func (generalTactics) isLost(ctx context.Context, p Position, _ int64) bool {
	b := search.NewBudget(ctx, stallStates, quickMemory)
	return newReferee(p, b).game.IsDeadEnd(p.board(), stallStates, b)
}

func (generalTactics) safeMove(p Position) (Move, bool) {
	if p.variant == nil {
		return Move{}, false
	}
	if safe := safeClaim(p.Variant()); safe != nil {
		for _, m := range p.AppendMoves(nil) {
			if m.To().Kind() == Foundation && m.From().Kind() != Foundation && safe(p.table, m) {
				return m, true
			}
		}
	}
	return Move{}, false
}

func (generalTactics) deadlock(Position) []Card { return nil }

func (generalTactics) plan(ctx context.Context, p Position, e *ExpertBot) ([]Move, error) {
	r, expert := newGeneralExpert(ctx, p, e)
	line := expert.Plan(p.board(), e.trailTo(p.View()))
	return r.moves(line), cmp.Or(r.budget.Err(), expert.Err)
}

// hint rebuilds from a game's history what a bot that had played it would remember.
func (generalTactics) hint(ctx context.Context, g *Game, e *ExpertBot) (Hint, error) {
	const longestMemory = 2000 // far more moves than hints take to show a new card or to end
	var history []board.Board
	remember := func(p Position) {
		seen := p.View().sorted()
		history = append(history, seen.board())
	}
	left := g.Len()
	for turn := range g.History() {
		if turn.Before.table.reveals(turn.Move) {
			history = nil
		} else if left <= longestMemory {
			remember(turn.Before)
		}
		left--
	}
	remember(g.Position())
	r, expert := newGeneralExpert(ctx, g.Position().View().sorted(), e)
	line, isLost := expert.Hint(history)
	return Hint{r.moves(line), isLost}, cmp.Or(r.budget.Err(), expert.Err)
}

func newGeneralExpert(ctx context.Context, p Position, e *ExpertBot) (*referee, *general.Expert) {
	r, limits := newReferee(p, search.NewBudget(ctx, 0, 0)), e.limits(p)
	return r, &general.Expert{Game: &r.game, Context: ctx, Work: limits.MaxWork, Memory: limits.MaxMemory, Seed: e.seed}
}

// board returns a position as the searches hold it.
func (p *Position) board() board.Board {
	stock := p.table.stockState()
	b := board.Board{Starts: p.table.starts, Redeals: stock.redeals, Seen: stock.seen}
	for i, card := range p.cards {
		b.Cards[i] = board.Card(card)
	}
	return b
}

// A referee is the general.Rules of a variant. A search asks several questions about each board, so the referee keeps
// the Table of the last one.
type referee struct {
	game   general.Game
	ids    []PileID // by slot
	safe   func(Table, Move) bool
	budget *search.Budget // which it fails if the variant lists a move that cannot be made

	last   board.Board
	rules  surface
	listed []Move
	lists  int64 // that it has made
}

func newReferee(p Position, b *search.Budget) *referee {
	t := &p.table
	r := &referee{ids: slices.Collect(t.ids), safe: safeClaim(p.Variant()), budget: b, last: p.board(), rules: p.surface}
	r.game.Rules = r
	r.game.Layout = board.Layout{Decks: int(t.decks), Draw: t.drawSize(), AceUp: t.shortcuts&aceUp != 0, AnySuit: t.shortcuts&anySuit != 0}
	for i, piles := range r.game.Kinds() {
		k := Stock + Kind(i)
		*piles = board.Kind{
			First: t.firstSlot[k], End: t.firstSlot[k+1], AnyOrder: t.shortcuts.anyOrder(k),
			To: t.slotsOf(t.routesFrom(k)), RunsTo: t.slotsOf(t.runsFrom(k)),
		}
	}
	return r
}

// at returns the rules, with the Table of a board.
func (r *referee) at(b *board.Board) *surface {
	if t := &r.rules.table; r.last != *b {
		r.last, t.starts = *b, b.Starts
		show(t, &b.Cards, stockState{b.Redeals, b.Seen})
		t.won = false
		t.won = r.rules.variant.Won(*t)
	}
	return &r.rules
}

func (r *referee) move(m board.Move) Move { return NewRun(r.ids[m.From], r.ids[m.To], int(m.Cards)) }

func (r *referee) moves(line []board.Move) (moves []Move) {
	for _, m := range line {
		moves = append(moves, r.move(m))
	}
	return moves
}

// AppendMoves holds only its first lists to the variant's Check, which would slow a long search.
// A win with a later fault in it is caught when it is replayed.
func (r *referee) AppendMoves(dst []board.Move, b *board.Board) []board.Move {
	const checkedLists = 1000
	s := r.at(b)
	r.listed, r.lists = s.AppendMoves(r.listed[:0]), r.lists+1
	for _, m := range r.listed {
		if !s.table.allows(m) || r.lists <= checkedLists && !s.rulesAllow(m) {
			r.budget.Fail(fmt.Errorf("%s lists the move %v, but refuses it: %w", s.variant.Name(), m, s.whyNot(m)))
			continue
		}
		from, _ := s.table.slot(m.From())
		to, _ := s.table.slot(m.To())
		dst = append(dst, board.Move{From: uint8(from), To: uint8(to), Cards: uint8(m.Len())})
	}
	return dst
}

func (r *referee) Allows(b *board.Board, m board.Move) bool { return r.at(b).legal(r.move(m)) }
func (r *referee) Won(b *board.Board) bool                  { return r.at(b).table.won }
func (r *referee) Score(b *board.Board) int                 { return r.at(b).Score() }

func (r *referee) IsSafe(b *board.Board, m board.Move) bool {
	return r.safe != nil && r.safe(r.at(b).table, r.move(m))
}
