package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/solitaire/solitaire"
)

// draw lays the game out as on a table: the other piles in a row, and the columns hanging under their numbers.
func draw(out io.Writer, game *solitaire.Game, color bool) {
	view := game.Position().View()
	fmt.Fprintf(out, "\n%s", view.Variant().Name())
	if deal, ok := game.DealNumber(); ok {
		fmt.Fprintf(out, ", deal %d", deal)
	}
	fmt.Fprintf(out, ", score %d\n\n", view.Score())

	var others, numbers []string
	var columns []solitaire.Pile
	tallest := 0
	for pile := range view.Piles() {
		switch kind := pile.ID().Kind(); {
		case kind == solitaire.Tableau:
			columns, tallest = append(columns, pile), max(tallest, pile.Len())
			numbers = append(numbers, fmt.Sprintf("%3d", pile.ID().Number()))
		case kind == solitaire.Stock:
			others = append(others, fmt.Sprintf("stock [%d cards]", pile.Len()))
		case kind == solitaire.Waste:
			others = append(others, fmt.Sprintf("waste [%s]", face(pile.Top(), color)))
		default:
			others = append(others, fmt.Sprintf("%v [%s]", pile.ID(), face(pile.Top(), color)))
		}
	}
	printRow(out, others)
	fmt.Fprintln(out)
	printRow(out, numbers)
	for row := range tallest {
		var cards []string
		for _, column := range columns {
			cards = append(cards, face(column.At(row), color))
		}
		printRow(out, cards)
	}

	switch {
	case view.Status() == solitaire.Won:
		fmt.Fprintln(out, "\nYou won!")
	case view.Status() == solitaire.Lost:
		fmt.Fprintln(out, "\nNo moves are left: the game is lost.")
	case view.Stalled():
		fmt.Fprintln(out, "\nOnly back-and-forth moves are left: the game cannot be won.")
	}
	fmt.Fprintln(out)
}

func printRow(out io.Writer, cells []string) {
	fmt.Fprintln(out, strings.TrimRight(strings.Join(cells, "  "), " "))
}

// face draws a card three characters wide. Black suits keep the terminal's own colour, which suits any background.
func face(card solitaire.Card, color bool) string {
	if card == solitaire.NoCard {
		return "   "
	}
	text := fmt.Sprintf("%3s", strings.Replace(card.Symbol(), "T", "10", 1))
	if color && card.Color() == solitaire.Red {
		return "\x1b[31m" + text + "\x1b[0m"
	}
	return text
}

// describe gives a move as it can be typed, and in words.
func describe(view solitaire.View, move solitaire.Move) string {
	card, target := view.Pile(move.From()).Top(), view.Pile(move.To()).Top()
	switch {
	case card == solitaire.NoCard:
		return fmt.Sprintf("%v (draw)", move)
	case target == solitaire.NoCard || move.To().Kind() == solitaire.Foundation:
		return fmt.Sprintf("%v (%s to the %v)", move, card.Name(), move.To().Kind())
	}
	return fmt.Sprintf("%v (%s on %s)", move, card.Name(), target.Name())
}
