package main

import (
	"slices"

	"github.com/solitaire/solitaire"
	games "github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/examples/internal/deal"
)

// A catalog gives the page the library's names for things, so that it keeps no lists of its own.
type catalog struct {
	Games     []string                    `json:"games"`
	Graded    []string                    `json:"graded"`    // the games that have difficulties
	Microsoft []string                    `json:"microsoft"` // the games that have Microsoft's deal numbers
	Cards     map[solitaire.Card]cardFace `json:"cards"`
}

type cardFace struct {
	Name  string          `json:"name"`
	Rank  solitaire.Rank  `json:"rank"`
	Suit  string          `json:"suit"`
	Color solitaire.Color `json:"color"`
}

func newCatalog() (catalog, error) {
	deck, err := solitaire.NewShoe(1)
	if err != nil {
		return catalog{}, err
	}
	c := catalog{Cards: map[solitaire.Card]cardFace{}}
	for _, variant := range games.All() {
		c.Games = append(c.Games, variant.Name())
		if slices.Contains(solitaire.Variants(), variant) {
			c.Graded = append(c.Graded, variant.Name())
		}
		if deal.HasMicrosoftNumbers(variant) {
			c.Microsoft = append(c.Microsoft, variant.Name())
		}
	}
	for _, card := range deck {
		c.Cards[card] = cardFace{Name: card.Name(), Rank: card.Rank(), Suit: card.Suit().Name(), Color: card.Color()}
	}
	return c, nil
}
