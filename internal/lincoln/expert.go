package lincoln

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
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

// ExpertLine returns the best run and the draw after it. It starts from the runs that look best, and tells
// them apart by looking a draw ahead or, once the end is in sight, by playing each out against sampled stocks.
func ExpertLine(ctx context.Context, board *Board, source rand.Source) []Step {
	waste, stock := board.Waste, slices.Clone(board.stock[:board.stockSize])
	slices.Sort(stock) // so that nothing can follow from its real order
	f, start := newRunFinder(board)
	choices := f.bestRuns(make([]runEnd, 0, runsCompared), start, waste, statesForRun)
	best := choices[0]
	if cutShort := f.work >= statesForRun; best.left.cards > 0 && (cutShort || f.stock.cards == 1) {
		if line := sureWin(ctx, *board); line != nil {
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
		best = f.bestByPlayouts(choices, stock, source, search.NewBudget(ctx, math.MaxInt64, 0))
	}
	f.newSearch()
	line, _ := f.runTo(start.tableau, best.tableau, waste)
	slices.Reverse(line)
	if f.stock.cards > 0 && best.left.cards > 0 {
		line = append(line, Draw)
	}
	return line
}

// sureWin asks the solver for a win that needs no hidden card. A stock of one card hides nothing.
func sureWin(ctx context.Context, board Board) []Step {
	if board.stockSize > 1 {
		board.stockSize = 0
	}
	_, line := Solve(&board, search.NewBudget(ctx, statesForSureWin, math.MaxInt64))
	return line
}

func shuffle(stock []Rank, source rand.Source) {
	for i := len(stock) - 1; i > 0; i-- {
		j := source.Uint64() % uint64(i+1)
		stock[i], stock[j] = stock[j], stock[i]
	}
}

func compareCosts(a, b runEnd) int { return cmp.Compare(a.cost, b.cost) }

// bestByLookahead weighs each choice by the best reply to every card that could be drawn.
func (f *runFinder) bestByLookahead(choices []runEnd) runEnd {
	for i, choice := range choices {
		choices[i].cost = 0
		for r := ace; r <= king; r++ {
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
func (f *runFinder) bestByPlayouts(choices []runEnd, stock []Rank, source rand.Source, b *search.Budget) runEnd {
	for i := range choices {
		choices[i].cost = 0
	}
	for samples, share := 0, 1; len(choices) > 1; {
		end, most := f.work+share*statesForRound, samples+mostSamples
		for ; f.work < end && samples < most; samples++ {
			shuffle(stock, source)
			for i := range choices {
				if !b.Step() {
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
func (f *runFinder) playOut(e runEnd, stock []Rank) int32 {
	defer func(whole rankTally) { f.stock = whole }(f.stock)
	for _, card := range stock {
		f.stock.add(card, -1)
		if e.playable(card) == 0 {
			continue
		}
		if e = f.bestRun(e, card, statesInRun); e.left.cards == 0 {
			const near = 8
			margin := f.stock.cards + near
			return lossCost / 4 * near * near / (margin * margin)
		}
	}
	return lossCost
}
