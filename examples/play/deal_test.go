package main

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFreeCellStartsByItsMicrosoftNumber(t *testing.T) {
	const firstRow = "J♦   2♦   9♥   J♣   5♦   7♥   7♣   5♥"
	assert.Contains(t, play(t, "", "-microsoft", "1"), firstRow)
	assert.Contains(t, play(t, "", "-game", "freecell", "-microsoft", "01"), firstRow)
	assert.Contains(t, lastBoard(play(t, "new Microsoft 1", "-microsoft", "2")), firstRow)
	assert.Contains(t, play(t, "new microsoft 1", "-deal", "1"), "only FreeCell does")
	assert.Contains(t, play(t, "new microsoft x", "-microsoft", "1"), "from 1 to 4294967295")
	for args, want := range map[string]string{
		"-microsoft 0":               "from 1 to 4294967295",
		"-microsoft 4294967296":      "from 1 to 4294967295",
		"-microsoft 1 -game lincoln": "only FreeCell does",
		"-microsoft 1 -deal 1":       "-microsoft names the deal",
		"-microsoft 1 -winnable":     "-microsoft names the deal",
		"-microsoft 1 -resume save":  "-microsoft names the deal",
	} {
		assert.ErrorContains(t, run(strings.Fields(args), strings.NewReader(""), io.Discard, patient()), want)
	}
}
