// Fitchance prints the curve of the Lincoln Greens forecasts, for fittedCurve in chance.go. From the module's root:
//
//	go run ./internal/lincoln/fitchance
//
// It finds the curve under which the results of some trials are likeliest, which is logistic regression. The games
// are dealt by a shuffle of its own, so no numbered deal is among them.
package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/solitaire/solitaire/internal/lincoln"
)

func main() { fmt.Printf("%#v\n", fit(play(12_000))) }

func play(deals uint64) (trials []lincoln.Trial) {
	for deal := range deals {
		if trial, ok := lincoln.NewTrial(rand.New(rand.NewPCG(deal, 2))); ok {
			trials = append(trials, trial)
		}
	}
	return trials
}

func fit(trials []lincoln.Trial) (curve lincoln.Curve) {
	const steps, rate = 5000, 0.5
	var weights [len(curve)]float64
	for range steps {
		next := weights
		for _, trial := range trials {
			var odds float64
			for i, sign := range trial.Signs {
				odds += weights[i] * float64(sign) / lincoln.CostScale
			}
			miss := 1 / (1 + math.Exp2(odds))
			if trial.Won {
				miss--
			}
			for i, sign := range trial.Signs {
				next[i] += rate * miss * float64(sign) / lincoln.CostScale / float64(len(trials))
			}
		}
		weights = next
	}
	for i, weight := range weights {
		curve[i] = int64(math.Round(weight * lincoln.CostScale))
	}
	return curve
}
