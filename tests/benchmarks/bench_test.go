package benchmarks_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
)

func forBothGames(b *testing.B, benchmark func(b *testing.B, v solitaire.Variant)) {
	forGames(b, []solitaire.Variant{Luckier, Lincoln}, benchmark)
}

func forGames(b *testing.B, games []solitaire.Variant, benchmark func(b *testing.B, v solitaire.Variant)) {
	for _, v := range games {
		b.Run(v.Name(), func(b *testing.B) {
			b.ReportAllocs()
			benchmark(b, v)
		})
	}
}

func outsideGames() []solitaire.Variant {
	return []solitaire.Variant{
		Klondike{}, Klondike{DrawThree: true}, FreeCell{}, Yukon, Spider{Suits: 1}, Spider{Suits: 2}, Spider{Suits: 4}, LincolnWithUndo{},
	}
}

// BenchmarkRandomPlay times one move: listing the moves, picking one and playing it.
func BenchmarkRandomPlay(b *testing.B) {
	forGames(b, []solitaire.Variant{Luckier, Lincoln, Klondike{}}, func(b *testing.B, v solitaire.Variant) {
		var starts []solitaire.Position
		for number := range uint64(1000) {
			starts = append(starts, Deal(v, number))
		}
		moves, rng := make([]solitaire.Move, 0, 64), Seeded(1)
		b.ResetTimer()
		for played, game := 0, 0; played < b.N; game++ {
			p := starts[game%len(starts)]
			for range 200 {
				moves = p.AppendMoves(moves[:0])
				if len(moves) == 0 {
					break
				}
				p, _ = p.Play(moves[rng.IntN(len(moves))])
				played++
			}
		}
	})
}

func BenchmarkOperations(b *testing.B) {
	forGames(b, []solitaire.Variant{Luckier, Lincoln, Klondike{}}, func(b *testing.B, v solitaire.Variant) {
		p, source := Wander(Deal(v, 1), 10, Seeded(1)), Seeded(1)
		view, board, space := p.View(), p.String(), Must(solitaire.NewActionSpace(v))
		moves, mask := p.AppendMoves(make([]solitaire.Move, 0, 64)), make([]bool, space.Len())
		observations := Must(solitaire.NewObservationSpace(v))
		vector := make([]float32, observations.Len())
		for _, op := range []struct {
			name string
			do   func()
		}{
			{"AppendMoves", func() { p.AppendMoves(moves[:0]) }},
			{"Play", func() { _, _ = p.Play(moves[0]) }},
			{"Status", func() { p.Status() }},
			{"Stalled", func() { p.Stalled() }},
			{"Deadlock", func() { view.Deadlock() }},
			{"View", func() { view = p.View() }},
			{"Sample", func() { view.Sample(source) }},
			{"Key", func() { p.Key() }},
			{"ViewKey", func() { view.Key() }},
			{"AppendView", func() { observations.AppendView(vector[:0], view) }},
			{"AppendMask", func() { space.AppendMask(mask[:0], view) }},
			{"NewGame", func() { Deal(v, 1) }},
			{"ParsePosition", func() { Must(solitaire.ParsePosition(v, board)) }},
		} {
			b.Run(op.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					op.do()
				}
			})
		}
	})
}

func BenchmarkSolve(b *testing.B) {
	forBothGames(b, func(b *testing.B, v solitaire.Variant) {
		for number := uint64(1); b.Loop(); number++ {
			Must(solitaire.Solver{MaxWork: 500_000}.Solve(b.Context(), Deal(v, number)))
		}
	})
}

// BenchmarkSimulate times one game of Lincoln Greens by the expert.
func BenchmarkSimulate(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprint("workers=", workers), func(b *testing.B) {
			Must(solitaire.Runner{Workers: workers}.Simulate(b.Context(), Lincoln, 1, uint64(b.N), NewExpert))
		})
	}
}

// BenchmarkSolveOutside counts the deals that the general solver decides in 50,000 states.
func BenchmarkSolveOutside(b *testing.B) {
	forGames(b, outsideGames(), func(b *testing.B, v solitaire.Variant) {
		var counts [solitaire.Unwinnable + 1]float64
		for number := uint64(1); b.Loop(); number++ {
			counts[Must(solitaire.Solver{MaxWork: 50_000}.Solve(b.Context(), Deal(v, number))).Verdict]++
		}
		b.ReportMetric(counts[solitaire.Winnable], "won")
		b.ReportMetric(counts[solitaire.Unwinnable], "lost")
	})
}

