package luckier_test

import (
	"context"
	"math"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/internal/luckier"
	"github.com/solitaire/solitaire/internal/search"
	"github.com/solitaire/solitaire/tests/testgames"
)

func TestMain(m *testing.M) { testgames.Main(m) }

func budget(states int64) *search.Budget {
	return search.NewBudget(context.Background(), states, math.MaxInt64)
}

func boardOf(p solitaire.Position) *luckier.Board {
	board := new(luckier.Board)
	for pile := range p.Piles() {
		if pile.ID().Kind() == solitaire.Foundation {
			board.LayHome(luckier.Card(pile.Top()))
			continue
		}
		for i := range pile.Len() {
			board.Lay(luckier.Card(pile.At(i)), luckier.Card(pile.At(i-1)))
		}
	}
	return board
}

// exhaustive is the verdict of a search that knows only the rules, or Unknown if that would take too long.
func exhaustive(p solitaire.Position) solitaire.Verdict {
	return testgames.Solve(testgames.Under(testgames.PlainLuckier{}, p), int64(testgames.Scale(5000))).Verdict
}

func deal(number uint64) solitaire.Position {
	return testgames.Deal(solitaire.LuckierThirteen{}, number)
}
