package lincoln

import "context"

// This file forecasts the expert's chance of winning. Where the exact search gives the line, it gives the chance too.
// Elsewhere the chance is that of the end of the expert's run, so it stays the same all along that run. Playouts
// measure it there. The judge loses more of them than the expert would, which a fitted curve allows for.

// A Chance of winning is in thousandths. Only a proof gives 0 or Certain.
type Chance int

// Certain is the chance of a game that the expert cannot lose.
const Certain Chance = 1000

func (c Chance) unproved() Chance { return min(max(c, 1), Certain-1) }

// chance is for a risk below sureLoss.
func (r risk) chance() Chance {
	if r == 0 {
		return Certain
	}
	return (Certain - Chance((r*risk(Certain)+sureLoss/2)/sureLoss)).unproved()
}

// A Forecast is the expert's chance and, unless that is 0, its line.
type Forecast struct {
	Chance Chance
	Line   []Step
}

// A Forecaster remembers its results for the boards of one game.
type Forecaster struct {
	states int64
	known  map[situation]Forecast
}

// NewForecaster allows the expert some states for each board.
func NewForecaster(states int64) *Forecaster { return &Forecaster{states, map[situation]Forecast{}} }

// Forecast never looks at the order of the stock. Once the context is done, its results mean nothing.
func (f *Forecaster) Forecast(ctx context.Context, b *Board) Forecast {
	now := situation{b.tableau, b.tally(), b.Waste}
	if _, ok := f.known[now]; !ok {
		f.known[now] = f.forecast(ctx, b)
	}
	return f.known[now]
}

func (f *Forecaster) forecast(ctx context.Context, b *Board) Forecast {
	e := newExpert(ctx, b, f.states)
	exact, ok := e.settle()
	if ok {
		return exact
	}
	if b.Waste == 0 {
		return Forecast{fittedCurve().cost(e.signs()).risk().chance().unproved(), []Step{Draw}}
	}
	line := e.bestLine()
	return Forecast{f.Forecast(ctx, b.afterRun(line)).Chance.unproved(), line}
}

// afterRun returns the board that a line leaves, just before its draw.
func (b Board) afterRun(line []Step) *Board {
	for _, step := range line {
		if step != Draw {
			b.tableau = b.columns.without(b.tableau, int(step))
		}
	}
	b.Waste = 0
	return &b
}

// signs are what a forecast goes by, times costScale: a constant, the cost of the playouts' risk, the logarithm of
// the cards in the tableau, whether the draw is strict, and the logarithm of the cards in the stock. The more cards
// the tableau has, the more choices are still to come, and the more the expert gains by its races.
type signs [5]cost

// signs is for a board whose next step is a draw.
func (e *expert) signs() signs {
	const safest, direst = -14 * costScale, 9 * costScale // playouts can measure nothing beyond these
	e.playMore(e.choices, e.worth(e.afford(forecastStates, forecastShare)))
	played := min(max(e.choices[0].risk().cost(), safest), direst)
	s := signs{costScale, played, log2(int64(e.tableau.cards())), 0, log2(int64(e.stockSize))}
	if e.Strict {
		s[3] = costScale
	}
	return s
}

// A curve has a weight for each of the signs, times costScale.
type curve [len(signs{})]cost

// fittedCurve is what TestFitCurve prints.
func fittedCurve() curve { return curve{659, 861, -764, 207, 489} }

func (c curve) cost(s signs) (sum cost) {
	for i := range s {
		sum += c[i] * s[i]
	}
	return sum / costScale
}
