package pasted

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUTF8(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"little-endian":  {"\xff\xfeA\x00\x60\x26\x3c\xd8\xa1\xdc", "A♠🂡"},
		"big-endian":     {"\xfe\xff\x00A\x26\x60\xd8\x3c\xdc\xa1", "A♠🂡"},
		"half of a pair": {"\xff\xfe\x3c\xd8A\x00", "\ufffdA"},
		"odd length":     {"\xff\xfeA", "\xff\xfeA"},
		"marked UTF-8":   {"\ufeffA♠", "A♠"},
		"UTF-8":          {"A♠", "A♠"},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, string(UTF8([]byte(c.text)))) })
	}
}
