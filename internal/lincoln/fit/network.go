package main

import (
	"math"
	"math/rand/v2"

	"github.com/solitaire/solitaire/internal/lincoln"
)

type (
	filters [lincoln.Filters]float32
	matrix  [lincoln.FeatureCount]filters
)

// A network is the judge in floating point, with what the Adam method of gradient descent remembers.
type network struct {
	exact, meanSlope, meanSquare matrix
	steps                        float64
}

func newNetwork(rng *rand.Rand) *network {
	n := new(network)
	for f := range lincoln.RankedFeatures {
		for i := range n.exact[f] {
			n.exact[f][i] = float32(8 * rng.NormFloat64())
		}
	}
	// A judge that thinks every game lost plays so badly that it is right, so start from one with some sense.
	for f, row := range lincoln.FirstGuess() {
		for i, weight := range row {
			n.exact[f][i] += float32(weight)
		}
	}
	return n
}

func (n *network) weights() *lincoln.Weights {
	w := new(lincoln.Weights)
	for f, row := range n.exact {
		for i, weight := range row {
			w[f][i] = int16(math.Round(float64(weight)))
		}
	}
	return w
}

// learn takes one step, and returns by how much the judge missed the lessons on average before it.
func (n *network) learn(batch []lincoln.Lesson, rate float32) (miss float32) {
	var slope matrix
	var uses [lincoln.FeatureCount]float32
	for _, lesson := range batch {
		miss += addSlope(&slope, &n.exact, lesson)
		for _, f := range lesson.Features {
			uses[f] += 1 / float32(len(batch))
		}
	}
	n.steps++
	warmedUp := float32(1 - math.Pow(0.999, n.steps))
	for f := range slope {
		rate := rate / (0.5 + uses[f]) // a feature that counts many times over needs a gentler step
		for i, s := range slope[f] {
			n.meanSlope[f][i] += 0.1 * (s - n.meanSlope[f][i])
			n.meanSquare[f][i] += 0.001 * (s*s - n.meanSquare[f][i])
			n.exact[f][i] -= rate * n.meanSlope[f][i] / float32(math.Sqrt(float64(n.meanSquare[f][i]/warmedUp))+1e-3)
		}
	}
	return miss / float32(len(batch))
}

// addSlope adds how a lesson's error grows with each weight, and returns the size of the miss.
func addSlope(slope, weights *matrix, lesson lincoln.Lesson) (miss float32) {
	target := float32(lesson.Cost)
	var counts [lincoln.FeatureCount]float32
	for _, f := range lesson.Features {
		counts[f]++
	}
	var sums [lincoln.Turns]filters
	forTurns := func(do func(turned lincoln.Feature, count float32, sum *filters)) {
		for f, count := range counts {
			for turn := 0; count > 0 && turn < lincoln.Turns; turn++ {
				do(lincoln.Feature(f).Turned(turn), count, &sums[turn])
			}
		}
	}
	forTurns(func(f lincoln.Feature, count float32, sum *filters) { sum.add(count, &weights[f]) })

	var cost float32
	for turn := range sums {
		for i, sum := range sums[turn] {
			cost += sum * effect(i, sum)
		}
	}
	pull := min(max((cost-target)/lincoln.CostScale, -mostPull), mostPull)
	for turn := range sums {
		for i, sum := range sums[turn] {
			sums[turn][i] = pull*effect(i, sum) + excess(sum)/lincoln.CostScale
		}
	}
	forTurns(func(f lincoln.Feature, count float32, sumSlopes *filters) { slope[f].add(count, sumSlopes) })
	return max(cost-target, target-cost)
}

// mostPull keeps one wild lesson from outweighing a batch.
const mostPull = 4

// excess is how far a sum has strayed toward the ends of the 16 bits that the judge has for it.
func excess(sum float32) float32 {
	const safe = 20_000
	return sum - min(max(sum, -safe), safe)
}

// effect is how the cost changes with a filter's sum.
func effect(filter int, sum float32) float32 {
	switch {
	case sum <= 0:
		return 0
	case filter < lincoln.RiskFilters:
		return 1
	}
	return -1
}

func (f *filters) add(times float32, other *filters) {
	for i := range f {
		f[i] += times * other[i]
	}
}
