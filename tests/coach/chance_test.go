package coach_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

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
		"won":                    {After(LincolnBoard(Lincoln, "JC", "5S", "4H"), "t1-w"), 1},
		"no move":                {LincolnBoard(Lincoln, "", "5S", "9H"), 0},
		"a run clears":           {LincolnBoard(Lincoln, "JC 9C", "5S", "3D 4H"), 1},
		"the last card is known": {LincolnBoard(Lincoln, "JC", "5S", "QD 4H"), 1},
		"too few neighbours":     {LincolnBoard(Lincoln, "8C 2C 3C", "5S", "9D", "9H"), 0},
		"a buried neighbour":     {LincolnBoard(Lincoln, "7C 2C 3C", "5S", "8D 9H"), 0},
		"a forced play":          {LincolnBoard(Strict, "3C KC KD", "5S", "4H", "2H 5D 9C"), 0},
		"open and winnable":      {LuckierBoard("C-K D-K H-Q S-T", "KS JS QS", "KH"), 1},
		"open and lost":          {LuckierBoard("C-K D-K H-K S-J", "QS KS"), 0},
		"FreeCell":               {Deal(freecell.FreeCell{}, 1), 1},
	} {
		assert.Equal(t, c.want, Must(Coach(50_000).Chance(t.Context(), c.p.View())), name)
	}
	for name, p := range map[string]solitaire.Position{
		"a fresh deal": Deal(Lincoln, 1),
		"a coin toss":  LincolnBoard(Lincoln, "8C 3C", "KS", "2D 9H"),
		"undecided":    Deal(Luckier, HardLuckierDeal),
	} {
		chance := Must(Coach(2000).Chance(t.Context(), p.View()))
		assert.True(t, 0 < chance && chance < 1, "%s has %v", name, chance)
	}
}

func TestAnAnnotationOwesNothingToLaterMovesOrUnseenCards(t *testing.T) {
	t.Parallel()
	blamed := 0
	ForSeeds(t, 200, func(t *rapid.T, rng *rand.Rand) {
		ctx, start := context.Background(), []solitaire.Position{LincolnEndgame(Lincoln, rng), LincolnEndgame(Strict, rng), TightEndgame(rng)}[rng.IntN(3)]
		work := int64(2000)
		if start.Variant() == Luckier {
			work = 100_000 // which its positions share, and is enough to decide them all
		}
		g := PlayRandomly(GameOf(start, ""), 12, rng)
		notes := Must(Coach(work).Annotate(ctx, g))
		require.Len(t, notes, len(g.Moves()))
		for i, turn := range slices.Collect(g.History()) {
			note, view := notes[i], turn.Before.View()
			require.Equal(t, Must(Coach(work).Chance(ctx, view)), note.Chance)
			require.True(t, 0 <= note.Cost && note.Cost <= note.Chance)
			require.Equal(t, note.Cost > 0, note.Better != solitaire.Move{})
			if note.Cost > 0 {
				blamed++
				require.NoError(t, ErrorOf(turn.Before.Play(note.Better)))
				require.NotEqual(t, turn.Move, Must(Coach(work).Choose(ctx, view)))
			}
		}
		other := GameOf(start.View().Sample(rng), "")
		for i, m := range g.Moves() {
			Must(0, other.Play(m))
			if m.From() == StockPile || i == 5 {
				break
			}
		}
		require.Equal(t, notes[:len(other.Moves())], Must(Coach(work).Annotate(ctx, other)))
	})
	assert.Greater(t, blamed, Scaled(10))
}

// With little work, the expert follows lines that a new expert would leave, and misses wins that are found later.
func TestTheExpertIsNeverBlamed(t *testing.T) {
	t.Parallel()
	starts := []solitaire.Position{carelessPosition(1), carelessPosition(2), carelessPosition(3)}
	for number := range uint64(Scaled(600)) {
		if p := Deal(Luckier, number); Must(solitaire.Solver{MaxWork: 200}.Solve(t.Context(), p)).Verdict == solitaire.Unknown {
			starts = append(starts, p)
		}
	}
	for _, start := range starts {
		g := GameOf(start, "")
		Must(solitaire.Runner{}.Play(t.Context(), g, Coach(200)))
		assert.Equal(t, make([]float64, len(g.Moves())), costs(Must(Coach(200).Annotate(t.Context(), g))), "%v", start)
	}
}