// BenchmarkRunner times a move of the greedy bot in a game that is slow to tell stalled, with and without a Runner.
func BenchmarkRunner(b *testing.B) {
	const moves = 1000
	v := Patience{Title: "Refillable", Decks: 1, Ranks: 13, Piles: 13, Dealt: [13]int(slices.Repeat([]int{4}, 13)), Build: AnySuit}
	for name, play := range map[string]func(*solitaire.Game, solitaire.Bot){
		"Runner": func(g *solitaire.Game, bot solitaire.Bot) {
			Must(solitaire.Runner{MaxMoves: moves}.Play(b.Context(), g, bot))
		},
		"bare loop": func(g *solitaire.Game, bot solitaire.Bot) {
			for i := 0; i < moves && g.Position().Status() == solitaire.Playing; i++ {
				Must(0, g.Play(Must(bot.Choose(b.Context(), g.Position().View()))))
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			played := 0
			for number := uint64(1); b.Loop(); number++ {
				g := Must(solitaire.NewGame(v, number))
				play(g, solitaire.NewGreedyBot(1))
				played += len(g.Moves())
			}
			b.ReportMetric(float64(b.Elapsed())/float64(played), "ns/move")
		})
	}
}

// BenchmarkHints plays deals by following hints, each from a new bot with the defaults.
func BenchmarkHints(b *testing.B) {
	forGames(b, append([]solitaire.Variant{Luckier, Lincoln}, outsideGames()...), func(b *testing.B, v solitaire.Variant) {
		var slowest time.Duration
		var won, hints float64
		for number := uint64(1); b.Loop(); number++ {
			g := Must(solitaire.NewGame(v, number))
			for ; ; hints++ {
				start := time.Now()
				hint := Must(new(solitaire.ExpertBot).Hint(b.Context(), g))
				slowest = max(slowest, time.Since(start))
				if len(hint.Moves) == 0 {
					break
				}
				Must(0, g.Play(hint.Moves[0]))
			}
			if g.Position().Status() == solitaire.Won {
				won++
			}
		}
		b.ReportMetric(won, "won")
		b.ReportMetric(b.Elapsed().Seconds()*1000/max(hints, 1), "mean-ms")
		b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	})
}

// BenchmarkMicrosoftDeals counts the FreeCell deals, from Microsoft's first, that the expert wins.
func BenchmarkMicrosoftDeals(b *testing.B) {
	var won float64
	for number := uint32(1); b.Loop(); number++ {
		g := Must(solitaire.NewGameFrom(Microsoft(number)))
		if Must(solitaire.Runner{}.Play(b.Context(), g, new(solitaire.ExpertBot))) == solitaire.EndWon {
			won++
		}
	}
	b.ReportMetric(won, "won")
}

// BenchmarkRatedDeal picks deals of each grade in turn, from far-apart numbers.
func BenchmarkRatedDeal(b *testing.B) {
	forBothGames(b, func(b *testing.B, v solitaire.Variant) {
		var slowest time.Duration
		for i := uint64(0); b.Loop(); i++ {
			start := time.Now()
			Must(solitaire.Solver{}.RatedDeal(b.Context(), v, i<<20, solitaire.Easy+solitaire.Difficulty(i%3)))
			slowest = max(slowest, time.Since(start))
		}
		b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	})
}

// BenchmarkRate grades deals, and counts each grade's share of the winnable ones.
func BenchmarkRate(b *testing.B) {
	forBothGames(b, func(b *testing.B, v solitaire.Variant) {
		var counts [solitaire.Hard + 1]float64
		for number := uint64(1); b.Loop(); number++ {
			counts[Must(solitaire.Solver{MaxWork: 500_000}.Rate(b.Context(), Deal(v, number)))]++
		}
		for d := solitaire.Easy; d <= solitaire.Hard; d++ {
			b.ReportMetric(100*counts[d]/max(float64(b.N)-counts[0], 1), "%"+d.String())
		}
	})
}

// BenchmarkReview reviews winnable deals that a careless player lost, and counts those whose losing move it names.
func BenchmarkReview(b *testing.B) {
	forBothGames(b, func(b *testing.B, v solitaire.Variant) {
		var number uint64
		var named float64
		for b.Loop() {
			var g *solitaire.Game
			for g == nil || g.Position().Status() == solitaire.Won {
				number = Must(solitaire.Solver{}.WinnableDeal(b.Context(), v, number+1))
				g = carelessGame(v, number, 0.15, Seeded(number))
			}
			if review := Must(solitaire.Solver{}.Review(b.Context(), g)); review.FirstLost == review.LastWinnable+1 {
				named++
			}
		}
		b.ReportMetric(100*named/float64(b.N), "%named")
	})
}

// carelessGame plays at random. It draws when it must, and otherwise with the given chance.
func carelessGame(v solitaire.Variant, number uint64, needlessDraws float64, rng *rand.Rand) *solitaire.Game {
	g := Must(solitaire.NewGame(v, number))
	for g.Position().Status() == solitaire.Playing && !g.Position().Stalled() {
		moves := g.Position().AppendMoves(nil)
		if last := len(moves) - 1; last > 0 && moves[last].From() == StockPile {
			if rng.Float64() < needlessDraws {
				moves = moves[last:]
			} else {
				moves = moves[:last]
			}
		}
		Must(0, g.Play(moves[rng.IntN(len(moves))]))
	}
	return g
}
