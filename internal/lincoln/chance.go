package lincoln

import (
	"context"
	"math/bits"
)

// This file forecasts the expert's chance of winning. Where the exact search gives the line, it gives the chance too.
// Elsewhere the judge plays out shuffles from the end of the expert's run. It holds no races and so loses more of
// them than the expert would, which a fitted curve allows for.

// A Chance of winning is in thousandths. Only a proof gives 0 or Certain.
type Chance int

// Certain is the chance of a game that the expert cannot lose.
const Certain Chance = 1000

func (r risk) chance() Chance {
	if r == 0 {
		return Certain
	}
	return min(max(Certain-Chance((r*risk(Certain)+sureLoss/2)/sureLoss), 1), Certain-1)
}

const forecastWork = 50_000 // the most for the playouts from one run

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
		f.boards[now] = f.forecast(newExpert(ctx, b, f.work))
	}
	return f.boards[now]
}

func (f *Forecaster) forecast(e *expert) Forecast {
	if e.isLost() {
		return Forecast{}
	}
	if line, risk, ok := e.perfectLine(); ok {
		return Forecast{risk.chance(), line}
	}
	run := e.newChoice(e.bestLine())
	end := situation{tableau: run.end.tableau, stock: run.end.stock}
	if f.ends[end] == 0 {
		f.ends[end] = fittedCurve().chance(e.signsOf(run))
	}
	return Forecast{f.ends[end], run.line}
}

// Signs are what a forecast goes by, times CostScale: a constant, the logarithms of the playouts' risk and of the
// share of them that were won, and that of the cards in the tableau, which counts again if the draw is strict.
// The more cards are left, the more the expert gains by its races.
type Signs [5]int64

// A Curve has a weight for each of the Signs, times CostScale. They add up to the logarithm of the odds of losing.
type Curve [len(Signs{})]int64

// fittedCurve is what the program in fitchance/ prints.
func fittedCurve() Curve { return Curve{1024, 1024, -1024, -400, 100} }

func (c Curve) chance(signs Signs) Chance {
	var sum int64
	for i, sign := range signs {
		sum += c[i] * sign
	}
	const even = 16 // the logarithm that stands for odds of 1, since exp2 has no fractions
	odds := exp2(min(max(sum/CostScale+even*CostScale, 0), 30*CostScale))
	return max(sureLoss*risk(odds)/risk(odds+1<<even), 1).chance()
}

// signsOf is given a choice that has not been played out, so that the signs owe nothing to the way to its end.
func (e *expert) signsOf(run *choice) Signs {
	e.playMore([]*choice{run}, e.afford(2*glanceWork))
	e.playMore([]*choice{run}, run.worth(e.afford(forecastWork)))
	won, cards := log2(2*int64(run.wins)+1)-log2(2*int64(run.games)+1), log2(int64(run.end.cards()))
	signs := Signs{CostScale, log2(int64(run.mean())) - log2(int64(sureLoss)), won, cards}
	if e.Strict {
		signs[4] = cards
	}
	return signs
}

// log2 is times CostScale, and goes in straight lines between the powers of two. Unlike the one in package math,
// it is the same on every machine.
func log2(n int64) int64 {
	whole := bits.Len64(uint64(n|1)) - 1
	return int64(whole-1)*CostScale + n*CostScale>>whole
}

func exp2(log int64) int64 { return (CostScale + log%CostScale) << (log / CostScale) / CostScale }
