package lincoln

import "context"

// This file chooses the expert's run: by the exact search if that is within reach, and otherwise by a race among the
// runs that the judge likes best. The greater the risk, the more effort either gets.

// DefaultWork is the expert's effort for one position, in a solver's states, unless its caller says otherwise.
// Only the widest endgames use more than a hundredth of it.
const DefaultWork = 12_000_000

// Each job has the most states that are worth the wait, and takes no more than one in so many of those allowed.
// The shares of all the jobs that one hint or forecast does add up to less than the whole.
const (
	glanceStates, glanceShare     = 64, 32 // a first look at the risk
	endgameStates, endgameShare   = 1_500_000, 8
	searchStates, searchShare     = 16_000, 64 // the exact search before the endgame, or a wishful one
	raceStates, raceShare         = 4000, 2
	forecastStates, forecastShare = 2000, 8
)

// An expert thinks about one board. It never looks at the order of the stock. Once the context is done, its answers
// mean nothing.
type expert struct {
	*planner
	ctx      context.Context
	states   int64
	start    spot
	shuffles *shuffles
	choices  []*choice // the best first: by the judge, until a race sorts them
}

func newExpert(ctx context.Context, b *Board, states int64) *expert {
	e := &expert{ctx: ctx, states: states, shuffles: newShuffles(b)}
	e.planner, e.start = newPlanner(fittedJudge(), b)
	e.listChoices()
	return e
}

// ExpertLine returns the best run and the draw after it. In a lost game, that is the run that promises most cards.
func ExpertLine(ctx context.Context, b *Board, states int64) []Step {
	e := newExpert(ctx, b, states)
	exact, ok := e.settle()
	if ok && exact.Chance > 0 {
		return exact.Line
	}
	if ok {
		e.lost = true
		e.listChoices()
	}
	return e.bestLine()
}

// IsLost reports whether the expert proves that the board is lost in every order of its stock.
func IsLost(ctx context.Context, b *Board, states int64) bool {
	e := newExpert(ctx, b, states)
	if b.stockSize <= playoutDraws && e.choices[0].risk() < sureLoss {
		return false // these playouts went to the end, and one was won
	}
	exact, ok := e.settle()
	return ok && exact.Chance == 0
}

// listChoices finds the runs that the judge likes best, and takes a glance at its favourite.
func (e *expert) listChoices() {
	const mostChoices, width = 12, 32
	e.choices = nil
	for i, end := range e.bestRuns(make([]runEnd, 0, mostChoices), &e.start, e.Waste, width) {
		if i == 0 || !end.isShort() {
			c := &choice{end: e.start, line: e.lineTo(end)}
			e.runTo(&c.end, end.tableau)
			e.choices = append(e.choices, c)
		}
	}
	e.playMore(e.choices[:1], e.afford(glanceStates, glanceShare))
}

func (e *expert) afford(most, share int64) int64 { return min(most, e.states/share) }

// worth returns the part of some effort that the favourite's risk deserves: all of it from one in fullRisk up.
func (e *expert) worth(effort int64) int64 {
	const fullRisk, parts = 8, 64
	return effort * (1 + int64(min(e.choices[0].risk()*fullRisk, sureLoss-1)*parts/sureLoss)) / parts
}

// settle returns the exact forecast, if a search can reach it.
func (e *expert) settle() (exact Forecast, ok bool) {
	const endgameCards, endgameStock = 20, 8
	const situationsPerState = 4 // about how many a search can pass over for each that it visits
	favourite, states := e.choices[0], e.afford(searchStates, searchShare)
	if favourite.end.heights == 0 {
		return Forecast{Certain, favourite.line}, true
	}
	if e.tableau.cards() <= endgameCards && e.stockSize <= endgameStock {
		states = e.afford(endgameStates, endgameShare)
	}
	if o := newOracle(e.ctx, e.deal, states); e.stockSize <= endgameStock || o.situations()/situationsPerState <= e.worth(states) {
		least, finished := o.riskOf(e.tableau, e.Waste)
		if finished && least < sureLoss {
			return Forecast{least.chance(), o.line()}, true
		}
		if finished {
			return Forecast{}, true
		}
	}
	isWorthAProof := favourite.risk() > sureLoss/4
	return Forecast{}, isWorthAProof && e.newWisher().provesLost(e.tableau, e.Waste)
}

func (e *expert) newWisher() *oracle {
	o := newOracle(e.ctx, e.deal, e.afford(searchStates, searchShare))
	o.wishful = true
	return o
}

// bestLine races as many choices as it can afford. Playouts can miss a slim chance or a hidden trap, so it passes
// over a run that is proved to lose, for as long as any other could win.
func (e *expert) bestLine() []Step {
	const statesPerRunner = 75 // with fewer, playouts mislead more than the judge does
	states := e.worth(e.afford(raceStates, raceShare))
	e.race(e.choices[:min(1+states/statesPerRunner, int64(len(e.choices)))], states)
	if e.lost {
		return e.choices[0].line
	}
	wisher := e.newWisher()
	for _, c := range e.choices {
		isLost := wisher.provesLost(c.end.tableau, 0)
		if !isLost {
			return c.line
		}
	}
	least, finished := wisher.riskOf(e.tableau, e.Waste)
	if finished && least == 0 {
		return wisher.line()
	}
	return e.choices[0].line
}
