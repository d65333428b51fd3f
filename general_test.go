package solitaire_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// exhaustive plays every move of every position, and knows nothing of keys or claims.
func exhaustive(start solitaire.Position) solitaire.Verdict {
	const mostPositions = 3000
	open, seen := []solitaire.Position{start}, map[solitaire.Position]bool{start: true}
	for len(open) > 0 && len(seen) < mostPositions {
		p := open[len(open)-1]
		if open = open[:len(open)-1]; p.Status() == solitaire.Won {
			return solitaire.Winnable
		}
		for _, m := range slices.Backward(p.AppendMoves(nil)) {
			if next := must(p.Play(m)); !seen[next] {
				open, seen[next] = append(open, next), true
			}
		}
	}
	if len(open) > 0 {
		return solitaire.Unknown
	}
	return solitaire.Unwinnable
}

func smallPatience(rng *rand.Rand) patience { return randomPatience(rng, 1, 2+rng.IntN(3), 4) }

func TestGeneralSolverAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	verdicts := map[solitaire.Verdict]int{}
	forSeeds(t, 800, func(t *rapid.T, rng *rand.Rand) {
		v := smallPatience(rng)
		p := wander(deal(v, rng.Uint64()), rng.IntN(4), rng)
		if want := exhaustive(p); want != solitaire.Unknown {
			require.Equal(t, want, checkedVerdict(t, p), "%+v\n%v", v, p)
			require.Equal(t, want, solitaire.ProveAlone(p, 100_000), "%+v\n%v", v, p)
			verdicts[want]++
		}
	})
	assert.Greater(t, min(verdicts[solitaire.Winnable], verdicts[solitaire.Unwinnable]), scaled(160))
}

// These are the few games, among 12,000, in which the moves that look useful cannot win.
func TestAWinIsFoundWhereTheGuessesMislead(t *testing.T) {
	for _, seed := range []uint64{6627, 7174, 7285, 7986, 10102} {
		assert.Equal(t, solitaire.Winnable, solve(deal(smallPatience(seeded(seed)), seed)).Verdict, seed)
	}
}

// A false claim is a fault planted in the proof, and shows that the games of the test above can reveal one.
func TestSmallGamesRevealAnUnsoundShortcut(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves thousands of games")
	}
	t.Parallel()
	for _, fault := range []claim{allGoHome, suitsAreAlike} {
		rng, revealed := seeded(1), false
		for i := 0; i < 5000 && !revealed; i++ {
			v := smallPatience(rng)
			v.Claims = fault
			p := deal(v, rng.Uint64())
			solution, _ := solitaire.Solver{MaxWork: 2000}.Solve(t.Context(), p)
			revealed = solution.Verdict == solitaire.Unwinnable && exhaustive(p) == solitaire.Winnable
		}
		assert.True(t, revealed, "claim %d", fault)
	}
}

func TestAStalledGameCannotBeWonInAnyLayout(t *testing.T) {
	t.Parallel()
	stalled := 0
	forSeeds(t, 1000, func(t *rapid.T, rng *rand.Rand) {
		if p := wander(deal(smallPatience(rng), rng.Uint64()), 30, rng); p.Stalled() {
			require.NotEqual(t, solitaire.Winnable, exhaustive(p), "\n%v", p)
			stalled++
		}
	})
	assert.Greater(t, stalled, scaled(20))
}

// lincolnWithUndo changes nothing that bears on a win, but is no longer the built-in game.
type lincolnWithUndo struct{ solitaire.LincolnGreens }

func (lincolnWithUndo) Name() string { return "Lincoln Greens with undo" }

func (v lincolnWithUndo) Layout() solitaire.Layout {
	l := v.LincolnGreens.Layout()
	l.NoUndo = false
	return l
}

func TestGeneralSolverWinsTheClassics(t *testing.T) {
	for _, c := range []struct {
		v           solitaire.Variant
		deals, wins uint64
	}{
		{Klondike{}, 10, 7}, {vegas, 10, 5}, {FreeCell{}, 10, 9}, {Spider{Suits: 1}, 3, 3},
		{yukon, 10, 6}, {canfield{}, 10, 4}, {fortyThieves, 6, 1}, {lincolnWithUndo{}, 50, 50},
	} {
		t.Run(c.v.Name(), func(t *testing.T) {
			t.Parallel()
			wins := uint64(0)
			for number := range c.deals {
				p := deal(c.v, number+1)
				if line := must(solitaire.Solver{MaxWork: 10_000}.Solve(t.Context(), p)).Moves; line != nil {
					requireWins(t, p, line)
					wins++
				}
			}
			assert.GreaterOrEqual(t, wins, c.wins)
		})
	}
}

func TestAWinHasNoMoveThatItCouldDoWithout(t *testing.T) {
	t.Parallel()
	for number := range uint64(scaled(10)) {
		p := deal(FreeCell{}, number)
		line := must(solitaire.Solver{MaxWork: 10_000}.Solve(t.Context(), p)).Moves
		for i := 1; i < len(line); i++ {
			if first, next := line[i-1], line[i]; next.From() == first.To() && next.Len() == first.Len() {
				_, err := p.Play(solitaire.NewRun(first.From(), next.To(), first.Len()))
				assert.Error(t, err, "deal %d: %v %v could be one move", number, first, next)
			}
			p = must(p.Play(line[i-1]))
		}
	}
}

// followToTheEnd fails if the bot repeats a position, or plays on and on.
func followToTheEnd(t require.TestingT, bot solitaire.Bot, p solitaire.Position) (won bool) {
	for seen := map[solitaire.Position]bool{}; p.Status() == solitaire.Playing; {
		require.False(t, seen[p] || len(seen) > 1000, "after %d moves\n%v", len(seen), p)
		seen[p] = true
		m, err := bot.Choose(context.Background(), p.View())
		if errors.Is(err, solitaire.ErrResign) {
			break
		}
		p = must(p.Play(must(m, err)))
	}
	return p.Status() == solitaire.Won
}

func TestFollowingTheExpertEndsInAnyLayout(t *testing.T) {
	t.Parallel()
	won := 0
	forSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		v := randomPatience(rng, 1, 2+rng.IntN(5), 6)
		t.Logf("%+v", v)
		if followToTheEnd(t, &solitaire.ExpertBot{MaxWork: 1 + rng.Int64N(1<<rng.IntN(10))}, deal(v, rng.Uint64())) {
			won++
		}
	})
	assert.Greater(t, won, scaled(60))
}

func TestTheExpertBeatsGreedAtTheClassics(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for v, deals := range map[solitaire.Variant]uint64{Klondike{DrawThree: true}: 10, FreeCell{}: 4, Spider{Suits: 1}: 1, yukon: 4, lincolnWithUndo{}: 2} {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			wins := uint64(0)
			for number := range deals {
				if followToTheEnd(t, &solitaire.ExpertBot{MaxWork: 50_000}, deal(v, number+1)) {
					wins++
				}
			}
			greedy := must(solitaire.Runner{MaxMoves: 300}.Simulate(t.Context(), v, 1, deals, func() solitaire.Bot { return solitaire.NewGreedyBot(1) }))
			assert.GreaterOrEqual(t, wins, max(greedy.Won, (deals+3)/4), fmt.Sprint("the greedy bot won ", greedy.Won))
		})
	}
}
