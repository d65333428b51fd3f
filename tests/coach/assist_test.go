package coach_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestSafeMovesNeverSpoilAWin(t *testing.T) {
	t.Parallel()
	played := 0
	ForSeeds(t, 1000, func(t *rapid.T, rng *rand.Rand) {
		p := LuckierEndgame(5+rng.IntN(10), rng)
		if m, ok := p.View().SafeMove(); ok {
			require.Equal(t, solitaire.Foundation, m.To().Kind())
			plain := Under(PlainLuckier{}, p)
			require.Equal(t, Solved(plain).Verdict, Solved(Must(plain.Play(m))).Verdict, "%v in\n%v", m, p)
			played++
		}
	})
	assert.Greater(t, played, Scaled(250))
	_, ok := LuckierBoard("C-K D-K H-Q S-T", "JS QS", "KS KH").SafeMove()
	assert.False(t, ok, "the queen of spades needs a king to sit on")
}

func TestTap(t *testing.T) {
	open := LuckierBoard("C-K D-T H-J S-J", "KD JD", "QD", "KS QS", "KH QH")
	cells := Must(solitaire.ParsePosition(FreeCell{}, "Foundations: C-K D-K H-T S-T\n"+PileLines(8, []string{"JH QS KS", "QH", "JS KH"})))
	for _, c := range []struct {
		name, from, want string
		p                solitaire.Position
	}{
		{"a card goes home rather than on a host", "t1", "t1-f2", open},
		{"an ace takes the first empty foundation", "t3", "t3-f1", Deal(Luckier, 1)},
		{"a column plays on the waste", "t1", "t1-w", LincolnBoard(Lincoln, "2C", "5S", "4H")},
		{"the stock draws", "s", "s-w", Deal(Lincoln, 1)},
		{"a host comes before an empty column", "t2", "t2-t1", cells},
		{"an empty column comes before a cell", "t3", "t3-t4", cells},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, Move(c.want), Must(c.p.View().Tap(Must(solitaire.ParsePileID(c.from)))))
		})
	}
	t.Run("repeated taps reach each host in turn", func(t *testing.T) {
		p, pile := LuckierBoard("C-J D-J H-J S-9", "QC KC", "QD KD", "TS JS QS", "QH KH", "KS"), solitaire.Tableau.Pile(3)
		var visited []int
		for range 5 {
			m := Must(p.View().Tap(pile))
			p, pile = Must(p.Play(m)), m.To()
			visited = append(visited, pile.Number())
		}
		assert.Equal(t, []int{4, 5, 1, 2, 4}, visited)
	})
	for from, want := range map[string]string{
		"t4": "KS on t4 has nowhere to go", "f1": "cards do not leave the foundation", "s": "has no pile s",
	} {
		t.Run(want, func(t *testing.T) {
			_, err := Deal(Luckier, 1).View().Tap(Must(solitaire.ParsePileID(from)))
			assert.ErrorIs(t, err, solitaire.ErrIllegalMove)
			assert.ErrorContains(t, err, want)
		})
	}
}

// swapper lets any card go from a foundation to a foundation, and lists those moves first.
type swapper struct{ PlainLuckier }

func (s swapper) Layout() solitaire.Layout {
	l := s.PlainLuckier.Layout()
	l.Routes = append(l.Routes, solitaire.Route{From: solitaire.Foundation, To: solitaire.Foundation})
	return l
}

func (s swapper) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if m.From().Kind() == solitaire.Foundation {
		return solitaire.Refusal{}
	}
	return s.PlainLuckier.Check(t, m)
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
		{"every card goes home, safe or not", LuckierBoard("C-K D-K H-Q S-T", "KS QS JS KH"), "[t1-f3 t1-f4 t1-f4 t1-f4]"},
		{"a card must move on the tableau first", LuckierBoard("C-K D-K H-Q S-T", "KH JS QS", "KS"), "no"},
		{"a won game", LuckierBoard("C-K D-K H-K S-K", ""), "[]"},
		{"one card plays at each turn", LincolnBoard(Lincoln, "2C 9H", "5S", "2H 4H", "3D"), "[t1-w t2-w t1-w]"},
		{"two cards could play", LincolnBoard(Lincoln, "", "5S", "5H 4H", "6D"), "no"},
		{"the only line loses", LincolnBoard(Lincoln, "", "5S", "9H 4H"), "no"},
		{"the win needs a draw", LincolnBoard(Lincoln, "8C TC", "5S", "9H 4H"), "no"},
		{"no card leaves a foundation", Under(swapper{}, LuckierBoard("C-K D-K H-K S-Q", "KS")), "[t1-f4]"},
		{"no position", solitaire.Position{}, "no"},
	} {
		t.Run(c.name, func(t *testing.T) {
			moves, ok := c.p.View().Finish()
			require.Equal(t, c.want != "no", ok)
			if ok {
				assert.Equal(t, c.want, fmt.Sprint(moves))
				RequireWins(t, c.p, moves)
			} else {
				assert.Empty(t, moves)
			}
		})
	}
}

func TestLincolnGreensIsNeverStalled(t *testing.T) {
	ForSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		p := LincolnEndgame(Lincoln, rng)
		require.False(t, p.Stalled() || Under(PlainLincoln{}, p).Stalled(), "\n%v", p)
	})
}

func TestATapPrefersTheSuitThatMakesARun(t *testing.T) {
	for number := range uint64(50) {
		for suits, isRun := range map[int]func(a, b solitaire.Card) bool{
			2: func(a, b solitaire.Card) bool { return a.Color() == b.Color() },
			4: func(a, b solitaire.Card) bool { return a.Suit() == b.Suit() },
		} {
			view := Deal(Spider{Suits: suits}, number).View()
			joins := func(m solitaire.Move) bool { return isRun(view.Pile(m.From()).Top(), view.Pile(m.To()).Top()) }
			for _, m := range view.AppendMoves(nil) {
				assert.True(t, m.From() == StockPile || !joins(m) || joins(Must(view.Tap(m.From()))), "%v in\n%v", m, view)
			}
		}
	}
}

func TestNoTwoMovesReadAlike(t *testing.T) {
	view := LincolnBoard(Lincoln, "2C", "5D", "4S", "6H", "4S").View()
	assert.Equal(t, "four of spades from tableau 3 on five of diamonds", view.Describe(Move("t3-w")))
	assert.Equal(t, "six of hearts on five of diamonds", view.Describe(Move("t2-w")))
	ForSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		v := []solitaire.Variant{Lincoln, Spider{}, RandomPatience(rng, 2, 3, 8)}[rng.IntN(3)]
		view, said := Wander(Deal(v, rng.Uint64()), rng.IntN(30), rng).View(), map[string]solitaire.Move{}
		for _, m := range view.AppendMoves(nil) {
			other, alike := said[view.Describe(m)]
			require.True(t, !alike || other.From() == m.From() && m.To().Kind() == solitaire.Foundation, "%v and %v in\n%v", m, other, view)
			said[view.Describe(m)] = m
		}
	})
}
