package browsertest

// The page plays the move that the player meant, and no other.

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/performance"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/klondike"
	"github.com/solitaire/solitaire/examples/games/spider"
)

// litMove returns the move whose two ends the page has lit.
func (p *player) litMove() solitaire.Move {
	p.waitFor(".hinted", "")
	return p.move(evaluate[string](p.browser,
		`[".hinted", ".hinted-place"].map((end) => document.querySelector(end).closest(".pile").dataset.name).join("-")`))
}

func TestTappingLitCardsWins(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	unlikeAPlainTap := 0
	ends := []string{".hinted", ".hinted-place"}
	for p.view().Status() != solitaire.Won {
		p.click("#hint")
		lit, end := p.litMove(), ends[unlikeAPlainTap%len(ends)]
		if plain, _ := p.view().Tap(lit.From()); plain != lit {
			unlikeAPlainTap++
		}
		p.click(end)
		p.expect(lit.String())
	}
	assert.GreaterOrEqual(t, unlikeAPlainTap, len(ends), "this deal no longer tests anything")
}

func TestTheEndsOfAHintLookDifferent(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.click("#hint")
	p.waitFor(".hinted", "")
	assert.Equal(t, []string{"solid", "dashed"}, evaluate[[]string](p.browser,
		`[".hinted", ".hinted-place"].map((end) => getComputedStyle(document.querySelector(end)).outlineStyle)`))
}

func TestACoveredCardMovesNothing(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LincolnGreens{}, 1)
	for !p.canPlayColumn(5) {
		p.playAll("s-w")
	}
	p.click("#pile-t5 > :first-child")
	p.waitFor("#message", "The jack of clubs is covered.")
	p.drag("#pile-t5 > :nth-child(2)", "#pile-w", 0)
	p.waitFor("#message", "The ace of spades is covered.")
	p.expect()
}

func (p *player) canPlayColumn(number int) bool {
	_, err := p.view().Tap(solitaire.Tableau.Pile(number))
	return err == nil
}

func TestACardMeansThePileThatItMostlyLiesOn(t *testing.T) {
	p := sitDown(t, phone(390, 844), solitaire.LuckierThirteen{}, 11370958057640028041)
	// The five of clubs could go on the six to either side of the jack.
	for _, off := range []float64{-10, 10} {
		p.drag("#pile-t1", "#pile-t4", off)
		p.waitFor("#message", "five of clubs on jack of hearts")
		p.expect()
	}
	// Halfway between the two, it means the one that takes it.
	p.drag("#pile-t1", "#pile-t4", (p.locate("#pile-t5").X-p.locate("#pile-t4").X)/2-1)
	p.expect("t1-t5")
}

func TestADoubleOrTripleClickActsOnce(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	// Both the seven of spades and the six under it can move, and the click is where the two overlap.
	at := p.locate("#pile-t13").plus(0, -40)
	p.stroke(deliberately, at)
	p.expect("t13-t4")
	for range 2 {
		p.stroke(280*time.Millisecond, at)
		p.waitFor("#message", "Quick taps in one place count as one.")
		p.expect()
	}

	p.click("#undo")
	p.takeBackTo(3)
	p.expect()
	p.skip(losingTurns + " " + stallingTurns)
	p.doubleClick("#go-back")
	p.takeBackTo(16)
	p.expect()
	assert.True(t, p.shows("#message", "A way to win"))
}

func TestADoubleClickOnDealLeavesTheNewTableAlone(t *testing.T) {
	p := sitDown(t, phone(390, 664), solitaire.LincolnGreens{}, 1)
	p.click("#new")
	p.click("#number")
	p.press("1")
	at := p.locate("#deal")
	p.doubleClick("#deal")
	require.True(t, evaluate[bool](p.browser, at.script(`document.elementFromPoint(x, y).matches(".card")`)), "no card lies under the button")
	p.waitFor("#message", "Quick taps in one place count as one.")
	p.expect()
}

func TestATapMaySlip(t *testing.T) {
	t.Parallel()
	for name, s := range map[string]screen{"mouse": laptop(), "finger": phone(390, 844)} {
		t.Run(name, func(t *testing.T) {
			p := sitDown(t, s, solitaire.LuckierThirteen{}, 5)
			at := p.locate("#pile-t13")
			p.stroke(deliberately, at, at.plus(0, 8), at.plus(0, 17))
			p.expect("t13-t4")
		})
	}
}

func TestQuickTapsWaitTheirTurn(t *testing.T) {
	s := phone(390, 844)
	s.motion = true
	p := sitDown(t, s, solitaire.LincolnGreens{}, 1)
	p.stopClock()
	call(p.browser, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}) // as on a cheap phone
	release, at := p.site.hold("move"), p.locate("#pile-s")
	var draws []string
	for range 10 {
		p.stroke(100*time.Millisecond, at)
		draws = append(draws, "s-w")
	}
	release()
	p.expect(draws...)
}

