package coach_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestReview(t *testing.T) {
	golf := LincolnBoard(Lincoln, "JC", "5S", "6D 4H", "5C", "QD")
	for _, c := range []struct {
		name       string
		game       *solitaire.Game
		last, lost int
	}{
		{"a needless draw loses", GameOf(golf, "t1-w s-w t3-w"), 1, 2},
		{"a game that can still be won", GameOf(golf, "t1-w"), 1, -1},
		{"a game not yet begun", GameOf(golf, ""), 0, -1},
		{"a won game", GameOf(golf, "t1-w t2-w t1-w s-w t3-w"), 5, -1},
		{"a deal that was never winnable", GameOf(LincolnBoard(Lincoln, "JC", "5S", "9D 4H"), "t1-w s-w"), -1, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			review := Must(solitaire.Solver{}.Review(t.Context(), c.game))
			assert.Equal(t, []int{c.last, c.lost}, []int{review.LastWinnable, review.FirstLost})
			requireSound(t, c.game, review)
		})
	}
}

func requireSound(t require.TestingT, g *solitaire.Game, review solitaire.Review) {
	if review.LastWinnable >= 0 {
		RequireWins(t, AfterLine(g.Start(), g.Moves()[:review.LastWinnable]), review.Moves)
	} else {
		require.Empty(t, review.Moves)
	}
	if review.FirstLost >= 0 {
		require.Equal(t, solitaire.Unwinnable, Solved(AfterLine(g.Start(), g.Moves()[:review.FirstLost])).Verdict)
	}
}

func TestReviewIsSoundWithAnyWorkAndExactWithEnough(t *testing.T) {
	t.Parallel()
	brackets := 0
	ForSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		start := []solitaire.Position{TightEndgame(rng), LincolnEndgame(Lincoln, rng)}[rng.IntN(2)]
		g := PlayRandomly(Must(solitaire.NewGameFrom(start)), 25, rng)
		rough, exact := Must(solitaire.Solver{MaxWork: 1 + rng.Int64N(200)}.Review(t.Context(), g)), Must(solitaire.Solver{}.Review(t.Context(), g))
		requireSound(t, g, rough)
		requireSound(t, g, exact)
		require.True(t, exact.FirstLost == exact.LastWinnable+1 || exact.LastWinnable == g.Len())
		if rough.FirstLost > rough.LastWinnable+1 {
			brackets++
		}
	})
	assert.Greater(t, brackets, Scaled(25))
}

// Each state of a search lists its moves at most once.
func TestMaxWorkBoundsTheWholeReview(t *testing.T) {
	v := countedLuckier{listings: new(int)}
	g := PlayRandomly(Must(solitaire.NewGame(v, HardLuckierDeal)), 40, Seeded(1))
	*v.listings = 0
	review := Must(solitaire.Solver{MaxWork: 2000}.Review(t.Context(), g))
	assert.NotEqual(t, review.LastWinnable+1, review.FirstLost, "it must run out of work")
	assert.Less(t, *v.listings, 2000+g.Len())
}

type countedLuckier struct {
	PlainLuckier
	listings *int
}

func (v countedLuckier) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	*v.listings++
	return v.PlainLuckier.AppendMoves(dst, t)
}

func TestReviewOfAMillionMoves(t *testing.T) {
	g := Must(solitaire.NewGameFrom(LuckierBoard("C-K D-Q H-Q S-T", "JS KD QS", "KS KH")))
	for range Scaled(500_000) {
		Must(0, g.Play(Move("t1-t2")))
		Must(0, g.Play(Move("t2-t1")))
	}
	shuttles := len(g.Moves())
	Must(0, g.Play(Move("t2-f3")))
	Must(0, g.Play(Move("t1-t2")))
	assert.Equal(t, shuttles+2, Must(solitaire.Solver{}.Review(t.Context(), g)).LastWinnable)

	g = Must(solitaire.NewGameFrom(LuckierBoard("C-K D-Q H-Q S-T", "KS JS KD QS", "KH")))
	for range shuttles / 2 {
		Must(0, g.Play(Move("t1-t2")))
		Must(0, g.Play(Move("t2-t1")))
	}
	Must(0, g.Play(Move("t2-f3")))
	review := Must(solitaire.Solver{}.Review(t.Context(), g))
	assert.Equal(t, []int{shuttles, shuttles + 1}, []int{review.LastWinnable, review.FirstLost})
}

func TestACancelledReviewReturnsWhatItHas(t *testing.T) {
	g := PlayRandomly(Must(solitaire.NewGame(Lincoln, 1)), 200, Seeded(1))
	var proved []bool
	for _, polls := range []int{0, 30} {
		review, err := solitaire.Solver{}.Review(&Countdown{Context: t.Context(), Left: polls}, g)
		require.ErrorIs(t, err, context.Canceled)
		requireSound(t, g, review)
		proved = append(proved, review.LastWinnable >= 0 || review.FirstLost >= 0)
	}
	assert.Equal(t, []bool{false, true}, proved)
}
