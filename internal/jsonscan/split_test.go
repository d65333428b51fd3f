package jsonscan

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestObjectPicksFieldsAsEncodingJSONDoes(t *testing.T) {
	v, err := Parse(` {"a": 1, "x": {"a": "}\\"}, "\u0041" : [ "\",:", [2, 3], "\/" ], "b": null, "y": []} `)
	require.NoError(t, err)
	o, err := v.Object("a", "b", "c")
	require.NoError(t, err)
	assert.Equal(t, []string{"x"}, o.Others)
	assert.True(t, o.Has("b") && o.Fields["b"].Missing())
	assert.False(t, o.Has("c"))
	words, isList := o.Fields["a"].Strings()
	assert.True(t, isList)
	assert.Equal(t, []string{`",:`, "[2, 3]", "/"}, slices.Collect(words))
}
