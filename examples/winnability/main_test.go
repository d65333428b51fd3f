package main

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReportsARange(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), []string{"-game", "lincoln", "-deals", "10"}, &out, io.Discard))
	assert.Contains(t, out.String(), "10 winnable, 0 unwinnable, 0 undecided\n95% interval: 72.247% to 100.000%")
}

func TestUndecidedDealsWidenBothEnds(t *testing.T) {
	low, high := counts{solitaire.Winnable: 40, solitaire.Unknown: 20, solitaire.Unwinnable: 40}.interval()
	assert.InDelta(t, 0.3094, low, 1e-4)
	assert.InDelta(t, 0.6906, high, 1e-4)
}

func TestInterruptStillPrints(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	require.NoError(t, run(ctx, []string{"-deals", "1000000000"}, &out, io.Discard))
	assert.Contains(t, out.String(), "Stopped early.")
	assert.Contains(t, out.String(), "0.000% to 100.000%")
}

func TestBadLimit(t *testing.T) {
	assert.ErrorContains(t, run(t.Context(), []string{"-work", "-1"}, io.Discard, io.Discard), "negative")
}

func TestLeadingZerosAreNotOctal(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), []string{"-first", "010", "-deals", "011", "-work", "09"}, &out, io.Discard))
	assert.Contains(t, out.String(), "11 deals from 10,")
}
