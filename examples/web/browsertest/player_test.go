package browsertest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

// Luckier Thirteen's deal 5 can be won until the last of losingTurns, which is move 17. stallingTurns then stall it.
const (
	losingTurns   = "t13-t4 t13-t12 t12-t4 t10-t5 t13-t10 t13-t10 t12-t10 t12-t8 t12-t6 t11-t8 t7-t6 t12-t7 t5-t4 t5-t10"
	stallingTurns = "t8-t5 t4-t10 t10-t1 t5-t8 t2-t10 t11-t2 t11-t9"
)

// A player plays in the browser and in a game of its own, and checks after each turn that the two agree.
type player struct {
	*browser
	site *site
	game *solitaire.Game
}

func sitDown(t *testing.T, s screen, variant solitaire.Variant, deal uint64) *player {
	t.Helper()
	p := &player{site: startSite(t), browser: startBrowser(t, s)}
	p.follow(variant, deal)
	return p
}

// follow opens the link to a deal.
func (p *player) follow(variant solitaire.Variant, deal uint64) {
	p.t.Helper()
	var err error
	p.game, err = solitaire.NewGame(variant, deal)
	require.NoError(p.t, err)
	p.open(p.site.link(variant.Name(), fmt.Sprint(deal)))
	p.expect()
}

func (p *player) view() solitaire.View { return p.game.Position().View() }

func (p *player) move(text string) (m solitaire.Move) {
	require.NoError(p.t, m.UnmarshalText([]byte(text)))
	return m
}

func pile(id solitaire.PileID) string { return "#pile-" + id.String() }

// firstCard selects the card that a move starts with.
func firstCard(m solitaire.Move) string {
	return fmt.Sprintf("%s > :nth-last-child(%d)", pile(m.From()), m.Len())
}

// play taps if that makes the move, and otherwise drags.
func (p *player) play(move solitaire.Move) {
	p.t.Helper()
	switch tapped, _ := p.view().TapRun(move.From(), move.Len()); {
	case move.To().Kind() == solitaire.Stock:
		p.click(pile(move.To()))
	case tapped == move:
		p.click(firstCard(move))
	default:
		p.drag(firstCard(move), pile(move.To()), 0)
	}
	p.expect(move.String())
}

func (p *player) playAll(moves string) {
	p.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		p.play(p.move(text))
	}
}

// skipAhead plays without the page, which is quicker, for as long as there is a next move.
func (p *player) skipAhead(next func() (solitaire.Move, bool)) {
	p.t.Helper()
	key := p.key()
	var state struct{ Revision string }
	ask := func(method, name, body string) {
		request, err := http.NewRequest(method, p.site.address+"api/"+name, strings.NewReader(body))
		require.NoError(p.t, err)
		request.Header.Set("Game-Key", key)
		response, err := http.DefaultClient.Do(request)
		require.NoError(p.t, err)
		defer response.Body.Close()
		require.NoError(p.t, json.NewDecoder(response.Body).Decode(&state), body)
	}
	ask(http.MethodGet, "game", "")
	for m, ok := next(); ok; m, ok = next() {
		ask(http.MethodPost, "move", fmt.Sprintf(`{"revision": %q, "from": %q, "to": %q, "cards": %d}`, state.Revision, m.From(), m.To(), m.Len()))
		require.NoError(p.t, p.game.Play(m))
		p.game.AutoPlay()
	}
	p.reload()
	p.expect()
}

// followHints stops where a hint would end the game, and returns that hint.
func (p *player) followHints() (hint solitaire.Hint) {
	p.t.Helper()
	var expert solitaire.ExpertBot
	p.skipAhead(func() (solitaire.Move, bool) {
		var err error
		hint, err = expert.Hint(p.t.Context(), p.game)
		require.NoError(p.t, err)
		if hint.Lost || len(hint.Moves) == 0 {
			return solitaire.Move{}, false
		}
		return hint.Moves[0], true
	})
	return hint
}

// skipTowardsWin follows the solver until the game is won, or has come far enough.
func (p *player) skipTowardsWin(farEnough func() bool) {
	p.t.Helper()
	var line []solitaire.Move
	expected := -1
	p.skipAhead(func() (move solitaire.Move, ok bool) {
		if p.view().Status() == solitaire.Won || farEnough() {
			return move, false
		}
		played := p.game.Len()
		if played != expected { // cards have moved by themselves
			line = p.winningLine()
		}
		move, line, expected = line[0], line[1:], played+1
		return move, true
	})
}

// expect checks that the page has made the moves, and then the automatic ones.
func (p *player) expect(moves ...string) {
	p.t.Helper()
	for _, text := range moves {
		require.NoError(p.t, p.game.Play(p.move(text)))
	}
	p.game.AutoPlay()
	p.waitFor("#progress", fmt.Sprintf("· %d move", p.game.Len()))
	p.expectTable(p.view())
}

func (p *player) expectTable(view solitaire.View) {
	p.t.Helper()
	want := map[solitaire.PileID][]solitaire.Card{}
	for pile := range view.Piles() {
		want[pile.ID()] = make([]solitaire.Card, pile.Len())
		for i := pile.FaceDown(); i < pile.Len(); i++ {
			want[pile.ID()][i] = pile.At(i)
		}
	}
	require.Equal(p.t, want, evaluate[map[solitaire.PileID][]solitaire.Card](p.browser, `Object.fromEntries(
		[...document.querySelectorAll(".pile")].map((pile) => [pile.dataset.name, [...pile.children].map((card) => card.dataset.card)]))`))
}

// takeBackTo undoes the player's own game, as the page is about to.
func (p *player) takeBackTo(moves int) {
	for p.game.Len() > moves {
		require.NoError(p.t, p.game.Undo())
	}
}

func (p *player) winningLine() []solitaire.Move {
	p.t.Helper()
	solution, err := solitaire.Solve(p.t.Context(), p.game.Position())
	require.NoError(p.t, err)
	require.Equal(p.t, solitaire.Winnable, solution.Verdict)
	return solution.Moves
}

// win follows the solver, and asks again whenever cards have moved by themselves.
func (p *player) win() {
	p.t.Helper()
	for p.game.Position().Status() != solitaire.Won {
		for _, move := range p.winningLine() {
			before := p.game.Len()
			p.play(move)
			if p.game.Len() > before+1 {
				break
			}
		}
	}
	p.waitFor("#ending", "You won!")
}

// skip is playAll without the page.
func (p *player) skip(moves string) {
	p.t.Helper()
	left := strings.Fields(moves)
	p.skipAhead(func() (move solitaire.Move, ok bool) {
		if len(left) == 0 {
			return move, false
		}
		move, left = p.move(left[0]), left[1:]
		return move, true
	})
}
