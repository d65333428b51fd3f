package solitaire

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// An enum names the values of a small integer type. A value that it leaves out, or names "", is not valid.
type enum[T ~uint8] struct {
	what  string
	names []string
}

func (e enum[T]) has(v T) bool { return int(v) < len(e.names) && e.names[v] != "" }

func (e enum[T]) name(v T) string {
	if !e.has(v) {
		return fmt.Sprintf("%s(%d)", e.what, uint8(v))
	}
	return e.names[v]
}

// marshal writes a nameless zero as no text, so that a struct with an unset field still marshals.
func (e enum[T]) marshal(v T) ([]byte, error) {
	if !e.has(v) && v != 0 {
		return nil, fmt.Errorf("%d is not a %s", uint8(v), e.what)
	}
	return []byte(e.names[v]), nil
}

func (e enum[T]) parse(s string) (T, error) {
	for v, name := range e.names {
		if name != "" && strings.EqualFold(name, s) {
			return T(v), nil
		}
	}
	return 0, fmt.Errorf("%s is not a %s", quote(s), e.what)
}

// unmarshalText stores what parse makes of text, or the zero value for no text. An error leaves dst alone.
func unmarshalText[T comparable](dst *T, text []byte, parse func(string) (T, error)) (err error) {
	if dst == nil {
		return fmt.Errorf("cannot unmarshal into a nil %T", dst)
	}
	var value T
	if len(text) > 0 {
		if value, err = parse(string(text)); err != nil {
			return err
		}
	}
	*dst = value
	return nil
}

// quote puts a word of the user's into an error, cut short if it is too long to be a word.
func quote(word string) string {
	const most = 40
	if len(word) > most {
		return strconv.Quote(strings.ToValidUTF8(word[:most], "")) + "..."
	}
	return strconv.Quote(word)
}

func join[T fmt.Stringer](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, separator)
}

// noJSON is embedded in types that have no stored form, which would otherwise marshal silently to {}.
type noJSON struct{}

// MarshalJSON always fails: the type has no stored form.
func (noJSON) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails: the type has no stored form.
func (noJSON) UnmarshalJSON([]byte) error { return errNoJSON }

var errNoJSON = errors.New("this type has no JSON form: use a Game or a View")
