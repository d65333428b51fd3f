package lincoln

// A run is the cards played between two draws in Lincoln Greens. This file finds the best places for one to end.

// A runEnd is a tableau that a run has led to.
type runEnd struct {
	tableau
	left  rankTally
	shape int32 // the sum of cardCost over the cards left
	cost  int32
}

type runFinder struct {
	columns   columnRanks
	cardCosts [columnCount][rowCount + 1]int32
	strict    bool
	stock     rankTally
	inverses  [64]int32

	work   int // the states visited so far
	limit  int
	ends   []runEnd // the best so far, cheapest first; its capacity is the number wanted
	single [1]runEnd

	// seen has the key of a state, under the number of the search that met it. A collision only repeats work.
	seen   [1 << seenBits]uint64
	search uint64
}

const (
	seenBits   = 12
	keyBits    = 4*columnCount + 4
	hashFactor = 0x9e3779b97f4a7c15
)

func newRunFinder(b *Board) (f *runFinder, start runEnd) {
	f, start.tableau = &runFinder{columns: b.columns, strict: b.Strict}, b.tableau
	for _, r := range b.stock[:b.stockSize] {
		f.stock.add(r, 1)
	}
	for column, ranks := range f.columns {
		for height := 1; height <= start.height(column); height++ {
			f.cardCosts[column][height] = cardCost(height, ranks[height], ranks[height-1])
			start.shape += f.cardCosts[column][height]
			start.left.add(ranks[height], 1)
		}
	}
	for n := range f.inverses {
		f.inverses[n] = unit / int32(n+1)
	}
	return f, start
}

// bestRuns fills dst's capacity with the cheapest different ends of runs that start on a rank, the cheapest first.
// It finds at least one, and stops looking for more after the given number of states.
func (f *runFinder) bestRuns(dst []runEnd, from runEnd, on Rank, states int) []runEnd {
	f.newSearch()
	f.ends, f.limit = dst[:0], f.work+states
	f.walk(&from, on)
	return f.ends
}

func (f *runFinder) bestRun(from runEnd, on Rank, states int) runEnd {
	return f.bestRuns(f.single[:], from, on, states)[0]
}

func (f *runFinder) newSearch() {
	if f.search += 1 << keyBits; f.search == 0 {
		clear(f.seen[:])
		f.search = 1 << keyBits
	}
}

// firstVisit reports whether this search has not yet played a column's card to leave these heights.
func (f *runFinder) firstVisit(t tableau, column int) bool {
	key := (t.heights - 1<<(4*column&63)) | uint64(t.top(column))<<(4*columnCount)
	slot := &f.seen[key*hashFactor>>(64-seenBits)]
	first := *slot != key|f.search
	*slot = key | f.search
	return first
}

func (f *runFinder) walk(e *runEnd, on Rank) {
	f.work++
	plays := e.playable(on)
	if f.mayStop(plays) {
		e.cost = f.judge(e)
		f.offer(e)
	}
	var next runEnd
	for ; plays != 0 && (f.work < f.limit || len(f.ends) == 0); plays &= plays - 1 {
		if column := plays.first(); f.firstVisit(e.tableau, column) {
			next = *e
			next.shape -= f.cardCosts[column][e.height(column)]
			next.left.add(e.top(column), -1)
			next.tableau = f.columns.without(e.tableau, column)
			f.walk(&next, e.top(column))
		}
	}
}

func (f *runFinder) mayStop(plays columnSet) bool {
	return plays == 0 || !f.strict && f.stock.cards > 0
}

func (f *runFinder) offer(e *runEnd) {
	i := len(f.ends)
	for ; i > 0 && f.ends[i-1].cost >= e.cost; i-- {
		if f.ends[i-1].heights == e.heights {
			return
		}
	}
	if i < cap(f.ends) {
		f.ends = f.ends[:min(len(f.ends)+1, cap(f.ends))]
		copy(f.ends[i+1:], f.ends[i:])
		f.ends[i] = *e
	}
}

// runTo returns the moves of a run from one tableau to another, last move first.
func (f *runFinder) runTo(t, goal tableau, on Rank) (line []Step, found bool) {
	for plays := t.playable(on); plays != 0; plays &= plays - 1 {
		if column := plays.first(); t.height(column) > goal.height(column) && f.firstVisit(t, column) {
			if line, found := f.runTo(f.columns.without(t, column), goal, t.top(column)); found {
				return append(line, Step(column)), true
			}
		}
	}
	return nil, t == goal && f.mayStop(t.playable(on))
}
