package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

func TestAGameLostToLuckIsCalledSo(t *testing.T) {
	for want, notes := range map[string][]solitaire.Annotation{
		"You lost to bad luck":        {{Chance: 0.9, Cost: 0.01}, {Chance: 0.4}},
		"You lost mostly to bad luck": {{Chance: 0.9, Cost: 0.1}, {Chance: 0.3, Cost: 0.2}},
		"Your moves cost more":        {{Chance: 0.9, Cost: 0.3}, {Chance: 0.5, Cost: 0.3}},
	} {
		assert.Contains(t, blameOf(notes), want)
	}
}

func TestAChartMarksTheFewCostliestMovesInOrder(t *testing.T) {
	game := dealMatch(t, "lincoln", "1").game
	marked := func(costs ...float64) (moves []int) {
		game.Restart()
		var notes []solitaire.Annotation
		for _, cost := range costs {
			move := game.Position().AppendMoves(nil)[0]
			require.NoError(t, game.Play(move))
			notes = append(notes, solitaire.Annotation{Chance: 1, Cost: cost, Better: move})
		}
		for _, costly := range costliestOf(game, notes) {
			moves = append(moves, costly.Moves)
		}
		return moves
	}
	assert.Equal(t, []int{1, 3, 4}, marked(0, 0.2, 0.1, 0.15, 0.3))
	assert.Equal(t, []int{2}, marked(0, 0.01, 0.1))
}
