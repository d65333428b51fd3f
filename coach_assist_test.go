package solitaire_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestStalledAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	stalled := 0
	forSeeds(t, 3000, func(t *rapid.T, rng *rand.Rand) {
		p := wander(luckierEndgame(6+rng.IntN(24), rng), rng.IntN(25), rng)
		if plain, err := solitaire.NewPosition(plainLuckier{}, setupOf(p)); err == nil {
			require.Equal(t, solitaire.OnlyShuttles(plain), p.Stalled(), "\n%v", p)
		}
		if p.View().Stalled() {
			require.Equal(t, solitaire.Playing, p.Status())
			require.Equal(t, solitaire.Unwinnable, solve(p).Verdict)
			stalled++
		}
	})
	assert.Greater(t, stalled, scaled(200))
	assert.False(t, deal(lincoln, 1).Stalled())
}

func TestSafeMovesNeverSpoilAWin(t *testing.T) {
	t.Parallel()
	played := 0
	forSeeds(t, 1000, func(t *rapid.T, rng *rand.Rand) {
		p := luckierEndgame(5+rng.IntN(10), rng)
		if m, ok := p.View().SafeMove(); ok {
			require.Equal(t, solitaire.Foundation, m.To().Kind())
			plain := under(plainLuckier{}, p)
			require.Equal(t, solve(plain).Verdict, solve(must(plain.Play(m))).Verdict, "%v in\n%v", m, p)
			played++
		}
	})
	assert.Greater(t, played, scaled(250))
	_, ok := luckierBoard("C-K D-K H-Q S-T", "JS QS", "KS KH").SafeMove()
	assert.False(t, ok, "the queen of spades needs a king to sit on")
}

func TestTap(t *testing.T) {
	open := luckierBoard("C-K D-T H-J S-J", "KD JD", "QD", "KS QS", "KH QH")
	cells := must(solitaire.ParsePosition(FreeCell{}, "Foundations: C-K D-K H-T S-T\n"+pileLines(8, []string{"JH QS KS", "QH", "JS KH"})))
	for _, c := range []struct {
		name, from, want string
		p                solitaire.Position
	}{
		{"a card goes home rather than on a host", "t1", "t1-f2", open},
		{"an ace takes the first empty foundation", "t3", "t3-f1", deal(luckier, 1)},
		{"a column plays on the waste", "t1", "t1-w", lincolnBoard(lincoln, "2C", "5S", "4H")},
		{"the stock draws", "s", "s-w", deal(lincoln, 1)},
		{"a host comes before an empty column", "t2", "t2-t1", cells},
		{"an empty column comes before a cell", "t3", "t3-t4", cells},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, move(c.want), must(c.p.View().Tap(must(solitaire.ParsePileID(c.from)))))
		})
	}
	t.Run("repeated taps reach each host in turn", func(t *testing.T) {
		p, pile := luckierBoard("C-J D-J H-J S-9", "QC KC", "QD KD", "TS JS QS", "QH KH", "KS"), solitaire.Tableau.Pile(3)
		var visited []int
		for range 5 {
			m := must(p.View().Tap(pile))
			p, pile = must(p.Play(m)), m.To()
			visited = append(visited, pile.Number())
		}
		assert.Equal(t, []int{4, 5, 1, 2, 4}, visited)
	})
	for from, want := range map[string]string{
		"t4": "KS on t4 has nowhere to go", "f1": "cards do not leave the foundation", "s": "has no pile s",
	} {
		t.Run(want, func(t *testing.T) {
			_, err := deal(luckier, 1).View().Tap(must(solitaire.ParsePileID(from)))
			assert.ErrorIs(t, err, solitaire.ErrIllegalMove)
			assert.ErrorContains(t, err, want)
		})
	}
}

// swapper lets any card go from a foundation to a foundation, and lists those moves first.
type swapper struct{ plainLuckier }

func (s swapper) Layout() solitaire.Layout {
	l := s.plainLuckier.Layout()
	l.Routes = append(l.Routes, solitaire.Route{From: solitaire.Foundation, To: solitaire.Foundation})
	return l
}

func (s swapper) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if m.From().Kind() == solitaire.Foundation {
		return solitaire.Refusal{}
	}
	return s.plainLuckier.Check(t, m)
}

func (s swapper) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, s.Check)
}

func TestFinish(t *testing.T) {
	for _, c := range []struct {
		name string
		p    solitaire.Position
		want string // "no" if the game needs thought
	}{
		{"every card goes home, safe or not", luckierBoard("C-K D-K H-Q S-T", "KS QS JS KH"), "[t1-f3 t1-f4 t1-f4 t1-f4]"},
		{"a card must move on the tableau first", luckierBoard("C-K D-K H-Q S-T", "KH JS QS", "KS"), "no"},
		{"a won game", luckierBoard("C-K D-K H-K S-K", ""), "[]"},
		{"one card plays at each turn", lincolnBoard(lincoln, "2C 9H", "5S", "2H 4H", "3D"), "[t1-w t2-w t1-w]"},
		{"two cards could play", lincolnBoard(lincoln, "", "5S", "5H 4H", "6D"), "no"},
		{"the only line loses", lincolnBoard(lincoln, "", "5S", "9H 4H"), "no"},
		{"the win needs a draw", lincolnBoard(lincoln, "8C TC", "5S", "9H 4H"), "no"},
		{"no card leaves a foundation", under(swapper{}, luckierBoard("C-K D-K H-K S-Q", "KS")), "[t1-f4]"},
		{"no position", solitaire.Position{}, "no"},
	} {
		t.Run(c.name, func(t *testing.T) {
			moves, ok := c.p.View().Finish()
			require.Equal(t, c.want != "no", ok)
			if ok {
				assert.Equal(t, c.want, fmt.Sprint(moves))
				requireWins(t, c.p, moves)
			} else {
				assert.Empty(t, moves)
			}
		})
	}
}

func TestLincolnGreensIsNeverStalled(t *testing.T) {
	forSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		p := lincolnEndgame(lincoln, rng)
		require.False(t, p.Stalled() || under(plainLincoln{}, p).Stalled(), "\n%v", p)
	})
}
