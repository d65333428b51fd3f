package lincoln

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file forecasts the expert's chance of winning. From the end of the run that the expert would play, the judge
// plays the game out on some shuffles of the stock. It looks no draw ahead and so loses more of them than the expert
// would, which a fitted curve allows for. Positions with the same cards in the stock get the same shuffles, so that
// little of the difference between two moves is noise. All is in integers, so as to be the same on every machine.

// A Chance of winning is in thousandths. Only a proof gives 0 or Certain.
type Chance int

// Certain is the chance of a game that the expert cannot lose.
const Certain Chance = 1000

// The forecaster's effort.
const (
	statesPerPlayout = 256
	fewestPlayouts   = 32
	mostPlayouts     = 1024
	proofShare       = 16                   // a proof of a loss gets one state in this many
	safeCost         = Cost(-9 * CostScale) // below this, the expert loses too seldom for playouts to measure
)

// A Forecast is the expert's chance and, unless that is 0, its line.
type Forecast struct {
	Chance Chance
	Line   []Step
}

// A Forecaster serves the boards of one game, and remembers them and the ends of their runs.
type Forecaster struct {
	work   int64
	boards map[situation]Forecast
	ends   map[situation]Chance
}

// NewForecaster returns one for an expert with that much work.
func NewForecaster(work int64) *Forecaster {
	return &Forecaster{work, map[situation]Forecast{}, map[situation]Chance{}}
}

// Forecast never looks at the order of the stock. Once the context is done, its answers mean nothing.
func (f *Forecaster) Forecast(ctx context.Context, b *Board) Forecast {
	now := situation{b.tableau, b.tally(), b.Waste}
	if _, known := f.boards[now]; !known {
		f.boards[now] = f.forecast(ctx, b)
	}
	return f.boards[now]
}

func (f *Forecaster) forecast(ctx context.Context, b *Board) Forecast {
	switch verdict, line := solveOpen(ctx, b, f.work); {
	case verdict == search.Winnable:
		return Forecast{Certain, line}
	case verdict == search.Unwinnable || isHopeless(b, search.NewBudget(ctx, min(f.work/proofShare+1, statesForSureWin), 0)):
		return Forecast{}
	}
	line := ExpertLine(ctx, b, f.work)
	end := situation{tableau: b.afterRun(line), stock: b.tally()}
	if end.heights == 0 {
		return Forecast{Certain, line}
	}
	if f.ends[end] == 0 {
		f.ends[end] = Certain - 1
		if signs, risky := signsAt(ctx, b, end.tableau, f.work); risky {
			f.ends[end] = fittedCurve().chance(signs)
		}
	}
	return Forecast{f.ends[end], line}
}

// afterRun returns the tableau that a line leaves at its first draw.
func (b *Board) afterRun(line []Step) tableau {
	t := b.tableau
	for ; len(line) > 0 && line[0] != Draw; line = line[1:] {
		t = b.columns.without(t, int(line[0]))
	}
	return t
}

// Signs are what a forecast goes by: a constant, the cost of the playouts' odds of losing, the size of the stock,
// and that size again if the draw is strict. The longer the stock, the more the expert gains by looking ahead.
type Signs [4]Cost

// A Curve has a weight for each of the Signs, times CostScale. They add up to the cost of the odds of losing.
type Curve [len(Signs{})]int64

// fittedCurve is what the program in fitchance/ prints.
func fittedCurve() Curve { return Curve{69, 947, -948, 581} }

func (c Curve) chance(signs Signs) Chance {
	var sum int64
	for i, sign := range signs {
		sum += c[i] * int64(sign)
	}
	even := Cost(0).risk()
	return min(max(Chance(risk(Certain)*even/(even+Cost(sum/CostScale).risk())), 1), Certain-1)
}

// signsAt reads the signs at the end of a run from the board, unless the game is too safe to be worth it.
func signsAt(ctx context.Context, b *Board, end tableau, work int64) (signs Signs, risky bool) {
	p, start := newPlanner(ctx, fittedJudge(), b)
	at := p.after(start, end)
	if p.riskAhead(&at, 1) < safeCost.risk() {
		return signs, false
	}
	games := int(min(max(work/statesPerPlayout, fewestPlayouts), mostPlayouts))
	wins := p.playOut(&at, games)
	odds := risk(2*(games-wins)+1).cost() - risk(2*wins+1).cost() // with half a game added to each side
	stock := Cost(b.stockSize) * CostScale / 16
	signs = Signs{CostScale, odds, stock}
	if b.Strict {
		signs[3] = stock
	}
	return signs, true
}

// playOut counts the games that the judge wins, each with another shuffle of the stock.
func (p *planner) playOut(from *spot, games int) (wins int) {
	var stock []Rank
	for r := ace; r <= king; r++ {
		stock = append(stock, slices.Repeat([]Rank{r}, int(from.stock.of[r]))...)
	}
	rng, best := rand.New(rand.NewPCG(1, 1)), make([]runEnd, 1)
	for range games {
		rng.Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
		now := *from
		for i := 0; i < len(stock) && now.heights != 0 && p.budget.Step(); i++ {
			now = p.afterDraw(&now, stock[i])
			now = p.after(&now, p.bestRuns(best, &now, stock[i], replyWidth)[0].tableau)
		}
		if now.heights == 0 {
			wins++
		}
	}
	return wins
}
