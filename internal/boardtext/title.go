package boardtext

import (
	"fmt"
	"slices"

	"github.com/solitaire/solitaire/internal/cardtext"
	"github.com/solitaire/solitaire/internal/wording"
)

// Readings returns the one or two ways to take a board, to be tried in order. They differ in the first line:
// it is a title if it is no pile and has no plain card in it. Yet a title such as "Acts" or "🂡🂮" spells cards,
// and so may be a pile if the board cannot do without it.
func (b Board) Readings() []Board {
	first := b.Lines[0]
	if first.isPile() {
		return []Board{b}
	}
	titled := b
	titled.Title, titled.Lines = first, b.Lines[1:]
	if slices.ContainsFunc(first.Words, func(word string) bool { return !cardtext.Spells(word) }) {
		return []Board{titled}
	}
	return []Board{titled, b}
}

// BlameTitle adds the title, if there is one, to an error that a line mistaken for it could have caused.
func (b Board) BlameTitle(err error) error {
	if b.Title.Number == 0 {
		return err
	}
	return fmt.Errorf("%w; line %d, %s, was read as a title", err, b.Title.Number, wording.Quote(b.Title.text))
}

// isPile reports a line that cannot be a title.
func (l Line) isPile() bool {
	hasLabel := l.Label != Unlabelled && !l.labelIsEverydayWord
	if hasLabel && (l.colon || len(l.Words) == 0 || l.Label == Redeals || l.Label == Cells && slices.Contains(l.Words, None)) {
		return true
	}
	return slices.ContainsFunc(l.Words, cardtext.IsPlain)
}
