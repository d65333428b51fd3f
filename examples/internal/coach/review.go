package coach

import (
	"context"
	"errors"
	"fmt"

	"github.com/solitaire/solitaire"
)

// A Review tells the player where a game went wrong.
type Review struct {
	Summary string
	// Chances are the percentages before each move and after the last, in a game that is reviewed by its chances.
	Chances []int
	// Forks are the moves worth a look, in the order played.
	Forks []Fork
}

// A Fork is a position of the game, with the move that was played there and a better one. Either may be zero.
type Fork struct {
	Moves  int            `json:"moves"` // played before it
	View   solitaire.View `json:"view"`
	Played solitaire.Move `json:"played,omitzero"`
	Better solitaire.Move `json:"better,omitzero"`
	Blamed bool           `json:"blamed"` // whether the move played is known to be a mistake

	// The rest is for a review of chances.
	Costliest bool   `json:"costliest,omitzero"`
	Label     string `json:"label,omitzero"` // a word and a figure, such as "cost 17"
	Fall      string `json:"fall,omitzero"`  // what became of the chance, in full
}

// ReviewOf judges a game that hides cards by its chances, if it has them: with hindsight, a sound move that was unlucky
// would get the blame. Any other game is left to the solver, which must wait for the ending if it would see a hidden card.
func ReviewOf(ctx context.Context, game *solitaire.Game, ending Ending) (Review, error) {
	hadHiddenCards := game.Start().View().UnseenCount() > 0
	if hadHiddenCards {
		review, err := reviewChances(ctx, game, ending)
		if !errors.Is(err, errors.ErrUnsupported) {
			return review, err
		}
	}
	switch {
	case ending == Won:
		return Review{Summary: "You won, so no move went wrong."}, nil
	case ending == "" && game.Position().View().UnseenCount() > 0:
		return Review{}, errors.New("a review sees the hidden cards, so it must wait until the game is over")
	}
	proved, err := solitaire.Solver{}.Review(ctx, game)
	if err != nil {
		return Review{}, err
	}
	review := Review{Summary: summaryOf(proved, game.Len()), Forks: lastChanceOf(game, proved)}
	if hadHiddenCards {
		review.Summary += " The review sees the hidden cards, which you could not."
	}
	return review, nil
}

func summaryOf(proved solitaire.Review, played int) string {
	switch suspect := proved.LastWinnable + 1; {
	case proved.LastWinnable == played:
		return "Nothing has gone wrong: this game can still be won."
	case proved.FirstLost == 0:
		return "This deal could never be won, however you played."
	case proved.LastWinnable < 0 && proved.FirstLost > 0:
		return fmt.Sprintf("The game was already lost after move %d. A short search could not tell whether this deal can be won.", proved.FirstLost)
	case proved.LastWinnable < 0:
		return "A short search could not tell whether this deal can be won."
	case proved.FirstLost == suspect:
		return fmt.Sprintf("Move %d lost the game.", suspect)
	case proved.FirstLost < 0:
		return fmt.Sprintf("You could still win before move %d. A short search could not tell about later.", suspect)
	default:
		return fmt.Sprintf("You could still win before move %d, but not after move %d.", suspect, proved.FirstLost)
	}
}

// lastChanceOf returns the last position known to be winnable, if there is one. Its better move wins.
func lastChanceOf(game *solitaire.Game, proved solitaire.Review) []Fork {
	if proved.LastWinnable < 0 || len(proved.Moves) == 0 {
		return nil
	}
	fork := forkAt(game, proved.LastWinnable)
	fork.Better, fork.Blamed = proved.Moves[0], proved.FirstLost == proved.LastWinnable+1
	return []Fork{fork}
}

func forkAt(game *solitaire.Game, moves int) Fork {
	played := 0
	for turn := range game.History() {
		if played == moves {
			return Fork{Moves: moves, View: turn.Before.View(), Played: turn.Move}
		}
		played++
	}
	return Fork{Moves: moves, View: game.Position().View()}
}
