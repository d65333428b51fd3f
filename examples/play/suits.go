package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/catalog"
)

// parseMove is View.ParseMove for a player who sees several suits as one: a typed card means any that looks like it.
func parseMove(view solitaire.View, typed string) (solitaire.Move, error) {
	readings := readingsOf(view, typed)
	var legal []string
	var found solitaire.Move
	for _, reading := range readings {
		for _, move := range movesMeant(view, reading) {
			if slices.Contains(view.AppendMoves(nil), move) && !slices.Contains(legal, move.String()) {
				found, legal = move, append(legal, move.String())
			}
		}
	}
	switch {
	case len(readings) == 1 || len(legal) == 0:
		return view.ParseMove(readings[0])
	case len(legal) > 1:
		return solitaire.Move{}, fmt.Errorf("%w: %q could mean %s", solitaire.ErrAmbiguousMove, typed, strings.Join(legal, " or "))
	}
	return found, nil
}

func movesMeant(view solitaire.View, text string) []solitaire.Move {
	move, err := view.ParseMove(text)
	if ambiguous := new(solitaire.AmbiguousMoveError); errors.As(err, &ambiguous) {
		return ambiguous.Choices
	}
	return []solitaire.Move{move}
}

// readingsOf puts in the place of each typed card the face-up cards that look like it, those on top of a pile first.
func readingsOf(view solitaire.View, typed string) []string {
	const mostWords = 4 // as in "7s to 8s x2"
	words := regexp.MustCompile(`[^\s\pZ,>→–—-]+`).FindAllString(typed, mostWords+1)
	if catalog.ShownAs(view.Variant()) == nil || len(words) > mostWords {
		return []string{typed}
	}
	readings := []string{""}
	for _, word := range words {
		var longer []string
		for _, reading := range readings {
			for _, meaning := range lookalikes(view, word) {
				longer = append(longer, reading+" "+meaning)
			}
		}
		readings = longer
	}
	return readings
}

// lookalikes returns the word itself unless it names a card like one in sight.
func lookalikes(view solitaire.View, word string) (codes []string) {
	typed, err := solitaire.ParseCard(word)
	for depth := 0; err == nil && depth < int(solitaire.King); depth++ { // no run is longer
		for pile := range view.Piles() {
			card := pile.At(pile.Len() - 1 - depth)
			if catalog.Shown(view.Variant(), card) == typed && !slices.Contains(codes, card.String()) {
				codes = append(codes, card.String())
			}
		}
	}
	if codes == nil {
		return []string{word}
	}
	return codes
}
