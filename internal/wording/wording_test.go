package wording

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestQuote(t *testing.T) {
	forty := strings.Repeat("x", 40)
	for word, want := range map[string]string{
		"1♠":          `"1♠"`,
		"9\u0421":     "\"9\u0421\" (with non-ASCII U+0421)",
		"\uff19C":     "\"\uff19C\" (with non-ASCII U+FF19)",
		"\x1b[1m\xff": `"\x1b[1m\xff"`,
		forty + "é":   `"` + forty + `"...`,
	} {
		t.Run(want, func(t *testing.T) { assert.Equal(t, want, Quote(word)) })
	}
}

func TestClip(t *testing.T) {
	assert.Equal(t, `"a"\n\x1b`, Clip("\"a\"\n\x1b", 20))
	assert.Equal(t, "ab♠...", Clip("ab♠♠", 3))
}
