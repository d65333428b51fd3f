package main

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/coach"
)

func TestAReviewLeadsBackToAWin(t *testing.T) {
	v := visitLuckier(t)
	v.play(luckierLoss)
	require.Equal(t, coach.Stalled, v.state.Ending)

	answer := read[review](t, post(v, "review", v.command()))
	assert.Equal(t, "Move 17 lost the game.", answer.Summary)
	require.Len(t, answer.Forks, 1)
	chance := answer.Forks[0]
	assert.True(t, chance.Blamed)
	assert.Equal(t, v.state.History[16].step, chance.Played)

	v.state = read[state](t, post(v, "rewind", rewindCommand{v.command(), uint(chance.Moves)}))
	assert.Equal(t, chance.View, v.state.View)
	v.move(chance.Better.From, chance.Better.To)
	solution, err := solitaire.Solve(t.Context(), v.stage().game.Position())
	require.NoError(t, err)
	assert.Equal(t, solitaire.Winnable, solution.Verdict)
}

func TestASearchHasADeadlineAndIsMadeOnce(t *testing.T) {
	var kept atomic.Pointer[review]
	tokens, searches := make(searcher, 1), 0
	ask := func(failure error) error {
		_, err := recall(t.Context(), tokens, &kept, func(ctx context.Context) (review, error) {
			_, hasDeadline := ctx.Deadline()
			assert.True(t, hasDeadline)
			searches++
			return review{}, failure
		})
		return err
	}
	assert.Equal(t, errBusy, ask(context.DeadlineExceeded))
	assert.NoError(t, ask(nil))
	assert.NoError(t, ask(nil))
	assert.Equal(t, 2, searches, "a failure is not kept, but an answer is")
	assert.Empty(t, tokens)
}

func TestAReviewThatGivesUpWaitingTakesNoToken(t *testing.T) {
	v := visitLuckier(t)
	v.play(luckierLoss)
	for range searchesAtOnce {
		v.server.searcher <- struct{}{}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := recall(ctx, v.server.searcher, v.stage().review, v.stage().findReview)
	assert.Equal(t, errBusy, err)
	assert.Len(t, v.server.searcher, searchesAtOnce)
}
