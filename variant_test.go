package solitaire_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

func TestOutsideVariantsCanBeWon(t *testing.T) {
	for _, v := range []solitaire.Variant{Golf{Wrap: true}, FreeCell{}} {
		t.Run(v.Name(), func(t *testing.T) {
			p := deal(v, must(solitaire.Solver{MaxWork: 20_000}.WinnableDeal(t.Context(), v, 1)))
			requireWins(t, p, solve(p).Moves)
		})
	}
	assert.Contains(t, after(deal(FreeCell{}, 1), "t1-c2").String(), "\nFreecells: - ")
}

func TestVariantsByName(t *testing.T) {
	for name, want := range map[string]solitaire.Variant{
		"Luckier Thirteen": luckier, "LUCKIER": luckier, "lincoln_greens": lincoln, "lincoln-strict": strict, strict.Name(): strict,
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, want, must(solitaire.VariantNamed(name)))
		})
	}
	for _, name := range []string{"", "-", "luckier-strict", "golf"} {
		t.Run("not "+name, func(t *testing.T) {
			_, err := solitaire.VariantNamed(name)
			assert.ErrorContains(t, err, "choose from Luckier Thirteen, Lincoln Greens")
		})
	}
}

type notedGolf struct {
	Golf
	Notes []string
}

func (notedGolf) Name() string { return "Noted Golf" }

func TestAVariantWithASliceField(t *testing.T) {
	v := notedGolf{Notes: []string{"mine"}}
	p := deal(v, 1)
	assert.True(t, after(p, "s-w") == after(p, "s-w"))
	assert.False(t, p == after(deal(v, 1), "s-w"))
	assert.Equal(t, v, p.Variant())
	assert.NoError(t, solitaire.CheckVariant(v))
}

func TestAPointerToAVariantPlaysAsACopy(t *testing.T) {
	v := &solitaire.LincolnGreens{}
	p := deal(v, 1)
	v.StrictDraw = true
	assert.True(t, p == deal(lincoln, 1))
}

// pointerGolf is a variant only through a pointer.
type pointerGolf struct{ Golf }

func (*pointerGolf) Name() string { return "Pointer Golf" }

func TestAVariantWithPointerMethodsPlaysAndLoads(t *testing.T) {
	v := &pointerGolf{Golf{Wrap: true}}
	g := must(solitaire.NewGame(v, 1))
	assert.Same(t, v, g.Position().Variant())
	loaded := must(solitaire.LoadGame(must(g.MarshalJSON()), &pointerGolf{}))
	assert.Equal(t, v, loaded.Position().Variant())
}

// topsyTurvy embeds a built-in game and changes a rule: it is won once the first foundation holds the king of spades.
type topsyTurvy struct{ solitaire.LuckierThirteen }

func (topsyTurvy) Won(t solitaire.Table) bool {
	return t.Top(solitaire.Foundation.Pile(1)).String() == "KS"
}

func TestAnEmbeddingVariantGetsNoShortcuts(t *testing.T) {
	lost := luckierBoard("S-Q C-K D-K H-J", "QH KH KS")
	assert.Equal(t, solitaire.Unwinnable, solve(lost).Verdict)
	p := under(topsyTurvy{}, lost)
	requireWins(t, p, solve(p).Moves)
	assert.NotEqual(t, p.Key(), under(topsyTurvy{}, luckierBoard("C-K S-Q D-K H-J", "QH KH KS")).Key())
	_, ok := under(topsyTurvy{}, luckierBoard("S-Q C-K D-K H-K", "KS")).SafeMove()
	assert.False(t, ok)
}

type namelessGolf struct{ Golf }

func (namelessGolf) Name() string { return "" }

func TestUnusableVariants(t *testing.T) {
	for _, c := range []struct {
		name string
		v    solitaire.Variant
		want string
	}{
		{"nil", nil, "no variant given"},
		{"a nil pointer", (*solitaire.LincolnGreens)(nil), "no variant given"},
		{"an embedded nil interface", struct{ solitaire.Variant }{}, "cannot describe itself"},
		{"an embedded nil pointer", struct{ *Golf }{}, "cannot describe itself"},
		{"no name", namelessGolf{}, "variant solitaire_test.namelessGolf has no name"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := solitaire.NewGame(c.v, 1)
			assert.ErrorContains(t, err, c.want)
			assert.ErrorContains(t, solitaire.CheckVariant(c.v), c.want)
		})
	}
}
