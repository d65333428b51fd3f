package lincoln

import "math/bits"

// This file judges a Lincoln Greens tableau that is waiting for a draw, knowing only which ranks the stock holds.

// The weights of a tableau's cost, where lower is better. docs/bots.md says how they were fitted.
// They make sense only together, and all is in integers so as to be the same on every machine.
const (
	// For each card:
	perCard          = -242
	perHeight        = 95   // times its height in its column
	perBottomCard    = -125 // if it is the last of its column
	perSameRank      = -172 // if the card beneath has the same rank,
	perNeighbour     = -157 // or is one rank away,
	perNearNeighbour = -49  // or two

	// For each rank:
	perRankLeft     = 101  // that is still in the tableau
	perRankOnTop    = -70  // that is on top of a column
	perRankUnderTop = -40  // that is second in a column, and could follow a rank on top
	perCrowding     = 140  // times its cards squared, over its neighbours in the tableau
	perScarcity     = 113  // the same, over its neighbours in the tableau and the stock
	perShortage     = 1068 // times the square of its cards over those neighbours
	perStranded     = 404  // times its cards beyond its neighbours in the tableau, over those in the stock
	perDrought      = 168  // over its neighbours in the stock

	// These count for more as the tableau empties: by half at lateCards.
	latePerCard = 228
	latePerRank = 113
	lateCards   = 16

	clearedCost = -3000
	unit        = 1024 // fractions are in parts of this
)

// A rankTally counts cards by rank, with the king again before the ace and the ace again after the king.
type rankTally struct {
	of    [king + 2]int8
	cards int32
}

func (t *rankTally) add(r Rank, n int8) {
	t.of[r] += n
	t.of[ace-1], t.of[king+1] = t.of[king], t.of[ace]
	t.cards += int32(n)
}

func (t *rankTally) around(r Rank) int32 { return int32(t.of[r-1] + t.of[r+1]) }

// A rankSet has a bit for each rank.
type rankSet uint32

const aceToKing rankSet = 1<<(king+1) - 1<<ace

func (s rankSet) size() int32 { return int32(bits.OnesCount32(uint32(s))) }

func (s rankSet) neighbours() rankSet {
	beside, roundTheCorner := s<<1|s>>1, s<<(king-ace)|s>>(king-ace)
	return (beside | roundTheCorner) & aceToKing
}

// cardCost is the part of the cost that a card has wherever play goes, until it is cleared.
func cardCost(height int, r, beneath Rank) int32 {
	cost := perCard + perHeight*int32(height)
	switch gap := (r + rankCount - beneath) % rankCount; {
	case height == 1:
		return cost + perBottomCard
	case gap == 0:
		return cost + perSameRank
	case gap == 1 || gap == rankCount-1:
		return cost + perNeighbour
	case gap == 2 || gap == rankCount-2:
		return cost + perNearNeighbour
	}
	return cost
}

func (f *runFinder) judge(e *runEnd) int32 {
	if e.left.cards == 0 {
		return clearedCost
	}
	var tops, seconds rankSet
	for column := range columnCount {
		tops |= 1 << e.top(column)
		seconds |= 1 << (f.columns[column][max(e.height(column), 1)-1] % 16)
	}
	tops &= aceToKing

	var ranks int32
	var fractions int64
	for r := ace; r <= king; r++ {
		n, inTableau, inStock := int32(e.left.of[r]), e.left.around(r), f.stock.around(r)
		shortage := n * f.over(inTableau+inStock)
		ranks += min(n, 1)
		fractions += int64(perCrowding*n*n*f.over(inTableau) + perScarcity*n*shortage + shortage*shortage/unit*perShortage +
			(perStranded*max(n-inTableau, 0)+perDrought*min(n, 1))*f.over(inStock))
	}
	late := (latePerCard*e.left.cards + latePerRank*ranks) * lateCards / (e.left.cards + lateCards)
	return e.shape + perRankLeft*ranks + perRankOnTop*tops.size() + perRankUnderTop*(seconds&tops.neighbours()).size() +
		int32(fractions/unit) + late
}

// over returns unit/(n+1), which is looked up because dividing is slow.
func (f *runFinder) over(n int32) int32 { return f.inverses[n&63] }
