package main

import (
	"context"
	"errors"

	"github.com/solitaire/solitaire"
)

const hintWork = 50_000

// A hinter lends one game's bot to one request at a time. Keeping the bot keeps its plan, so hints never go in circles.
type hinter chan solitaire.Bot

func newHinter() hinter {
	expert := solitaire.NewExpertBot(1) // never the deal number, which the hints could then betray
	expert.MaxWork = hintWork
	h := make(hinter, 1)
	h <- expert
	return h
}

func (h hinter) hint(ctx context.Context, view solitaire.View) (step, error) {
	select {
	case <-ctx.Done():
		return step{}, ctx.Err()
	case bot := <-h:
		defer func() { h <- bot }()
		move, err := bot.Choose(ctx, view)
		if errors.Is(err, solitaire.ErrResign) {
			return step{}, errors.New("no move can help now")
		} else if err != nil {
			return step{}, err
		}
		return stepOf(view, move), nil
	}
}
