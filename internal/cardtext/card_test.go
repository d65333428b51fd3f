package cardtext

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const clubs, diamonds, hearts, spades = 1, 2, 3, 4

func TestEveryPlayingCardCharacter(t *testing.T) {
	for suit, characters := range map[int]string{
		spades: "🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮", hearts: "🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾", diamonds: "🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎", clubs: "🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞",
	} {
		cards, err := Append(nil, characters)
		require.NoError(t, err)
		require.Len(t, cards, 13)
		for i, card := range cards {
			assert.Equal(t, newCard(i+1, suit), card)
		}
	}
	for _, other := range "🂬🂼🃌🃜🂠🂿🃏🃟🃠\U0001f0b0" { // knights, the back, jokers, a trump and a gap
		assert.False(t, Spells(string(other)), "%U", other)
	}
}

func TestCardsRunTogether(t *testing.T) {
	for _, word := range []string{"10h9c", "Th9C", "10♥9♣", "♥10♣9", "♥\ufe0fT9♣\ufe0f", "🂺🃙"} {
		t.Run(word, func(t *testing.T) {
			cards, err := Append(nil, word)
			require.NoError(t, err)
			assert.Equal(t, []Card{newCard(10, hearts), newCard(9, clubs)}, cards)
			assert.True(t, Spells(word))
			assert.False(t, IsPlain(word))
		})
	}
}

func TestFoundation(t *testing.T) {
	for word, want := range map[string]Card{"H-3": newCard(3, hearts), "♠–10": newCard(10, spades), "c-1": newCard(1, clubs), "D-0": 0} {
		t.Run(word, func(t *testing.T) {
			top, ok := Foundation(word)
			assert.True(t, ok)
			assert.Equal(t, want, top)
		})
	}
	for _, word := range []string{"H", "H-", "H3", "H-14", "X-3", "X-0", "H-00", "", "Hearts-3"} {
		t.Run("not "+word, func(t *testing.T) { assert.False(t, Spells(word)) })
	}
}
