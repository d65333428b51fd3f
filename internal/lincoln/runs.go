package lincoln

import (
	"context"
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file finds the best places for a run to end.

// A spot is a tableau and a stock, with their sums for the judge.
type spot struct {
	tableau
	stock tally
	sums  sums
}

// A runEnd is a tableau that a run has led to.
type runEnd struct {
	tableau
	cost  Cost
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
	judge      *Judge
	columns    columnRanks
	strict     bool
	columnSums [columnCount][]sums // by height

	work   int64          // the tableaus judged so far
	budget *search.Budget // with no limit but the context

	// The rest is scratch space for bestRuns.
	trails           []trail
	beam, next       []runEnd
	beamSums, spares []sums
}

func newPlanner(ctx context.Context, j *Judge, b *Board) (*planner, *spot) {
	p := &planner{judge: j, columns: b.columns, strict: b.Strict, budget: search.NewBudget(ctx, math.MaxInt64, 0)}
	start := &spot{tableau: b.tableau, stock: b.tally()}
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

// after returns the spot that a run leads to.
func (p *planner) after(from *spot, end tableau) spot {
	s := *from
	for changed := nonzero(from.heights ^ end.heights); changed != 0; changed &= changed - 1 {
		column := changed.first()
		s.sums.exchange(&s.sums, &p.columnSums[column][from.height(column)], &p.columnSums[column][end.height(column)])
	}
	s.tableau = end
	return s
}

// afterDraw returns the spot with a card gone from the stock.
func (p *planner) afterDraw(from *spot, r Rank) spot {
	s := spot{tableau: from.tableau, stock: from.stock.without(r)}
	ranked, unranked := from.stock.lastFeatures(r)
	s.sums.exchange(&from.sums, &p.judge[ranked], &sums{})
	s.sums.exchange(&s.sums, &p.judge[unranked], &sums{})
	return s
}

// bestRuns fills dst's capacity with the cheapest different ends of runs that start on a rank, the cheapest first,
// and finds at least one. It plays a card at a time, and goes on from only the cheapest few states: the width.
func (p *planner) bestRuns(dst []runEnd, from *spot, waste Rank, width int) []runEnd {
	p.trails = append(p.trails[:0], trail{rank: waste})
	p.beam, p.beamSums = append(p.beam[:0], runEnd{tableau: from.tableau}), append(p.beamSums[:0], from.sums)
	ends := dst[:0]
	if p.mayStop(from.playable(waste), from.stock) {
		ends = append(ends, runEnd{tableau: from.tableau, cost: p.costOf(from.tableau, from.stock, &from.sums, &sums{}, &sums{})})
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
					child.cost = winCost(from.stock.cards)
					return append(ends[:0], child)
				}
				child.cost = p.costOf(child.tableau, from.stock, &p.beamSums[slot], &p.columnSums[column][height], &p.columnSums[column][height-1])
				onward := child.playable(rank)
				if p.mayStop(onward, from.stock) {
					ends = keepCheapest(ends, cap(ends), child, func(runEnd) bool { return true })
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
	return plays == 0 || !p.strict && stock.cards > 0
}

// costOf judges a tableau that is not clear. With no stock the game is lost, but fewer cards left still score more.
func (p *planner) costOf(t tableau, stock tally, base, out, in *sums) Cost {
	p.work++
	if stock.cards == 0 {
		return lossCost(t)
	}
	return costAfter(base, out, in)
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

// lineTo returns the plays that lead to an end that bestRuns has just found.
func (p *planner) lineTo(e runEnd) (line []Step) {
	for i := e.trail; i > 0; i = p.trails[i].before {
		line = append(line, Step(p.trails[i].column))
	}
	slices.Reverse(line)
	return line
}

// riskAhead weighs the best reply to every card that could be drawn next. At a depth above 1, it looks ahead
// from that reply in turn.
func (p *planner) riskAhead(from *spot, depth int) risk {
	if from.stock.cards == 0 {
		return lossCost(from.tableau).risk()
	}
	var sum risk
	var buffer [1]runEnd
	const workOfADraw = 3 // in tableaus judged
	for r := ace; r <= king; r++ {
		if from.stock.of[r] == 0 || !p.budget.Step() {
			continue
		}
		drawn := p.afterDraw(from, r)
		p.work += workOfADraw
		reply := p.bestRuns(buffer[:], &drawn, r, replyWidth)[0]
		chance := max(reply.cost, winCost(drawn.stock.cards)).risk()
		if depth > 1 && reply.heights != 0 {
			next := p.after(&drawn, reply.tableau)
			chance = p.riskAhead(&next, depth-1)
		}
		sum += risk(from.stock.of[r]) * chance
	}
	return sum / risk(from.stock.cards)
}
