package lincoln

import "math/bits"

// A feature is a fact about a card, a column or the stock, which a position can have many times over. Those below
// rankedFeatures come in sets of 13, one for each rank: "a seven is on top of a column".
type feature uint8

// The sets of features that have a rank.
const (
	onTop feature = iota * rankCount
	second
	third
	fourthOrFifth
	deeper
	atBottom
	onSameRank
	onRankAbove
	onRankBelow
	firstInStock // the stock's first copy of the rank
	secondInStock
	laterInStock

	// rankedFeatures is the number of features that have a rank.
	rankedFeatures
)

// The features that have none.
const (
	always       = rankedFeatures
	strictDraw   = always + 1
	twoApart     = strictDraw + 1          // a card lies on one that is two ranks away
	columnHeight = twoApart + 1            // plus the height less 1
	columnBreaks = columnHeight + rowCount // plus the number of its cards that do not lie on a neighbour, less 1
	stockCard    = columnBreaks + rowCount // plus 0 for its first card, 1 for the next two, 2 for the next four...

	// featureCount is the number of features.
	featureCount = stockCard + 7
)

func (set feature) of(r Rank) feature { return set + feature(r-ace) }

// appendColumnFeatures is given a column's ranks from the bottom up.
func appendColumnFeatures(dst []feature, ranks []Rank) []feature {
	if len(ranks) == 0 {
		return dst
	}
	byDepth := [...]feature{onTop, second, third, fourthOrFifth, fourthOrFifth, deeper}
	breaks := feature(len(ranks))
	for i, r := range ranks {
		dst = append(dst, byDepth[min(len(ranks)-1-i, len(byDepth)-1)].of(r))
		switch {
		case i == 0:
			dst = append(dst, atBottom.of(r))
		case ranks[i-1] == r:
			dst = append(dst, onSameRank.of(r))
		case ranks[i-1] == rankAbove(r):
			dst, breaks = append(dst, onRankAbove.of(r)), breaks-1
		case ranks[i-1] == rankBelow(r):
			dst, breaks = append(dst, onRankBelow.of(r)), breaks-1
		case ranks[i-1] == rankAbove(rankAbove(r)) || ranks[i-1] == rankBelow(rankBelow(r)):
			dst = append(dst, twoApart)
		}
	}
	return append(dst, columnHeight+feature(len(ranks)-1), columnBreaks+breaks-1)
}

// A tally is the stock as the player knows it.
type tally struct {
	of    [king + 1]uint8
	cards uint8
}

func (b *Board) tally() (t tally) {
	for _, r := range b.stock[:b.stockSize] {
		t.of[r]++
		t.cards++
	}
	return t
}

func (t tally) without(r Rank) tally {
	t.of[r]--
	t.cards--
	return t
}

// lastFeatures returns those that the stock loses when a card of a rank is drawn.
func (t tally) lastFeatures(r Rank) (ranked, unranked feature) {
	byCopy := [...]feature{firstInStock, secondInStock, laterInStock}
	return byCopy[min(int(t.of[r]), len(byCopy))-1].of(r), stockCard + feature(bits.Len8(t.cards)-1)
}

func appendStockFeatures(dst []feature, t tally, strict bool) []feature {
	if strict {
		dst = append(dst, strictDraw)
	}
	for r := ace; r <= king; r++ {
		for ; t.of[r] > 0; t = t.without(r) {
			ranked, unranked := t.lastFeatures(r)
			dst = append(dst, ranked, unranked)
		}
	}
	return append(dst, always)
}
