package browsertest

// The page loses no game, and forgets no choice of one.

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
)

func underWay(t *testing.T) *player {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.playAll("t13-t4")
	return p
}

func (b *browser) goBack() { evaluate[bool](b, "history.back(), true") }

func TestAMomentOfflineCostsNothing(t *testing.T) {
	p := underWay(t)
	mend := p.site.spoil("move", hangUp)
	p.click("#pile-t13")
	p.waitFor("#trouble", "not answering")
	assert.Equal(t, "trouble", p.focused())
	mend()
	p.waitFor("#trouble button", "Try again")
	p.click("#recover")
	p.expect()
	assert.False(t, p.shows("#trouble", ""))

	p.site.spoil("move", hangUp)
	p.click("#pile-t13")
	p.waitFor("#trouble", "not answering")
	p.click("#hint")
	p.waitFor("#message", "Hint")
	assert.False(t, p.shows("#trouble", ""), "any request that succeeds ends the trouble")
}

func TestBackReturnsFromANewGame(t *testing.T) {
	p := underWay(t)
	first := p.address()
	p.focus("#new")
	p.press(kb.Enter)
	p.waitFor("#new-dialog", "")
	p.click("#deal")
	p.waitFor("#progress", "Easy")
	second := p.address()
	assert.Equal(t, "table", p.focused())
	p.press(kb.Enter + kb.Enter)
	assert.False(t, p.shows("dialog", ""))
	assert.Equal(t, second, p.address())

	p.goBack()
	p.expect()
	assert.Equal(t, first, p.address())
}

func TestADealOrALinkInAnotherTabLeavesTheGameAlone(t *testing.T) {
	p := underWay(t)
	other := p.newTab()
	other.open(p.site.address)
	other.waitFor("#progress", "· 4 moves")
	other.click("#new")
	other.click("#deal")
	other.waitFor("#progress", "Easy")

	other.open(p.site.address + "?game=lincoln&deal=7")
	other.waitFor("#title", "Lincoln Greens")
	assert.Equal(t, p.address(), evaluate[string](other, `document.querySelector("#unfinished:not([hidden])").href`))

	call(p.browser, page.BringToFront, struct{}{})
	p.playAll("t13-t12")
}

func TestCancelCancelsASlowDeal(t *testing.T) {
	p := underWay(t)
	address, release := p.address(), p.site.hold("deal")
	p.click("#new")
	p.click("#deal")
	p.waitUntil(showing("#new-note", "Dealing"))
	p.stroke(deliberately, p.locateNow("#cancel"))
	p.waitFor("#table", "")
	release()
	p.playAll("t13-t12")
	assert.Equal(t, address, p.address())
}

func TestNoOneClickOrKeyDestroysAGame(t *testing.T) {
	p := underWay(t)
	address := p.address()
	buttons := evaluate[[]string](p.browser, `[...document.querySelectorAll("header button:enabled:not(#undo)")].map(({ id }) => "#" + id)`)
	assert.Contains(t, buttons, "#restart")
	for _, button := range buttons {
		p.doubleClick(button)
		p.press(kb.Escape)
		p.focus(button)
		p.press(kb.Enter)
		p.waitFor("#table", "")
		p.press(kb.Enter)
		p.waitFor("#table", "")
		p.open(address)
		p.expect()
	}
	// U is left out, since R would only redo what it undid.
	p.press("abcdefghijklmnopqrstvwxyz0123456789 " + kb.Enter + kb.Escape + kb.Backspace + kb.Delete)
	p.expect()
}

func TestALinkOutlivesAFailedRequestAndARestart(t *testing.T) {
	const largest = "18446744073709551615"
	s := startSite(t)
	b := startBrowser(t, laptop())
	for _, request := range []string{"catalog", "deal"} {
		mend := s.spoil(request, hangUp)
		b.open(s.link("Lincoln Greens", largest))
		b.waitFor("#trouble", "not answering")
		mend()
		b.click("#recover")
		b.waitFor("#title", "Lincoln Greens")
		assert.Contains(t, b.address(), s.link("Lincoln Greens", largest)+"&id=")
	}

	s.restart()
	b.open(s.address)
	b.waitFor("#trouble", "forgotten your game")
	b.click("#recover")
	b.waitFor("#title", "Lincoln Greens")
	assert.Contains(t, b.address(), s.link("Lincoln Greens", largest)+"&id=")

	b.open(s.link("Lincoln Greens", "hard"))
	s.restart()
	b.click("#pile-s")
	b.waitFor("#trouble", "forgotten your game")
	b.click("#recover")
	b.waitFor("#progress", "Hard")
	assert.True(t, b.shows("#title", "Lincoln Greens"))
}

