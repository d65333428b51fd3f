package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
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
	grade, err := solitaire.Solver{}.Rate(t.Context(), v.match().game.Start())
	require.NoError(t, err)
	assert.Equal(t, solitaire.Medium, grade)
}
