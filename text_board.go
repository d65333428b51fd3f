package solitaire

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/solitaire/solitaire/internal/typed"
	"github.com/solitaire/solitaire/internal/wording"
)

const maxBoardBytes = 64 << 10

// ParsePosition reads a board as [Position.String] prints it, as people type it, or as Freecell Solver and
// PySolFC write it; docs/formats.md lists the forms. It accepts only what [NewPosition] would.
// An error names the line and the word, the wrong cards, or the number of piles. The limit is 64 KiB of text.
func ParsePosition(v Variant, board string) (Position, error) {
	r, err := rulesOf(v)
	if err != nil {
		return Position{}, err
	}
	if len(board) > maxBoardBytes {
		return Position{}, fmt.Errorf("the board is %d bytes long, and the limit is %d", len(board), maxBoardBytes)
	}
	return r.parseBoard(board)
}

// A boardReader gathers piles from the lines of a board.
type boardReader struct {
	rules
	piles     [Tableau + 1][]boardPile // by Kind
	dotsLine  int
	hasColons bool // in front of tableau piles
}

type boardPile struct {
	line  int
	cards []Card
}

func (r rules) parseBoard(board string) (Position, error) {
	lines, title := splitBoard(board)
	if !slices.ContainsFunc(lines, func(l boardLine) bool { return !l.blank() }) {
		return Position{}, errors.New("the board has no piles")
	}
	b := boardReader{rules: r}
	for _, line := range lines {
		if err := b.read(line); err != nil {
			return Position{}, fmt.Errorf("line %d: %w", line.number, err)
		}
	}
	// The dots would swallow the cards of a mistyped line that passed for a title.
	for _, group := range r.Piles {
		if title != 0 && b.dotsLine != 0 && len(b.piles[group.Kind]) == 0 {
			return Position{}, fmt.Errorf("line %d has no card, so it was read as a title, and no line gives the %v", title, group.Kind)
		}
	}
	if !b.hasColons && b.dotsLine == 0 {
		b.addBlankPiles(lines)
	}
	if found, wanted := len(b.piles[Tableau]), r.group(Tableau).Count; found != wanted {
		return Position{}, fmt.Errorf("found %d tableau piles, but %s has %d (write an empty one as \":\")", found, r.name, wanted)
	}
	setup, err := b.setup()
	if err != nil {
		return Position{}, err
	}
	return r.position(setup)
}

func (b *boardReader) read(line boardLine) error {
	group := b.group(line.kind)
	switch {
	case line.blank():
		return nil
	case line.kind == 0 || line.kind == Tableau:
		b.hasColons = b.hasColons || line.colon
		if next := len(b.piles[Tableau]) + 1; line.pile != (PileID{}) && line.pile.Number() != next {
			return fmt.Errorf("this is pile %d, but it is labelled %v", next, line.pile)
		}
		return b.readPile(Tableau, line.number, line.words)
	case line.kind == Cell && group.Count == 0 && strings.Trim(strings.Join(line.words, ""), emptyCell) == "":
		return nil // Freecell Solver shows this line in every game
	case group.Count == 0:
		return fmt.Errorf("%s has no %v", b.name, line.kind)
	case line.kind == Cell:
		return b.readEntries(line, parseCellEntry)
	case group.AceUp:
		return b.readEntries(line, parseFoundationEntry)
	}
	return b.readPile(line.kind, line.number, line.words)
}

// readPile reads a line that is one pile.
func (b *boardReader) readPile(kind Kind, line int, words []string) error {
	if kind == Waste && b.dotsLine == 0 && len(words) > 0 && words[0] == dots {
		b.dotsLine = line
		if words = words[1:]; len(words) == 0 {
			return fmt.Errorf("the top card of the waste must follow %s", wording.Quote(dots))
		}
	}
	pile := boardPile{line: line}
	for _, word := range words {
		card, err := ParseCard(word)
		if word == NoCard.String() {
			return fmt.Errorf("%w: a View's board hides the stock, so it cannot be read back", err)
		} else if err != nil {
			return err
		}
		pile.cards = append(pile.cards, card)
	}
	if kind == Stock {
		slices.Reverse(pile.cards)
	}
	return b.add(kind, pile)
}

