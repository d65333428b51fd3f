package solitaire_test

import (
	"fmt"
	"testing"

	"github.com/solitaire/solitaire"
)

func forBothGames(b *testing.B, benchmark func(b *testing.B, v solitaire.Variant)) {
	for _, v := range []solitaire.Variant{luckier, lincoln} {
		b.Run(v.Name(), func(b *testing.B) {
			b.ReportAllocs()
			benchmark(b, v)
		})
	}
}

// BenchmarkRandomPlay times one move: listing the moves, picking one and playing it.
func BenchmarkRandomPlay(b *testing.B) {
	forBothGames(b, func(b *testing.B, v solitaire.Variant) {
		var starts []solitaire.Position
		for number := range uint64(1000) {
			starts = append(starts, deal(v, number))
		}
		moves, rng := make([]solitaire.Move, 0, 64), seeded(1)
		b.ResetTimer()
		for played, game := 0, 0; played < b.N; game++ {
			p := starts[game%len(starts)]
			for range 200 {
				if moves = p.AppendMoves(moves[:0]); len(moves) == 0 {
					break
				}
				p, _ = p.Play(moves[rng.IntN(len(moves))])
				played++
			}
		}
	})
}

func BenchmarkOperations(b *testing.B) {
	forBothGames(b, func(b *testing.B, v solitaire.Variant) {
		p, source := wander(deal(v, 1), 10, seeded(1)), seeded(1)
		view, board, space := p.View(), p.String(), must(solitaire.NewActionSpace(v))
		moves, mask := p.AppendMoves(make([]solitaire.Move, 0, 64)), make([]bool, space.Len())
		for _, op := range []struct {
			name string
			do   func()
		}{
			{"AppendMoves", func() { p.AppendMoves(moves[:0]) }},
			{"Play", func() { _, _ = p.Play(moves[0]) }},
			{"Status", func() { p.Status() }},
			{"Stalled", func() { p.Stalled() }},
			{"View", func() { view = p.View() }},
			{"Sample", func() { view.Sample(source) }},
			{"Key", func() { p.Key() }},
			{"AppendMask", func() { space.AppendMask(mask[:0], view) }},
			{"NewGame", func() { deal(v, 1) }},
			{"ParsePosition", func() { must(solitaire.ParsePosition(v, board)) }},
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
			must(solitaire.Solver{MaxWork: 500_000}.Solve(b.Context(), deal(v, number)))
		}
	})
}

// BenchmarkSimulate times one game of Lincoln Greens by the expert.
func BenchmarkSimulate(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprint("workers=", workers), func(b *testing.B) {
			must(solitaire.Runner{Workers: workers}.Simulate(b.Context(), lincoln, 1, uint64(b.N), newExpert))
		})
	}
}
