package solitaire_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

func TestPileNames(t *testing.T) {
	for typed, want := range map[string]string{"3": "t3", "T13": "t13", "F1": "f1", "s": "s", "stock": "s", "w1": "w", "c24": "c24"} {
		assert.Equal(t, want, must(solitaire.ParsePileID(typed)).String())
	}
	for _, typed := range []string{"", "t", "f", "t0", "t25", "x1", "t-1", "t257", "t99999999999999999999"} {
		_, err := solitaire.ParsePileID(typed)
		assert.ErrorContains(t, err, "is not a pile", typed)
	}
}
