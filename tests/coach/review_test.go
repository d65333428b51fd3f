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

func TestReviewIsAsNarrowAsSolvingEveryPosition(t *testing.T) {
	t.Parallel()
	brackets := 0
	ForSeeds(t, 250, func(t *rapid.T, rng *rand.Rand) {
		start := []solitaire.Position{TightEndgame(rng), LincolnEndgame(Lincoln, rng)}[rng.IntN(2)]
		g, solver := PlayRandomly(Must(solitaire.NewGameFrom(start)), 25, rng), solitaire.Solver{MaxWork: 1 + rng.Int64N(60)}
		review := Must(solver.Review(t.Context(), g))
		requireSound(t, g, review)
		for moves := range len(g.Moves()) + 1 {
			switch Must(solver.Solve(t.Context(), AfterLine(start, g.Moves()[:moves]))).Verdict {
			case solitaire.Winnable:
				require.GreaterOrEqual(t, review.LastWinnable, moves)
			case solitaire.Unwinnable:
				require.True(t, 0 <= review.FirstLost && review.FirstLost <= moves)
			}
		}
		if review.FirstLost > review.LastWinnable+1 {
			brackets++
		}
	})
	assert.Greater(t, brackets, Scaled(12))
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
