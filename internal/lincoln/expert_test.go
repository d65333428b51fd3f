package lincoln

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheExpertNeverThrowsAwayTheLastChance(t *testing.T) {
	rng, saved := rand.New(rand.NewPCG(1, 3)), 0
	for range 2000 {
		b := &Board{Strict: rng.IntN(2) == 0, Waste: ace + Rank(rng.IntN(rankCount))}
		for card := range 14 {
			b.Lay(Step(card%4), ace+Rank(rng.IntN(rankCount)))
		}
		for range playoutDraws {
			b.AddToStock(ace + Rank(rng.IntN(rankCount)))
		}
		e := newExpert(t.Context(), b, DefaultWork)
		last := e.choices[len(e.choices)-1:]
		if e.newWisher().provesLost(b.tableau, b.Waste) || !e.newWisher().provesLost(last[0].end.tableau, 0) {
			continue
		}
		saved++
		e.choices = last // as if the judge had listed only this fatal run
		require.False(t, e.newWisher().provesLost(b.afterRun(e.bestLine()).tableau, 0), "%+v", b)
	}
	assert.Greater(t, saved, 10)
}

func TestPlayoutsKeepToTheirShareOfTheStates(t *testing.T) {
	const states = 4000
	rng, most := rand.New(rand.NewPCG(1, 4)), int64(0)
	for range 30 {
		e := newExpert(t.Context(), carelessBoard(rng), states)
		e.bestLine()
		most = max(most, e.work/workPerState)
	}
	assert.InDelta(t, states/raceShare, most, states/4)
}

func TestEveryCardComesAtEveryPlaceEquallyOften(t *testing.T) {
	b := new(Board)
	for _, r := range []Rank{7, 2, 11} {
		b.AddToStock(r)
	}
	s, times := newShuffles(b), [3]map[Rank]int{{}, {}, {}}
	for n := range 6 {
		for place, r := range s.nth(n) {
			times[place][r]++
		}
	}
	for _, seen := range times {
		assert.Equal(t, map[Rank]int{7: 2, 2: 2, 11: 2}, seen)
	}
}

func TestACostIsTheLogarithmOfTheOddsOfLosing(t *testing.T) {
	for c, want := range map[cost]risk{0: sureLoss / 2, -3 * costScale: sureLoss / 9, 2 * costScale: sureLoss * 4 / 5} {
		assert.Equal(t, want, c.risk())
		assert.InDelta(t, float64(c), float64(want.cost()), 2)
	}
}
