package solitaire

import (
	"slices"
	"strings"
)

// dots stand, in a waste, for every card that is not listed elsewhere.
const dots = "..."

// A boardLine is one line of a board, split into words.
type boardLine struct {
	number int
	kind   Kind   // what the line's label names; Tableau for a bare colon, and zero for no label
	pile   PileID // set by a label such as "t3:"
	colon  bool
	words  []string // what follows the label
}

func (l boardLine) blank() bool { return l.kind == 0 && len(l.words) == 0 }

// splitBoard returns the lines of a board, less its comments and its title, and the number of the title's line or 0.
func splitBoard(board string) (lines []boardLine, title int) {
	board = strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
		"…", " "+dots+" ", dots, " "+dots+" ", "：", ":",
	).Replace(decodeUTF16(board))
	number, started := 0, false
	for text := range strings.Lines(board) {
		number++
		text, _, commented := strings.Cut(text, "#")
		line := splitLine(text)
		line.number = number
		if commented && line.blank() {
			continue
		}
		if !started && !line.blank() {
			started = true
			if line.isTitle() {
				lines, title = nil, number
				continue
			}
		}
		lines = append(lines, line)
	}
	return lines, title
}

func splitLine(text string) boardLine {
	if head, tail, found := strings.Cut(text, ":"); found {
		label := strings.Join(boardWords(head), "")
		line := boardLine{kind: labelKind(label), colon: true, words: boardWords(tail)}
		if id, err := ParsePileID(label); err == nil && id.Kind() == Tableau {
			line.kind, line.pile = Tableau, id
		}
		if line.kind != 0 {
			return line
		}
	}
	words := boardWords(text)
	if len(words) > 0 && labelKind(words[0]) != 0 {
		return boardLine{kind: labelKind(words[0]), words: words[1:]}
	}
	return boardLine{words: words}
}

func labelKind(label string) Kind {
	switch strings.ToLower(label) {
	case "":
		return Tableau
	case "stock", "talon":
		return Stock
	case "waste":
		return Waste
	case "foundations", "foundation", "founds":
		return Foundation
	case "freecells", "cells", "fc":
		return Cell
	}
	return 0
}

func boardWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return isGap(r) || strings.ContainsRune(`,;|/"'“”‘’[]`, r)
	})
}

// isTitle reports whether a first line is no pile and has no card in it.
func (l boardLine) isTitle() bool {
	if l.colon || len(l.words) == 0 {
		return false
	}
	return !slices.ContainsFunc(l.words, func(word string) bool {
		_, cardErr := ParseCard(word)
		_, entryErr := parseFoundationEntry(word)
		return cardErr == nil || entryErr == nil || l.kind == Cell && word == emptyCell
	})
}
