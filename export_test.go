package solitaire

import (
	"context"
	"testing"

	"github.com/solitaire/solitaire/internal/search"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ProveAlone runs the general solver's proof without the hunt, whose wins would hide a fault in it.
func ProveAlone(p Position, states int) Verdict {
	b := search.NewBudget(context.Background(), int64(states), search.DefaultMemory)
	s := newProof(p, wins, b)
	s.safe, s.byScore = safeClaim(p.Variant()), true
	return Verdict(s.run(states))
}

// OnlyShuttles is the built-in games' meaning of Stalled, as the general search proves it.
func OnlyShuttles(p Position) bool {
	return p.Status() == Playing && generalTactics{}.stalled(context.Background(), p)
}

// HuntAlone runs the general solver's first hunt, which tries only the likely moves.
func HuntAlone(p Position, states int) Verdict {
	b := search.NewBudget(context.Background(), int64(states), search.DefaultMemory)
	return Verdict(newGuesser(p, b).newHunt(p, huntStyle{}, nil, b).run(states))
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
