package lincoln

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// The expert's effort.
const (
	statesForSureWin = 20_000
	runWidth         = 64 // of the search for the run to play
	replyWidth       = 4  // of those for the runs that it looks ahead to
	runsCompared     = 16
	deepest          = 3  // the most draws to look ahead
	judgedPerState   = 16 // tableaus that can be judged in the time of a solver's state
)

// A choice is a run that could be played now.
type choice struct {
	tableau
	line []Step
	risk risk
}

// ExpertLine returns the best run and the draw after it. It never looks at the order of the stock.
//
// It starts from the runs that the judge likes best, and looks a draw ahead from each. Then it keeps the best
// quarter and looks two draws ahead, and so on, for as long as the risk of losing is worth the work.
func ExpertLine(ctx context.Context, board *Board, work int64) []Step {
	verdict, win := solveOpen(ctx, board, work)
	if verdict == search.Winnable {
		return win
	}
	p, start := newPlanner(ctx, fittedJudge(), board)
	var choices []choice
	for _, end := range p.bestRuns(make([]runEnd, 0, runsCompared), start, board.Waste, runWidth) {
		choices = append(choices, choice{end.tableau, p.lineTo(end), end.cost.risk()})
	}
	if start.stock.cards == 0 || choices[0].heights == 0 {
		return choices[0].line
	}
	mostJudged := min(work, math.MaxInt32) * judgedPerState
	forecast := p.work // of the next look ahead
	for depth := 1; depth <= min(deepest, int(start.stock.cards)) && len(choices) > 1; depth++ {
		if p.work+forecast > mostJudged || depth > 1 && forecast > worthOf(choices[0].risk) {
			break
		}
		before := p.work
		for i := range choices {
			at := p.after(start, choices[i].tableau)
			choices[i].risk = p.riskAhead(&at, depth)
		}
		slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.risk, b.risk) })
		kept := max(len(choices)/4, 2)
		forecast = (p.work - before) * rankCount * int64(kept) / int64(len(choices))
		choices = choices[:kept]
	}
	return append(choices[0].line, Draw)
}

// solveOpen asks the solver if the stock is too short to hide anything.
func solveOpen(ctx context.Context, board *Board, work int64) (search.Verdict, []Step) {
	if board.stockSize > 1 {
		return search.Unknown, nil
	}
	return Solve(board, search.NewBudget(ctx, min(work, statesForSureWin), math.MaxInt64))
}

// worthOf returns how many tableaus it is worth judging to lessen a risk: 32,768 for one in 1,024, and more in
// proportion, up to a risk of one in 64.
func worthOf(r risk) int64 { return int64(min(r, Cost(-6*CostScale).risk()) >> 7) }
