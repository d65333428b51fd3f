package browsertest

// The page serves a keyboard and a screen reader.

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
)

func TestPlayByKeyboard(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	// The six of hearts can go on either of two sevens.
	p.focus("#pile-t1")
	p.press(" ")
	p.waitFor("#pile-t13 > .target", "")
	p.press(kb.ArrowRight + " ")
	p.expect("t1-t13")

	p.open(p.address())
	p.press("u")
	p.waitFor("#progress", "· 3 moves")
	p.press("r")
	p.expect()
	p.press("h")
	lit := p.litMove()
	p.focus(pile(lit.From()))
	p.press(kb.Enter)
	p.expect(lit.String())
}

func TestShortcuts(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 1)
	call(p.browser, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "в", Code: "KeyD"})
	p.expect("s-w")
	p.focus("#rules")
	p.press("d")
	p.expect("s-w")
	p.click("#rules")
	p.press("d" + kb.Escape)
	p.expect()

	p.follow(solitaire.LuckierThirteen{}, 5)
	p.playAll("t13-t4")
	p.focus("#rules")
	p.press("z", chromedp.KeyModifiers(kb.ModifierCtrl))
	p.waitFor("#progress", "· 3 moves")
	p.press("z", chromedp.KeyModifiers(kb.ModifierCtrl, kb.ModifierShift))
	p.expect()
	p.click("#undo")
	p.waitFor("#progress", "· 3 moves")
	p.focus("#hint")
	p.press("r")
	p.expect()
	p.press("h")
	p.waitFor("#message", "Hint")
	p.press("u")
	p.waitFor("#progress", "· 3 moves")
}

func TestShortcutsWithNoGameDoNothing(t *testing.T) {
	s := startSite(t)
	b := startBrowser(t, laptop())
	b.open(s.address + "?deal=7")
	b.click("#cancel")
	b.press("z", chromedp.KeyModifiers(kb.ModifierCtrl))
	b.press("z", chromedp.KeyModifiers(kb.ModifierCtrl, kb.ModifierShift))
	b.press("hurdf" + kb.ArrowRight)
	b.waitFor("#message", "Choose New game to play.")
}

func TestTheFocusAlwaysHasAPlace(t *testing.T) {
	p := underWay(t)
	p.focus("#undo")
	p.press(kb.Enter)
	p.waitFor("#undo:disabled", "")
	assert.Equal(t, "table", p.focused())

	p.open(p.site.link("Lincoln Greens", "hard"))
	p.press("d")
	p.click("#new")
	p.waitFor("#new-dialog", "")
	assert.Equal(t, "game", p.focused())
	assert.Equal(t, []string{"Lincoln Greens", "hard", "", ""},
		evaluate[[]string](p.browser, `[...new FormData(document.querySelector("#new-form")).values()]`))
	p.press(kb.Escape)

	p.click("#restart")
	assert.Equal(t, "Cancel", evaluate[string](p.browser, "document.activeElement.textContent"))
	p.click("#confirm-restart")
	p.waitFor("#restart:disabled", "")
	assert.Equal(t, "table", p.focused())
}

func TestAutomaticMovesAreAnnounced(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.waitFor("[role=status]", "The ace of hearts, the two of hearts and the ace of clubs moved by themselves.")
	p.playAll("t1-t13")
	p.waitFor("[role=status]", "Six of hearts on seven of spades. The two of clubs moved by itself.")
}

func TestCardsKeepTheirEdgesAndColoursInForcedColours(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.emulate("forced-colors", "active")
	style := func(selector, property string) string {
		return evaluate[string](p.browser, `getComputedStyle(document.querySelector("`+selector+`")).`+property)
	}
	assert.Equal(t, "rgb(28, 29, 33) 0px 0px 0px 1px", style("#pile-t1 .card", "boxShadow"))
	assert.NotEqual(t, style(".card.red", "color"), style(".card.black", "color"))
	assert.Equal(t, "solid", style(".pile:empty", "borderStyle"))
}
