package solitaire_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func coach(work int64) *solitaire.ExpertBot { return &solitaire.ExpertBot{MaxWork: work} }

// randomLincolnGame plays a deal of Lincoln Greens at random, and draws when it need not at some moves in a hundred.
func randomLincolnGame(v solitaire.Variant, number uint64, needless int) *solitaire.Game {
	g, rng := must(solitaire.NewGame(v, number)), seeded(number)
	for g.Position().Status() == solitaire.Playing {
		moves := g.Position().AppendMoves(nil)
		if last := len(moves) - 1; last > 0 && moves[last].From() == stock {
			if rng.IntN(100) < needless {
				moves = moves[last:]
			} else {
				moves = moves[:last]
			}
		}
		must(0, g.Play(moves[rng.IntN(len(moves))]))
	}
	return g
}

// carelessPosition is from the last two thirds of such a game, in either form of Lincoln Greens.
func carelessPosition(number uint64) solitaire.Position {
	g := randomLincolnGame([]solitaire.Variant{lincoln, lincoln, lincoln, strict}[number%4], number, int(number%3)*7)
	moves := g.Moves()
	return afterLine(g.Start(), moves[:len(moves)-1-seeded(^number).IntN(len(moves)*2/3)])
}

func costs(notes []solitaire.Annotation) (list []float64) {
	for _, note := range notes {
		list = append(list, note.Cost)
	}
	return list
}

func TestChanceIsExactOnlyWithAProof(t *testing.T) {
	for name, c := range map[string]struct {
		p    solitaire.Position
		want float64
	}{
		"won":                    {after(lincolnBoard(lincoln, "JC", "5S", "4H"), "t1-w"), 1},
		"no move":                {lincolnBoard(lincoln, "", "5S", "9H"), 0},
		"a run clears":           {lincolnBoard(lincoln, "JC 9C", "5S", "3D 4H"), 1},
		"the last card is known": {lincolnBoard(lincoln, "JC", "5S", "QD 4H"), 1},
		"too few neighbours":     {lincolnBoard(lincoln, "8C 2C 3C", "5S", "9D", "9H"), 0},
		"a buried neighbour":     {lincolnBoard(lincoln, "7C 2C 3C", "5S", "8D 9H"), 0},
		"a forced play":          {lincolnBoard(strict, "3C KC KD", "5S", "4H", "2H 5D 9C"), 0},
		"open and winnable":      {luckierBoard("C-K D-K H-Q S-T", "KS JS QS", "KH"), 1},
		"open and lost":          {luckierBoard("C-K D-K H-K S-J", "QS KS"), 0},
		"FreeCell":               {deal(freecell.FreeCell{}, 1), 1},
	} {
		assert.Equal(t, c.want, must(coach(50_000).Chance(t.Context(), c.p.View())), name)
	}
	for name, p := range map[string]solitaire.Position{
		"a fresh deal": deal(lincoln, 1),
		"a coin toss":  lincolnBoard(lincoln, "8C 3C", "KS", "2D 9H"),
		"undecided":    deal(luckier, hardLuckierDeal),
	} {
		chance := must(coach(2000).Chance(t.Context(), p.View()))
		assert.True(t, 0 < chance && chance < 1, "%s has %v", name, chance)
	}
}

func TestAProvedChanceHoldsInEveryOrderOfTheStock(t *testing.T) {
	t.Parallel()
	proofs := map[float64]int{}
	forSeeds(t, 600, func(t *rapid.T, rng *rand.Rand) {
		view := lincolnEndgame([]solitaire.Variant{lincoln, strict}[rng.IntN(2)], rng).View()
		chance := must(coach(1+rng.Int64N(5000)).Chance(context.Background(), view))
		if verdict, proved := map[float64]solitaire.Verdict{0: solitaire.Unwinnable, 1: solitaire.Winnable}[chance]; proved {
			proofs[chance]++
			for range 8 {
				require.Equal(t, verdict, solve(view.Sample(rng)).Verdict, "%v", view)
			}
		}
	})
	assert.Greater(t, min(proofs[0], proofs[1]), scaled(5))
}

