package browsertest

// Runs, face-down cards, draws of several cards and redeals.

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/solitaire/solitaire/examples/games/klondike"
	"github.com/solitaire/solitaire/examples/games/spider"
)

func TestARunMovesByTapDragAndKeyboard(t *testing.T) {
	// The nine of spades and eight of diamonds can go on the ten of diamonds, and the eight alone to a cell.
	const run, nine = "t8-t4x2", "#pile-t8 > :nth-last-child(2)"
	p := sitDown(t, screen{width: 390, height: 664, touch: true, motion: true}, freecell.FreeCell{}, 1)
	byKeys := func(keys string) func() {
		return func() {
			p.focus("#pile-t8")
			p.press(keys)
		}
	}
	for _, c := range []struct {
		play func()
		move string
	}{
		{func() { p.click(nine) }, run},
		{func() { p.click("#pile-t8") }, "t8-c1"},
		{func() { p.drag(nine, "#pile-t4", 0) }, run},
		{byKeys(kb.Enter), run},
		{byKeys("  "), run},
		{byKeys(kb.ArrowUp + kb.Enter), "t8-c1"},
		{byKeys(kb.ArrowUp + kb.ArrowUp + kb.Enter), run},
		{byKeys(kb.ArrowUp + kb.ArrowUp + kb.ArrowDown + " " + kb.ArrowRight + " "), "t8-c2"},
	} {
		c.play()
		p.expect(c.move)
		p.click("#undo")
		p.takeBackTo(0)
		p.expect()
	}
	p.drag("#pile-t8 > :nth-last-child(3)", "#pile-t7", 0)
	p.waitFor("#message", "Cannot play ten of hearts and 2 more on four of diamonds")
	p.expect()
}

func TestAFanOfThreeAndTheRedeal(t *testing.T) {
	p := sitDown(t, screen{width: 390, height: 664, touch: true, motion: true}, klondike.Klondike{DrawThree: true, Passes: 3}, 1)
	p.playAll("s-w s-w")
	waste := p.view().Pile(solitaire.Waste.Pile(1))
	for fromTop := 2; fromTop <= 3; fromTop++ {
		p.click(fmt.Sprintf("#pile-w > :nth-last-child(%d)", fromTop))
		p.waitFor("#message", "The "+waste.At(waste.Len()-fromTop).Name()+" is covered.")
	}

	p.playAll(strings.Repeat("s-w ", 6))
	p.waitFor("#pile-s.redeals[aria-label$='2 redeals left']", "")
	p.playAll("w-s")
	p.click("#undo")
	p.takeBackTo(len(p.game.Moves()) - 1)
	p.expect()
	p.focus("#table")
	p.press("d")
	p.expect("w-s")
}

func TestSpiderTurnsUpCardsAndDealsARow(t *testing.T) {
	p := sitDown(t, screen{width: 667, height: 375, touch: true, motion: true}, spider.Spider{Suits: 1}, 1)
	p.click("#pile-t1 > :first-child")
	p.waitFor("#message", "That card is face down.")
	p.playAll("t1-t8")
	p.waitFor("#message", "Three of diamonds on four of clubs (column 1 to 8), turning up the jack of clubs.")
	p.playAll("s-t1")
	assert.Len(t, p.cardsMarked("moved"), 10)
	for range 2 {
		p.click("#undo")
	}
	p.takeBackTo(0)
	p.expect()
}

func TestAGameWithoutDifficultiesOffersAWinnableDeal(t *testing.T) {
	p := underWay(t)
	// Whether a search succeeds in time depends on the machine, so the proxy deals a number and gives the verdict.
	dealAs := func(verdict string) {
		p.site.spoil("deal", func(w http.ResponseWriter, r *http.Request, server http.Handler) {
			asked, _ := io.ReadAll(r.Body)
			assert.JSONEq(t, `{"game": "Klondike", "winnable": true}`, string(asked))
			const numbered = `{"game": "Klondike", "number": "6"}`
			r.Body, r.ContentLength = io.NopCloser(strings.NewReader(numbered)), int64(len(numbered))
			answer := httptest.NewRecorder()
			server.ServeHTTP(answer, r)
			io.WriteString(w, strings.Replace(answer.Body.String(), `"number":"6"},"winnable":false`, `"winnable":true},"winnable":`+verdict, 1))
		})
	}
	dealAs("true")
	p.click("#new")
	p.press("Klondike")
	p.waitFor("label:has(:checked)", "Winnable")
	assert.False(t, p.shows("#new-dialog", "Easy"))
	p.click("#deal")
	p.waitFor("#progress", "Winnable")

	dealAs("false")
	p.click("#new")
	p.click("#deal")
	p.waitFor("#message", "No winnable deal was found in time")
	assert.False(t, p.shows("#progress", "Winnable"))
}
