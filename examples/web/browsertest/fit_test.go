package browsertest

// The page fits small screens.

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/solitaire/solitaire/examples/internal/catalog"
)

func smallScreens() []screen {
	return []screen{phone(667, 375), phone(844, 340), phone(568, 320), phone(320, 568), phone(390, 664), phone(770, 1000), phone(800, 600)}
}

func TestEveryGameIsInSightAtOnce(t *testing.T) {
	p := &player{site: startSite(t), browser: startBrowser(t, phone(390, 664))}
	for _, variant := range catalog.All() {
		p.follow(variant, 5)
		for _, s := range smallScreens() {
			p.resize(s)
			p.expectInSight(".pile > :last-child, .pile:empty, #line p, header button")
			assert.Less(t, evaluate[float64](p.browser, `document.querySelector("header").offsetHeight`), 60.0, "the header wraps at %v", s)
			assert.Empty(t, evaluate[[]string](p.browser, `[...document.querySelectorAll(".card:has(.index)")].filter((card) =>
				card.querySelector(".suit").getBoundingClientRect().right > card.getBoundingClientRect().right).map((card) => card.ariaLabel)`),
				"these spill off their cards at %v", s)
		}
	}
}

func TestAReviewAndItsCardsAreInSight(t *testing.T) {
	p := sitDown(t, laptop(), solitaire.LuckierThirteen{}, 5)
	p.skip(losingTurns)
	p.click("#hint")
	for _, s := range smallScreens() {
		p.resize(s)
		p.reload()
		p.waitFor("#look", "Show me")
		p.expectInSight("#ending :is(h2, p, button)")
		p.click("#look")
		p.expectInSight(".mistake, .mistake-place, .hinted, .hinted-place, #ending :is(p, button)")
	}
}

func TestNoMessageMovesTheCards(t *testing.T) {
	p := &player{site: startSite(t), browser: startBrowser(t, laptop())}
	for _, variant := range []solitaire.Variant{solitaire.LincolnGreens{}, freecell.FreeCell{}} {
		p.follow(variant, 5)
		for _, s := range append(smallScreens(), laptop()) {
			p.resize(s)
			placeWith := func(words int) point {
				evaluate[string](p.browser, fmt.Sprintf(`document.querySelector("#message").textContent = "word ".repeat(%d)`, words))
				return p.locate("#pile-t1")
			}
			assert.Equal(t, placeWith(0), placeWith(30), "%s at %v", variant.Name(), s)
		}
	}
}

func TestADialogsErrorIsInSight(t *testing.T) {
	s := startSite(t)
	b := startBrowser(t, phone(667, 375))
	b.open(s.link("lincoln", strings.Repeat("9", 30)))
	b.waitFor("#new-note", "not a deal number")
	for _, size := range smallScreens() {
		b.resize(size)
		b.expectInSight("#new-note, #new-dialog button")
	}
}
