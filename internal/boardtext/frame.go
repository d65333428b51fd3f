package boardtext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/solitaire/solitaire/internal/cardtext"
	"github.com/solitaire/solitaire/internal/pasted"
)

// This file knows the lines that stand round a board and hold no cards.

const fence = "```"

// isBorder reports a line that only frames a board: a Markdown fence, perhaps with a language, a rule such as "====",
// or the markers that Black Hole Solver prints.
func isBorder(text string) bool {
	text = strings.TrimFunc(text, pasted.IsGap)
	if strings.HasPrefix(text, fence) || strings.HasPrefix(text, "~~~") {
		language := strings.TrimLeft(text, "`~ ")
		return !strings.Contains(language, ":") && len(words(language)) <= 1
	}
	if strings.EqualFold(text, "[START BOARD]") || strings.EqualFold(text, "[END BOARD]") {
		return true
	}
	return len(text) >= 3 && strings.Trim(text, "=-_*") == ""
}

// trimFences removes a fence that shares its line with a pile, as chat programs allow.
func trimFences(text string) string {
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimFunc(text, pasted.IsGap), fence), fence)
}

// isHeading reports a line that numbers the columns under it. The rows of such a board could pass for piles.
// Either it has a number for every pile, however they are dressed, or it has nothing but piles' numbers.
func isHeading(text string, piles int) bool {
	if !strings.HasPrefix(strings.TrimSpace(text), "#1") { // "#1 #2 #3" is no comment
		text, _, _ = strings.Cut(text, "#")
	}
	count := longestCount(text)
	if count < 2 {
		return false
	}
	if count >= max(piles, 3) {
		return !slices.ContainsFunc(splitLine(text).Words, cardtext.Spells)
	}
	names := words(strings.ToLower(text))
	if len(names) != count || strings.Contains(text, "/") || count == 2 && !strings.ContainsAny(text, "tT") {
		// A date such as "1/2/3" is a title, and so is a mere "1 2".
		return false
	}
	return !slices.ContainsFunc(names, func(name string) bool {
		_, ok := pileNumber(name)
		return !ok
	})
}

// longestCount returns the most numbers in a row that count up from 0 or 1, whatever stands between them.
func longestCount(text string) (longest int) {
	count, next := 0, 0
	for digits := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isDigit(r) }) {
		number, _ := strconv.Atoi(digits) // on overflow this is the largest int, which continues no count
		switch {
		case number == next:
			count, next = count+1, next+1
		case number <= 1:
			count, next = 1, number+1
		default:
			count, next = 0, 0
		}
		longest = max(longest, count)
	}
	return longest
}
