package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/solitaire/solitaire"
)

// measureWin sets a win beside the shortest that a quick search finds.
func (p *player) measureWin() {
	ctx, cancel := context.WithTimeout(context.Background(), p.patience)
	defer cancel()
	shortest, err := solitaire.Solver{MaxWork: 100_000}.Shortest(ctx, p.game.Start())
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		fmt.Fprintln(p.out, err)
		return
	}
	fmt.Fprintln(p.out, compareWin(len(p.game.Moves()), shortest, hidesCards(p.game.Start().View())))
}

// compareWin claims no more than the search proved. The player's win may be shorter than any that it found.
func compareWin(moves int, shortest solitaire.Solution, sawHidden bool) string {
	found, took := len(shortest.Moves), fmt.Sprintf("It took %d moves.", moves)
	if moves == 1 {
		return "It took 1 move. No win is shorter."
	}
	switch {
	case moves == shortest.AtLeast:
		return took + " No win is shorter."
	case shortest.Verdict != solitaire.Winnable:
		return took + " A quick search found no win to set beside it."
	case found == shortest.AtLeast:
		took += fmt.Sprintf(" The fewest possible is %d.", found)
	case shortest.AtLeast > 1:
		took += fmt.Sprintf(" The search's best is %d, and no win has fewer than %d.", found, shortest.AtLeast)
	default:
		took += fmt.Sprintf(" The search's best is %d.", found)
	}
	if sawHidden {
		took += "\nThe search saw the stock and any face-down cards, which you could not."
	}
	return took
}
