package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writeLincoln(t *testing.T, stock, waste string, columns ...string) string {
	file := filepath.Join(t.TempDir(), "board.txt")
	board := "Stock: " + stock + "\nWaste: ... " + waste + "\n: " + strings.Join(columns, "\n: ") + strings.Repeat("\n:", 12-len(columns))
	require.NoError(t, os.WriteFile(file, []byte(board), 0o600))
	return file
}

func TestReviewOfLincolnGreensTellsABadMoveFromBadLuck(t *testing.T) {
	// After the 4, the game is won if the 8 comes before the 3.
	review := func(stock, moves string) string {
		return play(t, moves+"\nreview", "-game", "lincoln", "-board", writeLincoln(t, stock, "5S", "2D 9H", "4H"))
	}
	assert.Regexp(t, "from the deal to move 4:\n[▄▅]{2}▁▁▁\nYou lost to bad luck.*\nAt move 2 .*\n.* cost 0 points, and the luck of the draw took", review("3C 8C", "2\nd\nd\n1"))
	assert.Regexp(t, `Move 1 cost most.\nAt move 1 you played s-w \(draw\).\nFrom \d\d% to 0%: the move cost \d\d points.\nBetter: t2-w`, review("8C 3C", "d"))
	assert.Regexp(t, "[▄▅]{2}████\nYou won.", review("8C 3C", "2\nd\n1\nd\n1"))
	assert.Regexp(t, `> From here the expert's chance is \d\d%.`, review("8C 3C", ""))
	assert.Equal(t, review("8C 3C", "2"), review("3C 8C", "2"), "it gives away no hidden card")
	assert.Contains(t, review("KC KD", "2"), "could never be won")
}

func TestBarsFitALineAndKeepBothEnds(t *testing.T) {
	chances := make([]int, 209)
	chances[0], chances[208] = 50, 100
	assert.Equal(t, "▅"+strings.Repeat("▁", 70)+"█", bars(chances))
}
