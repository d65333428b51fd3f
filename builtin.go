package solitaire

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Variants returns the built-in games, with each choice of options. Later releases may add to the end
// of the list, perhaps games with face-down tableau cards, redeals or moves of several cards.
func Variants() []Variant {
	return []Variant{LuckierThirteen{}, LincolnGreens{}, LincolnGreens{StrictDraw: true}}
}

func builtIn(v Variant) bool {
	return slices.ContainsFunc(Variants(), func(known Variant) bool { return baseType(known) == baseType(v) })
}

// VariantNamed returns the first of [Variants] whose name has all the given words, whatever their case and
// punctuation. So "Luckier Thirteen", "lincoln" and "lincoln-strict" each find a game.
func VariantNamed(name string) (Variant, error) {
	wanted := nameWords(name)
	var known []string
	for _, v := range Variants() {
		words := nameWords(v.Name())
		lacks := func(word string) bool { return !slices.Contains(words, word) }
		if len(wanted) > 0 && !slices.ContainsFunc(wanted, lacks) {
			return v, nil
		}
		known = append(known, v.Name())
	}
	return nil, fmt.Errorf("no game is named %s: choose from %s", quote(name), strings.Join(known, ", "))
}

func nameWords(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
