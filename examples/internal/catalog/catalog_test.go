package catalog

import (
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryGameIsFoundByItsOwnName(t *testing.T) {
	assert.Equal(t, solitaire.Variants(), All()[:len(solitaire.Variants())])
	for _, v := range All() {
		found, err := Named(v.Name())
		require.NoError(t, err)
		assert.Equal(t, v, found)
	}
}

func TestAFewWordsFindAGame(t *testing.T) {
	for typed, want := range map[string]string{
		"lincoln": "Lincoln Greens", "klondike": "Klondike", "klondike-threes": "Klondike by threes",
		"KLONDIKE 3-pass": "Klondike by threes (3-pass)", "spider": "Spider (one suit)", "spider-four": "Spider (four suits)",
	} {
		found, err := Named(typed)
		require.NoError(t, err)
		assert.Equal(t, want, found.Name())
	}
	for _, typed := range []string{"", "pyramid"} {
		_, err := Named(typed)
		assert.ErrorContains(t, err, "choose from Luckier Thirteen, ")
	}
}
