// Package catalog lists the games that the example programs offer.
package catalog

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/solitaire/solitaire/examples/games/klondike"
	"github.com/solitaire/solitaire/examples/games/spider"
)

// Names is for a program's help. Each of them finds a game through Named.
const Names = "luckier, lincoln, lincoln-strict, klondike, klondike-threes, klondike-3-pass, freecell, spider, spider-two or spider-four"

// Outside returns the games that are not built in, as LoadGame and LoadView need them.
func Outside() []solitaire.Variant {
	return []solitaire.Variant{
		klondike.Klondike{}, klondike.Klondike{DrawThree: true}, klondike.Klondike{DrawThree: true, Passes: 3},
		freecell.FreeCell{},
		spider.Spider{Suits: 1}, spider.Spider{Suits: 2}, spider.Spider{Suits: 4},
	}
}

// All returns the built-in games, and then the others.
func All() []solitaire.Variant { return append(solitaire.Variants(), Outside()...) }

// Named returns the first game whose name has all the given words, as solitaire.VariantNamed does among the
// built-in ones. So "lincoln", "klondike-threes" and "Spider (two suits)" each find a game.
func Named(name string) (solitaire.Variant, error) {
	wanted := words(name)
	var known []string
	for _, v := range All() {
		lacks := func(word string) bool { return !slices.Contains(words(v.Name()), word) }
		if len(wanted) > 0 && !slices.ContainsFunc(wanted, lacks) {
			return v, nil
		}
		known = append(known, v.Name())
	}
	return nil, fmt.Errorf("no game is named %.40q: choose from %s", name, strings.Join(known, ", "))
}

func words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
