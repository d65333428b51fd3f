package pasted

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDecodeUTF16(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"little-endian":  {"\xff\xfeA\x00\x60\x26\x3c\xd8\xa1\xdc", ByteOrderMark + "A♠🂡"},
		"big-endian":     {"\xfe\xff\x00A\x26\x60\xd8\x3c\xdc\xa1", ByteOrderMark + "A♠🂡"},
		"half of a pair": {"\xff\xfe\x3c\xd8A\x00", ByteOrderMark + "\ufffdA"},
		"odd length":     {"\xff\xfeA", "\xff\xfeA"},
		"UTF-8":          {"A♠", "A♠"},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, DecodeUTF16(c.text)) })
	}
}
