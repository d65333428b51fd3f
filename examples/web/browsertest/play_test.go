package browsertest

// Whole games.

import (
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
	p.win()
	p.resize(phone(844, 340))
	p.expectInSight("#ending :is(h2, button)")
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
