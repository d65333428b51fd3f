package engine_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func TestOnlyValidSetupsBecomePositions(t *testing.T) {
	t1, f1 := solitaire.Tableau.Pile(1), solitaire.Foundation.Pile(1)
	shift := func(p solitaire.Position, to solitaire.PileID, count int) error {
		setup := SetupOf(p)
		for i := range count {
			from := solitaire.Tableau.Pile(2 + i%11)
			setup[to], setup[from] = append(setup[to], setup[from][0]), setup[from][1:]
		}
		_, err := solitaire.NewPosition(p.Variant(), setup)
		return err
	}
	assert.NoError(t, shift(Deal(Luckier, 1), t1, 12))
	assert.EqualError(t, shift(Deal(Luckier, 1), t1, 13), "t1 has 17 cards, but can hold only 16")
	assert.EqualError(t, shift(Deal(Lincoln, 1), t1, 1), "t1 has 13 cards, but can hold only 12")
	assert.EqualError(t, shift(Deal(Lincoln, 1), StockPile, 1), "the stock has 65 cards, but can hold only 64")
	assert.ErrorContains(t, shift(Deal(Luckier, 1), f1, 2), "f1 must rise from the ace in one suit")
	assert.EqualError(t, shift(Deal(Luckier, 1), WastePile, 1), "Luckier Thirteen has no pile w")
	assert.EqualError(t, shift(Deal(FreeCell{}, 1), solitaire.Cell.Pile(1), 2), "c1 has 2 cards, but can hold only 1")
}
