// Package cardtext reads cards in the ways that people and other programs write them.
package cardtext

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/solitaire/solitaire/internal/wording"
)

// A Card is a rank and a suit. The zero Card is no card.
type Card struct {
	Rank Rank
	Suit Suit
}

// A Rank runs from the ace, 1, to the king, 13.
type Rank uint8

// A Suit is numbered as in the package solitaire.
type Suit uint8

const (
	clubs Suit = iota + 1
	diamonds
	hearts
	spades
)

// emojiSelectors follow a symbol that was typed as an emoji, or expressly not as one.
const emojiSelectors = "\ufe0e\ufe0f"

// Parse reads one card: "TD", "10d", "T♦", "♦10" or "🃊".
func Parse(word string) (Card, error) {
	if card, rest, ok := cut(word); ok && rest == "" {
		return card, nil
	}
	return Card{}, fmt.Errorf("%s is not a card", wording.Quote(word))
}

// Append reads one card or several that are run together, such as "Kc10h", and appends them.
func Append(cards []Card, word string) ([]Card, error) {
	for rest := word; rest != ""; {
		card, after, ok := cut(rest)
		switch {
		case !ok && rest == word:
			return nil, fmt.Errorf("%s is not a card", wording.Quote(word))
		case !ok:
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
	switch {
	case suit == 0 || !dashed:
		return Card{}, false
	case height == "0":
		return Card{}, true
	case height == "1":
		height = "A"
	}
	rank, rest := cutRank(height)
	return Card{rank, suit}, rank != 0 && rest == ""
}

// IsPlain reports a word that can be nothing else: one card with its rank first, or a foundation.
func IsPlain(word string) bool {
	_, rest, isCard := cutPlain(word)
	_, isFoundation := Foundation(word)
	return isCard && rest == "" || isFoundation
}

// Spells reports a word that reads as cards or as a foundation. It may also be an ornament, or a word such as "Acts".
func Spells(word string) bool {
	if IsPlain(word) {
		return true
	}
	for ok := true; ok; {
		_, word, ok = cut(word)
		if ok && word == "" {
			return true
		}
	}
	return false
}

// cut reads the card that s begins with.
func cut(s string) (card Card, rest string, ok bool) {
	first, size := utf8.DecodeRuneInString(s)
	if card, ok := playingCard(first); ok {
		return card, strings.TrimLeft(s[size:], emojiSelectors), true
	}
	// Only a symbol may come before the rank: "C2" is the name of a pile.
	if suit, rest := CutSuit(s); suit != 0 && first > unicode.MaxASCII {
		rank, rest := cutRank(rest)
		return Card{rank, suit}, rest, rank != 0
	}
	return cutPlain(s)
}

func cutPlain(s string) (card Card, rest string, ok bool) {
	card.Rank, rest = cutRank(s)
	card.Suit, rest = CutSuit(rest)
	return card, rest, card.Rank != 0 && card.Suit != 0
}

// cutRank reads the rank that s begins with. The rank is zero if there is none.
func cutRank(s string) (rank Rank, rest string) {
	if rest, isTen := strings.CutPrefix(s, "10"); isTen {
		return 10, rest
	}
	first, size := utf8.DecodeRuneInString(s)
	return Rank(strings.IndexRune("a23456789tjqk", unicode.ToLower(first)) + 1), s[size:]
}

// CutSuit reads the letter or symbol that s begins with. The suit is zero if there is none.
func CutSuit(s string) (suit Suit, rest string) {
	first, size := utf8.DecodeRuneInString(s)
	switch first {
	case 'C', 'c', '♣', '♧':
		suit = clubs
	case 'D', 'd', '♦', '♢':
		suit = diamonds
	case 'H', 'h', '♥', '♡', '❤':
		suit = hearts
	case 'S', 's', '♠', '♤':
		suit = spades
	}
	return suit, strings.TrimLeft(s[size:], emojiSelectors)
}

// playingCard reads one of Unicode's playing cards. Each suit has a row of 16, from spades to clubs.
func playingCard(r rune) (card Card, ok bool) {
	const (
		aceOfSpades, kingOfClubs = '🂡', '🃞'
		row                      = 16
		knight, king             = 12, 14 // the knight, between jack and queen, is in no game here
	)
	place := Rank(r % row)
	if r < aceOfSpades || r > kingOfClubs || place == 0 || place == knight || place > king {
		return Card{}, false
	}
	if place > knight {
		place--
	}
	return Card{place, clubs + Suit((kingOfClubs-r)/row)}, true
}
