package solitaire_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// follow plays a bot's moves until it resigns or the game ends, and fails if a position comes twice.
func follow(t require.TestingT, bot solitaire.Bot, p solitaire.Position) solitaire.Position {
	for seen := map[solitaire.Position]bool{}; p.Status() == solitaire.Playing; {
		require.False(t, seen[p], "repeated\n%v", p)
		seen[p] = true
		m, err := bot.Choose(context.Background(), p.View())
		if errors.Is(err, solitaire.ErrResign) {
			break
		}
		p = must(p.Play(must(m, err)))
	}
	return p
}

func TestExpertWinsWhatCanBeWonInLuckierAndResignsOnlyWhenStalled(t *testing.T) {
	t.Parallel()
	resigned := 0
	forSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
		p := tightEndgame(rng)
		if rng.IntN(2) == 0 {
			p = deal(luckier, rng.Uint64N(200))
		}
		end := follow(t, solitaire.NewExpertBot(1), p)
		require.Equal(t, solve(p).Verdict == solitaire.Winnable, end.Status() == solitaire.Won, "\n%v", p)
		if end.Status() == solitaire.Playing {
			require.True(t, end.Stalled(), "\n%v", end)
			resigned++
		}
	})
	assert.Positive(t, resigned)
	lost := luckierBoard("C-K D-K H-9 S-J", "QS KS", "KH TH JH", "QH")
	assert.Equal(t, 50, follow(t, solitaire.NewExpertBot(1), lost).Score(), "it clears the hearts")
}

func TestExpertWinsLincolnGreens(t *testing.T) {
	t.Parallel()
	for _, v := range []solitaire.Variant{lincoln, strict} {
		games := uint64(scaled(20))
		tally := must(solitaire.Runner{}.Simulate(t.Context(), v, 1, games, newExpert))
		assert.GreaterOrEqual(t, tally.Won, games-1)
		assert.Zero(t, tally.Resigned)
		forSeeds(t, 200, func(t *rapid.T, rng *rand.Rand) {
			require.NotEqual(t, solitaire.Playing, follow(t, newExpert(), lincolnEndgame(v, rng)).Status())
		})
	}
}

func TestExpertFindsAWinningRunAmongVeryMany(t *testing.T) {
	p := lincolnBoard(lincoln, "", "KH", "AD", "3D", "3S", "2D 2D AH", "AS 4C QS", "4H AC", "2H 2S", "3H", "2C KC", "3S 2S", "2C AH", "3C")
	assert.Equal(t, solitaire.Won, follow(t, newExpert(), p).Status())
}

func newExpert() solitaire.Bot { return solitaire.NewExpertBot(1) }

func TestExpertPlaysOutsideVariants(t *testing.T) {
	t.Parallel()
	assert.NotEqual(t, solitaire.Playing, follow(t, newExpert(), deal(Golf{}, 1)).Status())
	assert.Equal(t, solitaire.Won, follow(t, newExpert(), deal(FreeCell{}, 2)).Status())
	forSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
		end := follow(t, newExpert(), under(plainLuckier{}, luckierEndgame(12, rng)))
		require.True(t, end.Status() != solitaire.Playing || end.Stalled(), "\n%v", end)
	})
}

func TestExpertAnswersAfterBeingIgnoredOrUndone(t *testing.T) {
	t.Parallel()
	for _, v := range []solitaire.Variant{luckier, lincoln, strict, Golf{}} {
		rng, bot := seeded(1), &solitaire.ExpertBot{MaxWork: 5000}
		g := must(solitaire.NewGame(v, must(solitaire.Solver{}.WinnableDeal(t.Context(), luckier, 1))))
		for range scaled(200) {
			if g.Position().Status() != solitaire.Playing || g.Position().Stalled() {
				g.Restart()
			}
			hint := must(bot.Choose(t.Context(), g.Position().View()))
			require.Contains(t, g.Position().AppendMoves(nil), hint)
			require.Equal(t, hint, must(bot.Choose(t.Context(), g.Position().View())))
			if n := rng.IntN(5); n == 0 {
				playRandomly(g, 1, rng)
			} else if n > 1 || g.Undo() != nil {
				must(0, g.Play(hint))
			}
		}
	}
}

func TestExpertHonoursCancellation(t *testing.T) {
	late := lincolnBoard(lincoln, "2C 9H KD 4S 7C JH 3D 8S", "5S", "9D 4H", "QC 6D", "KS 5D 5C", "2H 7D", "AS 3C")
	for _, p := range []solitaire.Position{deal(luckier, hardLuckierDeal), late, deal(plainLuckier{}, hardLuckierDeal)} {
		bot := newExpert()
		_, err := bot.Choose(&countdown{t.Context(), 1}, p.View())
		assert.ErrorIs(t, err, context.Canceled)
	}
}

// countingLuckier counts the positions whose moves are asked for.
type countingLuckier struct {
	plainLuckier
	Listed *int
}

func (c countingLuckier) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	*c.Listed++
	return c.plainLuckier.AppendMoves(dst, t)
}

func TestMaxWorkBoundsAHint(t *testing.T) {
	for _, v := range []solitaire.Variant{luckier, lincoln, Golf{}} {
		t.Run(v.Name(), func(t *testing.T) {
			end := follow(t, &solitaire.ExpertBot{MaxWork: 1}, deal(v, hardLuckierDeal))
			assert.True(t, end.Status() != solitaire.Playing || end.Stalled())
		})
	}
	t.Run("in states", func(t *testing.T) {
		listed := 0
		must((&solitaire.ExpertBot{MaxWork: 50}).Choose(t.Context(), deal(countingLuckier{Listed: &listed}, hardLuckierDeal).View()))
		assert.LessOrEqual(t, listed, 2*50+1)
	})
	t.Run("unless it is negative", func(t *testing.T) {
		_, err := (&solitaire.ExpertBot{MaxWork: -1}).Choose(t.Context(), deal(luckier, 1).View())
		assert.ErrorContains(t, err, "negative")
	})
}

func TestWeighingGuessesBeatsGreedAtGolf(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	wins := func(newBot func() solitaire.Bot) uint64 {
		return must(solitaire.Runner{}.Simulate(t.Context(), Golf{Wrap: true}, 1, 30, newBot)).Won
	}
	assert.Greater(t, wins(newExpert), 3*wins(func() solitaire.Bot { return solitaire.NewGreedyBot(1) })/2)
}

func TestAPlanIsWhatChooseWillSayUpToTheFirstNewCard(t *testing.T) {
	t.Parallel()
	for _, v := range []solitaire.Variant{luckier, lincoln, Golf{}} {
		p, bot := deal(v, 4), &solitaire.ExpertBot{MaxWork: 5000}
		for plans := 0; plans < 10 && p.Status() == solitaire.Playing && !p.Stalled(); plans++ {
			unseen := len(p.View().AppendUnseen(nil))
			for _, m := range must(bot.Plan(t.Context(), p.View())) {
				require.Len(t, p.View().AppendUnseen(nil), unseen, "the plan goes past a new card")
				require.Equal(t, m, must(bot.Choose(t.Context(), p.View())))
				p = must(p.Play(m))
			}
		}
	}
	start, bot := deal(luckier, 4), solitaire.NewExpertBot(1)
	plan := must(bot.Plan(t.Context(), start.View()))
	requireWins(t, start, plan)
	assert.Equal(t, plan[5:], must(bot.Plan(t.Context(), afterLine(start, plan[:5]).View())))
	assert.ErrorIs(t, errorOf(bot.Plan(t.Context(), afterLine(start, plan).View())), solitaire.ErrGameOver)
}
