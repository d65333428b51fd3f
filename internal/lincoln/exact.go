package lincoln

import (
	"context"

	"github.com/solitaire/solitaire/internal/search"
)

// This file works out the risk of a perfect player who cannot see the stock. That is the least risk among the steps
// that are allowed, and the risk of a draw is the mean over the cards that could come.

// A situation is what the player knows of a position. With a waste of 0, the next step is a draw.
type situation struct {
	tableau
	stock tally
	waste Rank
}

// An answer is a situation's risk and its best step. If the search gave up on it, the risk is only a floor.
type answer struct {
	risk    int32 // narrow, so that an answer fits in a table
	step    Step
	isFloor bool
}

// An oracle searches the situations that can follow one board, depth first.
type oracle struct {
	*deal
	stock  tally // the board's useful cards
	known  search.Table[answer]
	budget *search.Budget

	// A wishful player picks each card that is drawn. That is far quicker to search, and if even that player loses,
	// no order of the stock can be won.
	wishful bool
}

func newOracle(ctx context.Context, d *deal, states int64) *oracle {
	o := &oracle{deal: d, stock: d.useful(d.tableau, d.tally())}
	if o.situations() == tooManySituations {
		states = 1 // enough to find a shortage, which needs no key
	}
	o.budget = search.NewBudget(ctx, max(states, 1), search.DefaultMemory)
	return o
}

// tooManySituations is about as many as keys can tell apart.
const tooManySituations = 1 << 58

// situations multiplies the states that each column and each rank of the stock can be in.
func (o *oracle) situations() int64 {
	product := int64(1)
	for column := range columnCount {
		product = min(product*int64(o.tableau.height(column)+1), tooManySituations)
	}
	for _, copies := range o.stock.of {
		product = min(product*int64(copies+1), tooManySituations)
	}
	return product
}

// key numbers the situations, with a digit for each of those columns and ranks, and one for the waste.
func (o *oracle) key(s *situation) uint64 {
	key := uint64(s.waste)
	for column := range columnCount {
		key = key*uint64(o.tableau.height(column)+1) + uint64(s.height(column))
	}
	for r, copies := range o.stock.of {
		key = key*uint64(copies+1) + uint64(s.stock.of[r])
	}
	return key
}

// riskOf is given a tableau that the board's stock goes with. It reports false if the budget ran out.
func (o *oracle) riskOf(t tableau, waste Rank) (risk, bool) {
	at := cursor{balance: o.stockOffers[0]}
	o.moveTo(&at, t.heights)
	least := o.least(situation{t, o.stock, waste}, at.balance, sureLoss)
	return least, !o.budget.Exhausted()
}

func (o *oracle) provesLost(t tableau, waste Rank) bool {
	least, finished := o.riskOf(t, waste)
	return finished && least == sureLoss
}

// line returns the best run and the draw after it, once riskOf has found that the board may be won.
func (o *oracle) line() (line []Step) {
	for s := (situation{o.tableau, o.stock, o.Waste}); s.heights != 0; {
		best, _ := o.known.Get(o.key(&s))
		if s.playable(s.waste) == 0 || best.step == Draw {
			return append(line, Draw)
		}
		line, s = append(line, best.step), o.afterPlay(s, int(best.step))
	}
	return line
}

func (o *oracle) afterPlay(s situation, column int) situation {
	return situation{o.columns.without(s.tableau, column), s.stock, s.top(column)}
}

// least returns a situation's risk, given the balance of its tableau and stock. A risk that is not below the ceiling
// is of no interest, since the caller has a better step, so then it may return any floor that is not below it either.
func (o *oracle) least(s situation, spare balance, ceiling risk) risk {
	if s.heights == 0 {
		return 0
	}
	plays := s.playable(s.waste)
	if plays == 0 {
		s.waste, s.stock = 0, o.useful(s.tableau, s.stock)
	}
	if isShort(&spare, &o.offer[s.waste], &balance{}) {
		return sureLoss
	}
	key := o.key(&s)
	if a, ok := o.known.Get(key); ok && (!a.isFloor || risk(a.risk) >= ceiling) {
		return risk(a.risk)
	}
	paid := o.budget.Step()
	if !paid {
		return 0 // which ends the search soonest
	}
	best, bestStep := ceiling, Draw
	consider := func(step Step, r risk) {
		if r < best {
			best, bestStep = r, step
		}
	}
	above := plays & s.showing(rankAbove(s.waste))
	for rest := o.bestOf(s.tableau, above) | o.bestOf(s.tableau, plays&^above); rest != 0 && best > 0; rest &= rest - 1 {
		next, left := o.afterPlay(s, rest.first()), spare
		left.exchange(&o.offer[next.waste], &o.need[next.waste])
		consider(Step(rest.first()), o.least(next, left, best))
	}
	if plays == 0 {
		consider(Draw, o.draw(s, spare, ceiling))
	} else if best > 0 && !o.Strict {
		consider(Draw, o.least(situation{s.tableau, s.stock, 0}, spare, best))
	}
	o.known.Put(key, answer{int32(best), bestStep, best == ceiling}, o.budget)
	return best
}

// draw is least for a situation whose next step is a draw.
func (o *oracle) draw(s situation, spare balance, ceiling risk) risk {
	var sum, cards risk
	most := ceiling * risk(s.stock.cards)
	for _, playable := range [...]bool{true, false} {
		for r := ace; r <= king && sum < most; r++ {
			copies := risk(s.stock.of[r])
			if copies == 0 || (s.playable(r) != 0) != playable {
				continue
			}
			left := spare
			left.exchange(&o.offer[r], &balance{})
			after := o.least(situation{s.tableau, s.stock.without(r), r}, left, min((most-sum+copies-1)/copies, sureLoss))
			if after == 0 && o.wishful {
				return 0
			}
			sum, cards = sum+copies*after, cards+copies
		}
		// A card that takes none is only wasted, so if those that take one all lose, it is not worth trying. Nor can
		// it lower their mean, except under a strict draw, where a card that is gone can force no play.
		if sum >= most || sum == cards*sureLoss || !o.Strict && sum >= cards*ceiling {
			return ceiling
		}
	}
	return min((sum+cards-1)/cards, sureLoss-1) // rounded so that only a certainty looks like one
}

// useful leaves out of a stock the cards with no neighbour in the tableau. Wherever they come, they change nothing.
func (d *deal) useful(t tableau, stock tally) tally {
	var ranks uint16
	for columns := nonzero(t.heights); columns != 0; columns &= columns - 1 {
		for _, r := range d.columns[columns.first()][1 : 1+t.height(columns.first())] {
			ranks |= 1 << r
		}
	}
	for r := ace; r <= king; r++ {
		if ranks&(1<<rankAbove(r)|1<<rankBelow(r)) == 0 {
			stock.cards, stock.of[r] = stock.cards-stock.of[r], 0
		}
	}
	return stock
}
