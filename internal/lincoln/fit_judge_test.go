package lincoln

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var fitRounds = flag.Int("rounds", 0, "rewrite weights.txt after this many rounds of learning")

// This trains the judge further, starting from the weights that it has. It takes some minutes:
//
//	go test ./internal/lincoln -run FitJudge -rounds 2000 -timeout 0
//
// In each round the judge plays some games. For every position in them it looks a draw ahead, and is then moved
// toward what it saw there. Wins and losses so work their way back, round by round, to the start of the game.
func TestFitJudge(t *testing.T) {
	if *fitRounds == 0 {
		t.Skip("needs -rounds")
	}
	var text []byte
	for _, row := range fitJudge(*fitRounds) {
		for _, weight := range row {
			text = fmt.Appendf(text, " %4d", weight)
		}
		text = append(text, '\n')
	}
	require.NoError(t, os.WriteFile("weights.txt", text, 0o644))
}

func fitJudge(rounds int) *weights {
	const gamesInRound, lessonsKept, batchesInRound, batchSize = 48, 50_000, 12, 128
	const firstRate = 0.5 // the step of a weight, which falls evenly to nothing
	rng := rand.New(rand.NewPCG(1, 1))
	net := newNetwork(fittedWeights())
	var lessons []lesson
	for round := range rounds {
		judge, carelessShare := newJudge(net.weights()), min(2*float64(round)/float64(rounds), 0.6)
		for range gamesInRound {
			lessons = append(lessons, playLessons(judge, carelessShare, rng)...)
		}
		lessons = lessons[max(0, len(lessons)-lessonsKept):]
		for range batchesInRound {
			batch := make([]lesson, batchSize)
			for i := range batch {
				batch[i] = lessons[rng.IntN(len(lessons))]
			}
			net.learn(batch, firstRate*float64(rounds-round)/float64(rounds))
		}
	}
	return net.weights()
}

func TestLearningBringsTheJudgeCloserToItsLessons(t *testing.T) {
	net, lessons := newNetwork(fittedWeights()), playLessons(fittedJudge(), 0, rand.New(rand.NewPCG(1, 1)))
	before := net.learn(lessons, 0)
	for range 100 {
		net.learn(lessons, 0.1)
	}
	assert.Less(t, net.learn(lessons, 0), before*3/4)
}

type matrix [filterCount][featureCount]float64

// A network is the judge in floating point, with what the Adam method of gradient descent remembers.
type network struct {
	exact, meanSlope, meanSquare matrix
	steps                        float64
	turned                       [turnCount][featureCount]feature
}

func newNetwork(start *weights) *network {
	n := new(network)
	for turn := range turnCount {
		for f := range featureCount {
			n.turned[turn][f] = f.turned(turn)
		}
	}
	for f, row := range start {
		for filter, weight := range row {
			n.exact[filter][f] = float64(weight)
		}
	}
	return n
}

func (n *network) weights() *weights {
	w := new(weights)
	for filter := range filterCount {
		for f, weight := range n.exact[filter] {
			w[f][filter] = int16(math.Round(weight))
		}
	}
	return w
}

// learn takes one step, and returns by how many bits the judge missed the lessons on average before it.
func (n *network) learn(batch []lesson, rate float64) (miss float64) {
	var slope matrix
	var uses [featureCount]float64
	judge, each := newJudge(n.weights()), 1/float64(len(batch))
	for _, l := range batch {
		miss += each * n.addSlope(&slope, judge, l)
		for _, f := range l.features {
			uses[f] += each
		}
	}
	n.steps++
	warmedUp := 1 - math.Pow(0.999, n.steps)
	for filter := range filterCount {
		for f, s := range slope[filter] {
			mean, square := &n.meanSlope[filter][f], &n.meanSquare[filter][f]
			*mean += 0.1 * (s - *mean)
			*square += 0.001 * (s*s - *square)
			// A feature that counts many times over needs a gentler step.
			n.exact[filter][f] -= rate / (0.5 + uses[f]) * *mean / (math.Sqrt(*square/warmedUp) + 1e-3)
		}
	}
	return miss
}

// addSlope adds how a lesson's error grows with each weight, and returns the size of the miss.
func (n *network) addSlope(slope *matrix, judge *judge, l lesson) float64 {
	const mostPull = 4     // so that one wild lesson cannot outweigh a batch
	const safeSum = 20_000 // well within the 16 bits that the judge has for one
	s := judge.sumsOf(l.features)
	judged := float64(costAfter(&s, &sums{}, &sums{})) / costScale
	// A miss counts for up to three times as much where the game is in doubt.
	pull := min(max(judged-l.cost, -mostPull), mostPull) * (1 + 2*max(doubt(judged), doubt(l.cost)))
	for turn := range turnCount {
		for filter := range filterCount {
			sum := float64((s[turn][filter/4]+0x8000_8000_8000_8000)>>(filter%4*16)&0xffff) - 0x8000
			change := (sum - min(max(sum, -safeSum), safeSum)) / costScale
			if sum > 0 && filter < riskFilters {
				change += pull
			} else if sum > 0 {
				change -= pull
			}
			if change != 0 {
				row, turned := &slope[filter], &n.turned[turn]
				for _, f := range l.features {
					row[turned[f]] += change
				}
			}
		}
	}
	return math.Abs(judged - l.cost)
}
