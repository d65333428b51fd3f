package main

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/coach"
)

const (
	searchTime     = 30 * time.Second // the library bounds its own work, so only a busy server comes near it
	searchesAtOnce = 4
)

var errBusy = errors.New("the server is too busy")

// A searcher holds a token for each search under way, which bounds their memory.
type searcher chan struct{}

// recall returns the answer that is kept, or else searches and keeps that. The wait for a token counts towards the time.
func recall[Answer any](ctx context.Context, tokens searcher, kept *atomic.Pointer[Answer], search func(context.Context) (Answer, error)) (*Answer, error) {
	if answer := kept.Load(); answer != nil {
		return answer, nil
	}
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	select {
	case tokens <- struct{}{}:
		defer func() { <-tokens }()
	case <-ctx.Done():
		return nil, errBusy
	}
	answer, err := search(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errBusy
	} else if err != nil {
		return nil, err
	}
	kept.Store(&answer)
	return &answer, nil
}

// A hint has the best move in sight, or a reason to end the game, or both if a lost game has cards left to clear.
type hint struct {
	Step    step          `json:"step,omitzero"`
	Ending  coach.Ending  `json:"ending,omitzero"`
	Outcome coach.Outcome `json:"outcome,omitzero"`
}

func (s *stage) findHint(ctx context.Context) (hint, error) {
	if s.ending != "" {
		return hint{}, solitaire.ErrGameOver
	}
	found, err := new(solitaire.ExpertBot).Hint(ctx, s.game)
	if err != nil {
		return hint{}, err
	}
	answer := hint{Ending: coach.EndingAfter(found)}
	answer.Outcome = coach.Explain(s.game, answer.Ending)
	if len(found.Moves) > 0 {
		answer.Step = stepOf(s.game.Position().View(), found.Moves[0])
	}
	return answer, nil
}

// A review is a coach.Review as the page shows it. That of a win is only its par.
type review struct {
	Summary string `json:"summary"`
	Chances []int  `json:"chances,omitzero"`
	Forks   []fork `json:"forks,omitzero"`
}

type fork struct {
	coach.Fork
	Played step `json:"played,omitzero"`
	Better step `json:"better,omitzero"`
}

func (s *stage) findReview(ctx context.Context) (review, error) {
	switch s.ending {
	case "":
		return review{}, errors.New("only a game that is over can be reviewed")
	case coach.Won:
		par, err := coach.Par(ctx, s.game)
		return review{Summary: par}, err
	}
	found, err := coach.ReviewOf(ctx, s.game, s.ending)
	answer := review{Summary: found.Summary, Chances: found.Chances}
	for _, f := range found.Forks {
		answer.Forks = append(answer.Forks, fork{Fork: f, Played: stepOf(f.View, f.Played), Better: stepOf(f.View, f.Better)})
	}
	return answer, err
}
