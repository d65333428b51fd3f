package solitaire_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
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
		solitaire.EndWon:       {lincolnBoard(lincoln, "2C", "5S", "4H"), firstMoveBot(), 1},
		solitaire.EndLost:      {lincolnBoard(lincoln, "2C", "5S", "9H"), firstMoveBot(), 1},
		solitaire.EndResigned:  {deal(lincoln, 1), resigner(), 0},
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

func TestEachGameOfASimulationIsCountedUnderItsOwnEnding(t *testing.T) {
	for _, c := range []struct {
		ending solitaire.Ending
		v      solitaire.Variant
		newBot func() solitaire.Bot
		want   solitaire.Tally
	}{
		{solitaire.EndWon, lincoln, newExpert, solitaire.Tally{Won: 1}},
		{solitaire.EndLost, lincoln, func() solitaire.Bot { return solitaire.NewRandomBot(1) }, solitaire.Tally{Lost: 1}},
		{solitaire.EndResigned, lincoln, resigner, solitaire.Tally{Resigned: 1}},
		{solitaire.EndStalled, luckier, func() solitaire.Bot { return solitaire.NewRandomBot(1) }, solitaire.Tally{Stalled: 1}},
		{solitaire.EndMoveLimit, luckier, firstMoveBot, solitaire.Tally{MoveLimit: 1}},
	} {
		t.Run(c.ending.String(), func(t *testing.T) {
			var endings []solitaire.Ending
			runner := solitaire.Runner{MaxMoves: 300, Finished: func(g *solitaire.Game, ending solitaire.Ending) {
				endings, c.want.Games, c.want.TotalScore = append(endings, ending), 1, int64(g.Position().Score())
			}}
			got := must(runner.Simulate(t.Context(), c.v, 1, 1, c.newBot))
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
		must(runner.Simulate(t.Context(), lincoln, 5, 30, firstMoveBot))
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
	_, err := solitaire.Runner{Workers: 1000}.Simulate(ctx, lincoln, 1, 1000, func() solitaire.Bot {
		cancel()
		bots++
		return firstMoveBot()
	})
	assert.Equal(t, context.Canceled, err)
	assert.Equal(t, 1, bots)
}
