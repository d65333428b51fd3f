package jsonscan

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCompactKeepsToItsLimits(t *testing.T) {
	compact, err := Compact([]byte("{ \"a b\" :\n[1, 2]"+strings.Repeat(" ", Small().Bytes)+"}"), Small())
	require.NoError(t, err)
	assert.Equal(t, `{"a b":[1,2]}`, string(compact))
	for name, sized := range map[string]func(extra int) string{
		"bytes": func(extra int) string { return `"` + strings.Repeat("x", Small().Bytes-2+extra) + `"` },
		"name":  func(extra int) string { return `{"` + strings.Repeat("x", maxWordBytes-2+extra) + `" :0}` },
		"items": func(extra int) string { return "[0" + strings.Repeat(",0", Small().Items-1+extra) + "]" },
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Compact([]byte(sized(0)), Small())
			assert.NoError(t, err)
			_, err = Compact([]byte(sized(1)), Small())
			assert.ErrorContains(t, err, "past the limit")
			_, err = Compact([]byte(sized(1)), Large())
			assert.NoError(t, err)
		})
	}
}
