package lincoln

// A deal is a board with the sums that a search of it keeps asking for.
type deal struct {
	*Board
	*rankTables
	columnBalances [columnCount][rowCount + 1]balance // by height: the offers less the needs
	stockOffers    [stockSize + 1]balance             // by the number drawn
	afterDraws     [stockSize + 1]timing              // by the number drawn: the timing if the next step is a draw
}

// dealBytes is the size of a deal, rounded up.
const dealBytes = 20 << 10

func newDeal(b *Board) *deal {
	d := &deal{Board: b, rankTables: tables()}
	for column, ranks := range b.columns {
		sums := &d.columnBalances[column]
		for height := 1; height <= b.tableau.height(column); height++ {
			sums[height] = sums[height-1]
			sums[height].exchange(&d.need[ranks[height]], &d.offer[ranks[height]])
		}
	}
	d.sumStock()
	return d
}

func (d *deal) sumStock() {
	d.afterDraws[d.stockSize], d.stockOffers[d.stockSize] = neverTiming(), balance{}
	for drawn := d.stockSize - 1; drawn >= 0; drawn-- {
		d.stockOffers[drawn] = d.stockOffers[drawn+1]
		d.stockOffers[drawn].exchange(&balance{}, &d.offer[d.stock[drawn]])
		d.afterDraws[drawn] = d.afterDraws[drawn+1].with(d.neighbours[d.stock[drawn]], uint8(drawn+1))
	}
}

// A key tells a state from every other in its layer. It has the heights above 12 low bits, which hold the number
// drawn and the waste under a strict draw, and are otherwise 0.
type key uint64

func (k key) heights() uint64 { return uint64(k >> 12) }
func (k key) drawn() uint8    { return uint8(k >> 4) }

// A state is a tableau, and the soonest that each of its cards could be played.
type state struct {
	key    key
	timing timing
	cost   int32 // the lower, the more promising
}

// An arrival is one way to a state.
type arrival struct {
	key   key
	cost  int32
	waste Rank
	drawn uint8
}

// arrive makes the draws that a strict draw forces.
func (d *deal) arrive(t tableau, waste Rank, drawn uint8) arrival {
	if !d.Strict {
		return arrival{key: key(t.heights << 12), waste: waste, drawn: drawn}
	}
	for ; t.heights != 0 && t.playable(waste) == 0 && int(drawn) < d.stockSize; drawn++ {
		waste = d.stock[drawn]
	}
	return arrival{key: key(t.heights<<12 | uint64(drawn)<<4 | uint64(waste)), waste: waste, drawn: drawn}
}

func (d *deal) timingOf(a *arrival) timing {
	later := d.afterDraws[a.drawn]
	if d.Strict {
		later = neverTiming()
	}
	return later.with(d.neighbours[a.waste], a.drawn)
}

// A cursor is a tableau with its sums. Neighbours in a layer differ in few columns, so it moves on cheaply.
type cursor struct {
	tableau
	balance balance
	bulk    int32 // the sum of every card's height in its column: keeping it low keeps many columns in play
}

func (d *deal) moveTo(c *cursor, heights uint64) {
	to := tableau{heights: heights}
	for changed := nonzero(c.heights ^ heights); changed != 0; changed &= changed - 1 {
		column := changed.first()
		was, is := c.height(column), to.height(column)
		c.balance.exchange(&d.columnBalances[column][was], &d.columnBalances[column][is])
		c.bulk += int32(is*(is+1)-was*(was+1)) / 2
		c.tops ^= uint64(d.columns[column][was]^d.columns[column][is]) << (4 * column)
	}
	c.heights = heights
}
