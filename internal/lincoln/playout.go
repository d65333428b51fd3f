package lincoln

import (
	"math/rand/v2"
	"slices"
)

const playoutWidth = 3 // of the search for each run

// playOut has the judge play on from the end of a run, with the stock in a given order.
//
// Its result tells near misses too, since in a safe game they are far commoner than losses. A win on the last card
// counts as a sixteenth of a loss, and that halves with every three cards to spare. A loss counts a little more for
// each card left.
func (p *planner) playOut(now spot, stock []Rank) risk {
	var best [1]runEnd
	for i := 0; i < len(stock) && now.heights != 0 && !best[0].isShort(); i++ {
		p.draw(&now, stock[i])
		if now.playable(stock[i]) != 0 {
			p.runTo(&now, p.bestRuns(best[:], &now, stock[i], playoutWidth)[0].tableau)
		}
	}
	if now.heights == 0 {
		return sureLoss / 16 >> (now.stock.cards / 3)
	}
	return sureLoss + sureLoss/1024*risk(now.cards())
}

// shuffles hands out orders of a stock. They depend only on its ranks, so every run is tried on the same ones, and
// little of the difference between two runs is luck. Each second order is the one before it reversed, which evens
// out the luck of a card that comes early or late.
type shuffles struct {
	sorted []Rank
	orders [][]Rank
	rng    *rand.Rand
}

func newShuffles(b *Board) *shuffles {
	return &shuffles{sorted: slices.Sorted(slices.Values(b.stock[:b.stockSize])), rng: rand.New(rand.NewPCG(1, 1))}
}

func (s *shuffles) nth(n int) []Rank {
	for n >= len(s.orders) {
		order := shuffled(s.sorted, s.rng)
		reversed := slices.Clone(order)
		slices.Reverse(reversed)
		s.orders = append(s.orders, order, reversed)
	}
	return s.orders[n]
}

func shuffled(stock []Rank, rng *rand.Rand) []Rank {
	order := slices.Clone(stock)
	rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}
