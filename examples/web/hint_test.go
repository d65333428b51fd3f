package main

import (
	"context"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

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
