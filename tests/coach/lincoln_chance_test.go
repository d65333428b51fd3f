package coach_test

import (
	"context"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// carelessPosition is from the last two thirds of such a game, in either form of Lincoln Greens.
func carelessPosition(number uint64) solitaire.Position {
	g := RandomLincolnGame([]solitaire.Variant{Lincoln, Lincoln, Lincoln, Strict}[number%4], number, int(number%3)*7)
	moves := g.Moves()
	return AfterLine(g.Start(), moves[:len(moves)-1-Seeded(^number).IntN(len(moves)*2/3)])
}

func TestAProvedChanceHoldsInEveryOrderOfTheStock(t *testing.T) {
	t.Parallel()
	proofs := map[float64]int{}
	ForSeeds(t, 600, func(t *rapid.T, rng *rand.Rand) {
		view := LincolnEndgame([]solitaire.Variant{Lincoln, Strict}[rng.IntN(2)], rng).View()
		chance := Must(Coach(1+rng.Int64N(5000)).Chance(context.Background(), view))
		if verdict, proved := map[float64]solitaire.Verdict{0: solitaire.Unwinnable, 1: solitaire.Winnable}[chance]; proved {
			proofs[chance]++
			for range 8 {
				require.Equal(t, verdict, Solved(view.Sample(rng)).Verdict, "%v", view)
			}
		}
	})
	assert.Greater(t, min(proofs[0], proofs[1]), Scaled(5))
}

// With -v and -scale=120, this prints the table in docs/bots.md.
func TestChancesComeTrue(t *testing.T) {
	t.Parallel()
	var fifths [5]struct{ positions, forecast, won, variance float64 }
	var squares, won float64
	positions := Scaled(75)
	for number := range uint64(positions) {
		p := carelessPosition(number + 1)
		chance, result := Must(Coach(50_000).Chance(t.Context(), p.View())), 0.0
		if Must(solitaire.Runner{}.Play(t.Context(), GameOf(p, ""), Coach(2000))) == solitaire.EndWon {
			result = 1
		}
		f := &fifths[min(int(5*chance), 4)]
		f.positions, f.forecast, f.won, f.variance = f.positions+1, f.forecast+chance, f.won+result, f.variance+chance*(1-chance)
		squares, won = squares+(chance-result)*(chance-result), won+result
	}
	for _, f := range fifths {
		t.Logf("%4.0f positions: forecast %.1f%%, won %.1f%%", f.positions, 100*f.forecast/f.positions, 100*f.won/f.positions)
		assert.InDelta(t, f.forecast, f.won, 3*math.Sqrt(f.variance)+0.02*f.positions)
	}
	skill := 1 - squares/(won*(1-won/float64(positions)))
	t.Logf("Brier skill %.2f", skill)
	assert.Greater(t, skill, 0.4)
}

// CI runs this on 32 bits too. The figures change when the expert or its curve does.
func TestChancesAreTheSameOnEveryMachine(t *testing.T) {
	var chances []float64
	for _, draws := range []int{0, 30, 35, 40} {
		chances = append(chances, Must(Coach(50_000).Chance(t.Context(), After(Deal(Lincoln, 1), strings.Repeat("s-w ", draws)).View())))
	}
	assert.Equal(t, []float64{0.999, 0.902, 0.785, 0.601}, chances)
}

func TestAnnotateTellsABadMoveFromBadLuck(t *testing.T) {
	// After the 4, the game is won if the 8 comes before the 3.
	unlucky := LincolnBoard(Lincoln, "3C 8C", "5S", "2D 9H", "4H")
	notes := Must(Coach(50_000).Annotate(t.Context(), GameOf(unlucky, "t2-w s-w s-w t1-w")))
	assert.Equal(t, []float64{0, 0, 0, 0}, costs(notes))
	assert.Equal(t, 0.5, notes[1].Chance)
	assert.Zero(t, notes[2].Chance)

	notes = Must(Coach(50_000).Annotate(t.Context(), GameOf(unlucky, "s-w")))
	assert.Equal(t, []solitaire.Annotation{{Chance: notes[0].Chance, Cost: notes[0].Chance, Better: Move("t2-w")}}, notes)
}

func TestTheChanceHardlyRisesWithNoCardTurned(t *testing.T) {
	t.Parallel()
	var largest, costs float64
	for number := range uint64(1 + Scaled(3)) {
		g := RandomLincolnGame([]solitaire.Variant{Lincoln, Strict}[number%2], number+1, int(number/2%2)*10)
		notes := Must(Coach(5000).Annotate(t.Context(), g))
		for i, m := range g.Moves()[:len(notes)-1] {
			costs += notes[i].Cost
			if m.From() != StockPile {
				largest = max(largest, notes[i+1].Chance-(notes[i].Chance-notes[i].Cost))
			}
		}
	}
	t.Logf("the largest rise is %.3f", largest)
	assert.Less(t, largest, 0.15)
	assert.Positive(t, costs)
}

func BenchmarkChance(b *testing.B) {
	var slowest time.Duration
	for number := uint64(1); b.Loop(); number++ {
		view, start := carelessPosition(number).View(), time.Now()
		Must(Coach(0).Chance(b.Context(), view))
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
