package solitaire

import (
	"context"
	"slices"

	"github.com/solitaire/solitaire/internal/luckier"
	"github.com/solitaire/solitaire/internal/search"
)

// This file hands positions of the built-in games to their own packages, and turns the answers into moves.

// tactics is what the package can work out about a game beyond its rules.
type tactics interface {
	// solve is given a position that is not won.
	solve(p Position, b *search.Budget) (search.Verdict, []Move)
	// shortest is like solve, and with a win returns a number of moves that none can go below.
	// If the budget ends first, for any reason, it returns the best so far.
	shortest(p Position, b *search.Budget) (verdict search.Verdict, line []Move, atLeast int)
	// stalled is given a position that is still being played.
	stalled(ctx context.Context, p Position) bool
	safeMove(p Position) (Move, bool)
	// deadlock is given a position whose hidden cards tell nothing of their real order.
	deadlock(p Position) []Card
	// plan returns the expert's line, which repeats no position, or none to resign. It is given a position that
	// is still being played, and whose hidden cards tell nothing of their real order.
	plan(ctx context.Context, p Position, e *ExpertBot) ([]Move, error)
	// isLost is given such a position too, and an expert's MaxWork. True is a proof, whatever the unseen cards are.
	isLost(ctx context.Context, p Position, work int64) bool
}

// A grader is the tactics of a game that has difficulties.
type grader interface {
	// grade is given a position that can be won.
	grade(ctx context.Context, p Position) Difficulty
}

// tacticsFor goes by the exact type, so a variant that embeds a built-in game gets none of its shortcuts.
func tacticsFor(v Variant) tactics {
	switch v.(type) {
	case LuckierThirteen:
		return luckierTactics{}
	case LincolnGreens:
		return lincolnTactics{}
	}
	return generalTactics{}
}

type luckierTactics struct{}

func (luckierTactics) solve(p Position, b *search.Budget) (search.Verdict, []Move) {
	verdict, line := luckier.Solve(luckierBoard(&p), b)
	return verdict, luckierMoves(p, line)
}

func (luckierTactics) shortest(p Position, b *search.Budget) (search.Verdict, []Move, int) {
	verdict, line, atLeast := luckier.Shortest(luckierBoard(&p), b)
	return verdict, luckierMoves(p, line), atLeast
}

func (luckierTactics) stalled(_ context.Context, p Position) bool { return luckierBoard(&p).Stalled() }

func (luckierTactics) isLost(ctx context.Context, p Position, work int64) bool {
	board := luckierBoard(&p)
	verdict, _ := luckier.Solve(board, Solver{MaxWork: work}.orQuick(p).budget(ctx))
	return verdict == search.Unwinnable || board.Stalled() || board.Deadlock() != nil
}

func (luckierTactics) safeMove(p Position) (Move, bool) {
	var board luckier.Board
	layFoundations(&board, &p.table)
	safe := board.Safe()
	for _, card := range p.table.Tops(Tableau) {
		if safe.Has(luckier.Card(card)) {
			return luckierMove(&p.table, luckier.Move{Card: luckier.Card(card)}), true
		}
	}
	return Move{}, false
}

func (luckierTactics) plan(ctx context.Context, p Position, e *ExpertBot) ([]Move, error) {
	return luckierMoves(p, luckier.ExpertLine(ctx, luckierBoard(&p), e.limits(p).MaxWork)), nil
}

func (luckierTactics) deadlock(p Position) (cards []Card) {
	for _, card := range luckierBoard(&p).Deadlock() {
		cards = append(cards, Card(card))
	}
	return cards
}

func (luckierTactics) grade(ctx context.Context, p Position) Difficulty {
	const tries, easyFrom, mediumFrom = 40, 31, 15
	return gradeFor(luckier.QuickWins(ctx, luckierBoard(&p), tries), easyFrom, mediumFrom)
}

// luckierBoard is small enough to be inlined, which keeps the board on its caller's stack.
func luckierBoard(p *Position) *luckier.Board {
	board := new(luckier.Board)
	layLuckier(board, p)
	return board
}

func layFoundations(board *luckier.Board, t *Table) {
	for _, top := range t.Tops(Foundation) {
		board.LayHome(luckier.Card(top))
	}
}

func layLuckier(board *luckier.Board, p *Position) {
	layFoundations(board, &p.table)
	for id := range p.table.Tops(Tableau) {
		under := NoCard
		for _, card := range p.cardsOf(id) {
			board.Lay(luckier.Card(card), luckier.Card(under))
			under = card
		}
	}
}

// luckierMove finds the piles of a move's cards. A card goes home to the first foundation that takes it.
func luckierMove(t *Table, m luckier.Move) Move {
	card := Card(m.Card)
	if m.Host != luckier.NoCard {
		return NewMove(t.pileShowing(Tableau, card), t.pileShowing(Tableau, Card(m.Host)))
	}
	return NewMove(t.pileShowing(Tableau, card), t.pileShowing(Foundation, NewCard(card.Rank()-1, card.Suit())))
}

// luckierMoves keeps even a move that is refused, so that Solve's check of the whole line reports it.
func luckierMoves(p Position, line []luckier.Move) []Move {
	moves := slices.Grow([]Move(nil), len(line))
	for _, m := range line {
		move := luckierMove(&p.table, m)
		_ = p.play(move)
		moves = append(moves, move)
	}
	return moves
}