func TestABrokenLinkAsks(t *testing.T) {
	s := startSite(t)
	b := startBrowser(t, laptop())
	for query, want := range map[string]struct{ note, game, number string }{
		"?deal=7":                       {"names no game", "", "7"},
		"?game=lincoln":                 {"names no deal", "Lincoln Greens", ""},
		"?game=poker&deal=7":            {`No game is named "poker"`, "", "7"},
		"?game=lincoln&deal=%3Ci%3E7":   {`"<i>7" is not a deal number`, "Lincoln Greens", "<i>7"},
		"?game=FreeCell&deal=difficult": {"not a deal number", "FreeCell", "difficult"},
	} {
		b.open(s.address + query)
		b.waitFor("#new-note", want.note)
		assert.Equal(t, []string{want.game, want.number},
			evaluate[[]string](b, `["game", "number"].map((id) => document.getElementById(id).value)`), query)
		assert.False(t, b.shows(".pile", ""), query)
	}
}

func TestThePageNeedsNoStorage(t *testing.T) {
	p := &player{site: startSite(t), browser: startBrowser(t, laptop())}
	p.onEveryPage(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError"); } })`)
	p.open(p.site.address)
	p.waitFor("#progress", "Easy")
	p.follow(solitaire.LuckierThirteen{}, 5)
	p.playAll("t13-t4")
	p.reload()
	p.expect()
	evaluate[string](p.browser, `location.hash = "_=_"`)
	p.playAll("t13-t12")
}

func TestACopiedAddressGivesAwayOnlyTheDeal(t *testing.T) {
	p := underWay(t)
	assert.NotContains(t, p.address(), p.key())
	friend := startBrowser(t, laptop())
	friend.open(p.address())
	friend.waitFor("#message", "so you have a new one")
	friend.waitFor("#progress", "· 3 moves")
	assert.NotEqual(t, p.key(), friend.key())
}

func TestAStrayFragmentDisturbsNothing(t *testing.T) {
	p := underWay(t)
	address := p.address()
	evaluate[string](p.browser, `location.hash = "_=_"`)
	p.playAll("t13-t12")
	for _, link := range []string{address, p.site.address} {
		p.open(link + "#_=_")
		p.expect()
	}
	p.open(p.site.link("Lincoln Greens", "7") + "#_=_")
	p.waitFor("#title", "Lincoln Greens")
}

func TestGoingBackClosesTheDialogsOfTheGameLeft(t *testing.T) {
	p := underWay(t)
	p.click("#new")
	p.waitFor("#new-dialog", "")
	p.press("Lincoln")
	p.click("#deal")
	p.click("#pile-s")
	p.click("#restart")
	p.waitFor("#restart-dialog", "")
	p.goBack()
	p.expect()
	assert.False(t, p.shows("dialog", ""))
}

func TestEveryUnfinishedGameCanBeFoundAgain(t *testing.T) {
	p := underWay(t)
	for _, deal := range []string{"1", "2", "3"} {
		p.open(p.site.link("Lincoln Greens", deal))
		p.click("#pile-s")
		p.waitFor("#progress", "· 1 move")
	}
	p.open(p.site.link("Lincoln Greens", "4"))
	p.click("#new")
	p.waitFor("#unfinished-list li:nth-child(4):last-child", "Luckier Thirteen · Deal 5 · 3 cleared · 4 moves")
	p.open(evaluate[string](p.browser, `document.querySelector("#unfinished-list li:last-child a").href`))
	p.expect()
}

func TestNoGameIsOfferedThatTheServerHasForgotten(t *testing.T) {
	p := underWay(t)
	p.open(p.site.link("Lincoln Greens", "1"))
	p.waitFor("#unfinished", "")
	p.site.restart()
	p.click("#new")
	p.waitFor("#new-dialog", "")
	assert.False(t, p.shows("#unfinished-games", ""))
	p.click("#deal")
	p.waitFor("#progress", "Easy")
	assert.False(t, p.shows("#unfinished", ""))
}

func TestAnEditedAddressDealsWhatItAsksFor(t *testing.T) {
	p := underWay(t)
	address := p.address()
	p.open(strings.Replace(address, "deal=5", "deal=6", 1))
	p.waitFor("#progress", "Deal 6")
	p.open(strings.Replace(address, "Luckier+Thirteen", "FreeCell", 1))
	p.waitFor("#title", "FreeCell")
	p.open(address)
	p.expect()
}
