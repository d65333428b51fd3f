package boardtext

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/solitaire/solitaire/internal/cardtext"
	"github.com/solitaire/solitaire/internal/pasted"
	"github.com/solitaire/solitaire/internal/wording"
)

// The words that are not cards.
const (
	Dots = "..." // in a waste, every card that is not listed elsewhere
	None = "-"   // no card, in a cell or on top of a Golf export's waste
)

// A Label says what a line holds.
type Label uint8

// The labels, each of which has several spellings.
const (
	Unlabelled Label = iota // a tableau pile without its colon, or a title
	Stock
	Waste
	Foundations
	Cells
	Tableau // a bare colon, or a pile's number and a colon
	SeenStock
	Redeals // no pile: the number that are left
)

// maxPiles is the most that a game has. A higher number, as in "2024: my deals", is no pile's label.
const maxPiles = 24

// A Line is a label and the words after it.
type Line struct {
	Number int // in the text, from 1
	Label  Label
	Pile   int // the 3 of a label such as "t3:", or 0
	Words  []string

	text                string // as written, without its comment
	colon               bool
	labelIsEverydayWord bool // as in "Found: on the bus", which is a title
	blanksAbove         int
}

// IsTableau reports whether the line is a tableau pile, with or without its colon.
func (l Line) IsTableau() bool { return l.Label == Unlabelled || l.Label == Tableau }

// PartlyBracketed reports whether square brackets set some of the words apart, as in "[TH] 9S", and so may mean something.
func (l Line) PartlyBracketed() bool {
	_, text, _ := strings.Cut(l.text[strings.Index(l.text, ":")+1:], "[")
	bracketed := 0
	for opened := range strings.SplitSeq(text, "[") {
		inside, _, _ := strings.Cut(opened, "]")
		bracketed += len(words(inside))
	}
	return 0 < bracketed && bracketed < len(l.Words)
}

func (l Line) blank() bool { return l.Label == Unlabelled && len(l.Words) == 0 }

func splitLine(text string) Line {
	if head, tail, found := strings.Cut(text, ":"); found {
		if line := labelledLine(strings.ToLower(strings.Join(words(head), ""))); line.Label != Unlabelled {
			line.colon, line.Words = true, words(tail)
			if line.Label != Redeals || len(line.Words) == 1 { // with more words it is a title
				return line
			}
		}
	}
	all := words(text)
	if len(all) == 2 && strings.EqualFold(all[0], "redeals") && strings.TrimFunc(all[1], isDigit) == "" {
		return Line{Label: Redeals, Words: all[1:]}
	}
	if len(all) > 1 && labelNamed(strings.ToLower(all[0]+all[1])) == SeenStock {
		return Line{Label: SeenStock, Words: all[2:]}
	}
	if len(all) > 0 {
		if label := labelNamed(strings.ToLower(all[0])); label != Unlabelled {
			return Line{Label: label, Words: all[1:]}
		}
	}
	return Line{Words: all}
}

// labelledLine starts a line from what stands before its colon.
func labelledLine(name string) Line {
	switch name {
	case "":
		return Line{Label: Tableau}
	case "redeals", "redealsleft":
		return Line{Label: Redeals}
	case "found", "decks":
		return Line{Label: Foundations, labelIsEverydayWord: true}
	case "freecell":
		return Line{Label: Cells, labelIsEverydayWord: true}
	}
	if pile, ok := pileNumber(name); ok && 1 <= pile && pile <= maxPiles {
		return Line{Label: Tableau, Pile: pile}
	}
	return Line{Label: labelNamed(name)}
}

// labelNamed knows the labels that need no colon.
func labelNamed(name string) Label {
	switch name {
	case "stock", "talon":
		return Stock
	case "stock(seen)", "talon(seen)", "seenstock":
		return SeenStock
	case "waste":
		return Waste
	case "foundations", "foundation", "founds":
		return Foundations
	case "freecells", "cells", "fc":
		return Cells
	}
	return Unlabelled
}

// pileNumber reads "3", "t3" or "tableau3".
func pileNumber(name string) (number int, ok bool) {
	prefix := strings.TrimRightFunc(name, isDigit)
	if prefix != "" && prefix != "t" && prefix != "tableau" || prefix == name {
		return 0, false
	}
	number, err := strconv.Atoi(name[len(prefix):])
	return number, err == nil
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return pasted.IsGap(r) || strings.ContainsRune(`,;|/"'“”‘’[]`, r)
	})
}

// hidden is how a View prints a face-down card.
const hidden = "??"

// Cards reads a line that is one pile, in the order written. The first faceDown of them were in angle brackets.
func (l Line) Cards() (cards []cardtext.Card, faceDown int, err error) {
	for _, word := range l.Words {
		for part := range strings.SplitAfterSeq(word, ">") { // as in "<5S><9H>KD"
			inner, opened := strings.CutPrefix(part, "<")
			inner, closed := strings.CutSuffix(inner, ">")
			if opened != closed || opened && inner == "" {
				return nil, 0, fmt.Errorf("%s is not a card: a face-down one is written as <5S>", wording.Quote(word))
			}
			if opened && faceDown < len(cards) {
				return nil, 0, fmt.Errorf("%s is face down, but lies on a card that is face up", wording.Quote(part))
			}
			cards, err = cardtext.Append(cards, inner)
			if inner == hidden {
				return nil, 0, fmt.Errorf("%w: a View's board hides the unseen cards, so it cannot be read back", err)
			} else if err != nil {
				return nil, 0, err
			}
			if opened {
				faceDown = len(cards)
			}
		}
	}
	return cards, faceDown, nil
}

// Tops reads a line that has the top card of each pile: cells, or foundations. An empty pile has the zero Card.
func (l Line) Tops() (tops []cardtext.Card, err error) {
	for _, word := range l.Words {
		if top, ok := cardtext.Foundation(word); l.Label == Foundations && ok {
			tops = append(tops, top)
		} else if l.Label == Cells && word == None {
			tops = append(tops, 0)
		} else {
			tops, err = cardtext.Append(tops, word)
		}
		if err != nil && l.Label == Foundations {
			return nil, fmt.Errorf("%s is not a foundation, such as H-5 or C-0", wording.Quote(word))
		} else if err != nil {
			return nil, err
		}
	}
	return tops, nil
}
