package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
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
	assert.Regexp(t, "from the deal to move 4:\n[▄▅]{2}▁▁▁\nNo move cost much.\nThis game was lost to luck", review("3C 8C", "2\nd\nd\n1"))
	assert.Regexp(t, `Move 1 took it from \d\d% to 0%.\n  You played s-w \(draw\).\n  Better was t2-w .*\nThis game is lost\.`,
		review("8C 3C", "d"))
	assert.Regexp(t, "[▄▅]{2}████\nNo move cost much.\nYou won.", review("8C 3C", "2\nd\n1\nd\n1"))
	assert.Regexp(t, `> From here the expert's chance is \d\d%.`, review("8C 3C", ""))
	assert.Equal(t, review("8C 3C", "2"), review("3C 8C", "2"), "it gives away no hidden card")
	assert.Contains(t, review("KC KD", "2"), "could never be won")
}

func TestTheCostliestMovesComeFirstAndAnUnfinishedReviewSaysSo(t *testing.T) {
	game, err := solitaire.NewGame(solitaire.LincolnGreens{}, 1)
	require.NoError(t, err)
	draw := solitaire.NewMove(solitaire.Stock.Pile(1), solitaire.Waste.Pile(1))
	var notes []solitaire.Annotation
	for _, cost := range []float64{0.1, 0.3, 0.05, 0.2, 0} {
		require.NoError(t, game.Play(draw))
		notes = append(notes, solitaire.Annotation{Chance: 0.999, Cost: cost, Better: draw})
	}
	assert.Regexp(t, `████\nMove 2 took it from over 99% to 70%.\n.*\n.*\nMove 4 .*\n.*\n.*\nMove 1 .*\n.*\n.*\nTime ran out after 4 of the 5 moves.$`,
		explainChances(notes[:4], 0, game))
}

func TestBarsFitALineAndKeepBothEnds(t *testing.T) {
	chances := make([]float64, 209)
	chances[0], chances[208] = 0.5, 1
	assert.Equal(t, "▅"+strings.Repeat("▁", 70)+"█", bars(chances))
}
