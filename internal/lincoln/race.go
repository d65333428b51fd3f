package lincoln

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file compares runs by playouts. In a playout the stock is shuffled, the judge plays on for a few draws, and
// the result is the risk that it sees then. Every run meets the same shuffles, so little of the difference is luck.

const (
	playoutDraws = 8 // fewer lean too much on the judge, and more add noise
	playoutWidth = 3 // of the search for each run
	mostPlayouts = 1024
	workPerState = 16 // a planner's work that counts as one of a solver's states
)

// A choice is a run that could be played now, with the results of its playouts so far.
type choice struct {
	end      spot
	line     []Step // with the draw that follows
	playouts int
	total    risk
}

func (c *choice) risk() risk { return c.total / risk(max(c.playouts, 1)) }

// race sorts the choices from best to worst. In each round they get more playouts, and the worse half drop out.
func (e *expert) race(choices []*choice, states int64) {
	rounds := int64(bits.Len(uint(len(choices) - 1)))
	for runners := choices; len(runners) > 1; runners = runners[:(len(runners)+1)/2] {
		e.playMore(runners, states/rounds)
		slices.SortStableFunc(runners, func(a, b *choice) int { return cmp.Compare(a.risk(), b.risk()) })
	}
}

// playMore gives playouts to the choices that have had the fewest, until it has spent some states.
func (e *expert) playMore(choices []*choice, states int64) {
	stop := e.work + max(states*workPerState, 1)
	for n := 0; n < mostPlayouts && e.work < stop && search.Poll(e.ctx) == nil; n++ {
		for _, c := range choices {
			if c.playouts == n {
				c.total += e.playOut(c.end, e.shuffles.nth(n))
				c.playouts++
			}
		}
	}
}

// playOut plays on from the end of a run, with the stock in a given order. A loss counts a little more for each card
// left, so that there is something to play for even in a lost game.
func (p *planner) playOut(now spot, stock []Rank) risk {
	var best [1]runEnd
	for i := 0; i < len(stock) && now.heights != 0 && !best[0].isShort(); i++ {
		if i == playoutDraws && !p.lost {
			return costAfter(&now.sums, &sums{}, &sums{}).risk()
		}
		p.draw(&now, stock[i])
		if now.playable(stock[i]) != 0 {
			p.runTo(&now, p.bestRuns(best[:], &now, stock[i], playoutWidth)[0].tableau)
		}
	}
	if now.heights == 0 {
		return 0
	}
	return sureLoss + sureLoss/1024*risk(now.cards())
}

// shuffles hands out orders of a stock, which depend only on its ranks. Each shuffle is used once for every place
// that it can be cut, so that every card comes first, second and so on equally often: 7 2 J, then 2 J 7, then J 7 2.
type shuffles struct {
	stock  []Rank
	orders [][]Rank
	rng    *rand.Rand
}

func newShuffles(b *Board) *shuffles {
	return &shuffles{stock: slices.Sorted(slices.Values(b.stock[:b.stockSize])), rng: rand.New(rand.NewPCG(1, 1))}
}

func (s *shuffles) nth(n int) []Rank {
	for n >= len(s.orders) {
		s.rng.Shuffle(len(s.stock), func(i, j int) { s.stock[i], s.stock[j] = s.stock[j], s.stock[i] })
		twice := slices.Repeat(s.stock, 2)
		for cut := range max(len(s.stock), 1) {
			s.orders = append(s.orders, twice[cut:cut+len(s.stock)])
		}
	}
	return s.orders[n]
}
