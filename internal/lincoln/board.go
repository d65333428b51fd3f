package lincoln

// A Rank runs from the ace, 1, to the king, 13. Zero stands for no card.
type Rank uint8

const (
	ace, king Rank = 1, 13

	rankCount   = 13
	columnCount = 12
	rowCount    = 12
	stockSize   = 64
)

// Looking a neighbour up is much quicker than taking a remainder.
func rankAbove(r Rank) Rank {
	return Rank("\x00\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x01"[r])
}
func rankBelow(r Rank) Rank {
	return Rank("\x00\x0d\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c"[r])
}

func adjacent(a, b Rank) bool { return b != 0 && (rankAbove(a) == b || rankBelow(a) == b) }

// A Step is the column to play from, counting from 0, or Draw.
type Step uint8

// Draw turns a card from the stock.
const Draw Step = columnCount

// columnRanks holds each column from the bottom up, on a floor of rank 0.
type columnRanks [columnCount][rowCount + 1]Rank

// A Board is a position. Build one with Lay and AddToStock.
type Board struct {
	Waste  Rank // its top card
	Strict bool // a draw is allowed only when no card can be played

	columns   columnRanks
	tableau   tableau
	stock     [stockSize]Rank // in the order drawn
	stockSize int
}

// Lay adds a card to the top of a column.
func (b *Board) Lay(column Step, r Rank) {
	b.columns[column][b.tableau.height(int(column))+1] = r
	shift := 4 * column
	b.tableau = tableau{b.tableau.heights + 1<<shift, b.tableau.tops&^(15<<shift) | uint64(r)<<shift}
}

// AddToStock adds a card, to be drawn after those that are there.
func (b *Board) AddToStock(r Rank) {
	b.stock[b.stockSize] = r
	b.stockSize++
}
