package engine_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func TestAViewHidesTheStock(t *testing.T) {
	p := LincolnBoard(Lincoln, "2C 9H", "5S", "4H")
	assert.Equal(t, Cards("9H 2C"), slices.Collect(p.Pile(StockPile).Cards()))
	pile := p.View().Pile(StockPile)
	assert.Equal(t, []solitaire.Card{solitaire.NoCard, solitaire.NoCard}, slices.Collect(pile.Cards()))
	assert.Equal(t, []int{2, 0}, []int{pile.FaceDown(), p.View().Pile(WastePile).FaceDown()})
	assert.True(t, strings.HasPrefix(p.View().String(), "Stock: ?? ??\n"))
	assert.JSONEq(t, `{"name":"s","kind":"stock","faceDown":2,"cards":[]}`, string(Must(json.Marshal(p.Pile(StockPile)))))
}
