package bots_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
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
		p = Must(p.Play(Must(m, err)))
	}
	return p
}

func TestExpertWinsWhatCanBeWonInLuckierAndResignsOnlyWhenStalled(t *testing.T) {
	t.Parallel()
	resigned := 0
	ForSeeds(t, 40, func(t *rapid.T, rng *rand.Rand) {
		p := TightEndgame(rng)
		if rng.IntN(2) == 0 {
			p = Deal(Luckier, rng.Uint64N(200))
		}
		end := follow(t, solitaire.NewExpertBot(1), p)
		require.Equal(t, Solved(p).Verdict == solitaire.Winnable, end.Status() == solitaire.Won, "\n%v", p)
		if end.Status() == solitaire.Playing {
			require.True(t, end.Stalled(), "\n%v", end)
			resigned++
		}
	})
	assert.Positive(t, resigned)
	lost := LuckierBoard("C-K D-K H-9 S-J", "QS KS", "KH TH JH", "QH")
	assert.Equal(t, 50, follow(t, solitaire.NewExpertBot(1), lost).Score(), "it clears the hearts")
}

func TestExpertPlaysOutsideVariants(t *testing.T) {
	t.Parallel()
	assert.NotEqual(t, solitaire.Playing, follow(t, NewExpert(), Deal(Golf{}, 1)).Status())
	assert.Equal(t, solitaire.Won, follow(t, NewExpert(), Deal(FreeCell{}, 2)).Status())
	ForSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
		end := follow(t, NewExpert(), Under(PlainLuckier{}, LuckierEndgame(12, rng)))
		require.True(t, end.Status() != solitaire.Playing || end.Stalled(), "\n%v", end)
	})
}

func TestExpertAnswersAfterBeingIgnoredOrUndone(t *testing.T) {
	t.Parallel()
	for _, v := range []solitaire.Variant{Luckier, Lincoln, Strict, Golf{}} {
		rng, bot := Seeded(1), &solitaire.ExpertBot{MaxWork: 5000}
		g := Must(solitaire.NewGame(v, Must(solitaire.Solver{}.WinnableDeal(t.Context(), Luckier, 1))))
		for range Scaled(200) {
			if g.Position().Status() != solitaire.Playing || g.Position().Stalled() {
				g.Restart()
			}
			hint := Must(bot.Choose(t.Context(), g.Position().View()))
			require.Contains(t, g.Position().AppendMoves(nil), hint)
			require.Equal(t, hint, Must(bot.Choose(t.Context(), g.Position().View())))
			if n := rng.IntN(5); n == 0 {
				PlayRandomly(g, 1, rng)
			} else if n > 1 || g.Undo() != nil {
				Must(0, g.Play(hint))
			}
		}
	}
}

func TestExpertHonoursCancellation(t *testing.T) {
	late := LincolnBoard(Lincoln, "2C 9H KD 4S 7C JH 3D 8S", "5S", "9D 4H", "QC 6D", "KS 5D 5C", "2H 7D", "AS 3C")
	for _, p := range []solitaire.Position{Deal(Luckier, HardLuckierDeal), late, Deal(PlainLuckier{}, HardLuckierDeal)} {
		bot := NewExpert()
		_, err := bot.Choose(&Countdown{Context: t.Context(), Left: 1}, p.View())
		assert.ErrorIs(t, err, context.Canceled)
	}
}

// countingLuckier counts the positions whose moves are asked for.
type countingLuckier struct {
	PlainLuckier
	Listed *int
}

func (c countingLuckier) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	*c.Listed++
	return c.PlainLuckier.AppendMoves(dst, t)
}

func TestMaxWorkBoundsAHint(t *testing.T) {
	for _, v := range []solitaire.Variant{Luckier, Lincoln, Golf{}} {
		t.Run(v.Name(), func(t *testing.T) {
			end := follow(t, &solitaire.ExpertBot{MaxWork: 1}, Deal(v, HardLuckierDeal))
			assert.True(t, end.Status() != solitaire.Playing || end.Stalled())
		})
	}
	t.Run("in states", func(t *testing.T) {
		listed := 0
		Must((&solitaire.ExpertBot{MaxWork: 50}).Choose(t.Context(), Deal(countingLuckier{Listed: &listed}, HardLuckierDeal).View()))
		assert.LessOrEqual(t, listed, 2*50+1)
	})
	t.Run("unless it is negative", func(t *testing.T) {
		_, err := (&solitaire.ExpertBot{MaxWork: -1}).Choose(t.Context(), Deal(Luckier, 1).View())
		assert.ErrorContains(t, err, "negative")
	})
}

func TestWeighingGuessesBeatsGreedAtGolf(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	wins := func(newBot func() solitaire.Bot) uint64 {
		return Must(solitaire.Runner{}.Simulate(t.Context(), Golf{Wrap: true}, 1, uint64(Scale(20)), newBot)).Won
	}
	assert.Greater(t, wins(NewExpert), 3*wins(func() solitaire.Bot { return solitaire.NewGreedyBot(1) })/2)
}

func TestAPlanIsWhatChooseWillSayUpToTheFirstNewCard(t *testing.T) {
	t.Parallel()
	for _, v := range []solitaire.Variant{Luckier, Lincoln, Golf{}} {
		p, bot := Deal(v, 4), &solitaire.ExpertBot{MaxWork: 5000}
		for plans := 0; plans < 10 && p.Status() == solitaire.Playing && !p.Stalled(); plans++ {
			unseen := len(p.View().AppendUnseen(nil))
			for _, m := range Must(bot.Plan(t.Context(), p.View())) {
				require.Len(t, p.View().AppendUnseen(nil), unseen, "the plan goes past a new card")
				require.Equal(t, m, Must(bot.Choose(t.Context(), p.View())))
				p = Must(p.Play(m))
			}
		}
	}
	start, bot := Deal(Luckier, 4), solitaire.NewExpertBot(1)
	plan := Must(bot.Plan(t.Context(), start.View()))
	RequireWins(t, start, plan)
	assert.Equal(t, plan[5:], Must(bot.Plan(t.Context(), AfterLine(start, plan[:5]).View())))
	assert.ErrorIs(t, ErrorOf(bot.Plan(t.Context(), AfterLine(start, plan).View())), solitaire.ErrGameOver)
}
