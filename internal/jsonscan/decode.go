package jsonscan

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/solitaire/solitaire/internal/wording"
)

// A Limit bounds a value that is decoded.
type Limit struct {
	Bytes     int // not counting white space between items
	Items     int // of lists and objects, at any depth
	NameBytes int // of a field's name, which encoding/json copies many times over
}

// maxWordBytes bounds a field's name, and a string in a list that is walked.
const maxWordBytes = 256

// Small is the limit for the library's own fields, whose sizes it knows.
func Small() Limit { return Limit{32 << 10, 4096, maxWordBytes} }

// Large is the limit for what an outside variant writes. It is only there to refuse a hopeless input quickly.
func Large() Limit { return Limit{1 << 20, math.MaxInt, math.MaxInt} }

// Compact returns a document without its white space, or an error if it is not valid or is past the limit.
func Compact(data []byte, limit Limit) (json.RawMessage, error) {
	v, err := Parse(string(data))
	if err != nil {
		return nil, fmt.Errorf("not JSON: %w", err)
	}
	return v.compact(limit)
}

func (v Value) compact(limit Limit) (json.RawMessage, error) {
	compact, items := make([]byte, 0, min(len(v.text), limit.Bytes)), 0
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
			if items > limit.Items {
				return nil, fmt.Errorf("past the limit of %d items", limit.Items)
			}
		case ':':
			if len(token) > limit.NameBytes {
				return nil, fmt.Errorf("past the limit of %d bytes for a name", limit.NameBytes)
			}
		}
		token = v.text[start : i+1]
		if len(compact)+len(token) > limit.Bytes {
			return nil, fmt.Errorf("past the limit of %d bytes", limit.Bytes)
		}
		compact = append(compact, token...)
	}
	return compact, nil
}

// Decode stores a field, within the Small limit, as json.Unmarshal would. An absent field leaves dst alone.
func Decode[T any](o Object, name string, dst *T) error { return DecodeWithin(o, name, dst, Small()) }

// DecodeWithin is Decode with another limit.
func DecodeWithin[T any](o Object, name string, dst *T, limit Limit) error {
	data, err := o.Fields[name].compact(limit)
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