// With -v and -scale=120, this prints the table in docs/bots.md.
func TestChancesComeTrue(t *testing.T) {
	t.Parallel()
	var fifths [5]struct{ positions, forecast, won, variance float64 }
	var squares, won float64
	positions := scaled(75)
	for number := range uint64(positions) {
		p := carelessPosition(number + 1)
		chance, result := must(coach(50_000).Chance(t.Context(), p.View())), 0.0
		if must(solitaire.Runner{}.Play(t.Context(), gameOf(p, ""), coach(2000))) == solitaire.EndWon {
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
		chances = append(chances, must(coach(50_000).Chance(t.Context(), after(deal(lincoln, 1), strings.Repeat("s-w ", draws)).View())))
	}
	assert.Equal(t, []float64{0.999, 0.893, 0.706, 0.48}, chances)
}

func TestAnnotateTellsABadMoveFromBadLuck(t *testing.T) {
	// After the 4, the game is won if the 8 comes before the 3.
	unlucky := lincolnBoard(lincoln, "3C 8C", "5S", "2D 9H", "4H")
	notes := must(coach(50_000).Annotate(t.Context(), gameOf(unlucky, "t2-w s-w s-w t1-w")))
	assert.Equal(t, []float64{0, 0, 0, 0}, costs(notes))
	assert.InDelta(t, 0.5, notes[1].Chance, 0.1)
	assert.Zero(t, notes[2].Chance)

	notes = must(coach(50_000).Annotate(t.Context(), gameOf(unlucky, "s-w")))
	assert.Equal(t, []solitaire.Annotation{{Chance: notes[0].Chance, Cost: notes[0].Chance, Better: move("t2-w")}}, notes)
}

func TestAnAnnotationOwesNothingToLaterMovesOrUnseenCards(t *testing.T) {
	t.Parallel()
	blamed := 0
	forSeeds(t, 200, func(t *rapid.T, rng *rand.Rand) {
		ctx, start := context.Background(), []solitaire.Position{lincolnEndgame(lincoln, rng), lincolnEndgame(strict, rng), tightEndgame(rng)}[rng.IntN(3)]
		g := playRandomly(gameOf(start, ""), 12, rng)
		notes := must(coach(2000).Annotate(ctx, g))
		require.Len(t, notes, len(g.Moves()))
		for i, turn := range slices.Collect(g.History()) {
			note, view := notes[i], turn.Before.View()
			require.Equal(t, must(coach(2000).Chance(ctx, view)), note.Chance)
			require.True(t, 0 <= note.Cost && note.Cost <= note.Chance)
			require.Equal(t, note.Cost > 0, note.Better != solitaire.Move{})
			if note.Cost > 0 {
				blamed++
				require.NoError(t, errorOf(turn.Before.Play(note.Better)))
				require.NotEqual(t, turn.Move, must(coach(2000).Choose(ctx, view)))
			}
		}
		other := gameOf(start.View().Sample(rng), "")
		for i, m := range g.Moves() {
			must(0, other.Play(m))
			if m.From() == stock || i == 5 {
				break
			}
		}
		require.Equal(t, notes[:len(other.Moves())], must(coach(2000).Annotate(ctx, other)))
	})
	assert.Greater(t, blamed, scaled(10))
}

// With little work, the expert follows lines that a new expert would leave, and misses wins that are found later.
func TestTheExpertIsNeverBlamed(t *testing.T) {
	t.Parallel()
	starts := []solitaire.Position{carelessPosition(1), carelessPosition(2), carelessPosition(3)}
	for number := range uint64(scaled(600)) {
		if p := deal(luckier, number); must(solitaire.Solver{MaxWork: 200}.Solve(t.Context(), p)).Verdict == solitaire.Unknown {
			starts = append(starts, p)
		}
	}
	for _, start := range starts {
		g := gameOf(start, "")
		must(solitaire.Runner{}.Play(t.Context(), g, coach(200)))
		assert.Equal(t, make([]float64, len(g.Moves())), costs(must(coach(200).Annotate(t.Context(), g))), "%v", start)
	}
}

func TestWithNothingHiddenTheLosingMoveCostsAll(t *testing.T) {
	t.Parallel()
	losses := 0
	forSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		start := tightEndgame(rng)
		g := playRandomly(gameOf(start, ""), 20, rng)
		review := must(solitaire.Solver{}.Review(context.Background(), g))
		for i, note := range must(coach(50_000).Annotate(context.Background(), g)) {
			require.Equal(t, i <= review.LastWinnable, note.Chance == 1)
			require.Equal(t, i == review.LastWinnable, note.Cost == 1)
			if note.Cost > 0 {
				losses++
				require.Equal(t, solitaire.Winnable, solve(afterLine(start, append(g.Moves()[:i], note.Better))).Verdict)
			}
		}
	})
	assert.Greater(t, losses, scaled(10))
}

func TestTheLosingMoveOfAnOutsideVariantCostsAll(t *testing.T) {
	g := gameOf(under(plainLuckier{}, luckierBoard("C-K D-K H-Q S-T", "KS JS QS", "KH")), "t2-f3")
	assert.Equal(t, []solitaire.Annotation{{Chance: 1, Cost: 1, Better: move("t1-t2")}}, must(coach(2000).Annotate(t.Context(), g)))
}

// shuttle plays moves that can be taken straight back, for as long as there are any.
func shuttle(p solitaire.Position, moves int) *solitaire.Game {
	g, rng := gameOf(p, ""), seeded(1)
	for range moves {
		legal := slices.DeleteFunc(g.Position().AppendMoves(nil), func(m solitaire.Move) bool {
			return errorOf(must(g.Position().Play(m)).Play(solitaire.NewRun(m.To(), m.From(), m.Len()))) != nil
		})
		must(0, g.Play(legal[rng.IntN(len(legal))]))
	}
	return g
}

// countedFreeCell counts how often its moves are listed, as every search must do.
type countedFreeCell struct {
	freecell.FreeCell
	listings *int
}

