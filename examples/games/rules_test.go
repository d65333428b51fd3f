package games_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/solitaire/solitaire/examples/games/klondike"
	"github.com/solitaire/solitaire/examples/games/spider"
	"github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tableOf sets up piles written as "t1 9S 8H; f1 AC". Every other card goes under the last column, which the rules
// under test leave alone, or to the stock if the text names that with no cards.
func tableOf(v solitaire.Variant, piles string) solitaire.Position {
	layout := v.Layout()
	rest, setup := testgames.Must(solitaire.NewShoe(layout.Decks)), solitaire.Setup{}
	spare := solitaire.Tableau.Pile(layout.Piles[len(layout.Piles)-1].Count)
	for pile := range strings.SplitSeq(piles, ";") {
		words := strings.Fields(pile)
		id := testgames.Must(solitaire.ParsePileID(words[0]))
		if len(words) == 1 {
			spare = id
		}
		for _, word := range words[1:] {
			card := testgames.Must(solitaire.ParseCard(word))
			i := slices.Index(rest, card)
			setup[id], rest = append(setup[id], card), slices.Delete(rest, i, i+1)
		}
	}
	setup[spare] = rest
	dealt := testgames.Must(solitaire.NewPosition(v, setup))
	return testgames.Must(solitaire.ParsePosition(v, strings.NewReplacer("<", "", ">", "").Replace(dealt.String())))
}

// A rule is shown by a move that it allows and one that it refuses, each after any moves before it.
type rule struct{ name, piles, allowed, refused string }

func testRules(t *testing.T, v solitaire.Variant, rules []rule) {
	play := func(p solitaire.Position, moves string) (err error) {
		for text := range strings.FieldsSeq(moves) {
			require.NoError(t, err, "before %s", text)
			var m solitaire.Move
			require.NoError(t, m.UnmarshalText([]byte(text)))
			p, err = p.Play(m)
		}
		return err
	}
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			p := tableOf(v, r.piles)
			assert.NoError(t, play(p, r.allowed))
			assert.ErrorIs(t, play(p, r.refused), solitaire.ErrIllegalMove)
		})
	}
}

func sharedRules() []rule {
	return []rule{
		{"a foundation starts with an ace", "t1 AC; t2 2C", "t1-f1", "t2-f1"},
		{"foundations rise by one rank", "f1 AC; t1 2C; t2 3C", "t1-f1", "t2-f1"},
		{"foundations keep to one suit", "f1 AC; t1 2C; t2 2S", "t1-f1", "t2-f1"},
		{"piles go down by one rank", "t1 9S; t2 8H; t3 7H", "t2-t1", "t3-t1"},
		{"piles alternate in colour", "t1 9S; t2 8H; t3 8C", "t2-t1", "t3-t1"},
		{"no king goes on an ace", "t1 2S; t2 AH; t3 KC", "t2-t1", "t3-t2"},
		{"a run alternates in colour", "t1 9S; t2 8H 7C; t3 8D 7D", "t2-t1x2", "t3-t1x2"},
	}
}

func TestKlondike(t *testing.T) {
	testRules(t, klondike.Klondike{}, append(sharedRules(), []rule{
		{"only a king fills an empty pile", "t1 KS QH; t2 QD", "t1-t3x2", "t2-t3"},
		{"a card may come back from a foundation", "f1 AC 2C; t1 3H; t2 3S", "f1-t1", "f1-t2"},
		{"only the top of the waste plays", "w 8H 7C; t1 9S; t2 8D", "w-t2", "w-t1x2"},
		{"a draw takes one card", "s 2C AC", "s-w w-f1", "s-w s-w s-w"},
		{"passes have no limit", "s 5C", strings.Repeat("s-w w-s ", 200), "s-w s-w"},
	}...))
	testRules(t, klondike.Klondike{DrawThree: true, Passes: 2}, []rule{
		{"a draw takes three cards, or what is left", "s 2C AC 5H 6H", "s-w w-f1 s-w w-f1", "s-w s-w s-w"},
		{"passes are limited", "s 5C", "s-w w-s s-w", "s-w w-s s-w w-s"},
	})
}

func TestFreeCell(t *testing.T) {
	const run, others = "t1 TS 9H 8S 7H 6S 5H; t2 JH; t3 9D; t4 8C; t5 7D; t6 2D", "; t7 2H"
	testRules(t, freecell.FreeCell{}, append(sharedRules(), []rule{
		{"a cell holds one card", "t1 9S 5H", "t1-c1 t1-c2", "t1-c1 t1-c1"},
		{"any card fills an empty pile", "c1 5H; t1 9S 2C", "c1-t2", "t1-t2x2"},
		{"no card comes back from a foundation", "f1 AC 2C; t1 3H; t2 2S", "t2-t1", "f1-t1"},
		{"each free cell carries one more card", run + others + "; c1 2C; c2 2S", "t1-t4x3", "t1-t3x4"},
		{"an empty pile doubles a run", run + "; c1 2C; c2 2S", "t1-t2x6", "t4-c3 t6-t4 t1-t7x5"},
		{"but not as its target", run + "; c1 2C; c2 2S", "t1-t7x3", "t1-t7x4"},
	}...))
}

