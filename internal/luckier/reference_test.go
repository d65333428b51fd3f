package luckier_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/internal/luckier"
	"github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// shuttles returns the moves that can be taken straight back.
func shuttles(p solitaire.Position) []solitaire.Move {
	return slices.DeleteFunc(p.AppendMoves(nil), func(m solitaire.Move) bool {
		return !slices.Contains(testgames.Must(p.Play(m)).AppendMoves(nil), solitaire.NewMove(m.To(), m.From()))
	})
}

// family returns up to n of the positions that shuttling leads to, the nearest first.
func family(p solitaire.Position, n int) []solitaire.Position {
	found := []solitaire.Position{p}
	for i := 0; i < len(found) && len(found) < n; i++ {
		for _, m := range shuttles(found[i]) {
			if next := testgames.Must(found[i].Play(m)); !slices.Contains(found, next) {
				found = append(found, next)
			}
		}
	}
	return found
}

func TestAFamilyHasOneStandardBoardWhichBelongsToIt(t *testing.T) {
	t.Parallel()
	larger := 0
	testgames.ForSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		const most = 100
		p := testgames.Wander(testgames.LuckierEndgame(10+rng.IntN(43), rng), rng.IntN(30), rng)
		standard, members := luckier.Standard(boardOf(p)), family(p, most)
		belongs := len(members) >= most // too many to tell
		for _, member := range members {
			require.Equal(t, standard, luckier.Standard(boardOf(member)), "\n%v\n%v", p, member)
			belongs = belongs || *boardOf(member) == standard
		}
		require.True(t, belongs, "\n%v", p)
		larger += min(len(members)-1, 1)
	})
	assert.Greater(t, larger, testgames.Scaled(200))
}

// This pools the lines of experts who start at different places, and so covers every way of mixing them.
func TestAllLinesTogetherHoldNoCircle(t *testing.T) {
	t.Parallel()
	testgames.ForSeeds(t, 50, func(t *rapid.T, rng *rand.Rand) {
		work := 1 + rng.Int64N(1<<(4+rng.IntN(8)))
		p := deal(rng.Uint64())
		if rng.IntN(3) > 0 {
			p = deal(testgames.Must(solitaire.Solver{MaxWork: 300}.WinnableDeal(t.Context(), p.Variant(), rng.Uint64())))
		}
		hints := map[solitaire.Position][]solitaire.Position{}
		addLine := func(p solitaire.Position) (passed []solitaire.Position) {
			line, _ := (&solitaire.ExpertBot{MaxWork: work}).Plan(t.Context(), p.View())
			for _, m := range line {
				next := testgames.Must(p.Play(m))
				if slices.Contains(shuttles(p), m) {
					hints[p], passed = append(hints[p], next), append(passed, p, next)
				}
				p = next
			}
			return passed
		}
		passed := addLine(p)
		for _, p := range passed[:min(len(passed), 6)] {
			for _, member := range family(p, 2) {
				addLine(member)
			}
		}
		requireNoCircle(t, hints)
	})
}

// requireNoCircle takes away positions that lead nowhere, until none is left.
func requireNoCircle(t require.TestingT, hints map[solitaire.Position][]solitaire.Position) {
	for len(hints) > 0 {
		before := len(hints)
		for p, onward := range hints {
			if !slices.ContainsFunc(onward, func(next solitaire.Position) bool { return hints[next] != nil }) {
				delete(hints, p)
			}
		}
		require.Less(t, len(hints), before, "a circle among %v", hints)
	}
}
