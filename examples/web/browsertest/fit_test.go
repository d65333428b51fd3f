package browsertest

// The page fits small screens.

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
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
			p.expectInSight(".pile > :last-child, .pile:empty, #message, header button")
			assert.Less(t, evaluate[float64](p.browser, `document.querySelector("header").offsetHeight`), 60.0, "the header wraps at %v", s)
			assert.Empty(t, evaluate[[]string](p.browser, `[...document.querySelectorAll(".card:has(.index)")].filter((card) =>
				card.querySelector(".suit").getBoundingClientRect().right > card.getBoundingClientRect().right).map((card) => card.ariaLabel)`),
				"these spill off their cards at %v", s)
		}
	}
}

func TestAReviewAndItsCardsAreInSight(t *testing.T) {
	p := sitDown(t, phone(667, 375), solitaire.LincolnGreens{}, 1)
	p.playLeftmost()
	p.click("#look")
	for _, s := range smallScreens() {
		p.resize(s)
		p.expectInSight(".mistake, .mistake-place, .hinted, .hinted-place, #ending :is(h2, button)")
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
