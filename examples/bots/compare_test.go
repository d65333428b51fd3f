package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

// The wanted values are sums of exact fractions, but for the last, which is from the normal curve.
func TestSignTest(t *testing.T) {
	for _, c := range []struct {
		a, b int
		want float64
	}{
		{0, 0, 1}, {0, 1, 1}, {7, 7, 1}, {0, 5, 0.0625}, {1, 9, 0.021484375}, {40, 60, 0.0568879},
		{4900, 5100, 0.0465855}, {0, 1000, 1.866527e-301}, {49_990_000, 50_010_000, 0.0455111},
	} {
		t.Run(fmt.Sprint(c.a, " to ", c.b), func(t *testing.T) {
			assert.InEpsilon(t, c.want, signTest(c.a, c.b), 1e-5)
			assert.InEpsilon(t, c.want, signTest(c.b, c.a), 1e-5)
		})
	}
	assert.Equal(t, "<0.0001", formatP(signTest(0, 1_000_000)))
}

func TestOnlyFinishedGamesCount(t *testing.T) {
	const won, lost = solitaire.EndWon, solitaire.EndLost
	contests := []contest{{"Game", []record{
		{"a", []solitaire.Ending{won, won, won, lost, lost, won, won}},
		{"b", []solitaire.Ending{won, lost, solitaire.EndStalled, won, lost, 0}},
	}}}
	var pairs, losses strings.Builder
	printPairs(&pairs, contests)
	assert.Contains(t, pairs.String(), "Game\ta\tb\t2\t1\t1.0000\n")
	printLosses(&losses, contests, "b", 10)
	assert.Equal(t, "\nb's ending\twon by\tto play the deal\n"+
		"lost\ta\tgo run ./examples/play -game \"Game\" -deal 11\n"+
		"stalled\ta\tgo run ./examples/play -game \"Game\" -deal 12\n"+
		"lost\t-\tgo run ./examples/play -game \"Game\" -deal 14\n", losses.String())
}
