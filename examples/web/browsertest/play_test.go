package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

func laptop() screen { return screen{width: 1366, height: 900, reducedMotion: true} }

func move(t *testing.T, text string) (m solitaire.Move) {
	require.NoError(t, m.UnmarshalText([]byte(text)))
	return m
}

func TestWinLuckierThirteenInMotion(t *testing.T) {
	p := sitDown(t, screen{width: 1366, height: 900}, solitaire.LuckierThirteen{}, 5)
	first := p.winningLine()[0]
	p.drag(pile(first.From()), pile(first.To()))
	p.expect(first)
	p.win()
}

func TestWinLincolnGreensOnAPhone(t *testing.T) {
	p := sitDown(t, screen{width: 390, height: 844, reducedMotion: true}, solitaire.LincolnGreens{}, 1)
	assert.True(t, evaluate[bool](p.browser, `[...document.querySelectorAll(".card, button")]
		.map((found) => found.getBoundingClientRect()).every((box) => box.left >= 0 && box.right <= 390)`))
	p.win()
}

func TestLoseReviewAndGoBack(t *testing.T) {
	const loss = "t13-t4 t13-t12 t12-t4 t10-t5 t13-t10 t13-t10 t12-t10 t12-t8 t12-t6 t11-t8 t7-t6 " +
		"t12-t7 t5-t4 t5-t10 t8-t5 t4-t10 t10-t1 t5-t8 t2-t10 t11-t2 t11-t9"
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	for text := range strings.FieldsSeq(loss) {
		p.play(move(t, text))
	}
	p.waitFor("#ending", "Only back-and-forth moves left")
	p.waitFor("#ending", "Move 17 lost the game.")
	p.waitFor("#played", "six of spades on seven of clubs")

	for len(p.game.Moves()) > 16 {
		require.NoError(t, p.game.Undo())
	}
	p.click("#look")
	p.waitFor(".mistake", "")
	p.expectTable(p.game.Position().View())
	p.click("#go-back")
	p.expect()
	p.waitFor("#message", "A way to win")
	p.win()
}

func TestKeyboardRefusalAndReload(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.drag("#pile-t1", "#pile-t2")
	p.waitFor("#message", "build down by one rank")
	p.expect()

	// The six of hearts can go on either of two sevens.
	run(p.browser, "focus", chromedp.Focus("#pile-t1"))
	p.press(" ")
	p.waitFor("#pile-t13.target", "")
	p.press(kb.ArrowRight + " ")
	p.expect(move(t, "t1-t13"))

	p.open(evaluate[string](p.browser, "location.href"))
	p.expect()
	p.press("u")
	p.waitFor("#progress", "· 3 moves")
	p.press("r")
	p.expect()
	p.press("h")
	p.waitFor("#message", "Hint: ")
}

func TestADoubleClickPlaysOneCard(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 1)
	// The clicks are made by script, so that their times are close however slowly the page answers.
	evaluate[bool](p.browser, `{
		window.clicks = [1, 2].map((detail) => new MouseEvent("click", { bubbles: true, detail }));
		Object.defineProperty(clicks[1], "timeStamp", { value: clicks[0].timeStamp + 100 });
		document.querySelector("#pile-s").dispatchEvent(clicks[0]);
	}`)
	p.expect(move(t, "s-w"))
	evaluate[bool](p.browser, `document.querySelector("#pile-s").dispatchEvent(clicks[1])`)
	p.expect()
}

func TestLinksAndALostServer(t *testing.T) {
	const largest = "18446744073709551615"
	address, stopServer := startServer(t)
	b := startBrowser(t, laptop())
	b.open(address)
	b.waitFor("#progress", "Easy")

	b.open(linkTo(address, "Lincoln Greens", "<i>7</i>"))
	b.waitFor("#new-note", `"<i>7</i>" is not a deal number`)

	link := linkTo(address, "Lincoln Greens", largest)
	b.open(link)
	b.click("#pile-s")
	b.waitFor("#progress", "· 1 move")
	assert.Equal(t, "deal="+largest, evaluate[string](b, `document.querySelector("#link").value.split("&")[1]`))
	b.open(link)
	b.waitFor("#new-note", "will replace your game")
	b.waitFor("#progress", "· 1 move")

	evaluate[bool](b, `localStorage.setItem("key", "forgotten"), true`)
	b.open(address)
	b.waitFor("#trouble", "forgotten your game")
	b.click("#start-over")
	b.waitFor("#progress", "Easy")

	stopServer()
	b.click("#hint")
	b.waitFor("#trouble", "not answering")
}
