package browsertest

// Runs, face-down cards, draws of several cards and redeals.

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
	fan := fmt.Sprintf("%s, covering %s", waste.At(5).Name(), waste.At(4).Name())
	p.waitFor("#message", "Draw: "+fan+" and "+waste.At(3).Name()+".")
	p.waitFor(fmt.Sprintf("#pile-w[aria-label='waste: %s, %s']", fan, waste.At(3).Name()), "")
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
	p.waitFor("#message", "Three of spades on four of spades (column 1 to 8), turning up the jack of spades.")
	p.playAll("s-t1")
	assert.Len(t, p.cardsMarked("moved"), 10)
	p.waitFor("#message .spoken", "From the left: the ")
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

func TestSpiderShowsAndSpeaksOfItsOwnSuits(t *testing.T) {
	p := &player{site: startSite(t), browser: startBrowser(t, laptop())}
	for suits, want := range map[int][]string{1: {"spades"}, 2: {"hearts", "spades"}, 4: {"clubs", "diamonds", "hearts", "spades"}} {
		p.follow(spider.Spider{Suits: suits}, 1)
		p.playAll("t1-t8 s-t1")
		p.drag("#pile-t1", "#pile-f1", 0)
		p.waitFor("#message", "Cannot play")
		p.click("#moves")
		// The markup has every card's picture and name, the refusal and the list of moves.
		assert.Equal(t, want, evaluate[[]string](p.browser,
			`[...new Set(["table", "move-list"].flatMap((id) => document.getElementById(id).innerHTML.match(/clubs|diamonds|hearts|spades/g)))].sort()`))
	}
}

func TestAWholeRunIsPointedOut(t *testing.T) {
	p := sitDown(t, laptop(), spider.Spider{Suits: 1}, 1)
	p.skipTowardsWin(func() bool {
		return slices.ContainsFunc(p.view().AppendMoves(nil), func(m solitaire.Move) bool { return m.To().Kind() == solitaire.Foundation })
	})
	p.waitFor("#message", "A run is complete: tap it to send it home.")
	assert.Len(t, p.cardsMarked("hinted"), 13)
	p.click(".hinted:last-child")
	p.waitFor("#progress", "13 cleared")
}

func TestKlondikeFinishesThroughItsStock(t *testing.T) {
	p := &player{site: startSite(t), browser: startBrowser(t, phone(320, 568))}
	for _, deal := range []uint64{5, 7, 8, 9, 11} { // the solver's win may leave nothing in the stock
		p.follow(klondike.Klondike{DrawThree: true}, deal)
		p.skipTowardsWin(func() bool { return false })
		p.waitFor("#ending", "You won!")
		p.click("#moves")
		p.waitFor("#move-list", "")
		if p.shows("#move-list .automatic", "Draw") {
			break
		}
	}
	p.waitFor("#move-list .automatic", "Draw")
	p.press(kb.Escape + "u")
	require.NoError(t, p.game.TakeBack())
	p.expect()
	p.press("r")
	p.waitFor("#ending", "You won!")
}

func TestFreeCellStartsByItsMicrosoftNumber(t *testing.T) {
	p := underWay(t)
	p.click("#new")
	assert.False(t, p.shows("#microsoft", ""))
	p.press("FreeCell")
	p.click("#microsoft")
	p.press("617" + kb.Enter)
	p.waitFor("#progress", "Microsoft 617")
	start, err := solitaire.NewPosition(freecell.FreeCell{}, freecell.Microsoft(617))
	require.NoError(t, err)
	p.game, err = solitaire.NewGameFrom(start)
	require.NoError(t, err)
	p.expect()

	p.click("#share")
	p.waitFor("#share-dialog", "choose Microsoft number 617")
	p.open(evaluate[string](p.browser, `document.querySelector("#link").value`))
	p.expect()
	p.open(p.site.link("FreeCell", "microsoft-x"))
	p.waitFor("#new-note", `"x" is not a Microsoft number`)
	assert.Equal(t, "microsoft", p.focused())
}
