package solitaire

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/solitaire/solitaire/internal/jsonscan"
	"github.com/solitaire/solitaire/internal/wording"
)

// A Shoe is the cards of one or more decks in the order they are dealt. It is a plain slice that the caller owns.
type Shoe []Card

// NewShoe returns 1 to 100 unshuffled decks. Each runs from ace to king in clubs, diamonds, hearts and spades.
func NewShoe(decks int) (Shoe, error) {
	const most = 100
	if decks < 1 || decks > most {
		return nil, fmt.Errorf("a shoe holds 1 to %d decks, not %d", most, decks)
	}
	shoe := make(Shoe, decks*deckSize)
	for i := range shoe {
		shoe[i] = NewCard(Ace+Rank(i%rankCount), Clubs+Suit(i/rankCount%suitCount))
	}
	return shoe, nil
}

// UnmarshalJSON reads a list of cards, which is how a Shoe marshals, or null as no cards. An error leaves s as it was.
func (s *Shoe) UnmarshalJSON(data []byte) error {
	list, err := jsonscan.Parse(string(data))
	if err != nil {
		return fmt.Errorf("cannot read the shoe: %w", err)
	}
	words, isList := list.Strings()
	if s == nil || !isList && !list.Missing() {
		return errors.New("a shoe is read from a list of cards, into a pointer that is not nil")
	}
	var shoe Shoe
	for word := range words {
		card := NoCard // which marshals as no text
		if word != "" {
			card, err = ParseCard(word)
			if err != nil {
				return fmt.Errorf("card %d of the shoe: %w", len(shoe)+1, err)
			}
		}
		shoe = append(shoe, card)
	}
	*s = shoe
	return nil
}

// Shuffle reorders the shoe in place. A source in the same state always gives the same order.
// A nil source gives an order that cannot be predicted.
func (s Shoe) Shuffle(source rand.Source) {
	// Not rand.Shuffle: deal numbers are defined by these very steps, which docs/formats.md gives for other
	// languages to follow. The remainder's bias is below one part in 2^51.
	for i := len(s) - 1; i > 0; i-- {
		j := nextRandom(source) % uint64(i+1)
		s[i], s[j] = s[j], s[i]
	}
}

func nextRandom(source rand.Source) uint64 {
	if source == nil {
		return rand.Uint64()
	}
	return source.Uint64()
}

// SecretDeal returns a deal number that cannot be guessed. Use it when a player might cheat: trying small
// or clock-based numbers against the tableau finds the deal, and so the stock, in under a second.
func SecretDeal() uint64 {
	var number [8]byte
	cryptorand.Read(number[:]) // documented never to fail
	return binary.BigEndian.Uint64(number[:])
}

// dealSource is the random stream of a deal number, as docs/formats.md specifies it. It is built on SHA-256,
// which every language has, and which leaves no quicker way from a tableau to its number than guessing.
type dealSource struct {
	deal, used uint64
	block      [sha256.Size]byte
}

func (s *dealSource) Uint64() uint64 {
	const wordsInBlock = sha256.Size / 8
	word := s.used % wordsInBlock
	if word == 0 {
		var input [16]byte
		binary.BigEndian.PutUint64(input[:8], s.deal)
		binary.BigEndian.PutUint64(input[8:], s.used/wordsInBlock)
		s.block = sha256.Sum256(input[:])
	}
	s.used++
	return binary.BigEndian.Uint64(s.block[8*word:])
}

// A census counts the copies of each card.
type census [256]int

func (c *census) add(cards []Card) {
	for _, card := range cards {
		c[card]++
	}
}

// appendMissing appends, in ascending order, the cards that the census lacks to make whole decks.
func (c *census) appendMissing(dst []Card, decks int) []Card {
	for card := lowestCard; card <= highestCard; card++ {
		for range decks - c[card] {
			dst = append(dst, card)
		}
	}
	return dst
}

// check names the cards by which the census differs from whole decks.
func (c *census) check(decks int) error {
	var surplus []Card
	for n, copies := range c {
		if card := Card(n); copies > 0 && !card.valid() {
			return fmt.Errorf("the value %d is not a card", n)
		} else if copies > decks {
			surplus = append(surplus, card)
		}
	}
	var faults []string
	if len(surplus) > 0 {
		faults = append(faults, "too many of "+wording.Join(surplus, " "))
	}
	if missing := c.appendMissing(nil, decks); len(missing) > 0 {
		faults = append(faults, "missing "+wording.Join(missing, " "))
	}
	if len(faults) > 0 {
		return fmt.Errorf("wrong cards: %s", strings.Join(faults, "; "))
	}
	return nil
}
