package coach_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestDeadlockNamesTheCardsThatHoldEachOtherUp(t *testing.T) {
	for name, c := range map[string]struct {
		position solitaire.Position
		want     string
	}{
		"a king over its own suit": {LuckierBoard("C-K D-K H-K S-T", "JS KS", "QS"), "JS KS"},
		"two kings crossed":        {LuckierBoard("C-K D-K H-J S-J", "QH KS", "QS KH"), "QH QS KH KS"},
		"a queen with no king":     {LuckierBoard("C-K D-K H-K S-T", "KS JS QS"), "JS QS"},
		"a queen with a king":      {LuckierBoard("C-K D-K H-K S-T", "JS QS", "KS"), ""},
		"a game that is won":       {LuckierBoard("C-K D-K H-K S-K", ""), ""},
		"Lincoln Greens":           {LincolnBoard(Lincoln, "", "5C", "9D"), ""},
		"an outside variant":       {Under(PlainLuckier{}, LuckierBoard("C-K D-K H-K S-T", "JS KS", "QS")), ""},
		"no position":              {},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, Cards(c.want), c.position.View().Deadlock()) })
	}
}

func TestDeadlockWarnsRightAfterAFatalMove(t *testing.T) {
	p := LuckierBoard("C-K D-K H-Q S-T", "KS JS QS", "KH")
	assert.Nil(t, p.View().Deadlock())
	assert.Equal(t, Cards("JS QS"), After(p, "t2-f3").View().Deadlock(), "the queen's only host has gone home")
}

// cardsThatCanGetHome visits every position within reach, by the rules alone. It gives up if there are too many.
func cardsThatCanGetHome(start solitaire.Position) (home map[solitaire.Card]bool, ok bool) {
	home, seen := map[solitaire.Card]bool{}, map[solitaire.Position]bool{start: true}
	for queue := []solitaire.Position{start}; len(queue) > 0; queue = queue[1:] {
		if len(seen) > Scale(2000) {
			return nil, false
		}
		for _, m := range queue[0].AppendMoves(nil) {
			if m.To().Kind() == solitaire.Foundation {
				home[queue[0].Pile(m.From()).Top()] = true
			}
			if next := Must(queue[0].Play(m)); !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return home, true
}

func TestNoCardOfADeadlockCanGetHome(t *testing.T) {
	t.Parallel()
	pairs, larger := 0, 0
	ForSeeds(t, 800, func(t *rapid.T, rng *rand.Rand) {
		p := Wander(LuckierEndgame(4+rng.IntN(22), rng), rng.IntN(12), rng)
		knot := p.View().Deadlock()
		if knot == nil {
			require.False(t, p.Stalled() || p.Status() == solitaire.Lost, "a dead game has no deadlock:\n%v", p)
			return
		}
		home, searched := cardsThatCanGetHome(p)
		require.False(t, slices.ContainsFunc(knot, func(c solitaire.Card) bool { return home[c] }), "%v in\n%v", knot, p)
		if searched && len(knot) == 2 {
			pairs++
		} else if searched {
			larger++
		}
	})
	assert.Greater(t, pairs, Scaled(100))
	assert.Greater(t, larger, Scaled(25))
}

// Whole deals are too large to search in full, but a position on a winning line can have no deadlock.
func TestDeadlockExplainsMostLostDealsAndNoWinningLine(t *testing.T) {
	t.Parallel()
	var lost, explained, named int
	for number := range uint64(500) {
		p := Deal(Luckier, number)
		solution, knot := Solve(p, 5000), p.View().Deadlock()
		if solution.Verdict == solitaire.Unwinnable {
			lost, explained, named = lost+1, explained+min(len(knot), 1), named+len(knot)
		}
		for _, m := range solution.Moves {
			require.Nil(t, p.View().Deadlock(), "\n%v", p)
			p = Must(p.Play(m))
		}
	}
	assert.GreaterOrEqual(t, 100*explained, 96*lost)
	assert.LessOrEqual(t, named, 4*explained)
}

func BenchmarkDeadlock(b *testing.B) {
	var views []solitaire.View
	for number := range uint64(1000) {
		views = append(views, Deal(Luckier, number).View())
	}
	for i := 0; b.Loop(); i++ {
		views[i%len(views)].Deadlock()
	}
}
