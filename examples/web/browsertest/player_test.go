package browsertest

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

// A player plays in the browser and in a game of its own, and checks after each turn that the two agree.
type player struct {
	browser
	game *solitaire.Game
}

func linkTo(address, game, deal string) string {
	return address + "?" + url.Values{"game": {game}, "deal": {deal}}.Encode()
}

func sitDown(t *testing.T, s screen, variant solitaire.Variant, deal uint64) player {
	address, _ := startServer(t)
	game, err := solitaire.NewGame(variant, deal)
	require.NoError(t, err)
	p := player{browser: startBrowser(t, s), game: game}
	p.open(linkTo(address, variant.Name(), fmt.Sprint(deal)))
	p.expect()
	return p
}

func pile(id solitaire.PileID) string { return "#pile-" + id.String() }

// play clicks if that makes the move, and otherwise drags.
func (p player) play(move solitaire.Move) {
	p.t.Helper()
	if tapped, _ := p.game.Position().View().Tap(move.From()); tapped == move {
		p.click(pile(move.From()))
	} else {
		p.drag(pile(move.From()), pile(move.To()))
	}
	p.expect(move)
}

// expect checks that the page has made the moves, and then the obvious ones.
func (p player) expect(moves ...solitaire.Move) {
	p.t.Helper()
	for _, move := range moves {
		require.NoError(p.t, p.game.Play(move))
	}
	for move, ok := obviousMove(p.game); ok; move, ok = obviousMove(p.game) {
		require.NoError(p.t, p.game.Play(move))
	}
	p.waitFor("#progress", fmt.Sprintf("· %d move", len(p.game.Moves())))
	p.expectTable(p.game.Position().View())
}

func obviousMove(game *solitaire.Game) (solitaire.Move, bool) {
	view := game.Position().View()
	if safe, ok := view.SafeMove(); ok {
		return safe, true
	}
	if rest, _ := view.Finish(); len(rest) > 0 {
		return rest[0], true
	}
	return solitaire.Move{}, false
}

func (p player) expectTable(view solitaire.View) {
	p.t.Helper()
	want := map[solitaire.PileID][]solitaire.Card{}
	for pile := range view.Piles() {
		want[pile.ID()] = []solitaire.Card{}
		for card := range pile.Cards() {
			want[pile.ID()] = append(want[pile.ID()], card)
		}
	}
	require.Equal(p.t, want, evaluate[map[solitaire.PileID][]solitaire.Card](p.browser, `Object.fromEntries(
		[...document.querySelectorAll(".pile")].map((pile) => [pile.dataset.name, [...pile.children].map((card) => card.dataset.card)]))`))
}

func (p player) winningLine() []solitaire.Move {
	p.t.Helper()
	solution, err := solitaire.Solve(p.t.Context(), p.game.Position())
	require.NoError(p.t, err)
	require.Equal(p.t, solitaire.Winnable, solution.Verdict)
	return solution.Moves
}

// win follows the solver, and asks again whenever cards have moved by themselves.
func (p player) win() {
	p.t.Helper()
	for p.game.Position().Status() != solitaire.Won {
		for _, move := range p.winningLine() {
			before := len(p.game.Moves())
			if p.play(move); len(p.game.Moves()) > before+1 {
				break
			}
		}
	}
	p.waitFor("#ending", "You won!")
}
