package catalog

import (
	"fmt"
	"strings"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/spider"
)

// ShownAs names the suits that a game treats alike by the one that stands for them, as in "clubs": "spades".
// Its Views and saves still have all four.
func ShownAs(v solitaire.Variant) map[string]string {
	switch v {
	case spider.Spider{Suits: 1}:
		return map[string]string{"clubs": "spades", "diamonds": "spades", "hearts": "spades"}
	case spider.Spider{Suits: 2}:
		return map[string]string{"clubs": "spades", "diamonds": "hearts"}
	}
	return nil
}

// Shown returns the card that is drawn in this one's place.
func Shown(v solitaire.Variant, card solitaire.Card) solitaire.Card {
	name := ShownAs(v)[card.Suit().Name()]
	for _, suit := range []solitaire.Suit{solitaire.Hearts, solitaire.Spades} {
		if suit.Name() == name {
			return solitaire.NewCard(card.Rank(), suit)
		}
	}
	return card
}

// InShownSuits makes the library's words agree with the cards that are drawn.
func InShownSuits(v solitaire.Variant, text string) string {
	for suit, shown := range ShownAs(v) {
		text = strings.ReplaceAll(text, suit, shown)
	}
	return text
}

// Describe is View.Describe in the suits that are shown. The library names piles to tell apart cards that are the same,
// but not those that only look it. So where suits are shown as others this names none, and a frontend must add them.
func Describe(view solitaire.View, move solitaire.Move) string {
	text := view.Describe(move)
	if ShownAs(view.Variant()) != nil {
		text = strings.NewReplacer(fmt.Sprint(" from tableau ", move.From().Number()), "", fmt.Sprint(" in tableau ", move.To().Number()), "").Replace(text)
	}
	return InShownSuits(view.Variant(), text)
}
