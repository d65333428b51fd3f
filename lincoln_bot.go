package solitaire

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// The expert's effort in Lincoln Greens. docs/bots.md explains the method.
const (
	runsCompared     = 8
	playoutCards     = 45 // with no more cards than this in the tableau, runs are compared by playouts
	statesForRun     = 10_000
	statesForSureWin = 20_000
	statesForReply   = 300  // for the run after a draw that is looked ahead to
	statesInRun      = 100  // for each run of a playout
	statesForRound   = 2500 // of playouts, in a game that looks safe
	mostRoundShare   = 12   // times that, in a game that does not
	mostSamples      = 200  // in a round
	lossCost         = 4096
)

// lincolnExpertLine returns the best run and the draw after it. It starts from the runs that look best, and tells
// them apart by looking a draw ahead or, once the end is in sight, by playing each out against sampled stocks.
func lincolnExpertLine(v View, strict bool, source rand.Source, b *budget) []Move {
	p, waste := v.sorted(), v.table.Top(Waste.Pile(1)).Rank()
	f, start := newRunFinder(&p, strict)
	choices := f.bestRuns(make([]runEnd, 0, runsCompared), start, waste, statesForRun)
	best := choices[0]
	if cutShort := f.work >= statesForRun; best.left.cards > 0 && (cutShort || f.stock.cards == 1) {
		if line := sureWin(&p, strict, b); line != nil {
			return line
		}
	}
	switch {
	case len(choices) == 1 || best.left.cards == 0:
	case f.stock.cards == 0:
		best = slices.MinFunc(choices, func(a, b runEnd) int { return cmp.Compare(a.left.cards, b.left.cards) })
	case best.left.cards > playoutCards:
		best = f.bestByLookahead(choices)
	default:
		best = f.bestByPlayouts(choices, p.cardsOf(Stock.Pile(1)), source, b)
	}
	f.newSearch()
	line, _ := f.runTo(start.tableauState, best.tableauState, waste)
	slices.Reverse(line)
	if f.stock.cards > 0 && best.left.cards > 0 {
		line = append(line, drawStep.move())
	}
	return line
}

// sureWin asks the solver for a win that needs no hidden card. A stock of one card hides nothing.
func sureWin(p *Position, strict bool, b *budget) []Move {
	stock := p.cardsOf(Stock.Pile(1))
	if len(stock) > 1 {
		stock = nil
	}
	defer func(all int64) { b.work, b.pause = all, all }(b.work)
	b.work = b.used + statesForSureWin
	_, line := newLincolnDeal(p, stock, strict).solve(b)
	return line
}

func compareCosts(a, b runEnd) int { return cmp.Compare(a.cost, b.cost) }

// bestByLookahead weighs each choice by the best reply to every card that could be drawn.
func (f *runFinder) bestByLookahead(choices []runEnd) runEnd {
	for i, choice := range choices {
		choices[i].cost = 0
		for r := Ace; r <= King; r++ {
			if copies := int32(f.stock.of[r]); copies > 0 {
				f.stock.add(r, -1)
				choices[i].cost += copies * f.bestRun(choice, r, statesForReply).cost
				f.stock.add(r, 1)
			}
		}
	}
	return slices.MinFunc(choices, compareCosts)
}

// bestByPlayouts plays every choice against the same stocks, and drops the worse half after each round.
// The riskier the best choice looks, the longer the next round.
func (f *runFinder) bestByPlayouts(choices []runEnd, stock Shoe, source rand.Source, b *budget) runEnd {
	for i := range choices {
		choices[i].cost = 0
	}
	for samples, share := 0, 1; len(choices) > 1; {
		end, most := f.work+share*statesForRound, samples+mostSamples
		for ; f.work < end && samples < most; samples++ {
			stock.Shuffle(source)
			for i := range choices {
				if !b.step() {
					return choices[0]
				}
				choices[i].cost += f.playOut(choices[i], stock)
			}
		}
		slices.SortStableFunc(choices, compareCosts)
		choices = choices[:len(choices)/2]
		share = min(1+int(choices[0].cost)/samples/(lossCost/128), mostRoundShare)
	}
	return choices[0]
}

// playOut plays the best-looking run after each draw. A win still costs something if it leaves few cards in the
// stock, since near misses are far commoner than losses and so show the risk in fewer samples.
func (f *runFinder) playOut(e runEnd, stock Shoe) int32 {
	defer func(whole rankTally) { f.stock = whole }(f.stock)
	for _, card := range stock {
		f.stock.add(card.Rank(), -1)
		if e.playable(card.Rank()) == 0 {
			continue
		}
		if e = f.bestRun(e, card.Rank(), statesInRun); e.left.cards == 0 {
			const near = 8
			margin := f.stock.cards + near
			return lossCost / 4 * near * near / (margin * margin)
		}
	}
	return lossCost
}
