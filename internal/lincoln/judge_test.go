package lincoln

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheWeightsFileHasANumberForEachFeatureAndFilter(t *testing.T) {
	lines := slices.Collect(strings.Lines(weightsText))
	require.Len(t, lines, int(FeatureCount))
	for _, line := range lines {
		require.Len(t, strings.Fields(line), Filters)
		for word := range strings.FieldsSeq(line) {
			_, err := strconv.ParseInt(word, 10, 16)
			require.NoError(t, err)
		}
	}
}

// plainCost is the network as judge.go describes it, with no packing and nothing carried over from move to move.
func plainCost(w *Weights, features []Feature) (cost Cost) {
	for turn := range Turns {
		for filter := range Filters {
			var sum Cost
			for _, f := range features {
				sum += Cost(w[f.Turned(turn)][filter])
			}
			if filter < RiskFilters {
				cost += max(sum, 0)
			} else {
				cost -= max(sum, 0)
			}
		}
	}
	return cost
}

func TestThePackedJudgeAgreesWithAPlainOneAllThroughAGame(t *testing.T) {
	weights, rng := fittedWeights(), rand.New(rand.NewPCG(1, 2))
	for game := range 20 {
		board := shuffledBoard(rng, stockSize)
		board.Strict = game%2 == 0
		p, now := newPlanner(t.Context(), fittedJudge(), board)
		for _, r := range board.stock[:stockSize-1] {
			*now = p.afterDraw(now, r)
			end := p.bestRuns(make([]runEnd, 1), now, r, 1)[0]
			*now = p.after(now, end.tableau)
			if now.heights == 0 {
				break
			}
			require.Equal(t, plainCost(weights, p.featuresOf(now)), end.cost)
		}
	}
}

func TestACostSurvivesTheTripToARisk(t *testing.T) {
	for cost := Cost(-20 * CostScale); cost <= 20*CostScale; cost += 37 {
		require.Equal(t, cost, cost.risk().cost())
	}
}

func TestARiskDoublesWithEachBitOfCost(t *testing.T) {
	assert.Equal(t, []risk{1 << 32, 1 << 29, 3 << 28, 1}, []risk{
		Cost(0).risk(), Cost(-3 * CostScale).risk(), Cost(-5 * CostScale / 2).risk(), Cost(-99 * CostScale).risk(),
	})
}
