package solitaire_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCardNames(t *testing.T) {
	queen := solitaire.NewCard(solitaire.Queen, solitaire.Hearts)
	assert.Equal(t, []string{"QH", "Q♥", "queen of hearts"}, []string{queen.String(), queen.Symbol(), queen.Name()})
	var colors []solitaire.Color
	for _, card := range Cards("AC AD AH AS") {
		colors = append(colors, card.Color())
	}
	assert.Equal(t, []solitaire.Color{solitaire.Black, solitaire.Red, solitaire.Red, solitaire.Black}, colors)
	assert.Equal(t, solitaire.NoCard, solitaire.NewCard(14, solitaire.Clubs))
	assert.Equal(t, solitaire.NoCard, solitaire.NewCard(solitaire.Ace, 0))
}

func TestEveryCardReadsBack(t *testing.T) {
	for _, card := range Must(solitaire.NewShoe(1)) {
		assert.Less(t, uint8(card), uint8(64))
		assert.Equal(t, card, solitaire.NewCard(card.Rank(), card.Suit()))
		assert.Equal(t, card, Must(solitaire.ParseCard(card.String())))
		assert.Equal(t, card, Must(solitaire.ParseCard(card.Symbol())))
	}
}

func TestCardsAsTyped(t *testing.T) {
	for _, typed := range []string{"TH", "th", "tH", "10h", "10♥", "T♡", "10♥\ufe0f", "T❤\ufe0f", "T♥\ufe0e", "♥T", "♥\ufe0f10", "🂺"} {
		t.Run(typed, func(t *testing.T) {
			assert.Equal(t, solitaire.NewCard(solitaire.Ten, solitaire.Hearts), Must(solitaire.ParseCard(typed)))
		})
	}
	for _, typed := range []string{"", "H", "T", "1H", "11H", "0H", "HT", "THH", "T H", "??", "\xff", "\ufe0f", "♥", "THTH", "🂼"} {
		t.Run("not "+typed, func(t *testing.T) {
			card, err := solitaire.ParseCard(typed)
			assert.ErrorContains(t, err, "is not a card")
			assert.Equal(t, solitaire.NoCard, card)
		})
	}
}

func TestRanksAsTyped(t *testing.T) {
	for _, typed := range []string{"T", "t", "10"} {
		t.Run(typed, func(t *testing.T) { assert.Equal(t, solitaire.Ten, Must(solitaire.ParseRank(typed))) })
	}
}

func TestSuitsAsTyped(t *testing.T) {
	for suit := solitaire.Clubs; suit <= solitaire.Spades; suit++ {
		for _, typed := range []string{suit.String(), suit.Symbol(), suit.Name(), strings.ToUpper(strings.TrimSuffix(suit.Name(), "s"))} {
			t.Run(typed, func(t *testing.T) { assert.Equal(t, suit, Must(solitaire.ParseSuit(typed))) })
		}
	}
	_, err := solitaire.ParseSuit("hear")
	assert.EqualError(t, err, `"hear" is not a suit`)
}

func TestErrorsShowALookAlikeLetter(t *testing.T) {
	const cyrillicC = "\u0421"
	for name, err := range map[string]error{
		"card":       ErrorOf(solitaire.ParseCard("9" + cyrillicC)),
		"rank":       ErrorOf(solitaire.ParseRank(cyrillicC)),
		"suit":       ErrorOf(solitaire.ParseSuit(cyrillicC)),
		"pile":       ErrorOf(solitaire.ParsePileID(cyrillicC + "1")),
		"typed move": ErrorOf(Deal(FreeCell{}, 1).ParseMove("1 " + cyrillicC)),
		"exact move": new(solitaire.Move).UnmarshalText([]byte("t1-" + cyrillicC + "1")),
	} {
		t.Run(name, func(t *testing.T) { assert.ErrorContains(t, err, "U+0421") })
	}
}

func TestSmallTypesMarshalAsText(t *testing.T) {
	type all struct {
		Card    solitaire.Card
		Rank    solitaire.Rank
		Suit    solitaire.Suit
		Color   solitaire.Color
		Kind    solitaire.Kind
		Pile    solitaire.PileID
		Move    solitaire.Move
		Status  solitaire.Status
		Verdict solitaire.Verdict
		Ending  solitaire.Ending
		Shoe    solitaire.Shoe
	}
	full := all{Cards("TD")[0], solitaire.Jack, solitaire.Spades, solitaire.Red, solitaire.Cell, solitaire.Waste.Pile(2),
		Move("t13-f4"), solitaire.Lost, solitaire.Unwinnable, solitaire.EndMoveLimit, Cards("AS 2H")}
	assert.JSONEq(t, `{"Card":"TD","Rank":"J","Suit":"S","Color":"red","Kind":"cell","Pile":"w2","Move":"t13-f4",
		"Status":"lost","Verdict":"unwinnable","Ending":"move limit","Shoe":["AS","2H"]}`, string(Must(json.Marshal(full))))
	for _, want := range []all{full, {}} {
		var got all
		require.NoError(t, json.Unmarshal(Must(json.Marshal(want)), &got))
		assert.Equal(t, want, got)
	}
	for _, field := range []string{"Card", "Rank", "Suit", "Color", "Kind", "Pile", "Move", "Status", "Verdict", "Ending"} {
		got := full
		assert.ErrorContains(t, json.Unmarshal([]byte(`{"`+field+`":"zz"}`), &got), `"zz"`)
		assert.Equal(t, full, got)
	}
	for _, bad := range []all{{Card: 200}, {Rank: 14}, {Status: 9}, {Move: solitaire.NewMove(StockPile, solitaire.PileID{})}} {
		_, err := json.Marshal(bad)
		assert.Error(t, err)
	}
}

func FuzzParseWords(f *testing.F) {
	for _, typed := range []string{"10♥\ufe0f", "as", "t13", "s-w", "K", "♧", "♠10", "🂡"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if card, err := solitaire.ParseCard(typed); err == nil {
			require.Equal(t, card, Must(solitaire.ParseCard(card.String())))
		}
		if id, err := solitaire.ParsePileID(typed); err == nil {
			require.Equal(t, id, Must(solitaire.ParsePileID(id.String())))
		}
		if m := (solitaire.Move{}); typed != "" && m.UnmarshalText([]byte(typed)) == nil {
			require.Equal(t, m, Move(m.String()))
		}
	})
}
