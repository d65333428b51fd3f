package solitaire_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/internal/testgames"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var (
	luckier solitaire.Variant = solitaire.LuckierThirteen{}
	lincoln solitaire.Variant = solitaire.LincolnGreens{}
	strict  solitaire.Variant = solitaire.LincolnGreens{StrictDraw: true}

	stock = solitaire.Stock.Pile(1)
	waste = solitaire.Waste.Pile(1)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func cards(text string) (list []solitaire.Card) {
	for word := range strings.FieldsSeq(text) {
		list = append(list, must(solitaire.ParseCard(word)))
	}
	return list
}

func move(text string) (m solitaire.Move) {
	must(0, m.UnmarshalText([]byte(text)))
	return m
}

func after(p solitaire.Position, moves string) solitaire.Position {
	for text := range strings.FieldsSeq(moves) {
		p = must(p.Play(move(text)))
	}
	return p
}

func pileLines(count int, piles []string) string {
	return ": " + strings.Join(piles, "\n: ") + strings.Repeat("\n:", count-len(piles)) + "\n"
}

func luckierBoard(foundations string, piles ...string) solitaire.Position {
	return must(solitaire.ParsePosition(luckier, "Foundations: "+foundations+"\n"+pileLines(13, piles)))
}

func lincolnBoard(v solitaire.Variant, stock, top string, columns ...string) solitaire.Position {
	return must(solitaire.ParsePosition(v, "Stock: "+stock+"\nWaste: ... "+top+"\n"+pileLines(12, columns)))
}

func playRandomly(g *solitaire.Game, moves int, rng *rand.Rand) *solitaire.Game {
	for range moves {
		if legal := g.Position().AppendMoves(nil); len(legal) > 0 {
			must(0, g.Play(legal[rng.IntN(len(legal))]))
		}
	}
	return g
}

func solve(p solitaire.Position) solitaire.Solution {
	return must(solitaire.Solve(context.Background(), p))
}

// checkedVerdict solves a position, and replays the line if it is a win.
func checkedVerdict(t require.TestingT, p solitaire.Position) solitaire.Verdict {
	solution := solve(p)
	if solution.Verdict == solitaire.Winnable {
		requireWins(t, p, solution.Moves)
	} else {
		require.Empty(t, solution.Moves)
	}
	return solution.Verdict
}

// The tests of the searches share these.
var (
	scaled         = testgames.Scaled
	deal           = testgames.Deal
	setupOf        = testgames.SetupOf
	under          = testgames.Under
	wander         = testgames.Wander
	luckierEndgame = testgames.LuckierEndgame
	tightEndgame   = testgames.TightEndgame
	lincolnEndgame = testgames.LincolnEndgame
)

type (
	plainLuckier = testgames.PlainLuckier
	plainLincoln = testgames.PlainLincoln
)

func readBoards(name string) []testgames.LabelledBoard {
	return testgames.ReadBoards("testdata/" + name)
}

func requireWins(t require.TestingT, start solitaire.Position, line []solitaire.Move) {
	p, seen := start, map[solitaire.Position]bool{}
	for _, m := range line {
		seen[p] = true
		p = must(p.Play(m))
		require.False(t, seen[p], "the line repeats a position of\n%v", start)
	}
	require.Equal(t, solitaire.Won, p.Status(), "the line does not win\n%v", start)
}
func TestMain(m *testing.M) { testgames.Main(m) }

// forSeeds runs a property on about Scaled(n) cases, in the 100 batches that rapid seeds.
func forSeeds(t *testing.T, n int, property func(t *rapid.T, rng *rand.Rand)) {
	rapid.Check(t, func(t *rapid.T) {
		testgames.Batch(rapid.Uint64().Draw(t, "seed"), n, func(rng *rand.Rand) { property(t, rng) })
	})
}

func afterLine(p solitaire.Position, line []solitaire.Move) solitaire.Position {
	for _, m := range line {
		p = must(p.Play(m))
	}
	return p
}

func gameOf(start solitaire.Position, moves string) *solitaire.Game {
	g := must(solitaire.NewGameFrom(start))
	for text := range strings.FieldsSeq(moves) {
		must(0, g.Play(move(text)))
	}
	return g
}
