package main

import (
	"testing"

	"github.com/solitaire/solitaire/internal/lincoln"
	"github.com/stretchr/testify/assert"
)

func TestFitFindsTheCurveThatMadeTheResults(t *testing.T) {
	var trials []lincoln.Trial
	for sign, losses := range []int{2, 4, 8} { // to each win, so the odds cost 1 + sign
		for game := range losses + 1 {
			trials = append(trials, lincoln.Trial{Signs: lincoln.Signs{lincoln.CostScale, int64(sign) * lincoln.CostScale}, Won: game == 0})
		}
	}
	assert.Equal(t, lincoln.Curve{lincoln.CostScale, lincoln.CostScale}, fit(trials))
}

func TestTrialsAreBothWonAndLost(t *testing.T) {
	results := map[bool]int{}
	for _, trial := range play(20) {
		results[trial.Won]++
	}
	assert.Len(t, results, 2)
}
