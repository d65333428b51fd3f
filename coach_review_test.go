package solitaire_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestReview(t *testing.T) {
	golf := lincolnBoard(lincoln, "JC", "5S", "6D 4H", "5C", "QD")
	for _, c := range []struct {
		name       string
		game       *solitaire.Game
		last, lost int
	}{
		{"a needless draw loses", gameOf(golf, "t1-w s-w t3-w"), 1, 2},
		{"a game that can still be won", gameOf(golf, "t1-w"), 1, -1},
		{"a game not yet begun", gameOf(golf, ""), 0, -1},
		{"a won game", gameOf(golf, "t1-w t2-w t1-w s-w t3-w"), 5, -1},
		{"a deal that was never winnable", gameOf(lincolnBoard(lincoln, "JC", "5S", "9D 4H"), "t1-w s-w"), -1, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			review := must(solitaire.Solver{}.Review(t.Context(), c.game))
			assert.Equal(t, []int{c.last, c.lost}, []int{review.LastWinnable, review.FirstLost})
			requireSound(t, c.game, review)
		})
	}
}

func requireSound(t require.TestingT, g *solitaire.Game, review solitaire.Review) {
	if review.LastWinnable >= 0 {
		requireWins(t, afterLine(g.Start(), g.Moves()[:review.LastWinnable]), review.Moves)
	} else {
		require.Empty(t, review.Moves)
	}
	if review.FirstLost >= 0 {
		require.Equal(t, solitaire.Unwinnable, solve(afterLine(g.Start(), g.Moves()[:review.FirstLost])).Verdict)
	}
}

func TestReviewIsAsNarrowAsSolvingEveryPosition(t *testing.T) {
	t.Parallel()
	brackets := 0
	forSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		start := []solitaire.Position{tightEndgame(rng), lincolnEndgame(lincoln, rng)}[rng.IntN(2)]
		g, solver := playRandomly(must(solitaire.NewGameFrom(start)), 25, rng), solitaire.Solver{MaxWork: 1 + rng.Int64N(60)}
		review := must(solver.Review(t.Context(), g))
		requireSound(t, g, review)
		for moves := range len(g.Moves()) + 1 {
			switch must(solver.Solve(t.Context(), afterLine(start, g.Moves()[:moves]))).Verdict {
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
	assert.Greater(t, brackets, scaled(25))
}

func TestReviewOfAMillionMoves(t *testing.T) {
	g := must(solitaire.NewGameFrom(luckierBoard("C-K D-Q H-Q S-T", "JS KD QS", "KS KH")))
	for range scaled(500_000) {
		must(0, g.Play(move("t1-t2")))
		must(0, g.Play(move("t2-t1")))
	}
	shuttles := len(g.Moves())
	must(0, g.Play(move("t2-f3")))
	must(0, g.Play(move("t1-t2")))
	assert.Equal(t, shuttles+2, must(solitaire.Solver{}.Review(t.Context(), g)).LastWinnable)

	g = must(solitaire.NewGameFrom(luckierBoard("C-K D-Q H-Q S-T", "KS JS KD QS", "KH")))
	for range shuttles / 2 {
		must(0, g.Play(move("t1-t2")))
		must(0, g.Play(move("t2-t1")))
	}
	must(0, g.Play(move("t2-f3")))
	review := must(solitaire.Solver{}.Review(t.Context(), g))
	assert.Equal(t, []int{shuttles, shuttles + 1}, []int{review.LastWinnable, review.FirstLost})
}

func TestACancelledReviewReturnsWhatItHas(t *testing.T) {
	g := playRandomly(must(solitaire.NewGame(lincoln, 1)), 200, seeded(1))
	var proved []bool
	for _, polls := range []int{0, 30} {
		review, err := solitaire.Solver{}.Review(&countdown{t.Context(), polls}, g)
		require.ErrorIs(t, err, context.Canceled)
		requireSound(t, g, review)
		proved = append(proved, review.LastWinnable >= 0 || review.FirstLost >= 0)
	}
	assert.Equal(t, []bool{false, true}, proved)
}
