package main

import (
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

func TestTheDealNumberIsSecretUntilTheEnd(t *testing.T) {
	v := visit(t, newServer(), dealChoice{Game: "lincoln"})
	number, _ := v.stage().game.DealNumber()
	secret := strconv.FormatUint(number, 10)
	for v.state.Ending == "" {
		require.NotContains(t, v.get("/api/game").Body.String(), secret)
		require.Equal(t, http.StatusUnprocessableEntity, post(v, "review", v.command()).Code)
		moves := v.state.View.AppendMoves(nil)
		v.play(moves[len(moves)-1].String())
	}
	assert.Equal(t, secret, v.state.Number)

	v.do("restart")
	assert.NotContains(t, v.get("/api/game").Body.String(), secret)
	assert.Equal(t, http.StatusUnprocessableEntity, post(v, "review", v.command()).Code)
}

func TestAFaceUpDealCanBeSharedAtOnce(t *testing.T) {
	assert.NotEmpty(t, visit(t, newServer(), dealChoice{Game: "luckier"}).state.Number)
}

func TestAnswersDoNotDependOnTheHiddenCards(t *testing.T) {
	// answers plays one deal, with the last two cards of its stock in either order.
	answers := func(swap bool) (all []string) {
		shoe, err := solitaire.NewShoe(4)
		require.NoError(t, err)
		if last := len(shoe) - 1; swap {
			shoe[last-1], shoe[last] = shoe[last], shoe[last-1]
		}
		start, err := solitaire.DealShoe(solitaire.LincolnGreens{}, shoe)
		require.NoError(t, err)
		v := visit(t, newServer(), dealChoice{Game: "lincoln"})
		v.stage().game, err = solitaire.NewGameFrom(start)
		require.NoError(t, err)

		v.do("restart")
		v.play("draw draw")
		v.stage().revision, v.state.Revision = "same", "same"
		all = append(all, v.get("/api/game").Body.String())
		for _, name := range []string{"hint", "review", "end", "undo", "rewind"} {
			all = append(all, post(v, name, v.command()).Body.String())
		}
		refused := moveCommand{command: v.command(), From: solitaire.Stock.Pile(1), To: solitaire.Tableau.Pile(1)}
		return append(all, post(v, "move", refused).Body.String())
	}
	assert.Equal(t, answers(false), answers(true))
}
