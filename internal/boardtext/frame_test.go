package boardtext

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestIsBorder(t *testing.T) {
	for text, want := range map[string]bool{
		"```": true, " ```text\n": true, "~~~~": true, "====": true, "-=-=-": true, "***": true, "[START BOARD]": true, "[End Board] ": true,
		"```Stock:": false, "```AS KD": false, "--": false, "- - -": false, "|---|---|": false,
	} {
		t.Run(text, func(t *testing.T) { assert.Equal(t, want, isBorder(text)) })
	}
}

func TestIsHeading(t *testing.T) {
	for text, want := range map[string]bool{
		"1 2 3 4 5 6 7":                true,
		"0 1 2 3 4 5 6":                true,
		"f1 f2 t1 t2 t3 t4 t5 t6 t7":   true,
		"Columns: 1. 2. 3. 4. 5. 6. 7": true,
		"1/2/3/4/5/6/7":                true,
		"1 2 3 # piles":                true,
		"T1 T2":                        true,
		"1 2":                          false,
		"1/2/3":                        false,
		"Game 1, round 2, deal 3":      false,
		"1: 2C 3D 4H 5S 6C 7D":         false,
		"1: 2C3D4H5S6C7D":              false,
		"1 2 99999999999999999999 3":   false,
		"# 1 2 3 4 5 6 7":              false,
	} {
		t.Run(text, func(t *testing.T) { assert.Equal(t, want, isHeading(text, 7)) })
	}
}
