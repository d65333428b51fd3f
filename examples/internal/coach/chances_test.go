package coach

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
)

// lostBy reviews a game of draws. Each pair is the chance before a draw, and its cost.
func lostBy(t *testing.T, pairs ...[2]float64) Review {
	var notes []solitaire.Annotation
	for _, pair := range pairs {
		notes = append(notes, solitaire.Annotation{Chance: pair[0], Cost: pair[1], Better: draw()})
	}
	return explainChances(afterDraws(t, solitaire.LincolnGreens{}, len(notes)), notes, 0)
}

func TestAGameLostToLuckIsCalledSo(t *testing.T) {
	for want, pairs := range map[string][][2]float64{
		"You lost to bad luck":        {{0.9, 0.01}, {0.4, 0}},
		"You lost mostly to bad luck": {{0.9, 0.1}, {0.3, 0.2}},
		"Your moves cost more":        {{0.9, 0.3}, {0.5, 0.3}},
		"could never be won":          {{0, 0}},
	} {
		assert.Contains(t, lostBy(t, pairs...).Summary, want)
	}
}

func TestTheCostliestMovesAndTheLargestFallAreShownInOrder(t *testing.T) {
	review := lostBy(t, [2]float64{0.999, 0.1}, [2]float64{0.95, 0.05}, [2]float64{0.9, 0.2}, [2]float64{0.72, 0.17}, [2]float64{0.4, 0})
	assert.Equal(t, []int{99, 95, 90, 72, 40, 0}, review.Chances)
	assert.Contains(t, review.Summary, "Move 3 cost most.")
	var told []string
	for _, fork := range review.Forks {
		told = append(told, fmt.Sprintf("%d, %s. %s", fork.Moves+1, fork.Label, fork.Fall))
		assert.Equal(t, fork.Moves == 2, fork.Costliest)
		assert.Equal(t, fork.Moves != 4, fork.Blamed)
		assert.Equal(t, fork.Blamed, fork.Better == draw())
	}
	assert.Equal(t, []string{
		"1, cost 9. From 99% to 95%: the move cost 9 points, and the luck of the draw gave back 5.",
		"3, cost 20. From 90% to 72%: the move cost 20 points, and the luck of the draw gave back 2.",
		"4, cost 17. From 72% to 40%: the move cost 17 points, and the luck of the draw took 15.",
		"5, luck −40. From 40% to 0%: the move cost 0 points, and the luck of the draw took 40.",
	}, told)
}

func TestAMoveThatTurnsNoCardHasNoLuck(t *testing.T) {
	_, text := fall{before: 50, cost: 10, after: 40}.inWords(false)
	assert.Equal(t, "From 50% to 40%: the move cost 10 points.", text)
	label, text := fall{before: 50, cost: 1, after: 40}.inWords(false)
	assert.Equal(t, "fell 10", label)
	assert.Equal(t, "From 50% to 40%: the move cost 1 point, and a fresh estimate took 9.", text)
}

func TestOnlyAProofIsNoneOrAll(t *testing.T) {
	for chance, want := range map[float64]int{0: 0, 0.001: 1, 0.496: 50, 0.999: 99, 1: 100} {
		assert.Equal(t, want, percent(chance), chance)
	}
}
