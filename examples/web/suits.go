package main

import (
	"strings"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/spider"
)

// suitsShownAs gives one name to the suits that a game treats alike. Its Views and saves still have all four.
func suitsShownAs(variant solitaire.Variant) map[string]string {
	switch variant {
	case spider.Spider{Suits: 1}:
		return map[string]string{"clubs": "spades", "diamonds": "spades", "hearts": "spades"}
	case spider.Spider{Suits: 2}:
		return map[string]string{"clubs": "spades", "diamonds": "hearts"}
	}
	return nil
}

// inShownSuits makes the library's words agree with the cards that the page draws.
func inShownSuits(view solitaire.View, text string) string {
	for suit, shown := range suitsShownAs(view.Variant()) {
		text = strings.ReplaceAll(text, suit, shown)
	}
	return text
}
