package general

import (
	"math"

	"github.com/solitaire/solitaire/internal/guide"
	"github.com/solitaire/solitaire/internal/search"
)

// An order says which of the boards that a search has reached it visits next. None drops a board.
type order uint8

const (
	byLanes order = iota // the guide has several ways to reckon a board's cost, called lanes, and they take turns
	byFirstLane
	byScore // the highest first, and then the nearest
	byDepth // the nearest first
)

// A frontier has the nodes that a search has yet to visit.
type frontier struct {
	*Game
	guide  *guide.Guide // for the orders that need one
	budget *search.Budget
	order  order

	queues   []search.Queue // one for each lane
	turn     int
	novelty  guide.Novelty
	features guide.Features // of the board that was measured last

	best     nodeID // the cheapest so far
	bestCost int32
}

func (g *Game) newFrontier(o order, by *guide.Guide, b *search.Budget) frontier {
	lanes := 1
	if o == byLanes {
		lanes = guide.Lanes
	}
	return frontier{Game: g, guide: by, budget: b, order: o, queues: make([]search.Queue, lanes), bestCost: math.MaxInt32}
}

// measure returns a board's cost in the first lane. It is not hopeful if the guide thinks it lost.
func (f *frontier) measure(b *Board, depth uint16) (cost int32, hopeful bool) {
	const bound = math.MaxInt32 >> 8 // which leaves room to scale a score
	switch f.order {
	case byDepth:
		return 0, true // a queue gives the oldest of equals first
	case byScore:
		return -int32(min(max(f.Score(b), -bound), bound))<<7 + int32(min(depth, 127)), true
	}
	hopeful = f.guide.Measure(&f.features, b, int(depth))
	_, cost = f.guide.Rank(&f.features, 0)
	return cost, hopeful
}

// push queues a node whose board has just been measured.
func (f *frontier) push(id nodeID, b *Board, cost int32) {
	if cost < f.bestCost {
		f.best, f.bestCost = id, cost
	}
	if f.order != byLanes {
		f.queues[0].Push(0, cost, id, f.budget)
		return
	}
	penalty := f.guide.Penalty(&f.novelty, &f.features, b, f.budget)
	for lane := range f.queues {
		level, cost := f.guide.Rank(&f.features, lane)
		f.queues[lane].Push(level, cost+penalty, id, f.budget)
	}
}

// pop returns the next node that is wanted. Every node is in every queue, so there is none left if one is empty.
func (f *frontier) pop(wanted func(nodeID) bool) (id nodeID, ok bool) {
	f.turn++
	return f.queues[f.turn%len(f.queues)].Pop(wanted)
}
