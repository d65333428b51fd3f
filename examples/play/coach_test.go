package main

import (
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReview(t *testing.T) {
	// The queen needs the king of hearts, so sending that home loses.
	board := writeBoard(t, "C-K D-K H-Q S-T", "KS JS QS", "KH")
	assert.Contains(t, play(t, "review", "-board", board), "this game can still be won")
	assert.Contains(t, play(t, "kh f\nreview", "-board", board), "Move 1 of 1 lost the game.\n"+
		"At move 1 you played t2-f3 (king of hearts to the foundation).\n"+
		"You could have won with t1-t2 (queen of spades on king of hearts).\n>")
	assert.Contains(t, play(t, "review", "-board", writeBoard(t, "C-K D-K H-K S-J", "QS KS")), "could never be won")
}

func TestReviewWaitsWhileCardsAreHidden(t *testing.T) {
	assert.Contains(t, play(t, "d\nreview", "-game", "klondike", "-deal", "1"), "must wait until the game is over")
}

func TestEachKindOfReviewIsWorded(t *testing.T) {
	game, err := solitaire.NewGame(solitaire.LincolnGreens{}, 1)
	require.NoError(t, err)
	draw := solitaire.NewMove(solitaire.Stock.Pile(1), solitaire.Waste.Pile(1))
	for range 9 {
		require.NoError(t, game.Play(draw))
	}
	for name, c := range map[string]struct {
		lastWinnable, firstLost int
		want                    string
	}{
		"losing move":    {3, 4, "Move 4 of 9 lost the game.\nAt move 4 you played s-w (draw)."},
		"hidden cards":   {3, 4, "may depend on cards that you could not see"},
		"bracket":        {3, 7, "One of moves 4 to 7 lost the game."},
		"never winnable": {-1, 0, "could never be won"},
		"still winnable": {9, -1, "can still be won"},
		"end undecided":  {0, -1, "could be won before move 1. After that it is too hard to call."},
		"deal undecided": {-1, 5, "lost by move 5."},
		"all undecided":  {-1, -1, "too hard to tell whether"},
	} {
		t.Run(name, func(t *testing.T) {
			text := explain(solitaire.Review{LastWinnable: c.lastWinnable, FirstLost: c.firstLost, Moves: []solitaire.Move{draw}}, game)
			assert.Contains(t, text, c.want)
			for line := range strings.Lines(text) {
				assert.LessOrEqual(t, len(line), 80, line)
			}
		})
	}
}

func TestAHintSaysWhatItLeadsTo(t *testing.T) {
	board := writeBoard(t, "C-K D-K H-Q S-T", "KS JS QS", "KH")
	assert.Regexp(t, `Try t1-t2 \(queen of spades on king of hearts\)\nthen t1-f4 \(jack of spades to the foundation\)\n(then .*\n){2}and so on, for 5 moves in all`,
		play(t, "hint", "-board", board))
	assert.Contains(t, play(t, "hint", "-game", "lincoln", "-deal", "1"), "Try s-w (draw)\n>", "nothing follows a new card")
}

func TestADeadlockIsMarkedAtOnce(t *testing.T) {
	board := writeBoard(t, "C-K D-K H-J S-T", "JS KS", "QS", "KH QH")
	assert.Contains(t, play(t, "", "-board", board), " J♠!  Q♠*  K♥\n K♠!       Q♥*\n\nThe cards marked ! hold each other up")
	assert.NotContains(t, play(t, "", "-deal", "5"), "!")
}
