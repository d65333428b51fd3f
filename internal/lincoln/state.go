package lincoln

import (
	"math/bits"
)

// This file is Lincoln Greens reduced to ranks, for the solver and the expert bot.

// A columnSet has a bit for each column, four bits apart so as to line up with a tableau's fields.
type columnSet uint64

const allColumns = 0x111111111111

func (s columnSet) first() int { return bits.TrailingZeros64(uint64(s)) / 4 }

// A tableau has four bits for each column in each of its fields.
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

func (t tableau) showing(r Rank) columnSet {
	differs := t.tops ^ uint64(r)*allColumns
	differs |= differs >> 2
	return columnSet(^(differs | differs>>1) & allColumns)
}

// without returns the tableau after a column's card is played.
func (c *columnRanks) without(t tableau, column int) tableau {
	under, shift := c[column][t.height(column)-1], 4*column&63
	return tableau{t.heights - 1<<shift, t.tops&^(15<<shift) | uint64(under)<<shift}
}

// rankWheel is the numbers 0 to 12, three times over. Looking one up is much quicker than taking a remainder.
const (
	rankTurn  = "\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c"
	rankWheel = rankTurn + rankTurn + rankTurn
)

func rankAbove(r Rank) Rank { return ace + Rank(rankWheel[r]) }
func rankBelow(r Rank) Rank { return ace + Rank(rankWheel[r+rankCount-2]) }

// A state is a position of a deal whose stock is known.
type state struct {
	tableau
	// Both count by rank, from the ace at 0.
	needs  [rankCount]int8 // the cards of the tableau, each of which must be played on another
	offers [rankCount]int8 // the cards that could yet be played on: those, the stock and the top of the waste
	waste  Rank
	drawn  uint8
}

// deal is what does not change during a search.
type deal struct {
	Board
	start state
}

func newDeal(b *Board) *deal {
	d := &deal{Board: *b, start: state{tableau: b.tableau, waste: b.Waste}}
	s := &d.start
	for _, r := range b.stock[:b.stockSize] {
		s.offers[r-ace]++
	}
	for column, ranks := range b.columns {
		for _, r := range ranks[1 : 1+s.height(column)] {
			s.needs[r-ace]++
			s.offers[r-ace]++
		}
	}
	if s.waste != 0 {
		s.offers[s.waste-ace]++
	}
	return d
}

// steps returns the legal steps, with the draw as a thirteenth column.
func (d *deal) steps(s *state) columnSet {
	steps := s.playable(s.waste)
	if int(s.drawn) < d.stockSize && (steps == 0 || !d.Strict) {
		steps |= 1 << (4 * Draw)
	}
	return steps
}

// apply takes a step, and reports false if that loses for want of cards to play on.
func (d *deal) apply(s *state, step Step) bool {
	covered := s.waste
	if step == Draw {
		s.waste = d.stock[s.drawn]
		s.drawn++
	} else {
		s.waste = s.top(int(step))
		s.needs[s.waste-ace]--
		s.tableau = d.columns.without(s.tableau, int(step))
	}
	if covered == 0 {
		return true
	}
	s.offers[covered-ace]--
	return !s.shortOf(covered)
}

// shortOf reports whether the game is lost for want of cards of a rank. A card is covered only once, so the
// cards that need this rank, or the next but one, and so on round, cannot outnumber the cards of those ranks.
func (s *state) shortOf(r Rank) bool {
	const reach = 6 // ranks in each direction; going further was measured to cost more than it saves
	around := rankWheel[r-ace+rankCount-reach:][:2*reach+1]
	var up, down, mostUp, mostDown int8
	for i := 1; i < reach; i += 2 {
		up += s.needs[around[reach+i]] - s.offers[around[reach+i+1]]
		down += s.needs[around[reach-i]] - s.offers[around[reach-i-1]]
		mostUp, mostDown = max(mostUp, up), max(mostDown, down)
	}
	return mostUp+mostDown > s.offers[r-ace]
}

// key identifies a state but for the number of cards drawn, which fits in its top byte.
func (s *state) key() uint64 { return keyOf(s.heights, s.waste) }

func keyOf(heights uint64, waste Rank) uint64 {
	return heights | uint64(waste)<<(4*columnCount)
}

func (s *state) fullKey() uint64 { return s.key() | uint64(s.drawn)<<56 }
