package lincoln_test

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/internal/lincoln"
	"github.com/solitaire/solitaire/internal/search"
	"github.com/solitaire/solitaire/tests/testgames"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) { testgames.Main(m) }

// forSeeds runs a property on about Scaled(n) cases, in the 100 batches that rapid seeds.
func forSeeds(t *testing.T, n int, property func(t *rapid.T, rng *rand.Rand)) {
	rapid.Check(t, func(t *rapid.T) {
		testgames.Batch(rapid.Uint64().Draw(t, "seed"), n, func(rng *rand.Rand) { property(t, rng) })
	})
}

func budget(states int64) *search.Budget {
	return search.NewBudget(context.Background(), states, math.MaxInt64)
}

func boardOf(p solitaire.Position) *lincoln.Board {
	setup := testgames.SetupOf(p)
	board := &lincoln.Board{
		Waste:  lincoln.Rank(p.Pile(solitaire.Waste.Pile(1)).Top().Rank()),
		Strict: p.Variant().(solitaire.LincolnGreens).StrictDraw,
	}
	for _, card := range slices.Backward(setup[solitaire.Stock.Pile(1)]) {
		board.AddToStock(lincoln.Rank(card.Rank()))
	}
	for column := range lincoln.Draw {
		for _, card := range setup[solitaire.Tableau.Pile(int(column)+1)] {
			board.Lay(column, lincoln.Rank(card.Rank()))
		}
	}
	return board
}

// exhaustive is the verdict of a search that knows only the rules.
func exhaustive(p solitaire.Position) solitaire.Verdict {
	return testgames.Solve(testgames.Under(testgames.PlainLincoln{LincolnGreens: p.Variant().(solitaire.LincolnGreens)}, p), 0).Verdict
}
