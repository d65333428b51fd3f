package lincoln

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheWeightsFileHasANumberForEachFeatureAndFilter(t *testing.T) {
	lines := slices.Collect(strings.Lines(weightsText))
	require.Len(t, lines, int(featureCount))
	for _, line := range lines {
		require.Len(t, strings.Fields(line), filterCount)
		for word := range strings.FieldsSeq(line) {
			_, err := strconv.ParseInt(word, 10, 16)
			require.NoError(t, err)
		}
	}
}

// plainCost is the network as judge.go describes it, with no packing and nothing carried over from move to move.
func plainCost(w *weights, features []feature) (total cost) {
	for turn := range turnCount {
		for filter := range filterCount {
			var sum cost
			for _, f := range features {
				sum += cost(w[f.turned(turn)][filter])
			}
			if filter < riskFilters {
				total += max(sum, 0)
			} else {
				total -= max(sum, 0)
			}
		}
	}
	return total
}

func TestThePackedJudgeAgreesWithAPlainOneAllThroughAGame(t *testing.T) {
	weights, rng := fittedWeights(), rand.New(rand.NewPCG(1, 2))
	for game := range 20 {
		board := shuffledBoard(rng, stockSize)
		board.Strict = game%2 == 0
		p, now := newPlanner(fittedJudge(), board)
		for _, r := range board.stock[:stockSize-1] {
			p.draw(&now, r)
			end := p.bestRuns(make([]runEnd, 1), &now, r, 1)[0]
			p.runTo(&now, end.tableau)
			if now.heights == 0 || end.isShort() {
				break
			}
			require.Equal(t, plainCost(weights, p.featuresOf(&now)), end.cost)
		}
	}
}
