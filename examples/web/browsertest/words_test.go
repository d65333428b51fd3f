package browsertest

// The page says what a player needs to know.

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/solitaire/solitaire/examples/games/klondike"
)

func TestRefusalsUseTheWordsOfHints(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.drag("#pile-t1", "#pile-f4", 0)
	p.waitFor("#message", "Cannot play six of hearts to the foundation: a foundation starts with an ace.")
	p.click("#pile-t8")
	p.waitFor("#message", "Cannot move the king of clubs: the card has nowhere to go.")
	p.expect()
}

func TestAHintInALostGameOffersTheWayBack(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.skip(losingTurns)
	p.click("#hint")
	p.waitFor("#ending", "cannot be won")
	p.waitFor("#ending", "Move 17 lost the game.")
	p.click("#go-back")
	p.takeBackTo(16)
	p.expect()
	lit := p.litMove()
	p.click(".hinted")
	p.expect(lit.String())
	assert.NotEmpty(t, p.winningLine())
}

func TestEveryLossHasAReason(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 7)
	p.click("#hint")
	p.waitFor("#reason", "A search proved")

	p.follow(solitaire.LuckierThirteen{}, 5)
	p.skip(losingTurns + " " + stallingTurns)
	p.waitFor("#reason", "can never move")
	assert.NotEmpty(t, p.cardsMarked("deadlocked"))
}

func TestAReviewMarksOnlyAMoveThatIsProvedToLose(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.skip(losingTurns)
	p.site.spoil("review", tooBusy)
	p.click("#hint")
	p.waitFor("#ending-text", "No review: the server is too busy.")
	p.site.spoil("review", reword(`"blamed":true`, `"blamed":false`))
	p.click("#review-again")
	p.click("#look")
	p.waitFor(".hinted", "")
	assert.False(t, p.shows(".mistake, .mistake-place, .blamed", ""))
	p.click("#look")
	p.expect()
}

func TestEveryWayOfTryingARunIsToldWhyNot(t *testing.T) {
	const run = "#pile-t4 > :nth-last-child(2)"
	p := sitDown(t, laptop(), freecell.FreeCell{}, 12)
	p.playAll("t1-c1 t2-c2 t3-c3 t4-c4")
	byKeys := func(last string) {
		p.focus("#pile-t4")
		p.press(kb.ArrowUp + kb.ArrowUp + last)
	}
	for _, try := range []func(){func() { p.click(run) }, func() { byKeys(kb.Enter) }, func() { byKeys(" ") }} {
		try()
		p.waitFor("#message", "too few cells and piles are free for so long a run (at most 1 card)")
		p.reload()
	}
	p.expect()
}

func TestEveryFailedDragIsToldWhy(t *testing.T) {
	p := sitDown(t, laptop(), klondike.Klondike{}, 1)
	p.playAll(strings.Repeat("s-w ", 2))
	p.drag("#pile-w", "#pile-s", 0)
	p.waitFor("#message", "No card can be put on the stock.")
	p.drag("#pile-t7", "#pile-t7", 200)
	p.waitFor("#message", "let go of the card over another pile")
	p.drag("#pile-t7", "#pile-w", 0)
	p.waitFor("#message", "Cannot play")
	p.drag("#pile-t7", "#pile-t7", 25)
	p.waitFor("#message", "let go of the card over another pile")
	p.expect()
}

func TestTheInstructionStaysUntilACardIsPlayed(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.waitFor("#message", "moved by themselves")
	p.waitFor("#tip", "Tap a card to play it")
	p.playAll("t13-t4")
	assert.False(t, p.shows("#tip", "Tap"))

	p.follow(solitaire.LincolnGreens{}, 1)
	p.playAll("s-w")
	p.waitFor("#tip", "and a card to play it")
}

func TestShareCopiesALinkOrSaysWhyNot(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 7)
	p.click("#share")
	p.click("#copy")
	p.waitFor("#copy-note", "Copied")
	p.press(kb.Escape)
	p.click("#new")
	p.click("#number")
	p.press("v", chromedp.KeyModifiers(kb.ModifierCtrl))
	assert.Equal(t, p.site.link("Lincoln Greens", "7"), evaluate[string](p.browser, `document.querySelector("#number").value`))

	p.open(p.site.link("Lincoln Greens", "any"))
	p.click("#share")
	p.waitFor("#share-dialog", "once the game is over")
	assert.False(t, p.shows("#copy, #link", ""))
}

func TestTheRulesAreThoseOfTheGame(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 1)
	p.click("#rules")
	p.waitFor("#rules-dialog", "No move can be taken back")
	assert.NotRegexp(t, "(?i)undo", evaluate[string](p.browser, `document.querySelector("#rules-dialog").innerText`))
}

func TestThePageSaysWhatHappened(t *testing.T) {
	p := underWay(t)
	assert.Equal(t, []string{"7S"}, p.cardsMarked("moved"))
	p.click("#restart")
	p.click("#confirm-restart")
	p.waitFor("#message", "The cards are back as they were dealt.")

	release := p.site.hold("move")
	p.click("#pile-t13")
	p.waitUntil(showing("#waiting", "Waiting for the server"))
	release()
	p.expect()
	assert.False(t, p.shows("#waiting", "Waiting"))

	p.site.spoil("move", badGateway)
	p.click("#pile-t13")
	p.waitFor("#trouble", "not answering")
	assert.False(t, p.shows("body", "Gateway"))
}

func TestTheHeaderShowsAChosenNumber(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 18446744073709551615)
	p.waitFor("#progress", "Deal 18446744073709551615 · 0 cleared")
	p.resize(phone(390, 664))
	assert.True(t, evaluate[bool](p.browser, `progress.scrollWidth <= progress.clientWidth`), "a long number gives way to the figures")
}
