package solitaire

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"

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

// String returns the cards in order, as in "[AC 2C 3C]".
func (s Shoe) String() string { return fmt.Sprint([]Card(s)) }

// LogValue gives log/slog a list of the cards, which its text handler would otherwise take for raw bytes.
func (s Shoe) LogValue() slog.Value { return slog.AnyValue(strings.Fields(wording.Join(s, " "))) }

// UnmarshalJSON reads a list of cards, which is how a Shoe marshals, or null as no cards. An error leaves s as it was.
func (s *Shoe) UnmarshalJSON(data []byte) error {
	var items []json.RawMessage // not []Card, which would take a string for base64, and null for NoCard
	if err := json.Unmarshal(data, &items); err != nil {
		return fmt.Errorf("a shoe is read from a list of cards: %w", plainError("it", err))
	}
	if s == nil {
		return errors.New("cannot unmarshal into a nil *Shoe")
	}
	var shoe Shoe
	for i, item := range items {
		card, word := NoCard, string(item)
		_ = json.Unmarshal(item, &word) // what is no string stays as its JSON, and is no card
		if err := card.UnmarshalText([]byte(word)); err != nil {
			return fmt.Errorf("card %d of the shoe: %w", i+1, err)
		}
		shoe = append(shoe, card)
	}
	*s = shoe
	return nil
}

// Shuffle reorders the shoe in place. A source in the same state always gives the same order.
// A nil source gives an order that cannot be predicted.
func (s Shoe) Shuffle(source rand.Source) {
	next := rand.Uint64
	if source != nil {
		next = source.Uint64
	}
	// Not rand.Shuffle: deal numbers are defined by these very steps, which docs/formats.md gives for other
	// languages to follow. The remainder's bias is below one part in 2^51.
	for i := len(s) - 1; i > 0; i-- {
		j := next() % uint64(i+1)
		s[i], s[j] = s[j], s[i]
	}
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
