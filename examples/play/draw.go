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

	marks := map[solitaire.PileID]string{}
	for _, move := range view.AppendMoves(nil) {
		marks[move.From()] = "*"
	}
	var others, numbers []string
	var columns []solitaire.Pile
	tallest := 0
	for pile := range view.Piles() {
		switch id := pile.ID(); id.Kind() {
		case solitaire.Tableau:
			columns, tallest = append(columns, pile), max(tallest, pile.Len())
			numbers = append(numbers, fmt.Sprintf("%3d ", id.Number()))
		case solitaire.Stock:
			others = append(others, fmt.Sprintf("stock [%d cards]%1s", pile.Len(), marks[id]))
		case solitaire.Waste:
			others = append(others, fmt.Sprintf("waste [%s]%1s", face(pile.Top(), color), marks[id]))
		default:
			others = append(others, fmt.Sprintf("%v [%s]%1s", id, face(pile.Top(), color), marks[id]))
		}
	}
	printRow(out, others)
	fmt.Fprintln(out)
	printRow(out, numbers)
	for row := range tallest {
		var cards []string
		for _, column := range columns {
			mark := ""
			if row == column.Len()-1 {
				mark = marks[column.ID()]
			}
			cards = append(cards, fmt.Sprintf("%s%1s", face(column.At(row), color), mark))
		}
		printRow(out, cards)
	}

	switch _, canFinish := view.Finish(); {
	case view.Status() == solitaire.Won:
		fmt.Fprintln(out, "\nYou won!")
	case view.Status() == solitaire.Lost:
		fmt.Fprintln(out, "\nNo moves are left: the game is lost.\n"+afterLoss)
	case view.Stalled():
		fmt.Fprintln(out, "\nOnly back-and-forth moves are left: the game cannot be won.\n"+afterLoss)
	case canFinish:
		fmt.Fprintln(out, "\nThe rest needs no thought: type \"finish\".")
	}
	fmt.Fprintln(out)
}

const afterLoss = `Type "review" to see where it went wrong, or "new" for another deal.`

func printRow(out io.Writer, cells []string) {
	fmt.Fprintln(out, strings.TrimRight(strings.Join(cells, " "), " "))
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
	return fmt.Sprintf("%v (%s)", move, view.Describe(move))
}
