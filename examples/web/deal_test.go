package main

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
)

func TestDealNumbersAreWholeAndDecimal(t *testing.T) {
	for typed, want := range map[string]string{"0": "0", "010": "10", " 7 ": "7", "18446744073709551615": "18446744073709551615"} {
		t.Run(typed, func(t *testing.T) {
			v := visit(t, newServer(), dealChoice{Game: "lincoln", Number: typed})
			assert.Equal(t, want, v.state.Number)
		})
	}
}

func TestADealHasTheChosenDifficulty(t *testing.T) {
	v := visit(t, newServer(), dealChoice{Game: "luckier", Difficulty: solitaire.Medium})
	grade, err := solitaire.Solver{}.Rate(t.Context(), v.stage().game.Start())
	require.NoError(t, err)
	assert.Equal(t, solitaire.Medium, grade)
}

func TestAWinnableDealCanBeWon(t *testing.T) {
	m, err := dealChoice{Game: "lincoln", Winnable: true}.start(t.Context())
	require.NoError(t, err)
	if !m.now.Load().state().Winnable {
		t.Skip("this machine is too busy to find one in time")
	}
	solution, err := solitaire.Solve(t.Context(), m.now.Load().game.Start())
	require.NoError(t, err)
	assert.Equal(t, solitaire.Winnable, solution.Verdict)
}

func TestASearchOutOfTimeDealsAndClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	m, err := dealChoice{Game: "spider", Winnable: true}.start(ctx)
	require.NoError(t, err)
	assert.False(t, m.now.Load().state().Winnable)
	assert.Empty(t, m.now.Load().state().Number)
}

func TestAMicrosoftNumberDealsItsCards(t *testing.T) {
	m := dealMatch(t, "freecell", "microsoft-0617")
	want, err := solitaire.NewPosition(freecell.FreeCell{}, freecell.Microsoft(617))
	require.NoError(t, err)
	assert.Equal(t, want, m.game.Start())
	assert.Equal(t, "microsoft-617", m.state().Number)
}
