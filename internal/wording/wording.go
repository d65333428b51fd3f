// Package wording puts small values into words and reads them back, and quotes what users wrote for errors.
package wording

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// An Enum names the values of a small integer type. A value that it leaves out, or names "", is not valid.
type Enum[T ~uint8] struct {
	What  string
	Names []string
}

func (e Enum[T]) has(v T) bool { return int(v) < len(e.Names) && e.Names[v] != "" }

// Name returns the name of a value, or its number if it has none.
func (e Enum[T]) Name(v T) string {
	if !e.has(v) {
		// Not Sprintf, which would move every caller's Names to the heap.
		return e.What + "(" + strconv.Itoa(int(v)) + ")"
	}
	return e.Names[v]
}

// Marshal writes a nameless zero as no text, so that a struct with an unset field still marshals.
func (e Enum[T]) Marshal(v T) ([]byte, error) {
	if !e.has(v) && v != 0 {
		return nil, fmt.Errorf("%d is not a %s", uint8(v), e.What)
	}
	return []byte(e.Names[v]), nil
}

// Parse reads a name in any letter case.
func (e Enum[T]) Parse(s string) (T, error) {
	for v, name := range e.Names {
		if name != "" && strings.EqualFold(name, s) {
			return T(v), nil
		}
	}
	return 0, fmt.Errorf("%s is not a %s", Quote(s), e.What)
}

// UnmarshalText stores what parse makes of text, or the zero value for no text. An error leaves dst alone.
func UnmarshalText[T comparable](dst *T, text []byte, parse func(string) (T, error)) (err error) {
	if dst == nil {
		return fmt.Errorf("cannot unmarshal into a nil %T", dst)
	}
	var value T
	if len(text) > 0 {
		value, err = parse(string(text))
		if err != nil {
			return err
		}
	}
	*dst = value
	return nil
}

// Join lists items as they print.
func Join[T fmt.Stringer](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, separator)
}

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
