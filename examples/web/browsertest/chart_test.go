package browsertest

// The review of Lincoln Greens.

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

// loseToAChart has the server work out the chart once, which takes seconds, and repeats that answer.
func loseToAChart(t *testing.T) *player {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 1)
	answer, answered := httptest.NewRecorder(), make(chan struct{})
	p.site.spoil("chart", func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		server.ServeHTTP(answer, r)
		close(answered)
		w.Write(answer.Body.Bytes())
	})
	p.loseCarelessly()
	<-answered
	p.site.spoil("chart", answerWith(answer.Body.String()))
	return p
}

func answerWith(text string) mishap {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { io.WriteString(w, text) }
}

func TestTheChart(t *testing.T) {
	p := loseToAChart(t)

	t.Run("is in words too", func(t *testing.T) {
		p := p.in(t)
		p.waitFor("#reason", "No card has anywhere to go")
		p.waitFor("#ending-text", "Your moves cost more than bad luck did.")
		p.waitFor("#course", fmt.Sprintf(" of %d.", len(p.game.Moves())))
		assert.Equal(t, len(p.game.Moves())+1, evaluate[int](p.browser, `document.querySelector("#plot polyline").points.length`))
	})

	t.Run("shows a chosen move", func(t *testing.T) {
		p := p.in(t)
		p.focus("#ending")
		for range 3 {
			p.press(kb.Tab + kb.Enter)
			p.waitFor("[aria-pressed=true]:focus", "cost")
			p.waitFor("#last-chance", "Your chance fell from")
			number := evaluate[int](p.browser, `parseInt(document.activeElement.textContent.slice("Move ".length))`)
			turn := slices.Collect(p.game.History())[number-1]
			p.expectTable(turn.Before.View())
			lit := evaluate[string](p.browser, `document.querySelector(".hinted").closest(".pile").dataset.name`)
			better := p.move(lit + "-w")
			require.Contains(t, turn.Before.AppendMoves(nil), better)
			assert.NotEqual(t, turn.Move, better)
		}
		p.click(".hinted")
		p.waitFor("#message", "only a look back")
		p.click(".dot.current")
		p.expect()
	})

	t.Run("fits", func(t *testing.T) {
		p := p.in(t)
		for _, s := range smallScreens() {
			p.resize(s)
			p.reload()
			p.waitFor("#plot", "")
			p.expectInSight("#plot, #ending-text, #ending button")
			p.click("#costliest button")
			p.expectInSight(".mistake, .hinted, .hinted-place, #plot, #last-chance, #ending button")
		}
	})

	t.Run("may blame no move", func(t *testing.T) {
		p := p.in(t)
		p.site.spoil("chart", answerWith(`{"summary": "You lost to bad luck.", "chances": [0.999, 0.6, 0.2, 0], "costliest": []}`))
		p.reload()
		p.waitFor("#ending-text", "bad luck")
		p.waitFor("#course", "began at over 99%, and fell below half for good at move 2 of 3.")
		assert.False(t, p.shows("#costliest, .dot", ""))
	})
}

// in returns the same player, reporting to a subtest.
func (p *player) in(t *testing.T) *player {
	parent := p.t
	p.t = t
	t.Cleanup(func() { p.t = parent })
	return p
}
