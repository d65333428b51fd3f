package solitaire_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

// promised writes out what no release may change: deals, board text, move order and action numbers.
func promised() string {
	var text strings.Builder
	for _, v := range solitaire.Variants() {
		for _, number := range []uint64{0, 1, math.MaxUint64} {
			g := playInTurn(must(solitaire.NewGame(v, number)), 12)
			fmt.Fprintf(&text, "# %s, deal %d\n%v", v.Name(), number, g.Start())
			fmt.Fprintf(&text, "played %v\nlegal %v\n\n", g.Moves(), g.Position().AppendMoves(nil))
		}
		deals := sha256.New()
		for number := range uint64(1000) {
			fmt.Fprint(deals, deal(v, number))
		}
		fmt.Fprintf(&text, "SHA-256 of the boards of deals 0 to 999: %x\nactions:", deals.Sum(nil))
		space := must(solitaire.NewActionSpace(v))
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
		gameOf(vegasBoard(lateVegas), "t1-t2x2 s-w s-w w-s"),
		gameOf(after(vegasBoard(lateVegas), "s-w s-w w-s"), "s-w"),
		playInTurn(must(solitaire.NewGame(Spider{Suits: 2}, 1)), 12),
	} {
		view := g.Position().View()
		actions, observations := must(solitaire.NewActionSpace(view.Variant())), must(solitaire.NewObservationSpace(view.Variant()))
		fmt.Fprintf(&text, "%v%s\n%x\n%s\n", g.Position(), must(g.MarshalJSON()), must(g.MarshalBinary()), must(view.MarshalJSON()))
		fmt.Fprintf(&text, "%d actions and %d values, with SHA-256 %x\n\n", actions.Len(), observations.Len(),
			sha256.Sum256(fmt.Append(nil, actions.AppendMask(nil, view), observations.AppendView(nil, view))))
	}
	return text.String()
}

func TestPromisesHold(t *testing.T) {
	assert.Equal(t, string(must(os.ReadFile("testdata/promised-forms.txt"))), promisedForms())
	assert.Equal(t, string(must(os.ReadFile("testdata/promised.txt"))), promised())
}

// playInTurn picks moves by counting, so that it owes nothing to a random source.
func playInTurn(g *solitaire.Game, moves int) *solitaire.Game {
	for i := range moves {
		if legal := g.Position().AppendMoves(nil); len(legal) > 0 {
			must(0, g.Play(legal[i%len(legal)]))
		}
	}
	return g
}

// These figures may change with the searches, but must be the same on every platform.
func TestSearchesAreTheSameEverywhere(t *testing.T) {
	var got []string
	for _, p := range []solitaire.Position{
		deal(luckier, 1099), deal(luckier, 1525), deal(lincoln, 1), deal(strict, 1), deal(Golf{Wrap: true}, 2), deal(vegas, 7),
	} {
		solution := solve(p)
		g := must(solitaire.NewGameFrom(p))
		ending := must(solitaire.Runner{}.Play(t.Context(), g, solitaire.NewExpertBot(7)))
		got = append(got, fmt.Sprintf("%v in %d after %d states; expert %v in %d", solution.Verdict, len(solution.Moves), solution.Work, ending, len(g.Moves())))
	}
	assert.Equal(t, []string{
		"winnable in 119 after 68599 states; expert won in 104",
		"unwinnable in 0 after 3949 states; expert lost in 60",
		"winnable in 188 after 188 states; expert won in 179",
		"winnable in 188 after 188 states; expert won in 198",
		"winnable in 51 after 733 states; expert won in 51",
		"winnable in 108 after 844 states; expert resigned in 47",
	}, got)
}
