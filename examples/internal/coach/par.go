package coach

import (
	"context"
	"fmt"

	"github.com/solitaire/solitaire"
)

// Par compares a game that has been won with the shortest win.
func Par(ctx context.Context, game *solitaire.Game) (string, error) {
	shortest, err := solitaire.Solver{}.Shortest(ctx, game.Start())
	if err != nil {
		return "", err
	}
	return compareWin(game.Len(), shortest, game.Start().View().UnseenCount() > 0), nil
}

// compareWin calls a win the shortest only if that is proved. The player's may be shorter than any that was found.
func compareWin(played int, shortest solitaire.Solution, hadHiddenCards bool) string {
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
