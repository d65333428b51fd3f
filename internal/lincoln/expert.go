package lincoln

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// DefaultWork is the expert's effort for one position, in a solver's states, unless its caller says otherwise.
const DefaultWork = 400_000

// How the expert spends its effort. Playouts are measured in a planner's work.
const (
	endgameCards = 20 // with no more in the tableau,
	endgameStock = 8  // and no more in the stock, the exact search may take all the states
	searchShare  = 16 // elsewhere it may take one in this many

	workPerState = 16      // a planner's work for each state that is allowed,
	raceWork     = 100_000 // up to this much
	glanceWork   = 2500    // for a first look at the risk
	fullRaceRisk = 8       // a risk of one in this many is worth all the effort, and a smaller one is worth less

	runWidth       = 32 // of the search for the runs to choose from
	mostChoices    = 12
	gamesPerChoice = 32 // a race has no more choices than it can afford this many playouts for
	mostGames      = 1024
)

// A choice is a run that could be played now, with the results of its playouts so far.
type choice struct {
	end         spot
	line        []Step // with the draw that follows
	games, wins int
	total       risk
	work        int64
}

func (c *choice) mean() risk { return c.total / risk(max(c.games, 1)) }

// worth returns the share of some effort that the choice's risk deserves.
func (c *choice) worth(effort int64) int64 {
	const parts = 64
	return min(effort, 1<<50) * (1 + int64(min(c.mean()*fullRaceRisk, sureLoss-1)*parts/sureLoss)) / parts
}

// An expert thinks about one board. It never looks at the order of the stock. Once the context is done, its answers
// mean nothing.
type expert struct {
	*planner
	ctx      context.Context
	states   int64
	start    spot
	shuffles *shuffles
	choices  []*choice // the best first
	wisher   *oracle
}

// newExpert lists the runs that the judge likes best, and takes a first look at its favourite.
func newExpert(ctx context.Context, b *Board, states int64) *expert {
	e := &expert{ctx: ctx, states: states, shuffles: newShuffles(b)}
	e.planner, e.start = newPlanner(fittedJudge(), b)
	e.wisher = newOracle(ctx, e.deal, e.searchStates(), true)
	e.listChoices()
	return e
}

// ExpertLine returns the best run and the draw after it.
func ExpertLine(ctx context.Context, b *Board, work int64) []Step {
	e := newExpert(ctx, b, work)
	if line, _, ok := e.perfectLine(); ok {
		return line
	}
	if e.isLost() {
		e.lost, e.states = true, min(e.states, raceWork/workPerState/4)
		e.listChoices()
	}
	return e.bestLine()
}

// IsLost reports whether it can prove that the board is lost in every order of its stock.
func IsLost(ctx context.Context, b *Board, work int64) bool { return newExpert(ctx, b, work).isLost() }

func (e *expert) isLost() bool { return e.choices[0].wins == 0 && e.provesLost(e.tableau, e.Waste) }

func (e *expert) provesLost(t tableau, waste Rank) bool {
	risk, ok := e.wisher.riskOf(t, waste)
	return ok && risk == sureLoss
}

func (e *expert) isEndgame() bool {
	return e.tableau.cards() <= endgameCards && e.stockSize <= endgameStock
}

func (e *expert) searchStates() int64 {
	if e.isEndgame() {
		return e.states
	}
	return e.states / searchShare
}

// perfectLine reports false if the exact search is out of reach, or finds no way to win.
func (e *expert) perfectLine() (line []Step, least risk, ok bool) {
	const situationsPerState = 4 // about how many a search can pass over for each that it visits
	favourite, states := e.choices[0], e.searchStates()
	if favourite.end.heights == 0 {
		return favourite.line, 0, true
	}
	if e.stockSize > endgameStock && e.situations()/situationsPerState > favourite.worth(states) {
		return nil, 0, false
	}
	o := newOracle(e.ctx, e.deal, states, false)
	least, ok = o.riskOf(e.tableau, e.Waste)
	if !ok || least == sureLoss {
		return nil, 0, false
	}
	return o.line(), least, true
}

func (e *expert) listChoices() {
	e.choices = nil
	for i, end := range e.bestRuns(make([]runEnd, 0, mostChoices), &e.start, e.Waste, runWidth) {
		if i == 0 || !end.isShort() {
			e.choices = append(e.choices, e.newChoice(e.lineTo(end)))
		}
	}
	e.playMore(e.choices[:1], e.afford(glanceWork))
}

func (e *expert) newChoice(line []Step) *choice {
	c, end := &choice{end: e.start, line: line}, e.tableau
	for _, step := range line {
		if step != Draw {
			end = e.columns.without(end, int(step))
		}
	}
	e.runTo(&c.end, end)
	return c
}

func (e *expert) afford(work int64) int64 { return min(work, min(e.states, work)*workPerState) }

// playMore plays out further shuffles from each choice, and always at least one, until it has done some work.
func (e *expert) playMore(choices []*choice, work int64) {
	stop := e.work + max(work, 1)
	for game := 0; game < mostGames && e.work < stop && search.Poll(e.ctx) == nil; game++ {
		for _, c := range choices {
			if c.games == game {
				before := e.work
				result := e.playOut(c.end, e.shuffles.nth(game))
				c.games, c.total, c.work = c.games+1, c.total+result, c.work+e.work-before
				c.wins += 1 - int(result/sureLoss)
			}
		}
	}
}

// bestLine holds a race. In each round the choices are played out on more shuffles, and the worse half drop out.
func (e *expert) bestLine() []Step {
	favourite := e.choices[0]
	work := favourite.worth(e.afford(raceWork))
	affordable := work * int64(favourite.games) / (favourite.work + 1) / gamesPerChoice
	runners := slices.Clone(e.choices[:max(1, min(affordable, int64(len(e.choices))))])
	for rounds := int64(bits.Len(uint(len(runners) - 1))); len(runners) > 1; runners = runners[:(len(runners)+1)/2] {
		e.playMore(runners, work/rounds)
		slices.SortStableFunc(runners, func(a, b *choice) int { return cmp.Compare(a.mean(), b.mean()) })
	}
	// A chance that is too slim for playouts to find is still not to be thrown away.
	if winner := runners[0]; winner.wins == 0 && !e.lost {
		risk, ok := e.wisher.riskOf(e.tableau, e.Waste)
		if ok && risk == 0 && e.provesLost(winner.end.tableau, 0) {
			return e.wisher.line()
		}
	}
	return runners[0].line
}
