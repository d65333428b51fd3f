package guide

import (
	"testing"

	"github.com/solitaire/solitaire/internal/search"
	"github.com/stretchr/testify/assert"
)

func TestEvidenceSpeaksForPairsThatAreAlike(t *testing.T) {
	var e Evidence
	e.Note(card("7H"), card("8S"), true)
	e.Note(card("4C"), card("5S"), false)
	plain, wrapping := e.Relation(false), e.Relation(true)
	for pair, want := range map[[2]string]bool{
		{"2C", "3D"}: true, {"QD", "KH"}: false, {"8S", "7H"}: false, {"KH", "AS"}: false,
		{"7S", "8S"}: true, // nothing is known of one suit, so it goes by the ranks
	} {
		assert.Equal(t, want, plain.holds(card(pair[0]), card(pair[1])), pair)
	}
	assert.True(t, wrapping.holds(card("KH"), card("AS")))
	assert.False(t, wrapping.holds(card("AS"), card("KH")))

	assert.True(t, e.Consistent())
	e.Note(card("9D"), card("TC"), false)
	assert.False(t, e.Consistent())
}

func TestOnlyANewStackingIsNovel(t *testing.T) {
	g, budget := guideTo(4, false), search.NewBudget(t.Context(), 1, search.DefaultMemory)
	var n Novelty
	isNovel := func(piles ...string) bool {
		return g.Penalty(&n, &Features{}, boardOf(append([]string{"", ""}, piles...)...), budget) == 0
	}
	assert.True(t, isNovel("9S 8H", "9C", "5D 4C", "5H"))
	assert.True(t, isNovel("9S", "9C 8H", "5D 4C", "5H"))
	assert.True(t, isNovel("9S 8H", "9C", "5D", "5H 4C"))
	assert.False(t, isNovel("9S", "9C 8H", "5D", "5H 4C"))
}
