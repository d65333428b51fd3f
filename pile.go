package solitaire

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/solitaire/solitaire/internal/wording"
)

// The most that a variant may have. These cannot simply be raised: PileID, Table, Key and the package guide are packed
// around them, and a count of cards must fit in a byte.
const (
	maxDecks = 4
	maxCards = maxDecks * deckSize
	maxPiles = 24
)

// A Kind is the part that a pile plays in a game.
type Kind uint8

// The kinds of pile, in the order that positions list them.
const (
	Stock      Kind = iota + 1 // the face-down pile that cards are drawn from
	Waste                      // where drawn or cleared cards go
	Foundation                 // where cards are built to win
	Cell                       // for one card at most, which the variant's Check must see to
	Tableau                    // the columns of the deal
)

func kindNames() wording.Enum[Kind] {
	return wording.Enum[Kind]{What: "kind of pile", Names: []string{"", "stock", "waste", "foundation", "cell", "tableau"}}
}

func (k Kind) valid() bool { return Stock <= k && k <= Tableau }

// String returns "stock", "waste", "foundation", "cell" or "tableau".
func (k Kind) String() string { return kindNames().Name(k) }

// MarshalText writes the kind as String does, and the zero Kind as no text.
func (k Kind) MarshalText() ([]byte, error) { return kindNames().Marshal(k) }

// UnmarshalText reads what MarshalText writes.
func (k *Kind) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(k, text, kindNames().Parse)
}

// Pile names a pile of this kind, counting from 1: Tableau.Pile(3) is t3.
// It returns the zero PileID if no variant could have that pile.
func (k Kind) Pile(number int) PileID {
	if !k.valid() || number < 1 || number > maxPiles {
		return PileID{}
	}
	return k.pileAt(uint8(number - 1))
}

func (k Kind) pileAt(index uint8) PileID { return PileID{uint8(k)*codesPerKind + index} }

// A PileID names a pile by its kind and number. It is comparable. The zero PileID names no pile.
type PileID struct{ code uint8 }

const codesPerKind = 32

// ParsePileID reads a pile's name as it prints, in either letter case. A bare number is a tableau pile.
func ParsePileID(s string) (PileID, error) {
	if kind, number, ok := splitPileName(s); ok {
		if number == anyNumber && (kind == Stock || kind == Waste) {
			number = 1
		}
		if id := kind.Pile(number); id != (PileID{}) {
			return id, nil
		}
	}
	return PileID{}, fmt.Errorf("%s is not a pile", wording.Quote(s))
}

// anyNumber is the number of a pile name that gives only a kind, such as "f".
const anyNumber = -1

// splitPileName reads a kind's letter or name, a number, or both. The number may be out of range.
func splitPileName(s string) (kind Kind, number int, ok bool) {
	letters := strings.TrimRight(s, "0123456789")
	number = anyNumber
	if digits := s[len(letters):]; digits != "" {
		number, _ = strconv.Atoi(digits) // on overflow this is the largest int, which is no pile
	}
	if letters == "" {
		return Tableau, number, number != anyNumber
	}
	for kind := Stock; kind.valid(); kind++ {
		if name := kind.String(); strings.EqualFold(letters, name) || strings.EqualFold(letters, name[:1]) {
			return kind, number, true
		}
	}
	return 0, 0, false
}

// Kind returns the pile's kind, or zero for the zero PileID.
func (id PileID) Kind() Kind { return Kind(id.code / codesPerKind) }

// Number returns the pile's number among those of its kind, from 1, or 0 for the zero PileID.
func (id PileID) Number() int {
	if id == (PileID{}) {
		return 0
	}
	return int(id.index()) + 1
}

func (id PileID) index() uint8 { return id.code % codesPerKind }

func comparePiles(a, b PileID) int { return cmp.Compare(a.code, b.code) }

// String returns the pile's name: "t3", "f1", "c2", "s", "w" (then "w2"), or "?" for the zero PileID.
func (id PileID) String() string {
	if id == (PileID{}) {
		return "?"
	}
	letter := id.Kind().String()[:1]
	if id == Stock.Pile(1) || id == Waste.Pile(1) {
		return letter
	}
	return letter + strconv.Itoa(id.Number())
}

// MarshalText writes the name as String does, and the zero PileID as no text.
func (id PileID) MarshalText() ([]byte, error) {
	if id == (PileID{}) {
		return []byte{}, nil
	}
	return []byte(id.String()), nil
}

// UnmarshalText reads what ParsePileID reads, and no text as the zero PileID.
func (id *PileID) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(id, text, ParsePileID)
}

// MarshalBinary writes what MarshalText does, so that encoding/gob can carry a PileID.
func (id PileID) MarshalBinary() ([]byte, error) { return id.MarshalText() }

// UnmarshalBinary reads what MarshalBinary writes.
func (id *PileID) UnmarshalBinary(data []byte) error { return id.UnmarshalText(data) }

// A Pile is a read-only copy of one pile, from the bottom card to the playable one on top.
// A pile of a Position shows every card. In a pile of a View, the face-down ones read as NoCard.
// The zero Pile is empty.
type Pile struct {
	id             PileID
	size, faceDown uint8
	cards          [maxCards]Card
}

// ID returns the pile's name, which also tells its kind.
func (p Pile) ID() PileID { return p.id }

// Len returns the number of cards, face-down ones included.
func (p Pile) Len() int { return int(p.size) }

// FaceDown returns how many cards, counted from the bottom, lie face down.
func (p Pile) FaceDown() int { return int(p.faceDown) }

// At returns the card with i cards under it, or NoCard if there is none.
func (p Pile) At(i int) Card {
	if i < 0 || i >= p.Len() {
		return NoCard
	}
	return p.cards[i]
}

// Top returns the last card, which is the playable one, or NoCard if the pile is empty or that card is hidden.
func (p Pile) Top() Card { return p.At(p.Len() - 1) }

// Cards yields the cards from the bottom up.
func (p Pile) Cards() iter.Seq[Card] { return slices.Values(p.cards[:p.size]) }

// String returns the name and the cards, such as "t3: <5S> 9D TS", in which the first is face down.
func (p Pile) String() string {
	return strings.TrimSpace(p.id.String() + ": " + p.cardsText())
}

// cardsText puts angle brackets round face-down cards, except in the stock, where they go without saying.
func (p Pile) cardsText() string {
	words := make([]string, p.size)
	for i := range words {
		words[i] = p.cards[i].String()
		if i < p.FaceDown() && p.id.Kind() != Stock {
			words[i] = "<" + words[i] + ">"
		}
	}
	return strings.Join(words, " ")
}

type pileJSON struct {
	Name     PileID `json:"name"`
	Kind     Kind   `json:"kind"`
	FaceDown int    `json:"faceDown"`
	Cards    []Card `json:"cards"`
}

func (p Pile) toJSON() pileJSON {
	return pileJSON{p.id, p.id.Kind(), p.FaceDown(), p.cards[p.FaceDown():p.size]}
}

// UnmarshalJSON always fails: a pile is read back only as part of its View.
func (*Pile) UnmarshalJSON([]byte) error {
	return errors.New("a Pile is read back only as part of its View")
}

// MarshalJSON writes the pile as a View's JSON has it: face-down cards are counted, never named.
func (p Pile) MarshalJSON() ([]byte, error) { return json.Marshal(p.toJSON()) }

// describe names a pile within a sentence.
func describe(id PileID) string {
	if name := id.String(); id == (PileID{}) || len(name) > 1 {
		return name
	}
	return "the " + id.Kind().String()
}
