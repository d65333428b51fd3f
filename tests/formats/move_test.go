package formats_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMovesAsTyped(t *testing.T) {
	open := LuckierBoard("C-0 D-K H-7 S-8", "KC QC JC TC AC", "3C 2C", "KH 8H", "QH 9H", "JH 9S", "KS QS 4C", "JS TS 5C", "TH 6C 7C 8C 9C")
	golf := LincolnBoard(Lincoln, "2C", "5S", "4H", "9D")
	for p, typings := range map[solitaire.Position]map[string]string{
		open: {"3 7": "t3-t7", "T3-T7": "t3-t7", " 3  to 7\r\n": "t3-t7", "3->7": "t3-t7", "3,7": "t3-t7", "3–t7": "t3-t7",
			"3 f": "t3-f3", "3 Foundation": "t3-f3", "1 f": "t1-f1", "1": "t1-f1", "6": "t6-t7", "t5": "t5-f4"},
		golf: {"draw": "s-w", "DRAW": "s-w", "d": "s-w", "s": "s-w", "stock waste": "s-w", "1": "t1-w", "1 w": "t1-w"},
	} {
		for typed, want := range typings {
			assert.Equal(t, Move(want), Must(p.ParseMove(typed)), typed)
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
	assert.ErrorIs(t, TryTyped(open, "3"), solitaire.ErrAmbiguousMove)
	assert.ErrorIs(t, TryTyped(golf, "2"), solitaire.ErrWrongCard)
	assert.ErrorIs(t, TryTyped(Under(Strict, golf), "draw"), solitaire.ErrDrawTooSoon)
	assert.ErrorIs(t, TryTyped(open, "99 1"), solitaire.ErrNoSuchPile)
	assert.Equal(t, Move("t1-c1"), Must(Deal(FreeCell{}, 1).ParseMove("1 c")))
}

func TestTheFirstWasteIsWAndAnyIsWaste(t *testing.T) {
	p := Deal(Canfield{}, 1)
	assert.Equal(t, Move("s-w"), Must(p.ParseMove("s waste")))
	assert.Equal(t, Move("w-t1"), Must(p.ParseMove("W 1")))
	assert.Equal(t, Move("w2-t1"), Must(p.ParseMove("w2 1")))
}

func FuzzParseMove(f *testing.F) {
	positions := []solitaire.Position{Must(solitaire.ParsePosition(Luckier, cleanBoard)), Deal(Strict, 1), Deal(FreeCell{}, 1)}
	for _, typed := range []string{"3 7", "T3-T7", "2 f", "draw", "3", "t f", "c", "w s", "1 to 2", "1 t"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, p := range positions {
			if m, err := p.ParseMove(typed); err == nil {
				require.Equal(t, m, Must(p.ParseMove(m.String())))
			}
		}
	})
}

func TestMovesByTheNamesOfTheirCards(t *testing.T) {
	open := LuckierBoard("C-K D-K H-9 S-T", "JS KS", "KH TH", "QS JH", "QH")
	golf := LincolnBoard(Lincoln, "4D", "5S", "4H", "6D", "6D", "5S", "9C", "9C")
	for _, c := range []struct {
		p           solitaire.Position
		typed, want string
		kind        error
	}{
		{open, "jh qh", "t3-t4", nil},
		{open, "J♥ on Q♥", "t3-t4", nil},
		{open, "JH", "t3-t4", nil},
		{open, "10h f", "t2-f3", nil},
		{open, "TH 9H", "t2-f3", nil},
		{open, "2 jh", "t2-t3", nil},
		{open, "QS", "QS is not on top of any pile", solitaire.ErrWrongCard},
		{open, "QS dance", `"dance" is not a pile or a card`, solitaire.ErrNotAMove},
		{golf, "4h", "t1-w", nil},
		{golf, "4h 5s", "t1-w", nil},
		{golf, "4d", "4D is not on top of any pile", solitaire.ErrWrongCard},
		{golf, "5s", "5S cannot go on 5S", solitaire.ErrWrongCard},
		{golf, "9c", "9C cannot go on 5S", solitaire.ErrWrongCard},
		{golf, "6d", "could mean t2-w or t3-w", solitaire.ErrAmbiguousMove},
		{golf, "t f", `has no pile "f"`, solitaire.ErrNoSuchPile},
		{Deal(Lincoln, 1), "t w", "no tableau card has such a move", solitaire.ErrWrongCard},
	} {
		t.Run(c.typed, func(t *testing.T) {
			m, err := c.p.ParseMove(c.typed)
			require.ErrorIs(t, err, c.kind)
			if err == nil {
				assert.Equal(t, Move(c.want), m)
			} else {
				assert.ErrorContains(t, err, c.want)
			}
		})
	}
}

func TestAnAmbiguousMoveCarriesItsChoices(t *testing.T) {
	_, err := LuckierBoard("C-K D-K H-9 S-T", "JS KS", "KH TH", "QS JH", "QH").ParseMove("2")
	var ambiguous *solitaire.AmbiguousMoveError
	require.ErrorAs(t, err, &ambiguous)
	assert.Equal(t, []solitaire.Move{Move("t2-f3"), Move("t2-t3")}, ambiguous.Choices)
}

func TestTextThatIsNoMoveIsNotAnIllegalMove(t *testing.T) {
	p := Deal(Luckier, 1)
	for _, typed := range []string{"", "dance", "1 2 3", "1X 2", strings.Repeat("1", 257)} {
		t.Run(fmt.Sprintf("%.9s", typed), func(t *testing.T) {
			assert.ErrorIs(t, TryTyped(p, typed), solitaire.ErrNotAMove)
			assert.NotErrorIs(t, TryTyped(p, typed), solitaire.ErrIllegalMove)
		})
	}
	assert.NotErrorIs(t, TryTyped(p, "1 2"), solitaire.ErrNotAMove)
	assert.ErrorIs(t, new(solitaire.Move).UnmarshalText([]byte("draw")), solitaire.ErrNotAMove)
}

func TestMovesInWords(t *testing.T) {
	for _, c := range []struct {
		v          solitaire.Variant
		move, want string
	}{
		{Luckier, "t1-t7", "nine of spades on ten of clubs"},
		{Luckier, "t3-f2", "ace of hearts to the foundation"},
		{Luckier, "f1-t1", "f1-t1"},
		{Luckier, "t1-w", "t1-w"},
		{Lincoln, "s-w", "draw"},
		{Lincoln, "s-t2", "draw to tableau 2"},
		{Lincoln, "t1-w", "ten of diamonds to the waste"},
		{FreeCell{}, "t1-c2", "eight of spades to cell 2"},
	} {
		t.Run(c.want, func(t *testing.T) { assert.Equal(t, c.want, Deal(c.v, 1).View().Describe(Move(c.move))) })
	}
}
