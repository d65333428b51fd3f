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
	tables := strings.Split(out.String(), "\n\n")
	require.Len(t, tables, 2)
	assert.Len(t, strings.Split(tables[0], "\n"), 1+3*3)
	assert.Regexp(t, `Lincoln Greens +random +3 +0.00% +0.00-56.15% +\d+\.\d\n`, tables[0])
	assert.Regexp(t, `Lincoln Greens +random +expert +0 +\d +\d\.\d{4}\n`, tables[1])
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

func TestUnknownBot(t *testing.T) {
	assert.ErrorContains(t, run(t.Context(), []string{"-lost", "me"}, io.Discard, io.Discard), `no bot is named "me"`)
}

func TestListsLostDeals(t *testing.T) {
	for first, want := range map[string][2]string{"010": {"10", "11"}, "18446744073709551615": {"18446744073709551615", "0"}} {
		t.Run(first, func(t *testing.T) {
			var out strings.Builder
			args := []string{"-game", "lincoln", "-first", first, "-deals", "2", "-seed", "08", "-lost", "random"}
			require.NoError(t, run(t.Context(), args, &out, io.Discard))
			const row = `lost +\S+ +go run ./examples/play -game "Lincoln Greens" -deal `
			assert.Regexp(t, row+want[0]+"\n"+row+want[1]+"\n$", out.String())
		})
	}
}
