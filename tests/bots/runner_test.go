package bots_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func firstMoveBot() solitaire.Bot {
	return solitaire.BotFunc(func(_ context.Context, v solitaire.View) (solitaire.Move, error) { return v.AppendMoves(nil)[0], nil })
}

func TestRunnerTellsHowAGameEnded(t *testing.T) {
	for want, c := range map[solitaire.Ending]struct {
		p     solitaire.Position
		bot   solitaire.Bot
		moves int
	}{
		solitaire.EndWon:       {LincolnBoard(Lincoln, "2C", "5S", "4H"), firstMoveBot(), 1},
		solitaire.EndLost:      {LincolnBoard(Lincoln, "2C", "5S", "9H"), firstMoveBot(), 1},
		solitaire.EndResigned:  {Deal(Lincoln, 1), resigner(), 0},
		solitaire.EndStalled:   {LuckierBoard("C-K D-T H-J S-Q", "JD KD QD", "QH KH", "KS"), solitaire.NewGreedyBot(1), 1},
		solitaire.EndMoveLimit: {LuckierBoard("C-K D-T H-Q S-Q", "JD KD QD", "KH", "KS"), Shuttler(), 50},
	} {
		g := Must(solitaire.NewGameFrom(c.p))
		assert.Equal(t, want, Must(solitaire.Runner{MaxMoves: 50}.Play(t.Context(), g, c.bot)))
		assert.Len(t, g.Moves(), c.moves, want)
	}
}

func TestABadBotCannotHangOrCorruptAGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	release := make(chan struct{})
	defer close(release)
	for _, c := range []struct {
		want   string
		second func() (solitaire.Move, error)
	}{
		{"move 2: cards do not move", func() (solitaire.Move, error) { return Move("t1-t2"), nil }},
		{"move 2: out of ideas", func() (solitaire.Move, error) { return Move("s-w"), errors.New("out of ideas") }},
		{"move 2: panic: oops", func() (solitaire.Move, error) { panic("oops") }},
		{"move 2: the bot's goroutine exited", func() (solitaire.Move, error) { runtime.Goexit(); return Move("s-w"), nil }},
		{"context canceled", func() (solitaire.Move, error) { cancel(); <-release; return Move("s-w"), nil }},
	} {
		g := Must(solitaire.NewGame(Lincoln, 1))
		ending, err := solitaire.Runner{}.Play(ctx, g, solitaire.BotFunc(func(_ context.Context, v solitaire.View) (solitaire.Move, error) {
			if v.Pile(WastePile).Len() == 0 {
				return Move("s-w"), nil
			}
			return c.second()
		}))
		assert.ErrorContains(t, err, c.want)
		assert.Zero(t, ending)
		assert.Equal(t, []solitaire.Move{Move("s-w")}, g.Moves())
		assert.True(t, g.Position() == After(g.Start(), "s-w"))
	}
}

func TestSimulationsAddUpWhateverTheWorkers(t *testing.T) {
	newBot := func() solitaire.Bot { return solitaire.NewGreedyBot(1) }
	for _, v := range []solitaire.Variant{Luckier, Lincoln} {
		var seen []uint64
		one := solitaire.Runner{Workers: 1, MaxMoves: 190, Progress: func(t solitaire.Tally) { seen = append(seen, t.Games) }}
		many := solitaire.Runner{Workers: 5, MaxMoves: 190}
		whole := Must(one.Simulate(t.Context(), v, 10, 40, newBot))
		assert.Equal(t, whole, Must(many.Simulate(t.Context(), v, 10, 15, newBot)).Add(Must(many.Simulate(t.Context(), v, 25, 25, newBot))))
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
	tally, err := runner.Simulate(ctx, Lincoln, 1, 1<<60, firstMoveBot)
	assert.Equal(t, context.Canceled, err)
	assert.Equal(t, uint64(3), tally.Games)
	_, err = solitaire.Runner{Workers: 4}.Simulate(t.Context(), Lincoln, 7, 1<<60, Shuttler)
	assert.ErrorContains(t, err, "deal 7: move 1:")
	_, err = solitaire.Runner{}.Simulate(t.Context(), BrokenGolf{Fault: "deal panics"}, 7, 9, Shuttler)
	assert.ErrorContains(t, err, "deal 7: panic: no cards")
}

func TestTallyFigures(t *testing.T) {
	tally := solitaire.Tally{Games: 100, Won: 81, TotalScore: 250}
	low, high := tally.Interval()
	assert.InDeltaSlice(t, []float64{0.81, 2.5, 0.7222, 0.8749}, []float64{tally.WinRate(), tally.MeanScore(), low, high}, 1e-4)
	low, high = solitaire.Tally{}.Interval()
	assert.Equal(t, []float64{0, 0, 0, 1}, []float64{solitaire.Tally{}.WinRate(), solitaire.Tally{}.MeanScore(), low, high})
}

func TestEachGameOfASimulationIsCountedUnderItsOwnEnding(t *testing.T) {
	for _, c := range []struct {
		ending solitaire.Ending
		v      solitaire.Variant
		newBot func() solitaire.Bot
		want   solitaire.Tally
	}{
		{solitaire.EndWon, Lincoln, NewExpert, solitaire.Tally{Won: 1}},
		{solitaire.EndLost, Lincoln, func() solitaire.Bot { return solitaire.NewRandomBot(1) }, solitaire.Tally{Lost: 1}},
		{solitaire.EndResigned, Lincoln, resigner, solitaire.Tally{Resigned: 1}},
		{solitaire.EndStalled, Luckier, func() solitaire.Bot { return solitaire.NewRandomBot(1) }, solitaire.Tally{Stalled: 1}},
		{solitaire.EndMoveLimit, Luckier, firstMoveBot, solitaire.Tally{MoveLimit: 1}},
	} {
		t.Run(c.ending.String(), func(t *testing.T) {
			var endings []solitaire.Ending
			runner := solitaire.Runner{MaxMoves: 300, Finished: func(g *solitaire.Game, ending solitaire.Ending) {
				endings, c.want.Games, c.want.TotalScore = append(endings, ending), 1, int64(g.Position().Score())
			}}
			got := Must(runner.Simulate(t.Context(), c.v, 1, 1, c.newBot))
			assert.Equal(t, c.want, got)
			assert.Equal(t, []solitaire.Ending{c.ending}, endings)
		})
	}
}

func TestFinishedGetsEachDealOnceWhateverTheWorkers(t *testing.T) {
	played := func(workers int) map[uint64][]solitaire.Move {
		games := map[uint64][]solitaire.Move{} // with no lock, so the race detector would see a call from a worker
		runner := solitaire.Runner{Workers: workers, Finished: func(g *solitaire.Game, _ solitaire.Ending) {
			number, _ := g.DealNumber()
			games[number] = append(games[number], g.Moves()...)
		}}
		Must(runner.Simulate(t.Context(), Lincoln, 5, 30, firstMoveBot))
		return games
	}
	assert.Len(t, played(1), 30)
	assert.Equal(t, played(1), played(4))
}

func resigner() solitaire.Bot {
	return solitaire.BotFunc(func(context.Context, solitaire.View) (solitaire.Move, error) {
		return solitaire.Move{}, solitaire.ErrResign
	})
}

func TestACancelledSimulationStartsNoMoreGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	bots := 0
	_, err := solitaire.Runner{Workers: 1000}.Simulate(ctx, Lincoln, 1, 1000, func() solitaire.Bot {
		cancel()
		bots++
		return firstMoveBot()
	})
	assert.Equal(t, context.Canceled, err)
	assert.Equal(t, 1, bots)
}
