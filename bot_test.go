package solitaire_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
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
	forSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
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
		rng, bot := seeded(1), new(solitaire.ExpertBot)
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

func TestBotsInAFinishedGame(t *testing.T) {
	won := luckierBoard("C-K D-K H-K S-K", "").View()
	for _, bot := range []solitaire.Bot{newExpert(), solitaire.NewRandomBot(1), solitaire.NewGreedyBot(1)} {
		_, err := bot.Choose(t.Context(), won)
		assert.ErrorIs(t, err, solitaire.ErrGameOver)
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

func TestGreedyBotPlaysTheTallestColumn(t *testing.T) {
	p := lincolnBoard(lincoln, "2C", "5S", "4H", "9D 6D", "KC KC 9S")
	assert.Equal(t, move("t2-w"), must(solitaire.NewGreedyBot(1).Choose(t.Context(), p.View())))
}

func firstMoveBot() solitaire.Bot {
	return solitaire.BotFunc(func(_ context.Context, v solitaire.View) (solitaire.Move, error) { return v.AppendMoves(nil)[0], nil })
}

func TestRunnerTellsHowAGameEnded(t *testing.T) {
	resigner := solitaire.BotFunc(func(context.Context, solitaire.View) (solitaire.Move, error) {
		return solitaire.Move{}, solitaire.ErrResign
	})
	for want, c := range map[solitaire.Ending]struct {
		p     solitaire.Position
		bot   solitaire.Bot
		moves int
	}{
		solitaire.EndWon:       {lincolnBoard(lincoln, "2C", "5S", "4H"), firstMoveBot(), 1},
		solitaire.EndLost:      {lincolnBoard(lincoln, "2C", "5S", "9H"), firstMoveBot(), 1},
		solitaire.EndResigned:  {deal(lincoln, 1), resigner, 0},
		solitaire.EndStalled:   {luckierBoard("C-K D-T H-J S-Q", "JD KD QD", "QH KH", "KS"), solitaire.NewGreedyBot(1), 1},
		solitaire.EndMoveLimit: {luckierBoard("C-K D-T H-Q S-Q", "JD KD QD", "KH", "KS"), shuttler(), 50},
	} {
		g := must(solitaire.NewGameFrom(c.p))
		assert.Equal(t, want, must(solitaire.Runner{MaxMoves: 50}.Play(t.Context(), g, c.bot)))
		assert.Len(t, g.Moves(), c.moves, want)
	}
}

// shuttler moves a card between the first two piles for ever.
func shuttler() solitaire.Bot {
	m := move("t2-t1")
	return solitaire.BotFunc(func(context.Context, solitaire.View) (solitaire.Move, error) {
		m = solitaire.NewMove(m.To(), m.From())
		return m, nil
	})
}

func TestABadBotCannotHangOrCorruptAGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	release := make(chan struct{})
	defer close(release)
	for _, c := range []struct {
		want   string
		second func() (solitaire.Move, error)
	}{
		{"move 2: cards do not move", func() (solitaire.Move, error) { return move("t1-t2"), nil }},
		{"move 2: out of ideas", func() (solitaire.Move, error) { return move("s-w"), errors.New("out of ideas") }},
		{"move 2: panic: oops", func() (solitaire.Move, error) { panic("oops") }},
		{"move 2: the bot's goroutine exited", func() (solitaire.Move, error) { runtime.Goexit(); return move("s-w"), nil }},
		{"context canceled", func() (solitaire.Move, error) { cancel(); <-release; return move("s-w"), nil }},
	} {
		g := must(solitaire.NewGame(lincoln, 1))
		ending, err := solitaire.Runner{}.Play(ctx, g, solitaire.BotFunc(func(_ context.Context, v solitaire.View) (solitaire.Move, error) {
			if v.Pile(waste).Len() == 0 {
				return move("s-w"), nil
			}
			return c.second()
		}))
		assert.ErrorContains(t, err, c.want)
		assert.Zero(t, ending)
		assert.Equal(t, []solitaire.Move{move("s-w")}, g.Moves())
		assert.True(t, g.Position() == after(g.Start(), "s-w"))
	}
}

func TestSimulationsAddUpWhateverTheWorkers(t *testing.T) {
	newBot := func() solitaire.Bot { return solitaire.NewGreedyBot(1) }
	for _, v := range []solitaire.Variant{luckier, lincoln} {
		var seen []uint64
		one := solitaire.Runner{Workers: 1, MaxMoves: 190, Progress: func(t solitaire.Tally) { seen = append(seen, t.Games) }}
		many := solitaire.Runner{Workers: 5, MaxMoves: 190}
		whole := must(one.Simulate(t.Context(), v, 10, 40, newBot))
		assert.Equal(t, whole, must(many.Simulate(t.Context(), v, 10, 15, newBot)).Add(must(many.Simulate(t.Context(), v, 25, 25, newBot))))
		assert.Equal(t, uint64(40), whole.Won+whole.Lost+whole.Resigned+whole.Stalled+whole.MoveLimit)
		assert.True(t, len(seen) == 40 && slices.IsSorted(seen))
	}
}

func TestSimulationStopsWithAPartialTally(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	runner := solitaire.Runner{Workers: 1, Progress: func(t solitaire.Tally) {
		if t.Games == 3 {
			cancel()
		}
	}}
	tally, err := runner.Simulate(ctx, lincoln, 1, 1<<60, firstMoveBot)
	assert.Equal(t, context.Canceled, err)
	assert.Equal(t, uint64(3), tally.Games)
	_, err = solitaire.Runner{Workers: 4}.Simulate(t.Context(), lincoln, 7, 1<<60, shuttler)
	assert.ErrorContains(t, err, "deal 7: move 1:")
	_, err = solitaire.Runner{}.Simulate(t.Context(), brokenGolf{Fault: "deal panics"}, 7, 9, shuttler)
	assert.ErrorContains(t, err, "deal 7: panic: no cards")
}

func TestTallyFigures(t *testing.T) {
	tally := solitaire.Tally{Games: 100, Won: 81, TotalScore: 250}
	low, high := tally.Interval()
	assert.InDeltaSlice(t, []float64{0.81, 2.5, 0.7222, 0.8749}, []float64{tally.WinRate(), tally.MeanScore(), low, high}, 1e-4)
	low, high = solitaire.Tally{}.Interval()
	assert.Equal(t, []float64{0, 0, 0, 1}, []float64{solitaire.Tally{}.WinRate(), solitaire.Tally{}.MeanScore(), low, high})
}

func TestActionMasksMatchTheLegalMoves(t *testing.T) {
	for _, v := range append(solitaire.Variants(), FreeCell{}) {
		space := must(solitaire.NewActionSpace(v))
		for moves := range 60 {
			p := wander(deal(v, 1), 3*moves, seeded(1))
			var legal []solitaire.Move
			for i, allowed := range space.AppendMask(nil, p.View()) {
				m, _ := space.Move(solitaire.Action(i))
				if action, ok := space.Action(m); !ok || action != solitaire.Action(i) {
					t.Fatalf("action %d is %v, which is action %d", i, m, action)
				}
				if allowed {
					legal = append(legal, m)
				}
			}
			require.ElementsMatch(t, p.AppendMoves(nil), legal)
		}
		_, ok := space.Move(solitaire.Action(space.Len()))
		assert.False(t, ok)
		_, ok = space.Action(move("f1-t1"))
		assert.False(t, ok)
	}
}
