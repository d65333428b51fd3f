package solitaire

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file is the expert for every variant that has no package of its own. It takes the first of these that it can:
//
//  1. With nothing hidden, a win that the solver finds.
//  2. A move that costs nothing: a sure card home, or a look at a stock that will come round again.
//  3. The best of the options, which are the ways to the next new card.
//  4. The way to the best position in sight, or else any way to change the game for good.

// The expert's effort, unless it is given less work. More of any was measured to win no more games.
const (
	statesForOptions = 200 // or up to ten times as many, until there is one
	mostOptions      = 6
	optionsPerPile   = 2
	mostSamples      = 32
	statesPerSample  = 60 // for each option
)

// statesPerPosition is what wayOut's positions cost beside a search's states, since it lists every legal move of each.
const statesPerPosition = 10

// These are on the scale of the weights in the package guide.
const (
	winBonus = 1000
	stepCost = 200 // of each step before a new card, since what else could be done first can as well be done later
)

func (t generalTactics) plan(ctx context.Context, p Position, e *ExpertBot) ([]Move, error) {
	trail := e.trailTo(p.View())
	if trail.idle > mostIdleMoves {
		return nil, nil
	}
	if p.table.unseenTotal() <= 1 { // the last card is as good as seen
		// A search that has failed seldom succeeds a few moves later, so it gets less and less work.
		b := search.NewBudget(ctx, max(e.work()/int64(1+len(trail.views)), 1), search.DefaultMemory)
		if _, win := t.solve(p, b); b.Err() != nil || win != nil && len(trail.unrepeated(p, win)) == len(win) {
			return win, b.Err()
		}
	}
	g, b := newGuesser(p), search.NewBudget(ctx, e.work(), search.DefaultMemory)
	line := g.freeMove(p)
	if line == nil {
		line = trim(p, g.bestLine(p, trail.views, b, rand.NewPCG(e.seed, uint64(p.table.unseenTotal()))), b)
	}
	if line = trail.unrepeated(p, line); len(line) > 0 || b.Err() != nil {
		return line, b.Err()
	}
	line, _ = wayOut(ctx, p, trail.views, int(min(1+e.work()/statesPerPosition, stallPositions)))
	return line, nil
}

// freeMove returns a line of one move that seems to cost nothing, or nil.
func (g *guesser) freeMove(p Position) []Move {
	if m, ok := g.sureMove(&p); ok {
		return []Move{m}
	}
	if draw := p.table.turn(); g.ComesRound(p.board()) && p.table.unseenCount(0) > 0 && p.legal(draw) {
		return []Move{draw}
	}
	return nil
}

// An option is a line that ends by showing a new card.
type option struct {
	line  []Move
	total int64 // of its costs in the samples so far
}

// bestLine returns a win that needs no new card, or else the best option, or else the way to the cheapest position.
func (g *guesser) bestLine(p Position, avoid map[View]bool, b *search.Budget, source rand.Source) (line []Move) {
	for t := bold; t <= wary; t++ {
		s, options := g.findOptions(p, t, avoid, b)
		switch {
		case s.won:
			return s.line(s.best)
		case len(options) > 0:
			return g.bestOption(p.View(), options, b, source)
		case line == nil:
			line = upToLastChange(p, s.line(s.best))
		}
	}
	return line
}

// upToLastChange drops the moves at the end of a line that could be taken straight back. They would gain nothing,
// and since the expert repeats no position, they could leave it cut off from a move that it has passed.
func upToLastChange(p Position, line []Move) []Move {
	end := 0
	for i, m := range line {
		before := p
		if p.replay(m); !before.isReversible(m, &p) {
			end = i + 1
		}
	}
	return line[:end]
}

