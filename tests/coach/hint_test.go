package coach_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func hintFor(g *solitaire.Game, work int64) solitaire.Hint {
	return Must(Coach(work).Hint(context.Background(), g))
}

// followHints plays the first move of each hint, and returns the last hint. It fails if they circle: if a position
// comes more often than going back to leave the player's own trail can explain.
func followHints(t require.TestingT, g *solitaire.Game, work int64) solitaire.Hint {
	visits := map[solitaire.Position]int{}
	for {
		visits[g.Position()]++
		require.True(t, visits[g.Position()] <= 3 && len(visits) < 1000, "after %v from\n%v", g.Moves(), g.Start())
		hint := hintFor(g, work)
		if len(hint.Moves) == 0 {
			return hint
		}
		AfterLine(g.Position(), hint.Moves)
		require.NoError(t, g.Play(hint.Moves[0]))
	}
}

func TestHintsEndAndWinWhatCanBeSeenToBeWon(t *testing.T) {
	t.Parallel()
	open := map[solitaire.Verdict]int{}
	ForSeeds(t, 250, func(t *rapid.T, rng *rand.Rand) {
		v := SmallPatience(rng)
		t.Logf("%+v", v)
		g := PlayRandomly(Must(solitaire.NewGame(v, rng.Uint64())), rng.IntN(40), rng)
		p, first := g.Position(), hintFor(g, 50_000)
		verdict := Exhaustive(p)
		last := followHints(t, g, 50_000)
		require.False(t, first.Lost && verdict == solitaire.Winnable, "\n%v", p)
		require.True(t, first.Lost || p.Status() != solitaire.Lost && !p.Stalled(), "\n%v", p)
		if p.View().UnseenCount() == 0 && verdict != solitaire.Unknown {
			require.Equal(t, verdict == solitaire.Winnable, g.Position().Status() == solitaire.Won, "\n%v", p)
			require.Equal(t, [2]bool{verdict == solitaire.Unwinnable, verdict == solitaire.Unwinnable}, [2]bool{first.Lost, last.Lost}, "\n%v", p)
			open[verdict]++
		} else {
			require.True(t, last.Lost || g.Position().Status() == solitaire.Won || Exhaustive(g.Position()) != solitaire.Winnable, "\n%v", p)
		}
	})
	assert.Greater(t, min(open[solitaire.Winnable], open[solitaire.Unwinnable]), Scaled(12))
}

func TestHintsEndWithLittleWork(t *testing.T) {
	t.Parallel()
	ForSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
		g := PlayRandomly(Must(solitaire.NewGame(RandomPatience(rng, 1, 2+rng.IntN(4), 5), rng.Uint64())), rng.IntN(30), rng)
		if followHints(t, g, 1+rng.Int64N(400)).Lost {
			require.NotEqual(t, solitaire.Winnable, Exhaustive(g.Position()))
		}
	})
}

func TestHintsKeepToTheWayToTheNextCard(t *testing.T) {
	t.Parallel()
	g, followed := Must(solitaire.NewGame(Klondike{DrawThree: true}, 3)), 0
	for g.Position().View().UnseenCount() > 14 {
		line := hintFor(g, 0).Moves
		for i, m := range line {
			if i > 0 && line[0].To().Kind() != solitaire.Foundation {
				require.Equal(t, line[i:], hintFor(g, 0).Moves)
				followed++
			}
			Must(0, g.Play(m))
		}
		require.NotEmpty(t, line)
	}
	assert.Greater(t, followed, 10)
}

func TestAHintOwesNothingToHiddenCards(t *testing.T) {
	t.Parallel()
	differed := 0
	ForSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		start := []solitaire.Position{Deal(RandomPatience(rng, 1, 6, 5), rng.Uint64()), LincolnEndgame(Lincoln, rng)}[rng.IntN(2)]
		g := PlayRandomly(GameOf(start, ""), rng.IntN(12), rng)
		twin := withOtherUnseenCards(g, rng)
		require.True(t, g.Position().View() == twin.Position().View())
		require.Equal(t, hintFor(g, 2000), hintFor(twin, 2000))
		if g.Position() != twin.Position() {
			differed++
		}
	})
	assert.Greater(t, differed, Scaled(100))
}

// withOtherUnseenCards replays a game from another deal that has shown the same cards. An unseen card has never moved.
func withOtherUnseenCards(g *solitaire.Game, rng *rand.Rand) *solitaire.Game {
	setup, view := SetupOf(g.Start()), g.Position().View()
	redealt := slices.ContainsFunc(g.Moves(), func(m solitaire.Move) bool { return m.To() == StockPile })
	for pile := range view.Sample(rng).Piles() {
		if pile.ID() != StockPile || !redealt {
			copy(setup[pile.ID()], slices.Collect(pile.Cards())[:pile.FaceDown()])
		}
	}
	twin := GameOf(Must(solitaire.NewPosition(view.Variant(), setup)), "")
	for _, m := range g.Moves() {
		Must(0, twin.Play(m))
	}
	return twin
}

func TestAHintGoesBackWhereThePlayerHasLeftTheWayOnBehind(t *testing.T) {
	// The only way to turn up a card needs the 9C, which the player has passed three times.
	start := klondikeBoard(Klondike{}, "Stock (seen): QC 9C JC\nFoundations: C-7 D-Q H-K S-K", "<KC> <KD> <TC> 8C")
	g := GameOf(start, strings.Repeat("s-w s-w s-w w-s ", 3)+"s-w s-w s-w")
	followHints(t, g, 0)
	assert.Equal(t, solitaire.Won, g.Position().Status())
}

func TestAHintSaysWhenABuiltInGameIsLost(t *testing.T) {
	for name, c := range map[string]struct {
		p            solitaire.Position
		lost, hasAny bool
	}{
		"won":                 {LuckierBoard("C-K D-K H-K S-K", ""), false, false},
		"winnable":            {LuckierBoard("C-K D-K H-Q S-T", "KS JS QS", "KH"), false, true},
		"no move":             {LuckierBoard("C-K D-K H-K S-J", "QS KS"), true, false},
		"a card can still go": {LuckierBoard("C-K D-K H-Q S-J", "QS KS", "KH"), true, true},
		"a fresh deal":        {Deal(Lincoln, 1), false, true},
	} {
		hint := hintFor(GameOf(c.p, ""), 0)
		assert.Equal(t, [2]bool{c.lost, c.hasAny}, [2]bool{hint.Lost, len(hint.Moves) > 0}, name)
	}
	assert.ErrorContains(t, ErrorOf(Coach(0).Hint(t.Context(), nil)), "no position")
	assert.ErrorContains(t, ErrorOf((*solitaire.ExpertBot)(nil).Hint(t.Context(), nil)), "the bot is nil")
	assert.ErrorIs(t, ErrorOf(Coach(0).Hint(&Countdown{Context: t.Context(), Left: 2}, GameOf(Deal(FreeCell{}, 1), ""))), context.Canceled)
}