func TestASlowPhoneDoesNotBlameTheServer(t *testing.T) {
	p := sitDown(t, phone(390, 844), solitaire.LincolnGreens{}, 1)
	// The page is kept busy for a second after its first request, though the answer comes at once.
	evaluate[bool](p.browser, `{
		const send = fetch;
		window.fetch = (...request) => {
			const answer = send(...request);
			setTimeout(() => { for (const end = Date.now() + 1000; Date.now() < end; ); });
			window.fetch = send;
			return answer;
		};
		for (let tap = 0; tap < 5; tap++) document.querySelector("#pile-s").click();
	} true`)
	p.expect(slices.Repeat([]string{"s-w"}, 5)...)
}

func TestADrawRestylesLittle(t *testing.T) {
	p := sitDown(t, phone(390, 844), solitaire.LincolnGreens{}, 1)
	call(p.browser, performance.Enable, performance.EnableParams{})
	restyles := func() float64 {
		metrics := call(p.browser, performance.GetMetrics, struct{}{}).Metrics
		return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "RecalcStyleCount" })].Value
	}
	before := restyles()
	p.playAll("s-w")
	assert.Less(t, restyles()-before, 40.0, "each of the 144 cards in the columns would count")
}

func TestACardInFlightCatchesNoTap(t *testing.T) {
	s := laptop()
	s.motion = true
	p := sitDown(t, s, solitaire.LincolnGreens{}, 1)
	p.stopClock()
	// Each drawn card now hangs over the stock, as it does for the first moment of its flight.
	evaluate[bool](p.browser, `{
		const animate = Element.prototype.animate;
		Element.prototype.animate = function (...args) { animate.apply(this, args).pause(); };
	} true`)
	at := p.locate("#pile-s")
	for _, moves := range []string{"· 1 move", "· 2 moves", "· 3 moves"} {
		p.stroke(100*time.Millisecond, at)
		p.waitUntil(showing("#progress", moves))
	}
}

func TestAWaitingTapNeverPlaysAnotherCard(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.stopClock()
	release, at := p.site.hold("move"), p.locate("#pile-t13")
	p.stroke(deliberately, at)
	p.stroke(deliberately, at)
	release()
	p.expect("t13-t4")
	p.waitFor("#message", "That card has already moved.")
}

func TestEachTapDrawsOneCardHoweverLateItsClick(t *testing.T) {
	p := sitDown(t, phone(390, 844), solitaire.LincolnGreens{}, 1)
	p.stopClock()
	send := func(events string) {
		evaluate[bool](p.browser, `"`+events+`".split(" ").every((type) =>
			document.querySelector("#pile-s").dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true })))`)
	}
	send("click") // as a screen reader does
	p.expect("s-w")
	send("pointerdown pointerup pointerdown click pointerup pointerdown pointerup click click")
	p.expect("s-w", "s-w", "s-w")

	at := p.locate("#pile-s")
	for range 10 {
		p.stroke(100*time.Millisecond, at)
	}
	p.expect(slices.Repeat([]string{"s-w"}, 10)...)
}

func TestADoubleClickNeitherDealsTwoRowsNorRedeals(t *testing.T) {
	p := sitDown(t, laptop(), spider.Spider{Suits: 1}, 1)
	p.doubleClick("#pile-s")
	p.waitFor("#message", "Quick taps in one place count as one.")
	p.expect("s-t1")

	p.follow(klondike.Klondike{DrawThree: true, Passes: 3}, 1)
	p.playAll(strings.Repeat("s-w ", 7))
	p.doubleClick("#pile-s")
	p.waitFor("#message", "Quick taps in one place count as one.")
	p.expect("s-w")

	// Nor does a tap that was made on the last card, but had to wait.
	p.click("#undo")
	p.takeBackTo(len(p.game.Moves()) - 1)
	p.stopClock()
	at, release := p.locate("#pile-s"), p.site.hold("move")
	p.stroke(deliberately, at)
	p.stroke(deliberately, at)
	release()
	p.waitFor("#message", "That pile changed")
	p.expect("s-w")
}

func TestNothingDoneWhileTheServerHangsIsPlayed(t *testing.T) {
	p := sitDown(t, laptop(), klondike.Klondike{}, 1)
	at, release := p.locate("#pile-s"), p.site.hold("move")
	p.stroke(deliberately, at)
	p.stroke(deliberately, at)
	p.waitUntil(showing("#waiting", "Waiting for the server"))
	p.stroke(deliberately, at)
	p.press("dd")
	release()
	p.waitFor("#message", "The server was slow, so what you did while waiting was ignored.")
	p.expect("s-w")
	p.playAll("s-w")
}
