package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/solitaire/solitaire"
)

const parWork = 300_000

// A par compares a win with the shortest.
type par struct {
	Summary string `json:"summary"`
}

func (r reviewer) par(ctx context.Context, game *solitaire.Game) (par, error) {
	if game.Position().Status() != solitaire.Won { // the solver sees the hidden cards
		return par{}, errors.New("only a won game has a par")
	}
	ctx, done, err := r.begin(ctx, reviewTime)
	if err != nil {
		return par{}, err
	}
	defer done()
	shortest, err := solitaire.Solver{MaxWork: parWork, MaxMemory: reviewMemory}.Shortest(ctx, game.Start())
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return par{}, err
	}
	hadHiddenCards := len(game.Start().View().AppendUnseen(nil)) > 0
	return par{Summary: comparisonOf(len(game.Moves()), shortest, hadHiddenCards)}, nil
}

// comparisonOf calls a win the shortest only if that is proved.
func comparisonOf(played int, shortest solitaire.Solution, hadHiddenCards bool) string {
	found, hindsight := len(shortest.Moves), ""
	if hadHiddenCards {
		hindsight = ", with every card in sight,"
	}
	switch {
	case played == shortest.AtLeast:
		return "No win is shorter."
	case shortest.Verdict != solitaire.Winnable || found >= played:
		return "A short search found no shorter win."
	case found == shortest.AtLeast:
		return fmt.Sprintf("The shortest win%s takes %d, which is %d fewer.", hindsight, found, played-found)
	}
	return fmt.Sprintf("The shortest win found%s takes %d, which is %d fewer.", hindsight, found, played-found)
}
