package luckier_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/internal/luckier"
	"github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func expertLine(p solitaire.Position, work int64) []solitaire.Move {
	g := testgames.Must(solitaire.NewGameFrom(p))
	testgames.Must(solitaire.Runner{}.Play(context.Background(), g, &solitaire.ExpertBot{MaxWork: work}))
	return g.Moves()
}

func TestNoLineMovesACardTwiceRunningOrRepeatsAPosition(t *testing.T) {
	t.Parallel()
	testgames.ForSeeds(t, 200, func(t *rapid.T, rng *rand.Rand) {
		start := testgames.TightEndgame(rng)
		if rng.IntN(2) == 0 {
			start = testgames.Wander(deal(rng.Uint64()), rng.IntN(20), rng)
		}
		plan, _ := (&solitaire.ExpertBot{MaxWork: 1 + rng.Int64N(2000)}).Plan(t.Context(), start.View()) // none in a dead game
		for _, line := range [][]solitaire.Move{testgames.Solve(start, 2000).Moves, plan} {
			p, seen := start, map[solitaire.Position]bool{start: true}
			for i, m := range line {
				p = testgames.Must(p.Play(m))
				require.False(t, seen[p] || i > 0 && m.From() == line[i-1].To(), "move %d of %v from\n%v", i+1, line, start)
				seen[p] = true
			}
		}
	})
}

func TestWinsAreShort(t *testing.T) {
	t.Parallel()
	const deals = 30
	var solved, hinted int
	for number, found := uint64(0), 0; found < deals; found++ {
		number = testgames.Must(solitaire.Solver{MaxWork: 2000}.WinnableDeal(t.Context(), solitaire.LuckierThirteen{}, number+1))
		solved += len(testgames.Solve(deal(number), 0).Moves)
		hinted += len(expertLine(deal(number), 20_000))
	}
	assert.LessOrEqual(t, solved, 92*deals)
	assert.LessOrEqual(t, hinted, 80*deals)
}

func TestTidy(t *testing.T) {
	const sevenC, sevenD, eightC, eightD, eightH, eightS, two = 28, 29, 32, 33, 34, 35, 8
	var board luckier.Board
	board.Lay(sevenC, two)
	board.Lay(sevenD, eightS)
	board.Lay(eightC, luckier.NoCard)
	board.Lay(eightD, luckier.NoCard)
	board.Lay(eightH, luckier.NoCard)
	type line = []luckier.Move
	put := func(card, host luckier.Card) luckier.Move { return luckier.Move{Card: card, Host: host} }
	for name, c := range map[string]struct{ line, want line }{
		"a card goes straight to its last host": {line{put(sevenC, eightC), put(sevenC, eightD)}, line{put(sevenC, eightD)}},
		"or straight home":                      {line{put(sevenC, eightC), put(sevenC, luckier.NoCard)}, line{put(sevenC, luckier.NoCard)}},
		"there and back is no move":             {line{put(sevenD, eightC), put(sevenD, eightS)}, line{}},
		"a loop goes, and what it parted joins": {
			line{put(sevenC, eightC), put(sevenD, eightD), put(sevenC, eightH), put(sevenD, eightS), put(sevenC, eightC), put(sevenC, eightD)},
			line{put(sevenC, eightD)},
		},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, luckier.Tidy(&board, c.line)) })
	}
}
