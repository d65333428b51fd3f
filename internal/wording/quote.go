package wording

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Quote puts a word of the user's into an error, cut short if it is too long to be a word.
// It adds the code point of the first letter or digit from outside ASCII, which may only look right.
func Quote(word string) string {
	const most = 40
	ending := ""
	if len(word) > most {
		word, ending = strings.ToValidUTF8(word[:most], ""), "..."
	}
	for _, r := range word {
		if r > unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsNumber(r)) {
			ending += fmt.Sprintf(" (with non-ASCII %U)", r)
			break
		}
	}
	return strconv.Quote(word) + ending
}

// Clip keeps a message short and printable, for when it may repeat input that did not go through Quote.
func Clip(message string, most int) string {
	var clipped strings.Builder
	for _, r := range message {
		switch {
		case clipped.Len() >= most:
			return clipped.String() + "..."
		case strconv.IsPrint(r):
			clipped.WriteRune(r)
		default:
			clipped.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return clipped.String()
}