// readEntries reads a line that has a word for each pile.
func (b *boardReader) readEntries(line boardLine, parse func(word string) ([]Card, error)) error {
	for _, word := range line.words {
		cards, err := parse(word)
		if err == nil {
			err = b.add(line.kind, boardPile{line.number, cards})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *boardReader) add(kind Kind, pile boardPile) error {
	b.piles[kind] = append(b.piles[kind], pile)
	if found, wanted := len(b.piles[kind]), b.group(kind).Count; found > wanted && kind != Tableau {
		return fmt.Errorf("found %d %v piles, but %s has %d", found, kind, b.name, wanted)
	}
	return nil
}

func parseCellEntry(word string) ([]Card, error) {
	if word == emptyCell {
		return nil, nil
	}
	card, err := ParseCard(word)
	return []Card{card}, err
}

// parseFoundationEntry reads "H-3", or the top card "3H", as the ace, two and three of hearts.
func parseFoundationEntry(word string) (cards []Card, err error) {
	top := word
	suit, height, _ := strings.Cut(strings.ReplaceAll(word, "–", "-"), "-")
	if _, err := ParseSuit(suit); err == nil {
		switch height {
		case "0":
			return nil, nil
		case "1":
			height = Ace.String()
		}
		top = height + suit
	}
	card, err := ParseCard(top)
	if err != nil {
		return nil, fmt.Errorf("%s is not a foundation, such as H-5 or C-0", wording.Quote(word))
	}
	for rank := Ace; rank <= card.Rank(); rank++ {
		cards = append(cards, NewCard(rank, card.Suit()))
	}
	return cards, nil
}

// addBlankPiles takes blank lines for empty piles, as PySolFC writes them, if that makes the count right.
// Blank lines before the first pile or after the last may be mere margins, so they count only where
// there is no doubt about which piles are the empty ones.
func (b *boardReader) addBlankPiles(lines []boardLine) {
	piles := b.piles[Tableau]
	lacking := b.group(Tableau).Count - len(piles)
	if lacking <= 0 {
		return
	}
	var before, between, after []boardPile
	begun, underLabel := false, false
	for _, line := range lines {
		switch {
		case line.blank():
			after = append(after, boardPile{line: line.number})
		case line.kind != 0 && !begun:
			after, underLabel = nil, true
		case !begun:
			before, after, begun = after, nil, true
		case line.kind == 0:
			between, after = append(between, after...), nil
		}
	}
	if !begun {
		before, after = after[:min(lacking, len(after))], nil
	}
	switch lacking -= len(between); {
	case lacking == 0:
		before, after = nil, nil
	case len(before) > lacking, lacking > len(before)+len(after):
		return
	case len(before) > 0 && !underLabel && lacking < len(before)+len(after):
		return
	}
	piles = slices.Concat(piles, before, between, after[:lacking-len(before)])
	slices.SortFunc(piles, func(a, b boardPile) int { return a.line - b.line })
	b.piles[Tableau] = piles
}

func (b *boardReader) setup() (Setup, error) {
	var cards census
	for _, pile := range slices.Concat(b.piles[:]...) {
		cards.add(pile.cards)
	}
	var unlisted []Card
	if b.dotsLine != 0 {
		unlisted = cards.appendMissing(nil, b.Decks)
		cards.add(unlisted)
	}
	if err := cards.check(b.Decks); err != nil {
		return nil, err
	}
	setup := Setup{}
	for kind := Stock; kind.valid(); kind++ {
		for i, pile := range b.piles[kind] {
			id := kind.Pile(i + 1)
			if pile.line == b.dotsLine {
				pile.cards = append(unlisted, pile.cards...)
			}
			if err := b.group(kind).checkPile(id, pile.cards); err != nil {
				return nil, fmt.Errorf("line %d: %w", pile.line, err)
			}
			setup[id] = pile.cards
		}
	}
	return setup, nil
}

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
	).Replace(typed.DecodeUTF16(board))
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
		return typed.IsGap(r) || strings.ContainsRune(`,;|/"'“”‘’[]`, r)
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

// String returns the board text that [ParsePosition] reads: a line for each pile, with the playable card last.
// It shows the stock, with the next card first. docs/formats.md has the details.
func (p Position) String() string {
	if p.variant == nil {
		return ""
	}
	var board strings.Builder
	line := func(label, cards string) { board.WriteString(strings.TrimSpace(label+": "+cards) + "\n") }
	aceUp := p.variant.Layout().group(Foundation).AceUp
	for id := range p.table.ids {
		switch cards := p.cardsOf(id); {
		case id.Kind() == Stock:
			slices.Reverse(cards)
			line("Stock", wording.Join(cards, " "))
		case id.Kind() == Waste:
			line("Waste", wording.Join(cards, " "))
		case id.Kind() == Foundation && !aceUp:
			line("Foundation", wording.Join(cards, " "))
		case id == Foundation.Pile(1):
			line("Foundations", foundationsText(&p.table))
		case id == Cell.Pile(1):
			line("Freecells", cellsText(&p.table))
		case id.Kind() == Tableau:
			line("", wording.Join(cards, " "))
		}
	}
	return board.String()
}

// foundationsText gives each empty foundation the first suit that is in least use.
func foundationsText(t *Table) string {
	var uses [Spades + 1]int
	for _, top := range t.Tops(Foundation) {
		uses[top.Suit()]++
	}
	var entries []string
	for _, top := range t.Tops(Foundation) {
		suit, height := top.Suit(), top.Rank().String()
		if top == NoCard {
			suit, height = Clubs+Suit(slices.Index(uses[Clubs:], slices.Min(uses[Clubs:]))), "0"
			uses[suit]++
		}
		entries = append(entries, suit.String()+"-"+height)
	}
	return strings.Join(entries, " ")
}

const emptyCell = "-"

func cellsText(t *Table) string {
	var entries []string
	for _, card := range t.Tops(Cell) {
		if card == NoCard {
			entries = append(entries, emptyCell)
		} else {
			entries = append(entries, card.String())
		}
	}
	return strings.Join(entries, " ")
}
