package solitaire

import (
	"context"
	"testing"

	"github.com/solitaire/solitaire/internal/search"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ProveAlone runs the general solver's proof without the hunt, whose wins would hide a fault in it.
func ProveAlone(p Position, states int64) Verdict {
	b := search.NewBudget(context.Background(), states, search.DefaultMemory)
	return Verdict(newReferee(p, b).game.Prove(p.board(), true, b))
}

// HuntAlone runs the general solver's hunt, which tries only the likely moves.
func HuntAlone(p Position, states int64) Verdict {
	b := search.NewBudget(context.Background(), states, search.DefaultMemory)
	verdict, _ := newReferee(p, search.NewBudget(context.Background(), 0, 0)).game.Hunt(p.board(), b)
	return Verdict(verdict)
}

// boastful claims that its line wins.
type boastful struct {
	generalTactics
	line []Move
}

func (b boastful) solve(Position, *search.Budget) (search.Verdict, []Move) {
	return search.Winnable, b.line
}

func TestAFalseWinBecomesAnError(t *testing.T) {
	g, err := NewGame(LincolnGreens{}, 1)
	require.NoError(t, err)
	for want, m := range map[string]Move{
		"does not win":    NewMove(Stock.Pile(1), Waste.Pile(1)),
		"does not replay": NewMove(Waste.Pile(1), Stock.Pile(1)),
	} {
		t.Run(want, func(t *testing.T) {
			solution, err := solveWith(boastful{line: []Move{m}}, g.Position(), search.NewBudget(t.Context(), 1, 1))
			assert.ErrorContains(t, err, want)
			assert.Zero(t, solution)
		})
	}
}

// SearchesMoveAlike reports whether a legal move leads the general searches to the board that the engine reaches.
func SearchesMoveAlike(p Position, m Move) bool {
	r, b := newReferee(p, search.NewBudget(context.Background(), 0, 0)), p.board()
	for _, listed := range r.AppendMoves(nil, &b) {
		if r.move(listed) == m {
			r.game.Play(&b, listed)
		}
	}
	p.replay(m)
	return b == p.board() && r.at(&b).table == p.table
}
