package luckier_test

import (
	"testing"

	"github.com/solitaire/solitaire/internal/luckier"
	"github.com/stretchr/testify/assert"
)

// In this deal the expert wins in fewer moves than Shortest's own random tries do with this much work.
func TestShortestTriesTheExpertsLine(t *testing.T) {
	t.Parallel()
	board := boardOf(deal(78))
	_, shortest, _ := luckier.Shortest(board, budget(220_000))
	assert.NotEmpty(t, shortest)
	assert.LessOrEqual(t, len(shortest), len(luckier.ExpertLine(t.Context(), board, 50_000)))
}
