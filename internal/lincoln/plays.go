package lincoln

// plays returns the columns that are worth playing from: those whose card can be played without running short.
func (d *deal) plays(at *cursor, when timing) (plays columnSet) {
	for columns := nonzero(at.heights); columns != 0; {
		rank := at.top(columns.first())
		showing := at.showing(rank)
		columns &^= showing
		// The card played is still an offer, on the waste, but no longer needs one.
		if drawn := when.of(rank); drawn != never && !isShort(&at.balance, &d.need[rank], &d.stockOffers[drawn]) {
			plays |= d.bestOf(at.tableau, showing)
		}
	}
	return plays
}

// bestOf narrows down columns that show the same rank. A column's last card can wait if a taller column has the
// rank too, and of several last cards the first will do. Any line that plays the lone card first can be played with
// the two cards swapped, and only uncovers more. Under a strict draw, what it uncovers could force a play.
func (d *deal) bestOf(t tableau, showing columnSet) columnSet {
	if d.Strict {
		return showing
	}
	if taller := showing & nonzero(t.heights^allColumns); taller != 0 {
		return taller
	}
	return showing & -showing
}
