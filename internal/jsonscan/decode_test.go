package jsonscan

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCompactKeepsToItsLimits(t *testing.T) {
	compact, err := Compact([]byte("{ \"a b\" :\n[1, 2]" + strings.Repeat(" ", maxBytes) + "}"))
	require.NoError(t, err)
	assert.Equal(t, `{"a b":[1,2]}`, string(compact))
	for name, sized := range map[string]func(extra int) string{
		"bytes": func(extra int) string { return `"` + strings.Repeat("x", maxBytes-2+extra) + `"` },
		"name":  func(extra int) string { return `{"` + strings.Repeat("x", maxWordBytes-2+extra) + `" :0}` },
		"items": func(extra int) string { return "[0" + strings.Repeat(",0", maxItems-1+extra) + "]" },
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Compact([]byte(sized(0)))
			assert.NoError(t, err)
			_, err = Compact([]byte(sized(1)))
			assert.ErrorContains(t, err, "past the limit")
		})
	}
}