// findOptions searches as far as the next new card. It returns a few of the ways there, the most promising first.
func (g *guesser) findOptions(p Position, t trust, avoid map[View]bool, b *search.Budget) (*generalSearch, []option) {
	type way struct {
		from nodeID
		edge
		cost int32
	}
	var ways []way
	s := g.newSearch(p.View().blindfolded(), t, b)
	for v := range avoid {
		passed := v.blindfolded()
		s.hashes.Put(g.Hash(passed.board()), struct{}{}, b)
	}
	s.onReveal = func(from nodeID, e edge, after *Position) {
		g.Measure(&g.scratch.features, after.board(), int(e.depth))
		_, cost := g.Rank(&g.scratch.features, 0)
		if !e.move.draws() {
			cost += stepCost * int32(e.depth)
		}
		ways = append(ways, way{from, e, cost})
	}
	for searching := true; searching; {
		searching = s.run(statesForOptions) == search.Unknown && len(ways) == 0 && b.Used() < 10*statesForOptions && !b.Exhausted()
	}
	slices.SortStableFunc(ways, func(a, b way) int { return cmp.Compare(a.cost, b.cost) })
	if draws := func(w way) bool { return w.move.draws() }; slices.ContainsFunc(ways, func(w way) bool { return !draws(w) }) {
		ways = slices.DeleteFunc(ways, draws) // a draw covers cards up, so it comes last
	}
	var options []option
	taken := map[PileID]int{}
	for i := 0; i < len(ways) && len(options) < mostOptions; i++ {
		line := s.line(ways[i].from, ways[i].edge)
		pile := line[len(line)-1].From()
		if taken[pile]++; taken[pile] <= optionsPerPile || pile.Kind() == Stock {
			options = append(options, option{line: line})
		}
	}
	return s, options
}

// blindfolded returns a position in which the cards that are face down outside the stock have no rank or suit,
// so that a search cannot lean on a guess at them. It must not leave the package.
func (v View) blindfolded() Position {
	p, blanks := v.sorted(), [maxCards]Card{}
	copy(blanks[:], p.unseenIn(0)[:p.table.unseenCount(0)-p.table.markedIn(0)])
	p.hide(blanks[:])
	return p
}

// bestOption tries the options in the same samples of the View, each with a short search that sees every card.
// The worst drop out as it goes.
func (g *guesser) bestOption(v View, options []option, b *search.Budget, source rand.Source) []Move {
	const samplesPerRound = 8
	byTotal := func(a, b option) int { return cmp.Compare(a.total, b.total) }
	for samples := 1; samples <= mostSamples && len(options) > 1; samples++ {
		sample, tried := v.Sample(source), slices.Clone(options)
		for i, o := range options {
			tried[i].total += g.outlook(sample, o.line, b)
		}
		if b.Exhausted() {
			break // some were cut short, so this sample would be unfair
		}
		if options = tried; samples%samplesPerRound == 0 {
			slices.SortStableFunc(options, byTotal)
			options = options[:max(2, len(options)*2/3)]
		}
	}
	return slices.MinFunc(options, byTotal).line
}

// outlook returns the cost of the cheapest position that a short search finds after a line.
func (g *guesser) outlook(p Position, line []Move, b *search.Budget) int64 {
	for _, m := range line {
		p.replay(m)
	}
	s := g.newSearch(p, hasty, b)
	if s.run(statesPerSample) == search.Winnable {
		return int64(s.bestCost) - winBonus
	}
	return int64(s.bestCost)
}

// A trail is what the expert remembers of an outside variant's game, so that its hints never go in circles.
// It goes back to the last new card, since no position before that can come again.
type trail struct {
	views    map[View]bool // that the game has passed through
	expected View          // at the end of the plan
	record   int           // the highest score
	idle     int           // the moves since that was reached
}

// mostIdleMoves is how long the expert plays with no new card and no higher score. Some lost games, such as
// Spider's, could be shuffled for millions of moves.
const mostIdleMoves = 100

// trailTo returns the trail that leads to a View. It is empty unless the last plan was followed there.
func (e *ExpertBot) trailTo(v View) *trail {
	t := &e.trail
	if v != t.expected || t.views == nil {
		*t = trail{views: map[View]bool{}, record: v.Score()}
		return t
	}
	for passed := range e.plan {
		t.views[passed] = true
	}
	if t.idle += len(e.plan); v.Score() > t.record {
		t.record, t.idle = v.Score(), 0
	}
	e.plan = nil // so that a second call for this View counts nothing twice
	return t
}

// unrepeated returns as much of a line as keeps off the trail.
func (t *trail) unrepeated(p Position, line []Move) []Move {
	for i, m := range line {
		if p.replay(m); t.views[p.View()] {
			return line[:i]
		}
	}
	return line
}
