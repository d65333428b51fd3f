package formats_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

// promised writes out what no release may change: deals, board text, move order and action numbers.
func promised() string {
	var text strings.Builder
	for _, v := range solitaire.Variants() {
		for _, number := range []uint64{0, 1, math.MaxUint64} {
			g := PlayInTurn(Must(solitaire.NewGame(v, number)), 12)
			fmt.Fprintf(&text, "# %s, deal %d\n%v", v.Name(), number, g.Start())
			fmt.Fprintf(&text, "played %v\nlegal %v\n\n", g.Moves(), g.Position().AppendMoves(nil))
		}
		deals := sha256.New()
		for number := range uint64(1000) {
			fmt.Fprint(deals, Deal(v, number))
		}
		fmt.Fprintf(&text, "SHA-256 of the boards of deals 0 to 999: %x\nactions:", deals.Sum(nil))
		space := Must(solitaire.NewActionSpace(v))
		for action := range solitaire.Action(space.Len()) {
			m, _ := space.Move(action)
			fmt.Fprintf(&text, " %d=%v", action, m)
		}
		text.WriteString("\n\n")
	}
	return text.String()
}

// promisedForms writes out each stored form of games with runs, face-down cards, draws of several and redeals.
func promisedForms() string {
	var text strings.Builder
	for _, g := range []*solitaire.Game{
		GameOf(VegasBoard(LateVegas), "t1-t2x2 s-w s-w w-s"),
		GameOf(After(VegasBoard(LateVegas), "s-w s-w w-s"), "s-w"),
		PlayInTurn(Must(solitaire.NewGame(Spider{Suits: 2}, 1)), 12),
	} {
		view := g.Position().View()
		actions, observations := Must(solitaire.NewActionSpace(view.Variant())), Must(solitaire.NewObservationSpace(view.Variant()))
		fmt.Fprintf(&text, "%v%s\n%x\n%s\n", g.Position(), Must(g.MarshalJSON()), Must(g.MarshalBinary()), Must(view.MarshalJSON()))
		fmt.Fprintf(&text, "%d actions and %d values, with SHA-256 %x\n\n", actions.Len(), observations.Len(),
			sha256.Sum256(fmt.Append(nil, actions.AppendMask(nil, view), observations.AppendView(nil, view))))
	}
	return text.String()
}

func TestPromisesHold(t *testing.T) {
	assert.Equal(t, string(Must(os.ReadFile("../../testdata/promised-forms.txt"))), promisedForms())
	assert.Equal(t, string(Must(os.ReadFile("../../testdata/promised.txt"))), promised())
}

// These figures may change with the searches, but must be the same on every platform.
func TestSearchesAreTheSameEverywhere(t *testing.T) {
	var got []string
	for _, p := range []solitaire.Position{
		Deal(Luckier, 1099), Deal(Luckier, 1525), Deal(Lincoln, 1), Deal(Strict, 1), Deal(Golf{Wrap: true}, 2), Deal(Vegas, 7),
	} {
		solution := Solved(p)
		g := Must(solitaire.NewGameFrom(p))
		ending := Must(solitaire.Runner{}.Play(t.Context(), g, solitaire.NewExpertBot(7)))
		got = append(got, fmt.Sprintf("%v in %d after %d states; expert %v in %d", solution.Verdict, len(solution.Moves), solution.Work, ending, len(g.Moves())))
	}
	assert.Equal(t, []string{
		"winnable in 119 after 75393 states; expert won in 104",
		"unwinnable in 0 after 1488 states; expert lost in 60",
		"winnable in 188 after 188 states; expert won in 179",
		"winnable in 188 after 188 states; expert won in 174",
		"winnable in 51 after 733 states; expert won in 51",
		"winnable in 107 after 858 states; expert resigned in 49",
	}, got)
}
