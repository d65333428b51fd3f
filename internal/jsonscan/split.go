// Package jsonscan takes a JSON document apart before encoding/json decodes any of it. Decoding can allocate a
// hundred times its input, so only fields of a checked size are decoded, and a list of any length is walked in place.
package jsonscan

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const whiteSpace = " \t\r\n"

// A Value is the text of one valid JSON value, with no white space around it. The zero Value is an absent one.
type Value struct{ text string }

// Parse checks the syntax of a document.
func Parse(text string) (Value, error) {
	if data := []byte(text); !json.Valid(data) {
		return Value{}, json.Unmarshal(data, new(struct{})) // which says what is wrong, and decodes nothing
	}
	return Value{strings.Trim(text, whiteSpace)}, nil
}

// IsNull reports whether a document is JSON's null.
func IsNull(data []byte) bool { return string(bytes.Trim(data, whiteSpace)) == "null" }

// Missing reports whether the value is absent or null.
func (v Value) Missing() bool { return v.text == "" || v.text == "null" }

// Strings yields the strings of a list. A long string or any other item is yielded as its JSON, so this is for lists
// of words that the caller checks. The second result is false if v is no list.
func (v Value) Strings() (iter.Seq[string], bool) {
	return func(yield func(string) bool) {
		for item := range v.parts {
			word := unquote(item)
			if word == item && item[0] == '"' && len(item) <= maxWordBytes {
				word = unquoteSlowly(item)
			}
			if !yield(word) {
				return
			}
		}
	}, strings.HasPrefix(v.text, "[")
}

// An Object holds some fields of a JSON object.
type Object struct {
	Fields map[string]Value
	// Others has the name of the first field that was not asked for, if there is one.
	Others []string
}

// Has reports whether a field that was asked for is there, even as null.
func (o Object) Has(name string) bool { return o.Fields[name] != Value{} }

// Object picks out the named fields. As in encoding/json, a name matches in any letter case, the last of two
// fields wins, and null has no fields.
func (v Value) Object(names ...string) (Object, error) {
	if !v.Missing() && v.text[0] != '{' {
		return Object{}, errors.New("it is not a JSON object")
	}
	o := Object{Fields: map[string]Value{}}
	key, isKey := "", false
	for part := range v.parts {
		isKey = !isKey
		if isKey {
			key = unquote(part)
			continue
		}
		if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, key) }); i >= 0 {
			o.Fields[names[i]] = Value{part}
		} else if o.Others == nil {
			o.Others = []string{key}
		}
	}
	return o, nil
}

// parts yields the items of a list, or the keys and values of an object by turns.
func (v Value) parts(yield func(string) bool) {
	depth, start := 0, 1
	for i := 0; i < len(v.text); i++ {
		c := v.text[i]
		switch c {
		case '"':
			i = closingQuote(v.text, i)
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		if depth == 1 && (c == ',' || c == ':') || depth == 0 && (c == ']' || c == '}') {
			if part := strings.Trim(v.text[start:i], whiteSpace); part != "" && !yield(part) {
				return
			}
			start = i + 1
		}
	}
}

func closingQuote(text string, opening int) int {
	i := opening + 1
	for ; text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

// unquote reads a short string, and allocates only if it has an escape. It leaves other values as their JSON,
// and also a string with an escape that Go lacks or a byte that is not UTF-8.
func unquote(text string) string {
	if len(text) <= maxWordBytes && utf8.ValidString(text) {
		if word, err := strconv.Unquote(text); err == nil {
			return word
		}
	}
	return text
}

// unquoteSlowly also knows JSON's surrogate pairs, in which some writers give a playing-card character.
func unquoteSlowly(text string) (word string) {
	_ = json.Unmarshal([]byte(text), &word) // the text is a valid string
	return word
}
