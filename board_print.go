package solitaire

import (
	"slices"
	"strings"
)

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
			line("Stock", join(cards, " "))
		case id.Kind() == Waste:
			line("Waste", join(cards, " "))
		case id.Kind() == Foundation && !aceUp:
			line("Foundation", join(cards, " "))
		case id == Foundation.Pile(1):
			line("Foundations", foundationsText(&p.table))
		case id == Cell.Pile(1):
			line("Freecells", cellsText(&p.table))
		case id.Kind() == Tableau:
			line("", join(cards, " "))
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
