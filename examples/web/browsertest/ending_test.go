package browsertest

// Every game comes to an end, with a review.

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/klondike"
	"github.com/solitaire/solitaire/examples/games/spider"
)

func TestHintsThatRunOutLeadToAReview(t *testing.T) {
	t.Parallel()
	for variant, deal := range map[solitaire.Variant]uint64{
		klondike.Klondike{}:                20,
		klondike.Klondike{DrawThree: true}: 10,
		spider.Spider{Suits: 2}:            2,
	} {
		t.Run(variant.Name(), func(t *testing.T) {
			p := sitDown(t, phone(320, 568), variant, deal)
			hint := p.followHints()
			for p.view().Status() == solitaire.Won { // which better hints may come to do
				deal++
				p.follow(variant, deal)
				hint = p.followHints()
			}
			if !p.shows("#ending", "") {
				p.click("#hint")
				if !hint.Lost {
					p.waitFor("#trouble", "not proved lost")
					p.click("#recover")
				}
			}
			p.waitFor("#ending-text", "The review sees the hidden cards")
			p.expectRoomForAThumb("#ending button")
			p.reload()
			p.waitFor("#ending-text", "The review sees the hidden cards")
		})
	}
}

func TestAPlayerWhoIsStuckMayPlayOnOrSeeTheReview(t *testing.T) {
	p := sitDown(t, phone(320, 568), solitaire.LuckierThirteen{}, 7)
	p.site.spoil("hint", reword(`"hopeless"`, `"stuck"`)) // since nearly every real dead end is proved
	p.click("#hint")
	p.waitFor("#trouble button", "End it and see the review")
	p.expectInSight("#recover")
	p.expectRoomForAThumb("#recover")
	p.play(p.view().AppendMoves(nil)[0])
	assert.False(t, p.shows(".panel", ""))

	p.click("#hint")
	p.click("#recover")
	p.waitFor("#ending-text", "could never be won")
}

func TestALostGameEndsButMayBePlayedOn(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 1)
	p.click("#hint")
	p.waitFor("#ending-title", "This game cannot be won")
	p.waitFor("#ending", "could never be won")
	assert.NotContains(t, p.text("#ending"), "no longer")
	p.click(firstCard(p.view().AppendMoves(nil)[0]))
	p.waitFor("#message", "The game is over.")

	p.click("#play-on")
	p.click("#hint")
	lit := p.litMove()
	p.click(".hinted")
	p.expect(lit.String())
}

func TestALostDealIsExplainedBrieflyWithItsCardsLit(t *testing.T) {
	p := sitDown(t, phone(320, 568), solitaire.LuckierThirteen{}, 1)
	p.click("#hint")
	p.waitFor("#reason", "The king of spades lies on the seven of spades, and can never move.")
	assert.Equal(t, []string{"KS"}, p.cardsMarked("deadlocked"))
	assert.Equal(t, []string{"7S"}, p.cardsMarked("needed"))

	p.follow(solitaire.LuckierThirteen{}, 2045)
	p.click("#hint")
	p.waitFor("#reason", "other cards can never move")
	p.waitFor("#ending", "could never be won")
	p.expectInSight("#ending :is(h2, p, button)")
	assert.LessOrEqual(t, evaluate[int](p.browser, `document.querySelector("#reason").offsetHeight`), 3*16, "three lines")
	assert.Subset(t, p.cardsMarked("deadlocked, .card.needed"), []string{"TC", "JC", "5S"})
}

func TestAParThatFailsIsMentioned(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.site.spoil("review", tooBusy)
	p.skipTowardsWin(func() bool { return false })
	p.waitFor("#ending-text", "No shortest win to compare: the server is too busy.")
	p.site.spoil("review", answerWith(`{"summary": "No win is shorter."}`))
	p.click("#review-again")
	p.waitFor("#ending-text", "No win is shorter.")
}

func tooBusy(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	http.Error(w, "the server is too busy", http.StatusUnprocessableEntity)
}