func TestSpider(t *testing.T) {
	const suit = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
	const nine = "s; t1 2C; t2 3C; t3 4H; t4 5C; t5 6C; t6 7C; t7 8C; t8 9C; t9 TC"
	testRules(t, spider.Spider{Suits: 4}, []rule{
		{"piles go down in any suit", "t1 9S; t2 8H; t3 7S", "t2-t1", "t3-t1"},
		{"a run keeps to one suit", "t1 9S; t2 8H 7H; t3 8H 7D", "t2-t1x2", "t3-t1x2"},
		{"a run goes down by one rank", "t1 8H 7H; t2 8H 6H", "t1-t3x2", "t2-t3x2"},
		{"a foundation takes a whole suit", "t1 " + suit + " AS", "t1-f1x13", "t1-f1"},
		{"and only one", "t1 " + suit + " AS; t2 " + suit + " AS", "t1-f1x13 t2-f2x13", "t1-f1x13 t2-f1x13"},
		{"a draw needs every pile filled", nine + "; t10 JC", "s-t1", "t1-t2 s-t1"},
	})
	testRules(t, spider.Spider{Suits: 2}, []rule{{"with two suits, a run keeps to one colour", "t1 8H 7D; t2 8H 7S", "t1-t3x2", "t2-t3x2"}})
	testRules(t, spider.Spider{Suits: 1}, []rule{{"with one suit, only ranks count", "t1 8H 7S; t2 8H 6H", "t1-t3x2", "t2-t3x2"}})
}

func TestDeals(t *testing.T) {
	for v, want := range map[solitaire.Variant]struct{ heights, down []int }{
		klondike.Klondike{}: {[]int{1, 2, 3, 4, 5, 6, 7}, []int{0, 1, 2, 3, 4, 5, 6}},
		freecell.FreeCell{}: {[]int{7, 7, 7, 7, 6, 6, 6, 6}, make([]int, 8)},
		spider.Spider{}:     {[]int{6, 6, 6, 6, 5, 5, 5, 5, 5, 5}, []int{5, 5, 5, 5, 4, 4, 4, 4, 4, 4}},
	} {
		var heights, down []int
		for pile := range testgames.Deal(v, 1).Piles() {
			if pile.ID().Kind() == solitaire.Tableau {
				heights, down = append(heights, pile.Len()), append(down, pile.FaceDown())
			}
		}
		assert.Equal(t, want.heights, heights, v.Name())
		assert.Equal(t, want.down, down, v.Name())
	}
}

func TestMicrosoftDeals(t *testing.T) {
	for number, want := range map[uint32]string{1: "JD 2D 9H JC 5D 7H 7C 5H", 617: "7D AD 5C 3S 5S 8C 2D AH"} {
		var firstRow []string
		for pile := range testgames.Must(solitaire.NewPosition(freecell.FreeCell{}, freecell.Microsoft(number))).Piles() {
			if pile.ID().Kind() == solitaire.Tableau {
				firstRow = append(firstRow, pile.At(0).String())
			}
		}
		assert.Equal(t, want, strings.Join(firstRow, " "), number)
	}
	assert.Equal(t, testgames.Cards("QH 3H 7D"), freecell.Microsoft(1 << 31)[solitaire.Tableau.Pile(1)][:3])
}

func TestACardIsSafeOnceNoneNeedsItToLieOn(t *testing.T) {
	for _, c := range []struct {
		v     solitaire.Variant
		piles string
		safe  bool
	}{
		{klondike.Klondike{}, "f1 AC; f2 AD; f3 AH; f4 AS; t1 2C", true},
		{klondike.Klondike{}, "f1 AC; f2 AD; f3 AH; t1 2C", false},
		{klondike.Klondike{DrawThree: true}, "w AC", false},
		{freecell.FreeCell{}, "f1 AC 2C; f2 AD 2D; f3 AH 2H; c1 3C", true},
		{freecell.FreeCell{}, "f1 AC 2C; f2 AD 2D; f3 AH; c1 3C", false},
	} {
		_, safe := tableOf(c.v, c.piles).SafeMove()
		assert.Equal(t, c.safe, safe, "%s: %s", c.v.Name(), c.piles)
	}
}

func TestEveryGameConforms(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays thousands of moves")
	}
	for _, v := range catalog.Outside() {
		t.Run(v.Name(), func(t *testing.T) {
			if s, ok := v.(spider.Spider); ok && s.Suits == 4 {
				t.Skip("it is slow, and shares all its code with the game of two suits")
			}
			t.Parallel()
			assert.NoError(t, solitaire.CheckVariant(v))
		})
	}
}

func TestEachGameIsShortAndCanBeCopiedOut(t *testing.T) {
	files := testgames.Must(filepath.Glob("*/*.go"))
	require.Len(t, files, 4)
	for _, file := range files {
		source := string(testgames.Must(os.ReadFile(file)))
		assert.LessOrEqual(t, strings.Count(source, "\n"), 120, file)
		assert.NotContains(t, source, "solitaire/", file)
	}
}
