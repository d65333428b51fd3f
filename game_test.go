package solitaire_test

import (
	"encoding/json"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoInternalSliceEscapes(t *testing.T) {
	setup := setupOf(deal(luckier, 1))
	g := playRandomly(must(solitaire.NewGameFrom(must(solitaire.NewPosition(luckier, setup)))), 3, seeded(1))
	save := must(json.Marshal(g))
	clear(setup[solitaire.Tableau.Pile(1)])
	clear(g.Moves())
	clear(solitaire.Variants())
	assert.Equal(t, save, must(json.Marshal(g)))
	assert.Equal(t, luckier, solitaire.Variants()[0])
}

func TestUndoTurnsADrawnCardFaceDown(t *testing.T) {
	g := must(solitaire.NewGame(Golf{}, 1))
	require.NoError(t, g.Play(move("s-w")))
	require.NoError(t, g.Undo())
	assert.True(t, g.Start() == g.Position())
	assert.ErrorIs(t, g.Undo(), solitaire.ErrNothingToUndo)
}
