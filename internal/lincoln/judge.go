package lincoln

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

// This file judges a tableau that is waiting for a draw, knowing only which ranks the stock holds.
//
// The judge is a small neural network with 16 filters. A filter gives each feature a weight, adds up those that a
// position has, and counts only if the sum is positive. One might count "sevens in the tableau, less sixes and
// eights anywhere". Since no rank is special, each filter is applied 13 times, turned on by one rank each time.
// Some filters add to the cost and the rest take from it.
//
// The program in fit/ found the weights. All is in integers, so as to be the same on every machine.

// A Cost is about the base-2 logarithm of the chance of losing, times CostScale: a chance of 1 in 8 costs -3 * CostScale.
type Cost int32

// The shape of the network.
const (
	CostScale   = 1024
	Filters     = 16
	RiskFilters = 8 // those that add to the cost, which come first
	Turns       = rankCount
)

// Weights has each filter's weight for each feature, in the units of a Cost.
type Weights [FeatureCount][Filters]int16

// Turned returns the feature whose weights stand for this one when the filters are turned on by some ranks.
func (f Feature) Turned(ranks int) Feature {
	if f >= RankedFeatures {
		return f
	}
	return f - f%rankCount + (f%rankCount+Feature(ranks))%rankCount
}

// sums holds the sum of every filter at every turn, in 16 bits each, so that a word's four are added at once.
type sums [Turns][Filters / 4]uint64

func (s *sums) add(other *sums) { s.exchange(s, &sums{}, other) }

// exchange sets s to base, with one part taken out and another put in.
func (s *sums) exchange(base, out, in *sums) {
	for turn := range s {
		s, base, out, in := &s[turn], &base[turn], &out[turn], &in[turn]
		s[0] = base[0] - out[0] + in[0]
		s[1] = base[1] - out[1] + in[1]
		s[2] = base[2] - out[2] + in[2]
		s[3] = base[3] - out[3] + in[3]
	}
}

func (s *sums) remove(a, b *sums) {
	for turn := range s {
		s, a, b := &s[turn], &a[turn], &b[turn]
		s[0], s[1], s[2], s[3] = s[0]-a[0]-b[0], s[1]-a[1]-b[1], s[2]-a[2]-b[2], s[3]-a[3]-b[3]
	}
}

// costAfter returns the cost of what exchange would give, without storing that.
func costAfter(base, out, in *sums) Cost {
	var risks0, risks1, helps0, helps1 uint64
	for turn := range base {
		base, out, in := &base[turn], &out[turn], &in[turn]
		risks0 += positives(base[0] - out[0] + in[0])
		risks1 += positives(base[1] - out[1] + in[1])
		helps0 += positives(base[2] - out[2] + in[2])
		helps1 += positives(base[3] - out[3] + in[3])
	}
	return total(risks0) + total(risks1) - total(helps0) - total(helps1)
}

// positives turns the negative ones of four sums into 0. Adding 0x8000 leaves the top bit set in just the others,
// and taking 1 from that bit gives 0x7fff, the mask that keeps them.
func positives(word uint64) uint64 {
	const tops = 0x8000_8000_8000_8000
	word += tops
	return word & (word&tops - word&tops>>15)
}

func total(word uint64) Cost {
	return Cost(word&0xffff + word>>16&0xffff + word>>32&0xffff + word>>48)
}

// A Judge has what each feature adds to the sums. It is never written once built.
type Judge [FeatureCount]sums

// NewJudge lays weights out for use.
func NewJudge(w *Weights) *Judge {
	j := new(Judge)
	for f := range FeatureCount {
		for turn := range Turns {
			for filter, weight := range w[f.Turned(turn)] {
				j[f][turn][filter/4] += uint64(weight) << (filter % 4 * 16)
			}
		}
	}
	return j
}

func (j *Judge) sumsOf(features []Feature) (s sums) {
	for _, f := range features {
		s.add(&j[f])
	}
	return s
}

// weightsText has a line for each feature and a column for each filter.
//
//go:embed weights.txt
var weightsText string

var fittedJudge = sync.OnceValue(func() *Judge { return NewJudge(fittedWeights()) })

func fittedWeights() *Weights {
	w := new(Weights)
	for i, word := range strings.Fields(weightsText) {
		weight, _ := strconv.Atoi(word) // a test checks the file
		w[i/Filters][i%Filters] = int16(weight)
	}
	return w
}
