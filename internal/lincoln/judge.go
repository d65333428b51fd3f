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
// TestFitJudge found the weights. All is in integers, so as to be the same on every machine.

// The shape of the network.
const (
	filterCount = 16
	riskFilters = 8 // those that add to the cost, which come first
	turnCount   = rankCount
)

// weights has each filter's weight for each feature, in the units of a cost.
type weights [featureCount][filterCount]int16

// turned returns the feature whose weights stand for this one when the filters are turned on by some ranks.
func (f feature) turned(ranks int) feature {
	if f >= rankedFeatures {
		return f
	}
	return f - f%rankCount + (f%rankCount+feature(ranks))%rankCount
}

// sums holds the sum of every filter at every turn, in 16 bits each, so that a word's four are added at once.
type sums [turnCount][filterCount / 4]uint64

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
func costAfter(base, out, in *sums) cost {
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

func total(word uint64) cost {
	return cost(word&0xffff + word>>16&0xffff + word>>32&0xffff + word>>48)
}

// A judge has what each feature adds to the sums. It is never written once built.
type judge [featureCount]sums

// newJudge lays weights out for use.
func newJudge(w *weights) *judge {
	j := new(judge)
	for f := range featureCount {
		for turn := range turnCount {
			for filter, weight := range w[f.turned(turn)] {
				j[f][turn][filter/4] += uint64(weight) << (filter % 4 * 16)
			}
		}
	}
	return j
}

func (j *judge) sumsOf(features []feature) (s sums) {
	for _, f := range features {
		s.add(&j[f])
	}
	return s
}

// weightsText has a line for each feature and a column for each filter.
//
//go:embed weights.txt
var weightsText string

var fittedJudge = sync.OnceValue(func() *judge { return newJudge(fittedWeights()) })

func fittedWeights() *weights {
	w := new(weights)
	for i, word := range strings.Fields(weightsText) {
		weight, _ := strconv.Atoi(word) // a test checks the file
		w[i/filterCount][i%filterCount] = int16(weight)
	}
	return w
}
