package solitaire

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/solitaire/solitaire/internal/wording"
)

// This file is the registry of the built-in games. Besides their own two files, only the builtin ones name them.

// Variants returns the built-in games, with each choice of options. Later releases may add to the end of the list.
func Variants() []Variant {
	return []Variant{LuckierThirteen{}, LincolnGreens{}, LincolnGreens{StrictDraw: true}}
}

const mostBuiltInMoves = 64

// builtInMoves is AppendMoves for the built-in games, and for a won game of any variant. Going round the Variant
// interface spares a copy of the table, and lets a buffer stay on the stack. For other games, code that must not
// allocate asks about one move at a time.
func builtInMoves(dst []Move, s *surface) (moves []Move, ok bool) {
	if s.table.won {
		return dst, true
	}
	switch v := s.variant.(type) {
	case LuckierThirteen:
		return v.AppendMoves(dst, s.table), true
	case LincolnGreens:
		return v.AppendMoves(dst, s.table), true
	}
	return dst, false
}

// checkPlayedPile checks a pile that play may have built past MaxCards. In Luckier Thirteen each card past that
// height must be one rank below the card under it. Other rules depend on the rest of the table, so they are not asked.
func (r rules) checkPlayedPile(id PileID, cards []Card) error {
	group := r.group(id.Kind())
	if _, isLuckier := r.blank.variant.(LuckierThirteen); isLuckier {
		for i := group.limit(); i < len(cards); i++ {
			if cards[i].Rank()+1 != cards[i-1].Rank() {
				return fmt.Errorf("%w, unless play builds on it, and %v cannot go on %v", group.checkPile(id, cards), cards[i], cards[i-1])
			}
		}
	}
	return r.inPlay().group(id.Kind()).checkPile(id, cards)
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
	return nil, fmt.Errorf("no game is named %s: choose from %s", wording.Quote(name), strings.Join(known, ", "))
}

func nameWords(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
