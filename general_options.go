package solitaire

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file is how the general expert chooses when cards are hidden. It lists options, which are lines that end by
// showing a new card, and tries them all in the same samples of the View.

// The expert's effort, unless it is given less work.
const (
	statesForOptions = 200 // or up to ten times as many, until there is one
	optionsPerPile   = 2
	statesPerHunt    = 60 // for one option in one sample
	movesPerPlayout  = 80
)

// These are on the scale of the weights in the package guide.
const (
	winBonus = 1000
	stepCost = 200 // of each step before a new card, since what else could be done first can as well be done later
)

type option struct {
	line  []Move
	total int64 // of its costs in the samples so far
}

// optionStyles returns the hunts that look for options. A later one is for when those before it find none.
func (g *guesser) optionStyles() []huntStyle {
	if g.guideApplies {
		return []huntStyle{{keepsLost: true}, {everyMove: true}}
	}
	return []huntStyle{{everyMove: true, byScore: true}}
}

// effort returns the most options to compare, and in how many samples. Playouts are cheaper than hunts, and rougher.
func (g *guesser) effort() (options, samples int) {
	if g.guideApplies {
		return 6, 32
	}
	return 16, 96
}

// findOptions hunts as far as the next new card. It returns a few of the ways there, the most promising first.
func (g *guesser) findOptions(v View, style huntStyle, avoid map[View]bool, b *search.Budget) (*hunt, []option) {
	type way struct {
		from nodeID
		edge
		cost int32
	}
	var ways []way
	h, start := g.newHunt(v.blindfolded(), style, avoid, b), b.Used()
	h.onReveal = func(from nodeID, e edge, cost int32) {
		if !e.move.draws() && g.guideApplies {
			cost += stepCost * int32(e.depth)
		}
		ways = append(ways, way{from, e, cost})
	}
	needsNoFilling := func(w way) bool { return !w.move.draws() || w.leadIns == 0 } // empty piles have better uses
	for searching := true; searching; {
		verdict := h.run(statesForOptions)
		searching = verdict == search.Unknown && !slices.ContainsFunc(ways, needsNoFilling) && b.Used()-start < 10*statesForOptions && !b.Exhausted()
	}
	slices.SortStableFunc(ways, func(a, b way) int { return cmp.Compare(a.cost, b.cost) })
	if draws := func(w way) bool { return w.move.draws() }; slices.ContainsFunc(ways, func(w way) bool { return !draws(w) }) {
		ways = slices.DeleteFunc(ways, draws) // a draw covers cards up, so it comes last
	}
	var options []option
	taken := map[PileID]int{}
	mostOptions, _ := g.effort()
	for i := 0; i < len(ways) && len(options) < mostOptions; i++ {
		line := h.line(ways[i].from, ways[i].edge)
		pile := line[len(line)-1].From()
		taken[pile]++
		if taken[pile] <= optionsPerPile || pile.Kind() == Stock {
			options = append(options, option{line: line})
		}
	}
	return h, options
}

// blindfolded returns a position in which the cards that are face down outside the stock have no rank or suit,
// so that a search cannot lean on a guess at them. It must not leave the package.
func (v View) blindfolded() Position {
	p, blanks := v.sorted(), [maxCards]Card{}
	copy(blanks[:], p.unseenIn(0)[:p.table.unseenCount(0)-p.table.markedIn(0)]) // the stock's, if there is one
	p.hide(blanks[:])
	return p
}

// bestOption tries the options in the same samples. The worst drop out as it goes.
func (g *guesser) bestOption(v View, options []option, b *search.Budget, source rand.Source) []Move {
	const samplesPerRound = 8
	byTotal := func(a, b option) int { return cmp.Compare(a.total, b.total) }
	_, mostSamples := g.effort()
	for samples := 1; samples <= mostSamples && len(options) > 1; samples++ {
		sample, tried, seed := v.Sample(source), slices.Clone(options), source.Uint64()
		for i, o := range options {
			p := sample
			for _, m := range o.line {
				p.replay(m)
			}
			if g.guideApplies {
				tried[i].total += g.outlook(p, b)
			} else {
				tried[i].total -= g.playOut(p, b, rand.NewPCG(seed, 0))
			}
		}
		if b.Exhausted() {
			break // some were cut short, so this sample would be unfair
		}
		options = tried
		if samples%samplesPerRound == 0 {
			slices.SortStableFunc(options, byTotal)
			options = options[:max(2, len(options)*2/3)]
		}
	}
	return slices.MinFunc(options, byTotal).line
}

// outlook returns the cost of the cheapest position that a short hunt finds, seeing every card.
func (g *guesser) outlook(p Position, b *search.Budget) int64 {
	h := g.newHunt(p, huntStyle{oneLane: true, keepsLost: true}, nil, b)
	verdict := h.run(statesPerHunt)
	if verdict == search.Winnable {
		return int64(h.bestCost) - winBonus
	}
	return int64(h.bestCost)
}

// playOut returns the highest score of a random game that takes a move that scores whenever it can.
func (g *guesser) playOut(p Position, b *search.Budget, source rand.Source) int64 {
	best := p.Score()
	for i := 0; i < movesPerPlayout && b.Step(); i++ {
		g.scratch.moves = p.AppendMoves(g.scratch.moves[:0])
		moves, from, score := g.scratch.moves, p, p.Score()
		if len(moves) == 0 {
			break
		}
		first := int(source.Uint64() % uint64(len(moves)))
		for k := 0; k < len(moves) && p.Score() <= score; k++ {
			p = from
			p.replay(moves[(first+k)%len(moves)])
		}
		best = max(best, p.Score())
	}
	return int64(best)
}
