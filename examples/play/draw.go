package main

import (
	"fmt"
	"io"
	"slices"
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

	deadlock := view.Deadlock()
	a := artist{view: view, deadlock: deadlock, color: color}
	a.drawOthers(out)
	fmt.Fprintln(out)
	a.drawColumns(out)

	if deadlock != nil {
		fmt.Fprint(out, "\nThe cards marked ! hold each other up, so none of them can ever get home.")
	}
	switch _, canFinish := view.Finish(); {
	case view.Status() == solitaire.Won:
		fmt.Fprintln(out, "\nYou won!")
	case view.Status() == solitaire.Lost:
		fmt.Fprintln(out, "\nNo moves are left: the game is lost.\n"+afterLoss)
	case view.Stalled():
		fmt.Fprintln(out, "\nOnly back-and-forth moves are left: the game cannot be won.\n"+afterLoss)
	case deadlock != nil:
		fmt.Fprintln(out, "\n"+afterLoss)
	case canFinish:
		fmt.Fprintln(out, "\nThe rest needs no thought: type \"finish\".")
	}
	fmt.Fprintln(out)
}

const afterLoss = `Type "review" to see where it went wrong, or "new" for another deal.`

type artist struct {
	view     solitaire.View
	deadlock []solitaire.Card
	color    bool
}

// drawOthers draws the piles that are not columns, in rows that fit 80 characters.
func (a artist) drawOthers(out io.Writer) {
	const mostInARow = 6
	var cells []string
	for pile := range a.view.Piles() {
		switch id, mark := pile.ID(), a.mark(pile, pile.Len()-1); id.Kind() {
		case solitaire.Tableau:
		case solitaire.Stock:
			cells = append(cells, fmt.Sprintf("stock [%d cards]%s", pile.Len(), mark))
		case solitaire.Waste:
			cells = append(cells, fmt.Sprintf("waste [%s]%s", a.fan(pile), mark))
		default:
			cells = append(cells, fmt.Sprintf("%v [%s]%s", id, face(pile.Top(), a.color), mark))
		}
	}
	rows := (len(cells) + mostInARow - 1) / mostInARow
	for row := range rows {
		printRow(out, cells[row*len(cells)/rows:(row+1)*len(cells)/rows])
	}
	if table := a.view.Table(); a.view.Variant().Layout().Redeals > 0 {
		fmt.Fprintln(out, "redeals left:", table.Redeals())
	}
}

// fan draws as many of the waste's cards as one draw brings, with the top card last.
func (a artist) fan(waste solitaire.Pile) (faces string) {
	for i := waste.Len() - max(a.view.Variant().Layout().Draw, 1); i < waste.Len(); i++ {
		faces += face(waste.At(i), a.color)
	}
	return faces
}

func (a artist) drawColumns(out io.Writer) {
	var numbers []string
	var columns []solitaire.Pile
	tallest := 0
	for pile := range a.view.Piles() {
		if pile.ID().Kind() == solitaire.Tableau {
			columns, tallest = append(columns, pile), max(tallest, pile.Len())
			numbers = append(numbers, fmt.Sprintf("%3d ", pile.ID().Number()))
		}
	}
	printRow(out, numbers)
	for row := range tallest {
		var cards []string
		for _, column := range columns {
			if row < column.FaceDown() {
				cards = append(cards, " ## ")
			} else {
				cards = append(cards, face(column.At(row), a.color)+a.mark(column, row))
			}
		}
		printRow(out, cards)
	}
}

// mark returns "!" for a card of the deadlock, "*" for one that can move with those on it, and otherwise a space.
// An empty stock is marked if it can be refilled.
func (a artist) mark(pile solitaire.Pile, i int) string {
	startsHere := func(m solitaire.Move) bool {
		if m.To().Kind() == solitaire.Stock {
			return m.To() == pile.ID()
		}
		return m.From() == pile.ID() && m.Len() == pile.Len()-i
	}
	switch {
	case slices.Contains(a.deadlock, pile.At(i)):
		return "!"
	case slices.ContainsFunc(a.view.AppendMoves(nil), startsHere):
		return "*"
	}
	return " "
}

func printRow(out io.Writer, cells []string) {
	fmt.Fprintln(out, strings.TrimRight(strings.Join(cells, " "), " "))
}

// face draws a card three characters wide. Black suits keep the terminal's own colour, which suits any background.
func face(card solitaire.Card, color bool) string {
	if card == solitaire.NoCard {
		return "   "
	}
	text := fmt.Sprintf("%3s", symbol(card))
	if color && card.Color() == solitaire.Red {
		return "\x1b[31m" + text + "\x1b[0m"
	}
	return text
}

func symbol(card solitaire.Card) string { return strings.Replace(card.Symbol(), "T", "10", 1) }

// describe gives a move as it can be typed, and in words.
func describe(view solitaire.View, move solitaire.Move) string {
	return fmt.Sprintf("%v (%s)", move, view.Describe(move))
}
