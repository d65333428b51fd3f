package main

import (
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

func TestAWinIsSetBesideTheShortest(t *testing.T) {
	board := writeBoard(t, "C-K D-K H-Q S-J", "KS QS", "KH")
	assert.Contains(t, play(t, "1 2\nqs f\nkh f\nks f", "-board", board), "You won!\n\nIt took 4 moves. The fewest possible is 3.\n>")
	assert.Contains(t, play(t, "finish", "-board", board), "It took 3 moves. No win is shorter.\n>")
	assert.NotContains(t, play(t, "qs f", "-board", board), "It took")
	assert.Contains(t, play(t, "d\n1", "-game", "lincoln", "-board", writeLincoln(t, "3C 8C", "5S", "4H")),
		"It took 2 moves. The fewest possible is 1.\nThe search saw the stock")
}

func TestEachKindOfShortestWinIsWorded(t *testing.T) {
	found := func(moves, atLeast int) solitaire.Solution {
		return solitaire.Solution{Verdict: solitaire.Winnable, Moves: make([]solitaire.Move, moves), AtLeast: atLeast}
	}
	for want, shortest := range map[string]solitaire.Solution{
		"No win is shorter.":                                     found(95, 90),
		"The fewest possible is 80.":                             found(80, 80),
		"The search's best is 80, and no win has fewer than 70.": found(80, 70),
		"The search's best is 120.":                              found(120, 1),
		"A quick search found no win to set beside it.":          {},
	} {
		assert.Equal(t, "It took 90 moves. "+want, compareWin(90, shortest, false))
	}
}
