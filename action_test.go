package solitaire_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestActionMasksMatchTheLegalMoves(t *testing.T) {
	for _, v := range append(solitaire.Variants(), FreeCell{}) {
		space := must(solitaire.NewActionSpace(v))
		for moves := range 60 {
			p := wander(deal(v, 1), 3*moves, seeded(1))
			var legal []solitaire.Move
			for i, allowed := range space.AppendMask(nil, p.View()) {
				m, _ := space.Move(solitaire.Action(i))
				if action, ok := space.Action(m); !ok || action != solitaire.Action(i) {
					t.Fatalf("action %d is %v, which is action %d", i, m, action)
				}
				if allowed {
					legal = append(legal, m)
				}
			}
			require.ElementsMatch(t, p.AppendMoves(nil), legal)
		}
		_, ok := space.Move(solitaire.Action(space.Len()))
		assert.False(t, ok)
		_, ok = space.Action(move("f1-t1"))
		assert.False(t, ok)
	}
}
