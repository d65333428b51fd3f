package boardtext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/solitaire/solitaire/internal/cardtext"
)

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
