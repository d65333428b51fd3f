package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/solitaire/solitaire"
)

const (
	reviewWork    = 500_000 // for each position
	reviewMemory  = 64 << 20
	reviewTime    = 20 * time.Second
	reviewsAtOnce = 4
)

// A review tells the player where a game was lost.
type review struct {
	Summary string `json:"summary"`
	// LastChance is left out if no position was proved winnable.
	LastChance *lastChance `json:"lastChance,omitzero"`
}

// A lastChance is the last position known to be winnable, with the move that was played there and one that wins.
type lastChance struct {
	Moves  int            `json:"moves"`
	View   solitaire.View `json:"view"`
	Played step           `json:"played"`
	Better step           `json:"better"`
}

// A reviewer holds a token for each review under way, which bounds their memory.
type reviewer chan struct{}

func newReviewer() reviewer { return make(reviewer, reviewsAtOnce) }

func (r reviewer) review(ctx context.Context, game *solitaire.Game) (review, error) {
	// The solver sees the hidden cards, so even its verdict must wait until the game is known to be lost.
	ending := endingOf(game.Position().View())
	if ending != solitaire.EndLost && ending != solitaire.EndStalled && !isHopeless(ctx, game.Position()) {
		return review{}, errors.New("only a lost game can be reviewed")
	}
	ctx, cancel := context.WithTimeout(ctx, reviewTime)
	defer cancel()
	select {
	case r <- struct{}{}:
		defer func() { <-r }()
	case <-ctx.Done():
		return review{}, errors.New("the server is too busy to review this game")
	}
	proved, err := solitaire.Solver{MaxWork: reviewWork, MaxMemory: reviewMemory}.Review(ctx, game)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return review{}, err
	}
	return review{Summary: summaryOf(proved), LastChance: lastChanceOf(game, proved)}, nil
}

func summaryOf(proved solitaire.Review) string {
	switch suspect := proved.LastWinnable + 1; {
	case proved.FirstLost == 0:
		return "This deal could never be won, however you played."
	case proved.LastWinnable < 0:
		return "The search could not tell whether this deal can be won."
	case proved.FirstLost == suspect:
		return fmt.Sprintf("Move %d lost the game.", suspect)
	case proved.FirstLost < 0:
		return fmt.Sprintf("You could still win before move %d. The search could not tell which move lost.", suspect)
	default:
		return fmt.Sprintf("You could still win before move %d, but not after move %d.", suspect, proved.FirstLost)
	}
}

func lastChanceOf(game *solitaire.Game, proved solitaire.Review) *lastChance {
	moves := 0
	for played := range game.History() {
		if moves == proved.LastWinnable && len(proved.Moves) > 0 {
			view := played.Before.View()
			return &lastChance{Moves: moves, View: view, Played: stepOf(view, played.Move), Better: stepOf(view, proved.Moves[0])}
		}
		moves++
	}
	return nil
}
