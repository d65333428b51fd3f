package main

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

func TestAReviewLeadsBackToAWin(t *testing.T) {
	v := visitLuckier(t)
	v.play(luckierLoss)
	require.Equal(t, solitaire.EndStalled, v.state.Ending)

	answer := read[review](t, post(v, "review", v.command()))
	assert.Equal(t, "Move 17 lost the game.", answer.Summary)
	chance := answer.LastChance
	require.NotNil(t, chance)
	assert.True(t, chance.Lost)
	assert.Equal(t, v.state.History[16].step, chance.Played)

	v.state = read[state](t, post(v, "rewind", rewindCommand{v.command(), uint(chance.Moves)}))
	assert.Equal(t, chance.View, v.state.View)
	v.move(chance.Better.From, chance.Better.To)
	solution, err := solitaire.Solve(t.Context(), v.match().game.Position())
	require.NoError(t, err)
	assert.Equal(t, solitaire.Winnable, solution.Verdict)
}

func TestAReviewGivesBackItsToken(t *testing.T) {
	v := visitLuckier(t)
	v.play(luckierLoss)
	read[review](t, post(v, "review", v.command()))
	assert.Empty(t, v.server.reviewer)
}

func TestAReviewThatGivesUpWaitingTakesNoToken(t *testing.T) {
	v := visitLuckier(t)
	v.play(luckierLoss)
	for range reviewsAtOnce {
		v.server.reviewer <- struct{}{}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := v.server.reviewer.review(ctx, v.match().game)
	assert.ErrorContains(t, err, "too busy")
	assert.Len(t, v.server.reviewer, reviewsAtOnce)
}

func TestASummaryClaimsOnlyWhatIsProved(t *testing.T) {
	for want, proved := range map[string]solitaire.Review{
		"could never be won":                       {LastWinnable: -1, FirstLost: 0},
		"could not tell whether":                   {LastWinnable: -1, FirstLost: 9},
		"Move 1 lost":                              {LastWinnable: 0, FirstLost: 1},
		"before move 5, but not after move 9":      {LastWinnable: 4, FirstLost: 9},
		"before move 5. A short search could not ": {LastWinnable: 4, FirstLost: -1},
	} {
		t.Run(want, func(t *testing.T) { assert.Contains(t, summaryOf(proved), want) })
	}
}

func TestAMoveIsBlamedOnlyIfItIsProvedToLose(t *testing.T) {
	v := visitLuckier(t)
	v.play(luckierLoss)
	game := v.match().game
	for firstLost, want := range map[int]bool{5: true, 6: false, -1: false} {
		proved := solitaire.Review{LastWinnable: 4, FirstLost: firstLost, Moves: game.Moves()[4:]}
		assert.Equal(t, want, lastChanceOf(game, proved).Lost, firstLost)
	}
}
