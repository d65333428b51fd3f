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