func TestWithNothingHiddenTheLosingMoveCostsAll(t *testing.T) {
	t.Parallel()
	losses := 0
	ForSeeds(t, 150, func(t *rapid.T, rng *rand.Rand) {
		start := TightEndgame(rng)
		g := PlayRandomly(GameOf(start, ""), 20, rng)
		review := Must(solitaire.Solver{}.Review(context.Background(), g))
		for i, note := range Must(Coach(50_000).Annotate(context.Background(), g)) {
			require.Equal(t, i <= review.LastWinnable, note.Chance == 1)
			require.Equal(t, i == review.LastWinnable, note.Cost == 1)
			if note.Cost > 0 {
				losses++
				require.Equal(t, solitaire.Winnable, Solved(AfterLine(start, append(g.Moves()[:i], note.Better))).Verdict)
			}
		}
	})
	assert.Greater(t, losses, Scaled(5))
}

func TestTheLosingMoveOfAnOutsideVariantCostsAll(t *testing.T) {
	g := GameOf(Under(PlainLuckier{}, LuckierBoard("C-K D-K H-Q S-T", "KS JS QS", "KH")), "t2-f3")
	assert.Equal(t, []solitaire.Annotation{{Chance: 1, Cost: 1, Better: Move("t1-t2")}}, Must(Coach(2000).Annotate(t.Context(), g)))
}

// shuttle plays moves that can be taken straight back, for as long as there are any.
func shuttle(p solitaire.Position, moves int) *solitaire.Game {
	g, rng := GameOf(p, ""), Seeded(1)
	for range moves {
		legal := slices.DeleteFunc(g.Position().AppendMoves(nil), func(m solitaire.Move) bool {
			return ErrorOf(Must(g.Position().Play(m)).Play(solitaire.NewRun(m.To(), m.From(), m.Len()))) != nil
		})
		Must(0, g.Play(legal[rng.IntN(len(legal))]))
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

func TestALongGameTakesFewSearches(t *testing.T) {
	t.Parallel()
	v := countedFreeCell{listings: new(int)}
	start := Deal(v, 1)
	g := shuttle(AfterLine(start, Solved(start).Moves[:20]), 5000)
	for work, want := range map[int64]float64{1: 0.001, 200_000: 1} {
		*v.listings = 0
		notes := Must(Coach(work).Annotate(t.Context(), g))
		assert.Less(t, *v.listings, 5000)
		assert.True(t, slices.Equal(slices.Repeat([]solitaire.Annotation{{Chance: want}}, 5000), notes))
	}
}

// With this little work the position before the move is often decided, and the one after it is not.
func TestAMoveIsBlamedOnlyForAProvedLoss(t *testing.T) {
	t.Parallel()
	doubted := 0
	ForSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		g := PlayRandomly(GameOf(Under(PlainLuckier{}, TightEndgame(rng)), ""), 6, rng)
		notes := Must(Coach(20+rng.Int64N(300)).Annotate(context.Background(), g))
		for i, note := range notes {
			if note.Cost > 0 {
				require.Equal(t, solitaire.Unwinnable, Solved(Under(Luckier, AfterLine(g.Start(), g.Moves()[:i+1]))).Verdict)
			}
			if i > 0 && notes[i-1].Chance == 1 && 0 < note.Chance && note.Chance < 1 {
				require.Zero(t, notes[i-1].Cost)
				doubted++
			}
		}
	})
	assert.Positive(t, doubted)
}

// A round figure would not do: the expert goes on to win most such FreeCell deals, and few of Luckier Thirteen's.
func TestTheChanceOfAnUndecidedOpenGameComesTrue(t *testing.T) {
	t.Parallel()
	outcomes := map[bool]int{}
	for _, v := range []solitaire.Variant{FreeCell{}, PlainLuckier{}} {
		for number := range uint64(8) {
			if p := Deal(v, number); Solve(p, 300).Verdict == solitaire.Unknown {
				won := FollowToTheEnd(t, Coach(300), p)
				assert.Equal(t, map[bool]float64{true: 1, false: 0.001}[won], Must(Coach(300).Chance(t.Context(), p.View())))
				outcomes[won]++
			}
		}
	}
	assert.Len(t, outcomes, 2)
}

