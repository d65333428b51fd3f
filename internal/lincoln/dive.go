package lincoln

import (
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// A dive is a depth-first search. Under a strict draw, some games are won only by lines that look bad for most of
// the way, such as those that empty a column early. Sweeps drop those, but a dive judges nothing and drops nothing.
type dive struct {
	*deal
	budget *search.Budget
	end    int64 // of its turn, in states used
	at     cursor
	lost   search.Table[struct{}]
	line   []Step // after a win, the way there from last to first
}

// diveInto gives a strict game one turn. A dive that has not won by then is mostly stuck under an early mistake.
func diveInto(start *deal, b *search.Budget) (search.Verdict, []Step) {
	const states = 64_000
	d := dive{deal: start, budget: b, end: b.Used() + states}
	verdict := d.win(d.tableau, d.Waste, 0)
	slices.Reverse(d.line)
	return verdict, d.line
}

func (d *dive) win(t tableau, waste Rank, drawn uint8) search.Verdict {
	if t.heights == 0 {
		return search.Winnable
	}
	a := d.arrive(t, waste, drawn)
	_, lost := d.lost.Get(uint64(a.key))
	if lost {
		return search.Unwinnable
	}
	paid := d.budget.Used() < d.end && d.budget.Step()
	if !paid {
		return search.Unknown
	}
	d.moveTo(&d.at, t.heights)
	for plays := d.plays(&d.at, d.timingOf(&a)); plays != 0; plays &= plays - 1 {
		column := plays.first()
		verdict := d.win(d.columns.without(t, column), t.top(column), a.drawn)
		if verdict == search.Winnable {
			d.line = appendDraws(append(d.line, Step(column)), a.drawn-drawn)
		}
		if verdict != search.Unwinnable {
			return verdict
		}
	}
	d.lost.Put(uint64(a.key), struct{}{}, d.budget)
	return search.Unwinnable
}
