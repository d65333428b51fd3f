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
	reviewTime    = 3 * time.Second // after which it tells what it has proved
	reviewsAtOnce = 4
)

// A review tells the player where a game was lost.
type review struct {
	Summary string `json:"summary"`
	// LastChance is left out if no position was proved winnable.
	LastChance *lastChance `json:"lastChance,omitzero"`
}

// A fork is an earlier position, with the move that was played there and a better one.
type fork struct {
	Moves  int            `json:"moves"`
	View   solitaire.View `json:"view"`
	Played step           `json:"played"`
	Better step           `json:"better"`
}

func forkAt(moves int, played solitaire.Turn, better solitaire.Move) fork {
	view := played.Before.View()
	return fork{Moves: moves, View: view, Played: stepOf(view, played.Move), Better: stepOf(view, better)}
}

// A lastChance is the last position known to be winnable. Its better move wins.
type lastChance struct {
	fork
	Lost bool `json:"lost"` // whether the move played is proved to lose
}

// A reviewer holds a token for each review, chart or par under way, which bounds their memory.
type reviewer chan struct{}

var errBusy = errors.New("the server is too busy to review this game")

func newReviewer() reviewer { return make(reviewer, reviewsAtOnce) }

// begin waits for a token, which done gives back. The wait counts towards the time.
func (r reviewer) begin(ctx context.Context, limit time.Duration) (_ context.Context, done func(), _ error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	select {
	case r <- struct{}{}:
		return ctx, func() { cancel(); <-r }, nil
	case <-ctx.Done():
		cancel()
		return nil, nil, errBusy
	}
}

func (r reviewer) review(ctx context.Context, game *solitaire.Game) (review, error) {
	// The solver sees the hidden cards, so even its verdict must wait until the game is known to be lost.
	ending := endingOf(game.Position().View())
	if ending != solitaire.EndLost && ending != solitaire.EndStalled && !isHopeless(ctx, game.Position()) {
		return review{}, errors.New("only a lost game can be reviewed")
	}
	ctx, done, err := r.begin(ctx, reviewTime)
	if err != nil {
		return review{}, err
	}
	defer done()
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
		return "A short search could not tell whether this deal can be won."
	case proved.FirstLost == suspect:
		return fmt.Sprintf("Move %d lost the game.", suspect)
	case proved.FirstLost < 0:
		return fmt.Sprintf("You could still win before move %d. A short search could not tell which move lost.", suspect)
	default:
		return fmt.Sprintf("You could still win before move %d, but not after move %d.", suspect, proved.FirstLost)
	}
}

func lastChanceOf(game *solitaire.Game, proved solitaire.Review) *lastChance {
	moves := 0
	for played := range game.History() {
		if moves == proved.LastWinnable && len(proved.Moves) > 0 {
			return &lastChance{fork: forkAt(moves, played, proved.Moves[0]), Lost: proved.FirstLost == moves+1}
		}
		moves++
	}
	return nil
}
