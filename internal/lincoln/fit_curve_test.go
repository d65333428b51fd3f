package lincoln

import (
	"context"
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

var fitDeals = flag.Uint64("deals", 0, "print the curve of the forecasts, fitted to this many careless games")

// This prints the value for fittedCurve in chance.go:
//
//	go test ./internal/lincoln -v -run FitCurve -deals 5000
func TestFitCurve(t *testing.T) {
	if *fitDeals == 0 {
		t.Skip("needs -deals")
	}
	var trials []trial
	for deal := range *fitDeals {
		if trial, ok := newTrial(t.Context(), rand.New(rand.NewPCG(deal, 2))); ok {
			trials = append(trials, trial)
		}
	}
	t.Logf("%d trials give %#v", len(trials), fitCurve(trials))
}

// A trial is the signs of a position, and the share of a win that the expert went on to get.
type trial struct {
	signs signs
	won   float64
}

// newTrial hands a careless player's position to the expert, just before a draw. It reports false if the forecast
// there owes nothing to the curve.
func newTrial(ctx context.Context, rng *rand.Rand) (trial, bool) {
	const playStates = 4000 // a quicker expert plays on, since it wins nearly as often
	b := carelessBoard(rng)
	line := ExpertLine(ctx, b, playStates)
	b.play(line[:len(line)-1]...)
	b.Waste = 0
	e := newExpert(ctx, b, DefaultWork)
	if _, isExact := e.settle(); isExact || line[len(line)-1] != Draw {
		return trial{}, false
	}
	result := trial{signs: e.signs()}
	for b.tableau.heights != 0 {
		e = newExpert(ctx, b, playStates)
		exact, ok := e.settle()
		if ok || b.stockSize == 0 {
			result.won = float64(exact.Chance) / float64(Certain)
			break
		}
		b.play(e.bestLine()...)
	}
	return result, true
}

// fitCurve finds the curve under which the trials' results are likeliest, which is logistic regression.
func fitCurve(trials []trial) (fitted curve) {
	const steps, rate, momentum = 5000, 0.5, 0.95
	var weights, speed [len(fitted)]float64
	for range steps {
		for _, trial := range trials {
			var bits float64
			for i, sign := range trial.signs {
				bits += weights[i] * float64(sign) / costScale
			}
			miss := 1 - trial.won - lossChance(bits)
			for i, sign := range trial.signs {
				speed[i] += rate * miss * float64(sign) / costScale / float64(len(trials))
			}
		}
		for i := range weights {
			weights[i], speed[i] = weights[i]+speed[i], momentum*speed[i]
		}
	}
	for i, weight := range weights {
		fitted[i] = cost(math.Round(weight * costScale))
	}
	return fitted
}

func TestFittingFindsTheCurveThatMadeTheResults(t *testing.T) {
	var trials []trial
	for sign, won := range []float64{1. / 3, 1. / 5, 1. / 9} { // the odds of losing are 2, 4 and 8
		trials = append(trials, trial{signs{costScale, cost(sign) * costScale}, won})
	}
	assert.Equal(t, curve{costScale, costScale}, fitCurve(trials))
}
