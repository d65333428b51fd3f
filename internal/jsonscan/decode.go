package jsonscan

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/solitaire/solitaire/internal/wording"
)

// The limits of a value that is decoded. The moves of the largest View take 23 KiB and 2,209 items.
const (
	maxBytes = 32 << 10 // not counting white space between items
	maxItems = 4096     // of lists and objects, at any depth

	maxWordBytes = 256 // of a field's name, or of a string in a list that is walked
)

// Compact returns a document without its white space, or an error if it is not valid or is past a limit.
func Compact(data []byte) (json.RawMessage, error) {
	v, err := Parse(string(data))
	if err != nil {
		return nil, fmt.Errorf("not JSON: %w", err)
	}
	return v.compact()
}

func (v Value) compact() (json.RawMessage, error) {
	compact, items := make([]byte, 0, min(len(v.text), maxBytes)), 0
	token := ""
	for i := 0; i < len(v.text); i++ {
		start := i
		switch v.text[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '"':
			i = closingQuote(v.text, i)
		case '[', '{', ',':
			items++
		case ':':
			if len(token) > maxWordBytes { // encoding/json copies a name many times over
				return nil, fmt.Errorf("past the limit of %d bytes for a name", maxWordBytes)
			}
		}
		token = v.text[start : i+1]
		if len(compact)+len(token) > maxBytes || items > maxItems {
			return nil, fmt.Errorf("past the limit of %d bytes or %d items", maxBytes, maxItems)
		}
		compact = append(compact, token...)
	}
	return compact, nil
}

// Decode stores a field, within the limits, as json.Unmarshal would. An absent field leaves dst alone.
func Decode[T any](o Object, name string, dst *T) error {
	data, err := o.Fields[name].compact()
	if err != nil {
		return fmt.Errorf("its field %q is %w", name, err)
	}
	if len(data) == 0 {
		return nil
	}
	return PlainError(name, json.Unmarshal(data, dst))
}

// PlainError words a mismatch of types within the named value, without the names of Go's types.
func PlainError(name string, err error) error {
	var mismatch *json.UnmarshalTypeError
	if !errors.As(err, &mismatch) {
		return err
	}
	if mismatch.Field != "" {
		name += "." + mismatch.Field
	}
	if number, isNumber := strings.CutPrefix(mismatch.Value, "number "); isNumber {
		return fmt.Errorf("%s cannot be the number %s", name, wording.Quote(number))
	}
	return fmt.Errorf("%s cannot be a JSON %s", name, mismatch.Value)
}