func (v countedFreeCell) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	*v.listings++
	return v.FreeCell.AppendMoves(dst, t)
}

func TestShuttlingTakesNoSearches(t *testing.T) {
	t.Parallel()
	v := countedFreeCell{listings: new(int)}
	start := deal(v, 1)
	g := shuttle(afterLine(start, solve(start).Moves[:20]), 5000)
	for work, want := range map[int64]float64{1: 0.25, 50_000: 1} {
		*v.listings = 0
		must(coach(work).Chance(t.Context(), g.Start().View()))
		inOneSearch := *v.listings
		notes := must(coach(work).Annotate(t.Context(), g))
		assert.Equal(t, 2*inOneSearch, *v.listings)
		assert.Equal(t, slices.Repeat([]solitaire.Annotation{{Chance: want}}, 5000), notes)
	}
}

func TestCoachingLeavesTheBotAsItWas(t *testing.T) {
	g, expert, twin := gameOf(luckierBoard("C-K D-K H-Q S-T", "KS JS QS", "KH"), "t2-f3"), coach(2000), coach(2000)
	for _, bot := range []*solitaire.ExpertBot{expert, twin} {
		must(bot.Choose(t.Context(), deal(lincoln, 1).View()))
	}
	must(expert.Chance(t.Context(), g.Start().View()))
	assert.JSONEq(t, `[{"chance": 1, "cost": 1, "better": "t1-t2"}]`, string(must(json.Marshal(must(expert.Annotate(t.Context(), g))))))
	assert.Equal(t, twin, expert)
}

func TestCoachingRefusals(t *testing.T) {
	fresh := gameOf(deal(lincoln, 1), "")
	for want, c := range map[string]struct {
		expert *solitaire.ExpertBot
		game   *solitaire.Game
	}{
		"the bot is nil":     {nil, fresh},
		"cannot be negative": {coach(-1), fresh},
		"no position":        {coach(0), nil},
	} {
		assert.ErrorContains(t, errorOf(c.expert.Chance(t.Context(), c.game.Position().View())), want)
		assert.ErrorContains(t, errorOf(c.expert.Annotate(t.Context(), c.game)), want)
	}
	for _, v := range []solitaire.Variant{vegas, plainLincoln{}, faceDownFreeCell{}} {
		assert.ErrorIs(t, errorOf(coach(0).Chance(t.Context(), deal(v, 1).View())), errors.ErrUnsupported)
		assert.ErrorIs(t, errorOf(coach(0).Annotate(t.Context(), gameOf(deal(v, 1), ""))), errors.ErrUnsupported)
	}
	assert.Equal(t, []solitaire.Annotation{}, must(coach(0).Annotate(t.Context(), fresh)))
}

type faceDownFreeCell struct{ freecell.FreeCell }

func (v faceDownFreeCell) Layout() solitaire.Layout {
	layout := v.FreeCell.Layout()
	layout.FaceDown = map[solitaire.PileID]int{solitaire.Tableau.Pile(1): 1}
	return layout
}

func TestACancelledAnnotateReturnsOnlyFinishedEntries(t *testing.T) {
	for _, g := range []*solitaire.Game{
		gameOf(after(deal(lincoln, 1), strings.Repeat("s-w ", 30)), "s-w s-w s-w"),
		gameOf(luckierBoard("C-K D-Q H-Q S-T", "KS JS KD QS", "KH"), "t1-t2 t2-t1 t2-f3"),
	} {
		whole := must(coach(2000).Annotate(t.Context(), g))
		for polls := 0; ; polls += 1 + polls/2 {
			notes, err := coach(2000).Annotate(&countdown{t.Context(), polls}, g)
			require.True(t, slices.Equal(whole[:len(notes)], notes))
			if err == nil {
				require.Len(t, notes, len(whole))
				break
			}
			require.ErrorIs(t, err, context.Canceled)
		}
	}
}

func BenchmarkChance(b *testing.B) {
	var slowest time.Duration
	for number := uint64(1); b.Loop(); number++ {
		view, start := carelessPosition(number).View(), time.Now()
		must(coach(50_000).Chance(b.Context(), view))
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

func BenchmarkAnnotate(b *testing.B) {
	for _, c := range []struct {
		name string
		game func(number uint64) *solitaire.Game
	}{
		{"careless", func(number uint64) *solitaire.Game { return randomLincolnGame(lincoln, number, 0) }},
		{"needless draws", func(number uint64) *solitaire.Game { return randomLincolnGame(lincoln, number, 10) }},
		{"100,000 shuttles", func(uint64) *solitaire.Game {
			start := deal(freecell.FreeCell{}, 1)
			return shuttle(afterLine(start, solve(start).Moves[:20]), 100_000)
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var slowest time.Duration
			for number := uint64(1); b.Loop(); number++ {
				b.StopTimer()
				g := c.game(number)
				b.StartTimer()
				start := time.Now()
				must(coach(50_000).Annotate(b.Context(), g))
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
