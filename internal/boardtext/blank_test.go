package boardtext

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBlankPiles(t *testing.T) {
	// Each board wants four piles. In it, L is a labelled line, P a pile, and _ a blank line.
	for shape, want := range map[string]struct{ dropping, doubting []int }{
		"P P P P _":     {},
		"P _ P P":       {[]int{1}, []int{1}},
		"_ P _ P P _":   {[]int{1}, []int{1}},
		"P _ P P _ _":   {[]int{1}, []int{1}},
		"P _ P _ P":     {},
		"P _ P":         {},
		"_ P P _":       {[]int{0, 3}, []int{0, 3}},
		"_ P P P _":     {},
		"L _ P P P _":   {[]int{0}, []int{0}},
		"L _ _ P P P":   {},
		"_ L P P P":     {},
		"P _ L P P":     {[]int{1}, []int{1}},
		"L P P _ _":     {[]int{2, 3}, []int{2, 3}},
		"L P P _ _ _":   {[]int{2, 3}, nil},
		"L _ _ _ _":     {[]int{0, 1, 2, 3}, []int{0, 1, 2, 3}},
		"L _ _ _ _ _":   {[]int{0, 1, 2, 3}, nil},
		"P _ : P":       {},
		"P # P P":       {},
		"_ = P P P _":   {[]int{3}, []int{3}},
		"P P P _ = _ =": {[]int{3}, []int{3}},
		"P P P = _":     {},
	} {
		t.Run(shape, func(t *testing.T) {
			text := strings.NewReplacer("L", "Stock:", "P", "AS", "_", "", "=", "====", " ", "\n").Replace(shape + " ")
			b, err := Split(text, 4)
			require.NoError(t, err)
			assert.Equal(t, want.dropping, b.BlankPiles(4, false))
			assert.Equal(t, want.doubting, b.BlankPiles(4, true))
		})
	}
}
