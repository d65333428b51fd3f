package lincoln

import (
	"math/bits"
)

// A columnSet has a bit for each column, four bits apart so as to line up with a tableau's fields.
type columnSet uint64

const allColumns = 0x111111111111

func (s columnSet) first() int { return bits.TrailingZeros64(uint64(s)) / 4 }

// A tableau has a hexadecimal digit for each column in each of its fields, the first column last. For the board
// in the package comment, heights is 0x223 and tops is 0x546.
type tableau struct{ heights, tops uint64 }

func (t tableau) height(column int) int { return int(t.heights >> (4 * column & 63) & 15) }
func (t tableau) top(column int) Rank   { return Rank(t.tops >> (4 * column & 63) & 15) }

// playable returns the columns whose card can go on a rank.
func (t tableau) playable(on Rank) columnSet {
	if on == 0 {
		return 0
	}
	return t.showing(rankAbove(on)) | t.showing(rankBelow(on))
}

// showing returns the columns with a rank on top.
func (t tableau) showing(r Rank) columnSet {
	return allColumns ^ nonzero(t.tops^uint64(r)*allColumns)
}

// without returns the tableau after a column's card is played.
func (c *columnRanks) without(t tableau, column int) tableau {
	under, shift := c[column][t.height(column)-1], 4*column&63
	return tableau{t.heights - 1<<shift, t.tops&^(15<<shift) | uint64(under)<<shift}
}

// at returns the tableau with the given heights.
func (c *columnRanks) at(heights uint64) tableau {
	t := tableau{heights: heights}
	for column := range columnCount {
		t.tops |= uint64(c[column][t.height(column)]) << (4 * column)
	}
	return t
}

// nonzero returns the columns whose digit is not 0.
func nonzero(digits uint64) columnSet {
	digits |= digits >> 2
	return columnSet((digits | digits>>1) & allColumns)
}

func (t tableau) cards() (n int) {
	for column := range columnCount {
		n += t.height(column)
	}
	return n
}
