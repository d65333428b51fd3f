package coach_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func klondikeBoard(v Klondike, head string, piles ...string) solitaire.Position {
	return Must(solitaire.ParsePosition(v, head+"\n"+PileLines(7, piles)))
}

func TestFinishGoesThroughAStockOnlyOnceItIsSeen(t *testing.T) {
	const rest = ": QC KC JC\nWaste: TC\nFoundations: C-8 D-K H-K S-K"
	moves, ok := klondikeBoard(Klondike{}, "Stock (seen)"+rest, "9C").View().Finish()
	assert.True(t, ok)
	assert.Equal(t, "[t1-f1 w-f1 s-w s-w w-t1 s-w w-f1 w-f1 t1-f1]", fmt.Sprint(moves))

	_, ok = klondikeBoard(Klondike{}, "Stock"+rest, "9C").View().Finish()
	assert.False(t, ok)
	_, ok = klondikeBoard(Klondike{DrawThree: true}, "Stock (seen): 9C TC JC\nFoundations: C-8 D-K H-K S-K", "KC QC").View().Finish()
	assert.False(t, ok, "the stock would go round for ever")
	_, ok = Deal(FreeCell{}, 1).View().Finish()
	assert.False(t, ok)
}

func TestACardOnTheWasteIsSafeOnlyWithOneToADraw(t *testing.T) {
	for v, want := range map[Klondike]string{{}: "[w-f1]", {Passes: 2}: "[w-f1]", {DrawThree: true}: "[]"} {
		g := GameOf(klondikeBoard(v, "Stock: QC KC\nWaste: JC 9C\nFoundations: C-8 D-K H-K S-Q", "TC KS"), "")
		assert.Equal(t, want, fmt.Sprint(g.AutoPlay()))
	}
}

func TestAutoPlayLeavesACardThatCameOffAFoundation(t *testing.T) {
	g := GameOf(klondikeBoard(Klondike{}, "Foundations: C-K D-K H-K S-K", ""), "")
	assert.Empty(t, g.AutoPlay())
	g = GameOf(klondikeBoard(Klondike{}, "Foundations: C-K D-K H-Q S-K", "KH"), "f1-t2")
	assert.Empty(t, g.AutoPlay())
	require.NoError(t, g.Play(Move("t2-f1")))
	assert.Equal(t, []solitaire.Move{Move("t1-f3")}, g.AutoPlay())
	require.NoError(t, g.TakeBack())
	assert.Equal(t, []solitaire.Move{Move("f1-t2")}, g.Moves(), "the move back was the player's own")
}

func TestTakeBackAndRedoGoByWholeTurns(t *testing.T) {
	t.Parallel()
	automatic := 0
	ForSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		start := []solitaire.Position{
			LuckierEndgame(20, rng), Deal(SmallPatience(rng), rng.Uint64()), Deal(Klondike{}, rng.Uint64()), Deal(FreeCell{}, rng.Uint64()),
		}[rng.IntN(4)]
		g := GameOf(start, "")
		g.AutoPlay()
		turns := []solitaire.Position{g.Position()}
		for len(turns) < 20 && g.Position().Status() == solitaire.Playing {
			before := PlayRandomly(g, 1, rng).Len()
			played := g.AutoPlay()
			require.True(t, slices.Equal(g.Moves()[before:], played))
			turns, automatic = append(turns, g.Position()), automatic+len(played)
		}
		loaded := Must(solitaire.LoadGame(Must(g.MarshalBinary()), start.Variant()))
		for _, want := range slices.Backward(turns[:len(turns)-1]) {
			require.NoError(t, loaded.TakeBack())
			require.True(t, want == loaded.Position())
		}
		require.ErrorIs(t, loaded.TakeBack(), solitaire.ErrNothingToUndo)
		require.True(t, turns[0] == loaded.Position())
		for _, want := range turns[1:] {
			require.NoError(t, loaded.Redo())
			loaded.AutoPlay()
			require.True(t, want == loaded.Position())
		}
		require.False(t, loaded.CanRedo())
	})
	assert.Greater(t, automatic, Scaled(500))
}

func TestTakeBackFailsAsUndoDoes(t *testing.T) {
	assert.ErrorIs(t, GameOf(Deal(Lincoln, 1), "s-w").TakeBack(), solitaire.ErrNoUndo)
	for _, g := range []*solitaire.Game{nil, {}} {
		assert.Empty(t, g.AutoPlay())
		assert.ErrorIs(t, g.TakeBack(), solitaire.ErrNothingToUndo)
	}
}
