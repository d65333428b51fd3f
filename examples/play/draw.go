package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/examples/internal/coach"
)

// draw lays the game out as on a table: the other piles in a row, and the columns hanging under their numbers.
func draw(out io.Writer, game *solitaire.Game, color bool) {
	view := game.Position().View()
	fmt.Fprintf(out, "\n%s", view.Variant().Name())
	if deal, ok := game.DealNumber(); ok {
		fmt.Fprintf(out, ", deal %d", deal)
	}
	fmt.Fprintf(out, ", score %d\n\n", view.Score())

	ending := coach.EndingOf(view)
	if ending == "" && view.Deadlock() != nil {
		ending = coach.Hopeless
	}
	outcome := coach.Explain(game, ending)
	a := artist{view: view, deadlock: slices.Concat(outcome.Held, outcome.Needed), color: color}
	a.drawOthers(out)
	fmt.Fprintln(out)
	a.drawColumns(out)

	fmt.Fprintln(out)
	if ending != "" {
		tellEnding(out, game, ending)
	} else if finishesByItself(game) {
		fmt.Fprintln(out, `The rest needs no thought: type "finish".`)
	}
}

func finishesByItself(game *solitaire.Game) bool {
	trial := game.Clone()
	trial.AutoPlay()
	return trial.Position().Status() == solitaire.Won
}

// tellEnding says nothing of a game that goes on.
func tellEnding(out io.Writer, game *solitaire.Game, ending coach.Ending) {
	if ending == "" {
		return
	}
	outcome := coach.Explain(game, ending)
	say(out, outcome.Title)
	say(out, outcome.Reason)
	if outcome.Held != nil {
		say(out, "The cards marked ! hold each other up.")
	}
	switch ending {
	case coach.Won:
	case coach.Stuck:
		say(out, `Play on, or type "review" to end the game and see where it went wrong.`)
	default:
		say(out, `Type "review" to see where it went wrong, or "new" for another deal.`)
	}
}

const lineWidth = 80

func say(out io.Writer, text string) { fmt.Fprintln(out, wrap(text, lineWidth)) }

// wrap breaks a line between words.
func wrap(text string, width int) string {
	var lines []string
	for word := range strings.SplitSeq(text, " ") {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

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
			cells = append(cells, fmt.Sprintf("%v [%s]%s", id, a.face(pile.Top()), mark))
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
		faces += a.face(waste.At(i))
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
				cards = append(cards, a.face(column.At(row))+a.mark(column, row))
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
func (a artist) face(card solitaire.Card) string {
	if card == solitaire.NoCard {
		return "   "
	}
	text := fmt.Sprintf("%3s", symbol(a.view, card))
	if a.color && catalog.Shown(a.view.Variant(), card).Color() == solitaire.Red {
		return "\x1b[31m" + text + "\x1b[0m"
	}
	return text
}

func symbol(view solitaire.View, card solitaire.Card) string {
	return strings.Replace(catalog.Shown(view.Variant(), card).Symbol(), "T", "10", 1)
}

// describe gives a move as it can be typed, and in words.
func describe(view solitaire.View, move solitaire.Move) string {
	return fmt.Sprintf("%v (%s)", move, catalog.Describe(view, move))
}
