package lincoln

import (
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// A sweep is a breadth-first search, with a layer for each number of cards played.
//
// It needs no hash table, whose cache misses would be most of its time. A layer is in order of key, and playing
// one column takes the same from every key. So each column's arrivals are in order too, and merging those twelve
// lists brings together all the ways to each state of the next layer.
type sweep struct {
	*deal
	budget *search.Budget
	filter

	layers   [][]state
	arrivals [columnCount][]arrival
	next     []state
}

// A filter says which states a sweep keeps.
type filter struct {
	width    int   // the most states in a layer
	drawCost int32 // what each card drawn adds to the bulk, in a state's cost
	wary     bool  // whether to shun near shortages, and to keep states with every number of draws; this takes longer
}

const nearShortageCost = 4

const (
	stateBytes   = 32
	arrivalBytes = 16
)

func (s *sweep) run() search.Verdict {
	start := s.arrive(s.tableau, s.Waste, 0)
	layer, dropped := []state{{key: start.key, timing: s.timingOf(&start)}}, false
	for s.layers = s.layers[:0]; len(layer) > 0; layer = cheapest(s.next, s.width) {
		s.layers = append(s.layers, layer)
		if layer[0].key.heights() == 0 {
			return search.Winnable
		}
		lasted := s.expand(layer) && s.merge() && s.budget.Claim(int64(min(len(s.next), s.width))*stateBytes)
		if !lasted {
			return search.Unknown
		}
		if s.wary {
			levelDraws(s.next)
		}
		dropped = dropped || len(s.next) > s.width
	}
	if dropped {
		return search.Unknown
	}
	return search.Unwinnable
}

// expand lists the arrivals from a layer, and reports whether the budget lasted.
func (s *sweep) expand(layer []state) bool {
	for column := range s.arrivals {
		s.arrivals[column] = s.arrivals[column][:0]
	}
	var at cursor
	for i := range layer {
		paid := s.budget.Step()
		if !paid {
			return false
		}
		parent := &layer[i]
		s.moveTo(&at, parent.key.heights())
		for plays := s.plays(&at, parent.timing); plays != 0; plays &= plays - 1 {
			column := plays.first()
			rank := at.top(column)
			drawn := parent.timing.of(rank)
			hasRoom := makeRoom(&s.arrivals[column], arrivalBytes, s.budget)
			if !hasRoom {
				return false
			}
			a := s.arrive(s.columns.without(at.tableau, column), rank, drawn)
			a.cost = at.bulk - int32(at.height(column)) + s.drawCost*int32(a.drawn)
			if s.wary {
				a.cost += nearShortageCost * nearShortages(&at.balance, &s.need[rank], &s.stockOffers[drawn])
			}
			s.arrivals[column] = append(s.arrivals[column], a)
		}
	}
	return true
}

// merge turns the arrivals into the next layer, and reports whether the budget lasted.
func (s *sweep) merge() bool {
	const ended = math.MaxUint64
	lists := s.arrivals
	var heads [columnCount]uint64 // each list's first key, with the column below it so that the least tells its list
	readHead := func(column uint64) {
		heads[column] = ended
		if len(lists[column]) > 0 {
			heads[column] = uint64(lists[column][0].key)<<4 | column
		}
	}
	for column := range uint64(columnCount) {
		readHead(column)
	}
	for s.next = s.next[:0]; ; {
		least := min(min(heads[0], heads[1], heads[2]), min(heads[3], heads[4], heads[5]),
			min(heads[6], heads[7], heads[8]), min(heads[9], heads[10], heads[11]))
		if least == ended {
			return true
		}
		column := least % 16
		a := &lists[column][0]
		lists[column] = lists[column][1:]
		readHead(column)
		if last := len(s.next) - 1; last >= 0 && s.next[last].key == a.key {
			same := &s.next[last]
			same.timing, same.cost = same.timing.least(s.timingOf(a)), min(same.cost, a.cost)
			continue
		}
		lasted := makeRoom(&s.next, stateBytes, s.budget) && s.budget.Check(len(s.next))
		if !lasted {
			return false
		}
		s.next = append(s.next, state{a.key, s.timingOf(a), a.cost})
	}
}

// makeRoom doubles a list that is full, if the budget allows.
func makeRoom[T arrival | state](list *[]T, itemBytes int64, b *search.Budget) bool {
	if len(*list) < cap(*list) {
		return true
	}
	size := max(2*len(*list), 8)
	claimed := b.Claim(int64(size) * itemBytes)
	if claimed {
		*list = append(make([]T, 0, size), *list...)
	}
	return claimed
}

// levelDraws measures each state's cost from the least among those that have drawn as many cards. Under a strict
// draw, a game may be won only by being forced to draw early, or only by putting that off, and no price suits both.
func levelDraws(states []state) {
	least := slices.Repeat([]int32{math.MaxInt32}, stockSize+1)
	for _, s := range states {
		least[s.key.drawn()] = min(least[s.key.drawn()], s.cost)
	}
	for i := range states {
		states[i].cost -= least[states[i].key.drawn()]
	}
}

// cheapest returns a copy of up to n states, and keeps their order. Costs are small, so it counts instead of sorting.
func cheapest(states []state, n int) []state {
	if len(states) <= n {
		return slices.Clone(states)
	}
	least := states[0].cost
	for i := range states {
		least = min(least, states[i].cost)
	}
	var counts [256]int32
	excess := func(s *state) int32 { return min(s.cost-least, int32(len(counts)-1)) }
	for i := range states {
		counts[excess(&states[i])]++
	}
	cutoff, atCutoff := int32(0), int32(n)
	for ; counts[cutoff] < atCutoff; cutoff++ {
		atCutoff -= counts[cutoff]
	}
	kept := make([]state, 0, n)
	for i := range states {
		if e := excess(&states[i]); e < cutoff {
			kept = append(kept, states[i])
		} else if e == cutoff && atCutoff > 0 {
			kept = append(kept, states[i])
			atCutoff--
		}
	}
	return kept
}
