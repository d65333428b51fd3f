// Package boardtext finds the shape of a typed or pasted board: its lines, labels and words, its title, and the
// blank lines that stand for empty piles. It knows no rules.
package boardtext

import (
	"errors"
	"fmt"
	"strings"

	"github.com/solitaire/solitaire/internal/pasted"
)

// maxLines is far more than any game has piles. It bounds the memory that a text of many short lines can take.
const maxLines = 200

// A Board is the lines of a text that say something: not its blank lines, comments, fences or rules.
type Board struct {
	Title       Line // its Number is 0 if there is none
	Lines       []Line
	blanksBelow int // under the last line
}

// Split reads the text of a board that should have the given number of tableau piles. It leaves a title
// among the lines, for Readings to find.
func Split(text string, piles int) (Board, error) {
	var (
		b       Board
		number  int
		blanks  int // since the last line or border
		border  int // the number of a border since the last line, or 0
		endedAt int // the number of a border under a tableau pile, or 0
		begun   bool
	)
	for raw := range strings.Lines(tidy(text)) {
		number++
		content, _, commented := strings.Cut(raw, "#")
		line := splitLine(trimFences(content))
		line.Number, line.blanksAbove, line.text = number, blanks, trimFences(content)
		switch {
		case isHeading(raw, piles):
			return Board{}, fmt.Errorf("line %d numbers the piles, so the board is laid out in columns: "+
				"put each pile on one line, with its playable card last", number)
		case isBorder(content):
			if border == 0 {
				b.blanksBelow = blanks
			}
			border, blanks = number, 0
			if begun {
				endedAt = number
			}
		case line.blank():
			if !commented {
				blanks++
			}
		case line.IsTableau() && endedAt != 0:
			return Board{}, fmt.Errorf("line %d: the board ended at line %d, so nothing more can follow", number, endedAt)
		case len(b.Lines) == maxLines:
			return Board{}, fmt.Errorf("line %d: a board has at most %d lines that are not blank or comments", number, maxLines)
		default:
			begun = begun || line.IsTableau() && (len(b.Lines) > 0 || line.isPile()) // a title begins nothing
			b.Lines, blanks, border = append(b.Lines, line), 0, 0
		}
	}
	if len(b.Lines) == 0 {
		return Board{}, errors.New("the board has no piles")
	}
	if border == 0 {
		b.blanksBelow = blanks
	}
	return b, nil
}

// tidy gives the text one kind of line ending and of colon, and sets dots apart as a word.
func tidy(text string) string {
	return strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
		"…", " "+Dots+" ", Dots, " "+Dots+" ", "：", ":",
	).Replace(string(pasted.UTF8([]byte(text))))
}
