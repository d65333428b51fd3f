package browsertest

// The page says what a player needs to know.

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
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
	p.playAll(losingTurns)
	p.click("#hint")
	p.waitFor("#ending", "can no longer be won")
	p.waitFor("#ending", "Move 17 lost the game.")
	p.click("#go-back")
	p.takeBackTo(16)
	p.expect()
	lit := p.litMove()
	p.click(".hinted")
	p.expect(lit.String())
	assert.NotEmpty(t, p.winningLine())

	p.follow(solitaire.LuckierThirteen{}, 1)
	p.click("#hint")
	p.waitFor("#ending", "could never be won")
	p.waitFor("#message", "The seven of spades and the king of spades hold each other up.")
	assert.ElementsMatch(t, []string{"7S", "KS"}, p.cardsMarked("deadlocked"))
	p.play(p.view().AppendMoves(nil)[0]) // the player may play on
}

func TestAReviewNamesColumnsAndALookBackIsNotAGame(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 1)
	mend := p.site.spoil("review", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		http.Error(w, "the server is too busy", http.StatusUnprocessableEntity)
	})
	p.playLeftmost()
	p.waitFor("#ending-text", "No review: the server is too busy.")
	mend()
	p.click("#review-again")
	p.waitFor("#played", "column")
	words := evaluate[[]string](p.browser, `["played", "better"].map((id) => document.getElementById(id).textContent)`)
	assert.NotEqual(t, words[0], words[1])

	p.click("#look")
	p.waitFor("#progress", "Looking back")
	p.click(".hinted")
	p.waitFor("#message", "only a look back")
	p.click("#look")
	p.expect()
	assert.True(t, p.shows("#next-deal", "Deal a new game"))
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
