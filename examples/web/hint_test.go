package main

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/coach"
)

func TestAHintIsALegalMoveAndChangesNothing(t *testing.T) {
	v := visitLuckier(t)
	step := read[hint](t, post(v, "hint", v.command())).Step
	assert.Contains(t, v.state.View.AppendMoves(nil), solitaire.NewMove(step.From, step.To))
	assert.Equal(t, v.state, read[state](t, v.get("/api/game")))
}

func TestASlowHintHoldsUpNobody(t *testing.T) {
	v := visitLuckier(t)
	v.server.searcher = make(searcher) // which has a token only when this test gives one
	asker, status := *v, make(chan int)
	go func() { status <- post(&asker, "hint", asker.command()).Code }()
	assert.Equal(t, v.state, read[state](t, v.get("/api/game")))
	<-v.server.searcher

	v.play("t13-t4")
	v.server.searcher <- struct{}{}
	assert.Equal(t, http.StatusOK, <-status)
}

func TestHintsWinEasyDeals(t *testing.T) {
	deals := 2 // the library's own tests play many more
	for number := uint64(0); deals > 0; number, deals = number+1, deals-1 {
		var err error
		number, err = solitaire.Solver{}.RatedDeal(t.Context(), solitaire.LuckierThirteen{}, number, solitaire.Easy)
		require.NoError(t, err)
		m := dealMatch(t, "luckier", strconv.FormatUint(number, 10))
		for m.game.Position().Status() != solitaire.Won {
			answer, err := m.findHint(t.Context())
			require.NoError(t, err, "deal %d", number)
			require.Empty(t, answer.Ending, "deal %d", number)
			require.NoError(t, m.move(answer.Step.From, answer.Step.To, answer.Step.Cards), "deal %d", number)
		}
	}
}

func TestAGameCanBeEndedFromTheLosingMoveOn(t *testing.T) {
	v := visitLuckier(t)
	for move := range strings.FieldsSeq(luckierLoss) {
		lost := len(v.state.History) >= 17
		assert.Equal(t, http.StatusUnprocessableEntity, post(v, "end", v.command()).Code, "no hint has been asked for")
		assert.Equal(t, lost, read[hint](t, post(v, "hint", v.command())).Ending == coach.Hopeless, move)
		if lost {
			v.do("end")
			assert.Equal(t, coach.Hopeless, read[state](t, v.get("/api/game")).Ending)
		} else {
			assert.Equal(t, http.StatusUnprocessableEntity, post(v, "end", v.command()).Code, move)
		}
		assert.Equal(t, lost, post(v, "review", v.command()).Code == http.StatusOK, move)
		v.play(move)
	}
}

func TestAStuckGameCanBeEndedAndReviewed(t *testing.T) {
	v := visitLuckier(t)
	v.stage().hint.Store(&hint{Ending: coach.Stuck}) // since nearly every real dead end is proved
	v.do("end")
	assert.Contains(t, v.state.Outcome.Reason, "not proved lost")
	assert.Contains(t, read[review](t, post(v, "review", v.command())).Summary, "can still be won")
}

func TestAHintNamesTheDeadlock(t *testing.T) {
	v := visit(t, newServer(), dealChoice{Game: "luckier", Number: "1"})
	outcome := read[hint](t, post(v, "hint", v.command())).Outcome
	assert.NotEmpty(t, outcome.Held)
	assert.ElementsMatch(t, v.state.View.Deadlock(), append(outcome.Held, outcome.Needed...))
}
