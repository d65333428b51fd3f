package main

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

func TestAHintIsALegalMoveAndChangesNothing(t *testing.T) {
	v := visitLuckier(t)
	hint := read[step](t, post(v, "hint", v.command()))
	assert.Contains(t, v.state.View.AppendMoves(nil), solitaire.NewMove(hint.From, hint.To))
	assert.Equal(t, v.state, read[state](t, v.get("/api/game")))
}

func TestASlowHintHoldsUpNobody(t *testing.T) {
	v := visitLuckier(t)
	thinking, mayAnswer, status := make(chan struct{}), make(chan struct{}), make(chan int)
	<-v.match().hinter
	v.match().hinter <- solitaire.BotFunc(func(context.Context, solitaire.View) (solitaire.Move, error) {
		close(thinking)
		<-mayAnswer
		return solitaire.Move{}, solitaire.ErrResign
	})
	asker := *v
	go func() { status <- post(&asker, "hint", asker.command()).Code }()
	<-thinking

	v.play("t13-t4")
	other := visit(t, v.server, dealChoice{Game: "lincoln"})
	assert.Equal(t, "draw", read[step](t, post(other, "hint", other.command())).Text)

	close(mayAnswer)
	assert.Equal(t, http.StatusUnprocessableEntity, <-status)
}

func TestHintsWinEasyDeals(t *testing.T) {
	deals := 15
	if testing.Short() {
		deals = 3
	}
	for number := uint64(0); deals > 0; number, deals = number+1, deals-1 {
		var err error
		number, err = solitaire.Solver{}.RatedDeal(t.Context(), solitaire.LuckierThirteen{}, number, solitaire.Easy)
		require.NoError(t, err)
		m := dealMatch(t, "luckier", strconv.FormatUint(number, 10))
		for m.game.Position().Status() != solitaire.Won {
			answer, err := m.hinter.hint(t.Context(), m.game.Position())
			require.NoError(t, err, "deal %d", number)
			require.False(t, answer.Hopeless, "deal %d", number)
			require.NoError(t, m.move(answer.From, answer.To, answer.Cards), "deal %d", number)
		}
	}
}

func TestAHintSaysFromTheLosingMoveOnThatTheGameIsLost(t *testing.T) {
	v := visitLuckier(t)
	for move := range strings.FieldsSeq(luckierLoss) {
		lost := len(v.state.History) >= 17
		assert.Equal(t, lost, read[hint](t, post(v, "hint", v.command())).Hopeless, move)
		assert.Equal(t, lost, post(v, "review", v.command()).Code == http.StatusOK, move)
		v.play(move)
	}
}

func TestAHintNamesTheDeadlock(t *testing.T) {
	v := visit(t, newServer(), dealChoice{Game: "luckier", Number: "1"})
	answer := read[hint](t, post(v, "hint", v.command()))
	assert.True(t, answer.Hopeless)
	assert.NotEmpty(t, answer.Deadlock)
	assert.Equal(t, v.state.View.Deadlock(), answer.Deadlock)
}
