package lincoln

import "slices"

// This file finds the best places for a run to end.

// A spot is a tableau and a stock, with their sums for the judge.
type spot struct {
	tableau
	stock  tally
	offers balance // the stock's
	sums   sums
}

// A runEnd is a tableau that a run has led to.
type runEnd struct {
	tableau
	cost  cost
	trail int32 // its place in the planner's trails
}

// A trail records the play that led to a state, and the trail of the state before.
type trail struct {
	before int32
	slot   int16 // the place of the state before in its layer
	column uint8
	rank   Rank
}

// A planner searches for runs from one board, and from those that could follow it.
type planner struct {
	*deal
	judge      *judge
	columnSums [columnCount][]sums // by height
	lost       bool                // whether all that is left to play for is to clear more cards
	work       int64               // the tableaus judged and the cards drawn so far

	// The rest is scratch space for bestRuns.
	at               cursor
	trails           []trail
	beam, next       []runEnd
	beamSums, spares []sums
}

func newPlanner(j *judge, b *Board) (*planner, spot) {
	p := &planner{deal: newDeal(b), judge: j}
	start := spot{tableau: b.tableau, stock: b.tally(), offers: p.stockOffers[0]}
	features := appendStockFeatures(nil, start.stock, b.Strict)
	start.sums = j.sumsOf(features)
	for column := range columnCount {
		p.columnSums[column] = make([]sums, start.height(column)+1)
		for height := range p.columnSums[column] {
			features = appendColumnFeatures(features[:0], b.columns[column][1:1+height])
			p.columnSums[column][height] = j.sumsOf(features)
		}
		start.sums.add(&p.columnSums[column][start.height(column)])
	}
	return p, start
}

// runTo moves a spot on to the end of a run.
func (p *planner) runTo(s *spot, end tableau) {
	for changed := nonzero(s.heights ^ end.heights); changed != 0; changed &= changed - 1 {
		column := changed.first()
		s.sums.exchange(&s.sums, &p.columnSums[column][s.height(column)], &p.columnSums[column][end.height(column)])
	}
	s.tableau = end
}

// draw takes a card from a spot's stock.
func (p *planner) draw(s *spot, r Rank) {
	ranked, unranked := s.stock.lastFeatures(r)
	s.sums.remove(&p.judge[ranked], &p.judge[unranked])
	s.offers.exchange(&p.offer[r], &balance{})
	s.stock = s.stock.without(r)
	p.work++
}

// bestRuns fills dst's capacity with the cheapest different ends of runs that start on a rank, the cheapest first,
// and finds at least one. It plays a card at a time, and goes on from only the cheapest few states: the width.
func (p *planner) bestRuns(dst []runEnd, from *spot, waste Rank, width int) []runEnd {
	p.trails = append(p.trails[:0], trail{rank: waste})
	p.beam, p.beamSums = append(p.beam[:0], runEnd{tableau: from.tableau}), append(p.beamSums[:0], from.sums)
	ends := dst[:0]
	if p.mayStop(from.playable(waste), from.stock) {
		ends = p.keepEnd(ends, runEnd{tableau: from.tableau, cost: p.costOf(from.tableau, from.stock, &from.sums, &sums{}, &sums{})}, from)
	}
	for len(p.beam) > 0 {
		p.next = slices.Grow(p.next[:0], width)
		for slot, parent := range p.beam {
			for plays := parent.playable(p.trails[parent.trail].rank); plays != 0; plays &= plays - 1 {
				column := plays.first()
				rank, height := parent.top(column), parent.height(column)
				child := runEnd{tableau: p.columns.without(parent.tableau, column), trail: int32(len(p.trails))}
				p.trails = append(p.trails, trail{parent.trail, int16(slot), uint8(column), rank})
				if child.heights == 0 {
					return append(ends[:0], child)
				}
				child.cost = p.costOf(child.tableau, from.stock, &p.beamSums[slot], &p.columnSums[column][height], &p.columnSums[column][height-1])
				onward := child.playable(rank)
				if p.mayStop(onward, from.stock) {
					ends = p.keepEnd(ends, child, from)
				}
				if onward != 0 {
					p.next = keepCheapest(p.next, width, child, func(twin runEnd) bool { return p.trails[twin.trail].rank == rank })
				}
			}
		}
		p.advance()
	}
	return ends
}

// advance makes the next layer the beam.
func (p *planner) advance() {
	p.spares = slices.Grow(p.spares[:0], len(p.next))[:len(p.next)]
	for i, state := range p.next {
		t := p.trails[state.trail]
		column, height := p.columnSums[t.column], state.height(int(t.column))
		p.spares[i].exchange(&p.beamSums[t.slot], &column[height+1], &column[height])
	}
	p.beam, p.next = p.next, p.beam
	p.beamSums, p.spares = p.spares, p.beamSums
}

func (p *planner) mayStop(plays columnSet, stock tally) bool {
	return plays == 0 || !p.Strict && stock.cards > 0
}

// costOf judges a tableau that is not clear. If no win can follow, fewer cards left still score more.
func (p *planner) costOf(t tableau, stock tally, base, out, in *sums) cost {
	p.work++
	if p.lost || stock.cards == 0 {
		return cost(t.cards())
	}
	return costAfter(base, out, in)
}

// shortCost is added to an end that is short of offers, and so is lost. It dwarfs any cost that the judge gives.
const shortCost cost = 1 << 24

func (e runEnd) isShort() bool { return e.cost > shortCost/2 }

// keepEnd adds an end to a list of the cheapest. It counts the offers only if the end would get in.
func (p *planner) keepEnd(ends []runEnd, e runEnd, from *spot) []runEnd {
	if len(ends) == cap(ends) && e.cost > ends[len(ends)-1].cost {
		return ends
	}
	p.moveTo(&p.at, e.heights)
	if !p.lost && isShort(&p.at.balance, &from.offers, &balance{}) {
		e.cost += shortCost
	}
	return keepCheapest(ends, cap(ends), e, func(runEnd) bool { return true })
}

// keepCheapest adds to a list that is kept in order of cost, and drops the dearest if the list is full. It adds
// nothing if the list has an entry with that tableau for which same is true.
func keepCheapest(list []runEnd, most int, e runEnd, same func(twin runEnd) bool) []runEnd {
	i := len(list)
	for ; i > 0 && list[i-1].cost >= e.cost; i-- {
		if list[i-1].heights == e.heights && same(list[i-1]) {
			return list
		}
	}
	if i < most {
		list = list[:min(len(list)+1, most)]
		copy(list[i+1:], list[i:])
		list[i] = e
	}
	return list
}

// lineTo returns the plays that lead to an end that bestRuns has just found from the board, and the draw after them.
func (p *planner) lineTo(e runEnd) (line []Step) {
	if e.heights != 0 && p.stockSize > 0 {
		line = append(line, Draw)
	}
	for i := e.trail; i > 0; i = p.trails[i].before {
		line = append(line, Step(p.trails[i].column))
	}
	slices.Reverse(line)
	return line
}
