package browsertest

// Whole games.

import (
	"fmt"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/solitaire/solitaire/examples/games/klondike"
)

func TestWinLuckierThirteenInMotion(t *testing.T) {
	p := sitDown(t, screen{width: 1366, height: 900, motion: true}, solitaire.LuckierThirteen{}, 5)
	first := p.winningLine()[0]
	p.drag(firstCard(first), pile(first.To()), 0)
	p.expect(first.String())
	p.win()
}

func TestWinLincolnGreensOnAPhone(t *testing.T) {
	p := sitDown(t, phone(390, 844), solitaire.LincolnGreens{}, 1)
	for _, move := range p.winningLine()[:15] {
		p.play(move)
	}
	p.skipTowardsWin(func() bool { return p.view().Score() > 125 }) // the middle is more of the same
	p.win()
	p.waitUntil("!" + showing("#ending-text", "Looking for"))
	p.resize(phone(844, 340))
	p.expectInSight("#ending :is(h2, p, button)")
}

func TestAWinIsComparedWithTheShortestButNeverWaitsForIt(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	release := p.site.hold("review")
	p.playAll("t13-t4 t13-t12 t12-t4 t10-t5 t13-t10 t13-t10") // which wastes moves
	p.skipTowardsWin(func() bool { return false })
	p.waitFor("#reason", fmt.Sprintf("You cleared the table in %d moves.", len(p.game.Moves())))
	p.click("#next-deal")
	p.waitFor("#progress", "Easy")
	release()
	p.goBack()
	p.waitFor("#ending-text", " fewer.")
}

func TestThePageNeedsNothingThatCameWithSafari17_4(t *testing.T) {
	p := &player{site: startSite(t), browser: startBrowser(t, screen{width: 1366, height: 900, motion: true})}
	p.onEveryPage(`delete AbortSignal.any; delete Map.groupBy; delete Object.groupBy; delete Promise.withResolvers; delete Element.prototype.checkVisibility`)
	p.follow(solitaire.LuckierThirteen{}, 5)
	p.playAll("t13-t4")
	p.click("#hint")
	p.waitFor("#message", "Hint")
}

func TestWinKlondike(t *testing.T) {
	sitDown(t, laptop(), klondike.Klondike{DrawThree: true}, 7).win()
}

func TestWinFreeCellOnAPhoneHeldSideways(t *testing.T) {
	sitDown(t, phone(667, 375), freecell.FreeCell{}, 7).win()
}

func TestLoseReviewAndGoBack(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.playAll(losingTurns + " " + stallingTurns)
	p.waitFor("#ending", "Only back-and-forth moves left")
	p.waitFor("#ending", "Move 17 lost the game.")
	p.waitFor("#played", "six of spades on seven of clubs")

	p.takeBackTo(16)
	p.click("#look")
	p.waitFor(".mistake", "")
	p.expectTable(p.view())
	p.click("#go-back")
	p.expect()
	p.waitFor("#message", "A way to win")
	p.win()
}
