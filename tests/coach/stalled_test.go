package coach_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func TestADeadGameOfKlondikeIsCalledDead(t *testing.T) {
	boards := KnownBoards("klondike-dead-ends.txt")
	assert.Len(t, boards, 8)
	for _, board := range boards {
		p := Must(solitaire.ParsePosition(Klondike{DrawThree: board.Labels[0] == "threes"}, board.Text))
		isDead := board.Labels[1] == "dead"
		assert.Equal(t, isDead, p.View().Stalled(), board.Labels)
		if isDead {
			assert.True(t, Must(Coach(1000).Hint(t.Context(), GameOf(p, ""))).Lost, board.Labels)
		}
	}
}

// spiderEnd has so many whole suits still in play. Some of their cards are on the tableau, and the rest in the stock.
func spiderEnd(suits, inTableau int) solitaire.Position {
	shoe, setup := Must(solitaire.NewShoe(2)), solitaire.Setup{}
	for i := range 8 - suits {
		setup[solitaire.Foundation.Pile(i+1)] = slices.Clone(shoe[13*i:][:13])
		slices.Reverse(setup[solitaire.Foundation.Pile(i+1)])
	}
	left := shoe[13*(8-suits):]
	left.Shuffle(Seeded(1))
	for i := range inTableau {
		pile := solitaire.Tableau.Pile(1 + i%3)
		setup[pile] = append(setup[pile], left[i])
	}
	setup[StockPile] = left[inTableau:]
	dealt := Must(solitaire.NewPosition(Spider{Suits: 1}, setup))
	faceUp := strings.NewReplacer("<", "", ">", "").Replace(dealt.String())
	return Must(solitaire.ParsePosition(Spider{Suits: 1}, faceUp))
}

// No row is dealt while one of the ten piles is empty.
func TestSpiderIsDeadWithTooFewCardsToFillItsPiles(t *testing.T) {
	assert.True(t, spiderEnd(2, 6).Stalled())
	assert.True(t, spiderEnd(3, 9).Stalled())
	assert.False(t, spiderEnd(4, 12).Stalled())
}

func TestARunnerEndsAnOutsideGameThatGoesNowhere(t *testing.T) {
	for _, board := range KnownBoards("klondike-dead-ends.txt") {
		if board.Labels[1] == "dead" {
			g := GameOf(Must(solitaire.ParsePosition(Klondike{DrawThree: board.Labels[0] == "threes"}, board.Text)), "")
			assert.Equal(t, solitaire.EndStalled, Must(solitaire.Runner{}.Play(t.Context(), g, solitaire.NewRandomBot(1))), board.Labels)
		}
	}
}
