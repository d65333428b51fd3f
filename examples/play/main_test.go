package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func play(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, run(args, strings.NewReader(input), &out, false))
	return out.String()
}

func lastBoard(screen string) string {
	board := screen[strings.LastIndex(screen, ", score"):]
	return board[:strings.LastIndex(board, "\n\n")]
}

func writeBoard(t *testing.T, foundations string, piles ...string) string {
	file := filepath.Join(t.TempDir(), "board.txt")
	board := "Foundations: " + foundations + "\n: " + strings.Join(piles, "\n: ") + strings.Repeat("\n:", 13-len(piles))
	require.NoError(t, os.WriteFile(file, []byte(board), 0o600))
	return file
}

func TestEachGameCanBePlayedToAWinIn80Columns(t *testing.T) {
	for _, v := range solitaire.Variants() {
		game, err := newGame(v, 1, true)
		require.NoError(t, err)
		solution, err := solitaire.Solve(context.Background(), game.Position())
		require.NoError(t, err)
		var typed strings.Builder
		for _, move := range solution.Moves {
			fmt.Fprintln(&typed, move.From(), move.To())
		}
		screen := play(t, "help\nmoves\n"+typed.String()+"moves\nhint", "-game", v.Name(), "-deal", "1", "-winnable")
		assert.Contains(t, screen, "You won!")
		assert.Contains(t, screen, "There are no legal moves.")
		assert.Contains(t, screen, "the game is over")
		for line := range strings.Lines(screen + play(t, "", "-game", v.Name(), "-deal", "18446744073709551615")) {
			assert.LessOrEqual(t, utf8.RuneCountInString(line), 80, line)
		}
	}
}

func TestCommands(t *testing.T) {
	open := writeBoard(t, "C-K D-K H-J S-T", "KS JS QS", "KH QH")
	stalled := writeBoard(t, "C-K D-T H-J S-K", "JD KD QD", "QH KH")
	lost := writeBoard(t, "C-K D-K H-K S-J", "QS KS")
	for _, c := range []struct{ board, input, want string }{
		{open, "moves", "t2-f3 (queen of hearts to the foundation)"},
		{open, "1 2", "QS cannot go on QH: build down by one rank"},
		{open, "1 5", "an empty pile cannot be filled"},
		{open, "draw", "has no stock"},
		{open, "dance", `"dance" is not a pile`},
		{open, "undo", "no move to undo"},
		{open, "hint", "Try t2-f3"},
		{open, "solve", "can be won"},
		{lost, "solve", "cannot be won"},
		{open, "auto", "score 48"},
		{open, "2\nquit\n2", "score 48"},
		{stalled, "hint", "no move helps"},
		{stalled, "", "Only back-and-forth moves"},
		{lost, "auto", "no card is safe"},
		{lost, "", "the game is lost"},
		{lost, "save", "give a file name"},
		{lost, "board " + stalled, "Only back-and-forth moves"},
		{lost, "resume " + stalled, "cannot load the save"},
	} {
		assert.Contains(t, play(t, c.input, "-board", c.board), c.want, c.input)
	}
	assert.Contains(t, play(t, "solve", "-game", "lincoln", "-deal", "1"), "can be won")
	assert.Contains(t, play(t, "d\nundo", "-game", "lincoln"), "does not allow undo")
	start := lastBoard(play(t, "", "-board", open))
	assert.Equal(t, start, lastBoard(play(t, "2\nundo", "-board", open)))
	assert.Equal(t, start, lastBoard(play(t, "auto\nrestart", "-board", open)))
}

func TestSaveAndResume(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "my game.json")
	saved := play(t, "d\nsave "+file+"\nd\nsave "+file+"\nsave "+folder, "-game", "lincoln")
	assert.Contains(t, saved, "cannot save to "+folder)
	assert.Equal(t, lastBoard(saved), lastBoard(play(t, "", "-resume", file)))
	assert.Equal(t, lastBoard(saved), lastBoard(play(t, "resume "+file)))
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, left, 1, "no temporary file stays behind")
}

func TestColourOnlyWhenAsked(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(nil, strings.NewReader(""), &out, true))
	assert.Contains(t, out.String(), "\x1b[31m A♥\x1b[0m")
	assert.NotContains(t, play(t, ""), "\x1b")
}

func TestBadArguments(t *testing.T) {
	for want, args := range map[string][]string{
		"no game is named": {"-game", "klondike"},
		"not a flag":       {"lincoln"},
		"choose one":       {"-deal", "1", "-board", "b.txt"},
		"missing.txt":      {"-board", filepath.Join(t.TempDir(), "missing.txt")},
	} {
		assert.ErrorContains(t, run(args, strings.NewReader(""), new(strings.Builder), false), want)
	}
}
