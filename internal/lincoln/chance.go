package lincoln

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// A Chance of winning is in thousandths. Only a proof gives 0 or Certain.
type Chance int

// Certain is the chance of a game that cannot be lost.
const Certain Chance = 1000

// A Forecaster gives the chances of one game's positions, and remembers the ends of runs that it has weighed.
type Forecaster struct {
	Work int64
	ends map[wish]Chance
}

// Forecast returns the expert's chance, and the line that it would play unless the game is proved lost.
func (f *Forecaster) Forecast(ctx context.Context, b *Board) (Chance, []Step) {
	if isHopeless(b, search.NewBudget(ctx, min(f.Work, 5000), 0)) {
		return 0, nil
	}
	line := ExpertLine(ctx, b, f.Work)
	end, cleared := b.tableau, b.tableau
	for i, step := range line {
		if step != Draw {
			cleared = b.columns.without(cleared, int(step))
		}
		if !slices.Contains(line[:i+1], Draw) {
			end = cleared
		}
	}
	if cleared.heights == 0 {
		return Certain, line
	}
	at := wish{tableau: end, stock: b.tally()}
	if f.ends == nil {
		f.ends = map[wish]Chance{}
	}
	if f.ends[at] == 0 {
		p, start := newPlanner(ctx, fittedJudge(), b)
		s := p.after(start, end)
		f.ends[at] = p.chance(&s, int(min(128, f.Work/256+1)))
	}
	return f.ends[at], line
}

func (p *planner) chance(from *spot, games int) Chance {
	odds := p.riskAhead(from, 1).cost() * 3 / 4
	if odds > -6*CostScale && odds < 6*CostScale {
		wins := p.playouts(from, games)
		odds = risk(2*(games-wins)+1).cost() - risk(2*wins+1).cost() - CostScale
	}
	even := Cost(0).risk()
	return min(max(Chance(risk(Certain)*even/(even+odds.risk())), 1), Certain-1)
}

func (r risk) cost() Cost {
	r = max(r, 1)
	whole := bits.Len64(uint64(r)) - 1
	return Cost(whole-33)*CostScale + Cost(r*CostScale>>whole)
}

func (p *planner) playouts(from *spot, games int) (wins int) {
	var stock []Rank
	for r, copies := range from.stock.of {
		stock = append(stock, slices.Repeat([]Rank{Rank(r)}, int(copies))...)
	}
	rng := rand.New(rand.NewPCG(1, math.MaxInt8))
	var buffer [1]runEnd
	for range games {
		rng.Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
		now := *from
		for _, r := range stock {
			if !p.budget.Step() {
				return 0
			}
			now = p.afterDraw(&now, r)
			now = p.after(&now, p.bestRuns(buffer[:], &now, r, replyWidth)[0].tableau)
			if now.heights == 0 {
				wins++
				break
			}
		}
	}
	return wins
}