func TestCoachingLeavesTheBotAsItWas(t *testing.T) {
	g, expert, twin := GameOf(LuckierBoard("C-K D-K H-Q S-T", "KS JS QS", "KH"), "t2-f3"), Coach(2000), Coach(2000)
	for _, bot := range []*solitaire.ExpertBot{expert, twin} {
		Must(bot.Choose(t.Context(), Deal(Lincoln, 1).View()))
	}
	Must(expert.Chance(t.Context(), g.Start().View()))
	assert.JSONEq(t, `[{"chance": 1, "cost": 1, "better": "t1-t2"}]`, string(Must(json.Marshal(Must(expert.Annotate(t.Context(), g))))))
	assert.Equal(t, twin, expert)
}

func TestCoachingRefusals(t *testing.T) {
	fresh := GameOf(Deal(Lincoln, 1), "")
	for want, c := range map[string]struct {
		expert *solitaire.ExpertBot
		game   *solitaire.Game
	}{
		"the bot is nil":     {nil, fresh},
		"cannot be negative": {Coach(-1), fresh},
		"no position":        {Coach(0), nil},
	} {
		assert.ErrorContains(t, ErrorOf(c.expert.Chance(t.Context(), c.game.Position().View())), want)
		assert.ErrorContains(t, ErrorOf(c.expert.Annotate(t.Context(), c.game)), want)
	}
	for _, v := range []solitaire.Variant{Vegas, PlainLincoln{}, faceDownFreeCell{}} {
		assert.ErrorIs(t, ErrorOf(Coach(0).Chance(t.Context(), Deal(v, 1).View())), errors.ErrUnsupported)
		assert.ErrorIs(t, ErrorOf(Coach(0).Annotate(t.Context(), GameOf(Deal(v, 1), ""))), errors.ErrUnsupported)
	}
	assert.Equal(t, []solitaire.Annotation{}, Must(Coach(0).Annotate(t.Context(), fresh)))
}

type faceDownFreeCell struct{ freecell.FreeCell }

func (v faceDownFreeCell) Layout() solitaire.Layout {
	layout := v.FreeCell.Layout()
	layout.FaceDown = map[solitaire.PileID]int{solitaire.Tableau.Pile(1): 1}
	return layout
}

func TestACancelledAnnotateReturnsOnlyFinishedEntries(t *testing.T) {
	for _, g := range []*solitaire.Game{
		GameOf(After(Deal(Lincoln, 1), strings.Repeat("s-w ", 30)), "s-w s-w s-w"),
		GameOf(LuckierBoard("C-K D-Q H-Q S-T", "KS JS KD QS", "KH"), "t1-t2 t2-t1 t2-f3"),
	} {
		whole := Must(Coach(2000).Annotate(t.Context(), g))
		for polls := 0; ; polls += 1 + polls/2 {
			notes, err := Coach(2000).Annotate(&Countdown{Context: t.Context(), Left: polls}, g)
			require.True(t, slices.Equal(whole[:len(notes)], notes))
			if err == nil {
				require.Len(t, notes, len(whole))
				break
			}
			require.ErrorIs(t, err, context.Canceled)
		}
	}
}

func BenchmarkAnnotate(b *testing.B) {
	for _, c := range []struct {
		name string
		game func(number uint64) *solitaire.Game
	}{
		{"careless", func(number uint64) *solitaire.Game { return RandomLincolnGame(Lincoln, number, 0) }},
		{"needless draws", func(number uint64) *solitaire.Game { return RandomLincolnGame(Lincoln, number, 10) }},
		{"100,000 shuttles", func(uint64) *solitaire.Game {
			start := Deal(freecell.FreeCell{}, 1)
			return shuttle(AfterLine(start, Solved(start).Moves[:20]), 100_000)
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var slowest time.Duration
			for number := uint64(1); b.Loop(); number++ {
				b.StopTimer()
				g := c.game(number)
				b.StartTimer()
				start := time.Now()
				Must(Coach(0).Annotate(b.Context(), g))
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
