package boardtext

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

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

// CheckNotLabel fails for a line that could be a miswritten label with a value, such as "Redals: 1" or
// "Frecells - -", which as a title would be dropped unnoticed. If the board lacks a count of redeals, it also fails
// for a phrase that gives one, such as "no redeals left".
func (l Line) CheckNotLabel(lacksRedeals bool) error {
	text := strings.ReplaceAll(strings.ToLower(l.text), "=", ":")
	for _, label := range []string{"Stock:", "Stock (seen):", "Talon:", "Waste:", "Foundations:", "Freecells:", "Cells:"} {
		if !l.labelIsEverydayWord && couldGivePile(text, letters(strings.ToLower(label))) {
			return l.miswritten(label)
		}
	}
	if couldCountRedeals(text, lacksRedeals) {
		return l.miswritten("Redeals: 1")
	}
	return nil
}

func (l Line) miswritten(right string) error {
	return fmt.Errorf(`%s could be a miswritten label: put "#" before a title, or write it as in %q`, wording.Quote(l.text), right)
}

// couldGivePile wants cards after the label, or a colon and a number. So "FreeCell 617" and "Stuck: help" are titles.
func couldGivePile(text, label string) bool {
	name, value, hasColon := strings.Cut(text, ":")
	if all := words(text); !hasColon && len(all) > 0 {
		name, value = all[0], strings.Join(all[1:], " ")
	}
	values := words(strings.NewReplacer(Dots, " ", "<", " ", ">", " ").Replace(value))
	return resembles(letters(name), label) && len(values) > 0 && !slices.ContainsFunc(values, func(word string) bool {
		return word != None && !cardtext.Spells(word) && (!hasColon || strings.TrimFunc(word, isDigit) != "")
	})
}

func couldCountRedeals(text string, inAPhrase bool) bool {
	const counting = " no none zero one two three number of left remaining remain available more used done "
	label, _, hasColon := strings.Cut(text, ":")
	name := strings.Join(slices.DeleteFunc(strings.FieldsFunc(label, isNoLetter), func(word string) bool {
		return strings.Contains(counting, " "+word+" ")
	}), "")
	hasValue := hasColon || name != letters(label) || strings.ContainsFunc(label, isDigit)
	return resembles(name, "redeals") && hasValue && (inAPhrase || strings.HasPrefix(letters(label), name))
}

func isNoLetter(r rune) bool     { return !unicode.IsLetter(r) }
func letters(text string) string { return strings.Join(strings.FieldsFunc(text, isNoLetter), "") }

// resembles allows one slip, or two in a long label whose first letter is right. So "deals" is not "redeals".
func resembles(name, label string) bool {
	slips := 1
	if len(label) > 5 && strings.HasPrefix(name, label[:1]) {
		slips = 2
	}
	return withinSlips([]rune(name), []rune(label), slips)
}

// withinSlips counts as a slip a letter that is added, left out or wrong, or two that are swapped.
func withinSlips(a, b []rune, slips int) bool {
	switch {
	case slips < 0 || len(a) == 0 || len(b) == 0:
		return len(a)+len(b) <= slips
	case a[0] == b[0]:
		return withinSlips(a[1:], b[1:], slips)
	case len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] && withinSlips(a[2:], b[2:], slips-1):
		return true
	}
	return withinSlips(a[1:], b, slips-1) || withinSlips(a, b[1:], slips-1) || withinSlips(a[1:], b[1:], slips-1)
}
