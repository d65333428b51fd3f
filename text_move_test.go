package solitaire_test

import (
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMovesAsTyped(t *testing.T) {
	open := luckierBoard("C-0 D-K H-7 S-8", "KC QC JC TC AC", "3C 2C", "KH 8H", "QH 9H", "JH 9S", "KS QS 4C", "JS TS 5C", "TH 6C 7C 8C 9C")
	golf := lincolnBoard(lincoln, "2C", "5S", "4H", "9D")
	for p, typings := range map[solitaire.Position]map[string]string{
		open: {"3 7": "t3-t7", "T3-T7": "t3-t7", " 3  to 7\r\n": "t3-t7", "3->7": "t3-t7", "3,7": "t3-t7", "3–t7": "t3-t7",
			"3 f": "t3-f3", "3 Foundation": "t3-f3", "1 f": "t1-f1", "1": "t1-f1", "6": "t6-t7", "t5": "t5-f4"},
		golf: {"draw": "s-w", "DRAW": "s-w", "d": "s-w", "s": "s-w", "stock waste": "s-w", "1": "t1-w", "1 w": "t1-w"},
	} {
		for typed, want := range typings {
			assert.Equal(t, move(want), must(p.ParseMove(typed)), typed)
		}
	}
	for typed, want := range map[string]string{
		"3":                      `"3" could mean t3-f3 or t3-t4 or t3-t5 or t3-t8`,
		"4":                      "9H on t4 has nowhere to go",
		"4 f":                    "9H cannot go on 7H: build up by one rank in the same suit",
		"2 f":                    "2C cannot go on f1: a foundation starts with an ace",
		"9":                      "t9 is empty",
		"f2":                     "cards do not leave the foundation",
		"14 1":                   `has no pile "14"`,
		"37":                     `has no pile "37"`,
		"draw":                   "no stock",
		"7H":                     "cards do not leave the foundation",
		"":                       "is not a move",
		"1 2 3":                  "is not a move",
		strings.Repeat("1", 257): "the limit is 256",
	} {
		m, err := open.ParseMove(typed)
		assert.ErrorContains(t, err, want)
		assert.Zero(t, m)
	}
	assert.ErrorIs(t, tryTyped(open, "3"), solitaire.ErrAmbiguousMove)
	assert.ErrorIs(t, tryTyped(golf, "2"), solitaire.ErrWrongCard)
	assert.ErrorIs(t, tryTyped(under(strict, golf), "draw"), solitaire.ErrDrawTooSoon)
	assert.ErrorIs(t, tryTyped(open, "99 1"), solitaire.ErrNoSuchPile)
	assert.Equal(t, move("t1-c1"), must(deal(FreeCell{}, 1).ParseMove("1 c")))
}

func FuzzParseMove(f *testing.F) {
	positions := []solitaire.Position{must(solitaire.ParsePosition(luckier, cleanBoard)), deal(strict, 1), deal(FreeCell{}, 1)}
	for _, typed := range []string{"3 7", "T3-T7", "2 f", "draw", "3", "t f", "c", "w s", "1 to 2", "1 t"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, p := range positions {
			if m, err := p.ParseMove(typed); err == nil {
				require.Equal(t, m, must(p.ParseMove(m.String())))
			}
		}
	})
}
