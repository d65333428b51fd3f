package main

import (
	"context"
	"errors"

	"github.com/solitaire/solitaire"
)

const (
	hintWork   = 50_000
	hintMemory = 16 << 20
)

// A hint is the best move in sight, or word that no move can win.
type hint struct {
	step
	Hopeless bool `json:"hopeless,omitzero"`
	loss          // if it is
}

// A hinter lends one game's bot to one request at a time. Keeping the bot keeps its plan, so most hints need no search.
type hinter chan solitaire.Bot

func newHinter() hinter {
	expert := solitaire.NewExpertBot(1) // never the deal number, which the hints could then betray
	expert.MaxWork = hintWork
	h := make(hinter, 1)
	h <- expert
	return h
}

func (h hinter) hint(ctx context.Context, position solitaire.Position) (hint, error) {
	select {
	case <-ctx.Done():
		return hint{}, ctx.Err()
	case bot := <-h:
		defer func() { h <- bot }()
		view := position.View()
		answer := hint{Hopeless: isHopeless(ctx, position)}
		if answer.Hopeless {
			answer.loss = lossOf(view, provedBySearch)
		}
		move, err := bot.Choose(ctx, view)
		switch {
		case err == nil:
			answer.step = stepOf(view, move)
		case !errors.Is(err, solitaire.ErrResign):
			return hint{}, err
		case !answer.Hopeless:
			return hint{}, errNoHint(view)
		}
		return answer, nil
	}
}

func errNoHint(view solitaire.View) error {
	if view.Variant().Layout().NoUndo {
		return errors.New("no move seems to help now: restart, or choose New game")
	}
	return errors.New("no move seems to help now: undo some moves, or choose New game")
}

// isHopeless reports whether the cards that the player has seen prove the game lost. A game with no undo never is:
// with no way back, the best that a hint can do is to clear more cards.
func isHopeless(ctx context.Context, position solitaire.Position) bool {
	switch view := position.View(); {
	case view.Variant().Layout().NoUndo:
		return false
	case view.Deadlock() != nil:
		return true
	case len(view.AppendUnseen(nil)) > 0:
		return false // the solver would see them
	}
	solution, _ := solitaire.Solver{MaxWork: hintWork, MaxMemory: hintMemory}.Solve(ctx, position) // an error proves nothing
	return solution.Verdict == solitaire.Unwinnable
}
