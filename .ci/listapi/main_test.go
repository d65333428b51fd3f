package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryExportedThingHasALine(t *testing.T) {
	lines, err := listAPI("./testdata/sample")
	require.NoError(t, err)
	assert.Equal(t, []string{
		"Ace const Rank = 1",
		"ErrLost var error",
		"Hooks type struct",
		"Hooks.Done field func(Rank)",
		"Pile is comparable",
		"Pile type struct",
		"Pile.Clear pointer method func()",
		"Pile.Len method func() int",
		"Pile.Promoted field int",
		`Pile.Shadowed field string json:"name"`,
		"Player is comparable",
		"Player type interface{Play}",
		"Player.Play method func(Rank) bool",
		"Rank is comparable",
		"Rank type uint8",
		"Shuffle func(math/rand/v2.Source, ...Rank) (int, error)",
		"Stack type = Hooks",
		"Stack.Done field func(Rank)",
	}, lines)
}

func TestAMissingPackageIsAnError(t *testing.T) {
	_, err := listAPI("./testdata/missing")
	assert.Error(t, err)
}
