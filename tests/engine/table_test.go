package engine_test

import (
	"testing"
	"unsafe"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATableIs80Bytes(t *testing.T) {
	if unsafe.Sizeof("") != 16 {
		t.Skip("its string is smaller on a 32-bit machine")
	}
	assert.Equal(t, uintptr(80), unsafe.Sizeof(solitaire.Table{}))
}

func TestATableShowsHeightsAndFaceUpTops(t *testing.T) {
	p := LincolnBoard(Lincoln, "2C 9H", "5S", "4H", "9D 6D")
	table := p.Table()
	assert.True(t, table == p.View().Table())
	assert.Equal(t, Cards("6D")[0], table.Top(solitaire.Tableau.Pile(2)))
	assert.Equal(t, solitaire.NoCard, table.Top(StockPile))
	assert.Equal(t, []int{2, 2, 3}, []int{table.Len(StockPile), table.Len(solitaire.Tableau.Pile(2)), table.CardsIn(solitaire.Tableau)})
	assert.NoError(t, Lincoln.Check(table, Move("t2-w")).Err)
}

func TestAppendAllowedListsMovesAsTheBuiltInGamesDo(t *testing.T) {
	for _, v := range solitaire.Variants() {
		t.Run(v.Name(), func(t *testing.T) {
			for moves := range 100 {
				p := Wander(Deal(v, 1), moves, Seeded(1))
				table, kept := p.Table(), []solitaire.Move{{}}
				require.Equal(t, p.AppendMoves(kept), table.AppendAllowed(kept, v.Check))
			}
		})
	}
}
