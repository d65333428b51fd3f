package boardtext

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSplitLine(t *testing.T) {
	for text, want := range map[string]Line{
		"AS, [KD]":      {Words: []string{"AS", "KD"}},
		"Tableau 3: AS": {Label: Tableau, Pile: 3, Words: []string{"AS"}, colon: true},
		"25: AS":        {Words: []string{"25:", "AS"}},
		"TALON AS":      {Label: Stock, Words: []string{"AS"}},
		"Found AS":      {Words: []string{"Found", "AS"}},
		"Found: AS":     {Label: Foundations, Words: []string{"AS"}, colon: true, labelIsEverydayWord: true},
	} {
		t.Run(text, func(t *testing.T) { assert.Equal(t, want, splitLine(text)) })
	}
}
