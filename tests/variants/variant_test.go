package variants_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func TestOutsideVariantsCanBeWon(t *testing.T) {
	for _, v := range []solitaire.Variant{Golf{Wrap: true}, FreeCell{}} {
		t.Run(v.Name(), func(t *testing.T) {
			p := Deal(v, Must(solitaire.Solver{MaxWork: 20_000}.WinnableDeal(t.Context(), v, 1)))
			RequireWins(t, p, Solved(p).Moves)
		})
	}
	assert.Contains(t, After(Deal(FreeCell{}, 1), "t1-c2").String(), "\nFreecells: - ")
}

func TestVariantsByName(t *testing.T) {
	for name, want := range map[string]solitaire.Variant{
		"Luckier Thirteen": Luckier, "LUCKIER": Luckier, "lincoln_greens": Lincoln, "lincoln-strict": Strict, Strict.Name(): Strict,
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, want, Must(solitaire.VariantNamed(name)))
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
	p := Deal(v, 1)
	assert.True(t, After(p, "s-w") == After(p, "s-w"))
	assert.False(t, p == After(Deal(v, 1), "s-w"))
	assert.Equal(t, v, p.Variant())
	assert.NoError(t, solitaire.CheckVariant(v))
}

func TestAPointerToAVariantPlaysAsACopy(t *testing.T) {
	v := &solitaire.LincolnGreens{}
	p := Deal(v, 1)
	v.StrictDraw = true
	assert.True(t, p == Deal(Lincoln, 1))
}

// pointerGolf is a variant only through a pointer.
type pointerGolf struct{ Golf }

func (*pointerGolf) Name() string { return "Pointer Golf" }

func TestAVariantWithPointerMethodsPlaysAndLoads(t *testing.T) {
	v := &pointerGolf{Golf{Wrap: true}}
	g := Must(solitaire.NewGame(v, 1))
	assert.Same(t, v, g.Position().Variant())
	loaded := Must(solitaire.LoadGame(Must(g.MarshalJSON()), &pointerGolf{}))
	assert.Equal(t, v, loaded.Position().Variant())
}

func TestAnEmbeddingVariantGetsNoShortcuts(t *testing.T) {
	lost := LuckierBoard("S-Q C-K D-K H-J", "QH KH KS")
	assert.Equal(t, solitaire.Unwinnable, Solved(lost).Verdict)
	p := Under(TopsyTurvy{}, lost)
	RequireWins(t, p, Solved(p).Moves)
	assert.NotEqual(t, p.Key(), Under(TopsyTurvy{}, LuckierBoard("C-K S-Q D-K H-J", "QH KH KS")).Key())
	_, ok := Under(TopsyTurvy{}, LuckierBoard("S-Q C-K D-K H-K", "KS")).SafeMove()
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
		{"no name", namelessGolf{}, "variant variants_test.namelessGolf has no name"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := solitaire.NewGame(c.v, 1)
			assert.ErrorContains(t, err, c.want)
			assert.ErrorContains(t, solitaire.CheckVariant(c.v), c.want)
		})
	}
}
