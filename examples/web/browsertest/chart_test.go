package browsertest

// The review of Lincoln Greens.

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

// loseByDrawing draws the whole stock, and then plays what it can.
func loseByDrawing(t *testing.T) *player {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 1)
	p.skipAhead(func() (solitaire.Move, bool) {
		if draw, err := p.view().Tap(solitaire.Stock.Pile(1)); err == nil || p.view().Status() != solitaire.Playing {
			return draw, err == nil
		}
		return p.view().AppendMoves(nil)[0], true
	})
	p.waitFor("#plot", "")
	return p
}

// figureIn returns the number that a pattern captures, or 0.
func figureIn(text, pattern string) (figure int) {
	if found := regexp.MustCompile(pattern).FindStringSubmatch(text); found != nil {
		figure, _ = strconv.Atoi(found[1])
	}
	return figure
}

func answerWith(text string) mishap {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { io.WriteString(w, text) }
}

func TestTheChart(t *testing.T) {
	p := loseByDrawing(t)

	t.Run("is in words too", func(t *testing.T) {
		p := p.in(t)
		p.waitFor("#reason", "No card has anywhere to go")
		p.waitFor("#ending-text", "bad luck")
		p.waitFor("#course", fmt.Sprintf(" of %d.", len(p.game.Moves())))
		assert.Equal(t, len(p.game.Moves())+1, evaluate[int](p.browser, `document.querySelector("#curve").points.length`))
	})

	t.Run("shows and explains each marked move", func(t *testing.T) {
		p := p.in(t)
		drawn := evaluate[[]int](p.browser, `[...document.querySelector("#curve").points].map(({ y }) => 100 - y)`)
		var largestDrawn, largestTold, costliest int
		for i := range drawn[1:] {
			largestDrawn = max(largestDrawn, drawn[i]-drawn[i+1])
		}
		p.focus("#ending")
		for range evaluate[int](p.browser, `document.querySelector("#forks").childElementCount`) {
			p.press(kb.Tab + kb.Enter)
			p.waitFor("[aria-pressed=true]:focus", "Move")
			told := p.text("#fork")
			number, cost := figureIn(told, `Move (\d+)`), figureIn(told, `cost (\d+) point`)
			before, after := drawn[number-1], drawn[number]
			assert.Contains(t, told, fmt.Sprintf("From %d%% to %d%%", before, after))
			assert.Equal(t, after, before-cost-figureIn(told, `took (\d+)`)+figureIn(told, `gave back (\d+)`), told)
			largestTold, costliest = max(largestTold, before-after), max(costliest, cost)

			turn := slices.Collect(p.game.History())[number-1]
			p.expectTable(turn.Before.View())
			lit := p.move(evaluate[string](p.browser, `document.querySelector(".hinted").closest(".pile").dataset.name`) + "-w")
			require.Contains(t, turn.Before.AppendMoves(nil), lit)
			assert.Equal(t, strings.Contains(told, "Better"), lit != turn.Move)
		}
		assert.Equal(t, largestDrawn, largestTold)
		assert.Equal(t, costliest, figureIn(p.text("#forks .costliest"), `cost (\d+)`))
		p.click(".hinted")
		p.waitFor("#message", "only a look back")
		p.click("[aria-pressed=true]")
		p.expect()
	})

	t.Run("fits, with room for a thumb on each move", func(t *testing.T) {
		p := p.in(t)
		for _, s := range smallScreens() {
			p.resize(s)
			p.focus("#ending")
			p.expectInSight("#plot, #ending-text, #ending button")
			p.expectRoomForAThumb("#ending button")
			p.click("#forks .costliest")
			p.expectInSight(".mistake, .hinted, .hinted-place, #plot, #fork, #ending button")
			p.click("#forks .costliest")
		}
	})

	t.Run("may mark no move", func(t *testing.T) {
		p := p.in(t)
		p.site.spoil("review", answerWith(`{"summary": "You lost to bad luck.", "chances": [99, 60, 20, 0]}`))
		p.reload()
		p.waitFor("#ending-text", "bad luck")
		p.waitFor("#course", "began at 99%, and fell below half for good at move 2 of 3.")
		assert.False(t, p.shows("#forks button", ""))
	})
}

// in returns the same player, reporting to a subtest.
func (p *player) in(t *testing.T) *player {
	parent := p.t
	p.t = t
	t.Cleanup(func() { p.t = parent })
	return p
}
