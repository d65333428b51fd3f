package main

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPrintsARowForEachBotAndGame(t *testing.T) {
	var out, progress strings.Builder
	require.NoError(t, run(t.Context(), []string{"-deals", "3"}, &out, &progress))
	assert.Equal(t, 1+3*3, strings.Count(out.String(), "\n"))
	assert.Regexp(t, `Lincoln Greens +expert +3 +100.00% +43.85-100.00% +144.0`, out.String())
	assert.Contains(t, progress.String(), "random: 1 of 3")
}

func TestInterruptStillPrints(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	require.NoError(t, run(ctx, nil, &out, io.Discard))
	assert.Regexp(t, `random +0 `, out.String())
}

func TestUnknownGame(t *testing.T) {
	assert.ErrorContains(t, run(t.Context(), []string{"-game", "snap"}, io.Discard, io.Discard), `"snap"`)
}
