package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

func TestSafeCardsGoHomeAfterTheDeal(t *testing.T) {
	v := visitLuckier(t)
	start := v.state
	require.Len(t, start.History, 3)
	assert.True(t, start.History[0].Automatic)
	assert.False(t, start.CanUndo)

	v.play("t13-t4")
	v.do("restart")
	start.Revision = v.state.Revision
	assert.Equal(t, start, v.state)
}

func TestUndoAndRedoTakeWholeTurns(t *testing.T) {
	v := visitLuckier(t)
	longest := 0
	for move := range strings.FieldsSeq(luckierLoss) {
		before := v.state
		v.play(move)
		after := v.state
		assert.False(t, after.History[len(before.History)].Automatic)
		longest = max(longest, len(after.History)-len(before.History))

		v.do("undo")
		assert.Equal(t, before.History, v.state.History)
		assert.True(t, v.state.CanRedo)
		v.do("redo")
		after.Revision = v.state.Revision
		assert.Equal(t, after, v.state)
	}
	assert.Greater(t, longest, 1, "no turn sent a card home")
}

func TestLincolnGreensTakesNothingBack(t *testing.T) {
	v := visit(t, newServer(), dealChoice{Game: "lincoln"})
	v.play("draw")
	assert.False(t, v.state.AllowsUndo || v.state.CanUndo)
	for _, name := range []string{"undo", "rewind"} {
		assert.Contains(t, post(v, name, v.command()).Body.String(), solitaire.ErrNoUndo.Error())
	}
	assert.Equal(t, v.state, read[state](t, v.get("/api/game")))
}

func TestAGameThatNeedsNoThoughtFinishesItself(t *testing.T) {
	s := dealMatch(t, "lincoln", "1")
	solution, err := solitaire.Solve(t.Context(), s.game.Position())
	require.NoError(t, err)
	for s.game.Position().Status() != solitaire.Won {
		move := solution.Moves[s.game.Len()]
		require.NoError(t, s.move(move.From(), move.To(), 1))
	}
	history := s.state().History
	assert.True(t, history[len(history)-1].Automatic)
}

func TestAGameCannotGrowForEver(t *testing.T) {
	v := visitLuckier(t)
	v.play(luckierLoss)
	game := v.stage().game
	for range maxMoves {
		require.NoError(t, game.Play(game.Position().AppendMoves(nil)[0]))
	}
	tap := moveCommand{command: v.command(), From: game.Position().AppendMoves(nil)[0].From()}
	assert.Contains(t, post(v, "move", tap).Body.String(), "limit of 2000 moves")
}

func TestATapOnTheWasteNeverRedeals(t *testing.T) {
	m := dealMatch(t, "klondike threes", "1")
	for range 8 {
		require.NoError(t, m.move(pileNamed(t, "s"), solitaire.PileID{}, 0))
	}
	assert.ErrorContains(t, m.move(pileNamed(t, "w"), solitaire.PileID{}, 0), "nowhere to go")
}
