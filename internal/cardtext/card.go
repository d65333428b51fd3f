// Package cardtext reads cards in the ways that people and other programs write them.
package cardtext

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/solitaire/solitaire/internal/wording"
)

// A Card is numbered as in the package solitaire: four times its rank, plus 0 to 3 for its suit. The zero Card is none.
type Card uint8

// newCard takes a rank from 1 to 13 and a suit from 1 to 4. If either is 0, there is no card.
func newCard(rank, suit int) Card {
	if rank == 0 || suit == 0 {
		return 0
	}
	return Card(rank)*4 + Card(suit-1)
}

// emojiSelectors follow a symbol that was typed as an emoji, or expressly not as one.
const emojiSelectors = "\ufe0e\ufe0f"

// Parse reads one card: "TD", "10d", "T♦", "♦10" or "🃊".
func Parse(word string) (Card, error) {
	if card, rest := cut(word); card != 0 && rest == "" {
		return card, nil
	}
	return 0, fmt.Errorf("%s is not a card", wording.Quote(word))
}

// Append reads one card or several that are run together, such as "Kc10h", and appends them.
func Append(cards []Card, word string) ([]Card, error) {
	for rest := word; rest != ""; {
		card, after := cut(rest)
		switch {
		case card == 0 && rest == word:
			return nil, fmt.Errorf("%s is not a card", wording.Quote(word))
		case card == 0:
			return nil, fmt.Errorf("%s in %s is not a card", wording.Quote(rest), wording.Quote(word))
		}
		cards, rest = append(cards, card), after
	}
	return cards, nil
}

// Foundation reads a suit and a height: "H-3" as the three of hearts, and "H-0" as no card.
func Foundation(word string) (top Card, ok bool) {
	suit, rest := CutSuit(word)
	height, dashed := strings.CutPrefix(strings.Replace(rest, "–", "-", 1), "-")
	if height == "1" {
		height = "A"
	}
	rank, rest := cutRank(height)
	return newCard(rank, suit), suit != 0 && dashed && rest == "" && (rank != 0 || height == "0")
}

// IsPlain reports a word that can be nothing else: one card with its rank first, or a foundation.
func IsPlain(word string) bool {
	card, rest := cutPlain(word)
	_, isFoundation := Foundation(word)
	return card != 0 && rest == "" || isFoundation
}

// Spells reports a word that reads as cards or as a foundation. It may also be an ornament, or a word such as "Acts".
func Spells(word string) bool {
	card, rest := cut(word)
	for card != 0 && rest != "" {
		card, rest = cut(rest)
	}
	return card != 0 || IsPlain(word)
}

// cut reads the card that s begins with, if any.
func cut(s string) (card Card, rest string) {
	first, size := utf8.DecodeRuneInString(s)
	if card := playingCard(first); card != 0 {
		return card, strings.TrimLeft(s[size:], emojiSelectors)
	}
	// Only a symbol may come before the rank: "C2" is the name of a pile.
	if suit, rest := CutSuit(s); suit != 0 && first > unicode.MaxASCII {
		rank, rest := cutRank(rest)
		return newCard(rank, suit), rest
	}
	return cutPlain(s)
}

func cutPlain(s string) (card Card, rest string) {
	rank, rest := cutRank(s)
	suit, rest := CutSuit(rest)
	return newCard(rank, suit), rest
}

// cutRank reads the rank that s begins with, or 0.
func cutRank(s string) (rank int, rest string) {
	if rest, isTen := strings.CutPrefix(s, "10"); isTen {
		return 10, rest
	}
	first, size := utf8.DecodeRuneInString(s)
	return strings.IndexRune("a23456789tjqk", unicode.ToLower(first)) + 1, s[size:]
}

// CutSuit reads the letter or symbol that s begins with: 1 to 4 for clubs, diamonds, hearts and spades, or else 0.
func CutSuit(s string) (suit int, rest string) {
	first, size := utf8.DecodeRuneInString(s)
	suit = slices.IndexFunc([]string{"Cc♣♧", "Dd♦♢", "Hh♥♡❤", "Ss♠♤"}, func(signs string) bool { return strings.ContainsRune(signs, first) })
	return suit + 1, strings.TrimLeft(s[size:], emojiSelectors)
}

// playingCard reads one of Unicode's playing cards. Each suit has a row of 16, from spades to clubs.
func playingCard(r rune) Card {
	const aceOfSpades, kingOfClubs, row = '🂡', '🃞', 16
	if r < aceOfSpades || r > kingOfClubs {
		return 0
	}
	// The knight, between jack and queen, is in no game here.
	ranks := [row]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 12, 13, 0}
	return newCard(ranks[r%row], 1+int(kingOfClubs-r)/row)
}
