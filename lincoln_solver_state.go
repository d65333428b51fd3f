package solitaire

import (
	"math/bits"
	"slices"
)

// This file is Lincoln Greens reduced to ranks, for the solver and the expert bot.

// A columnSet has a bit for each column, four bits apart so as to line up with a tableauState's fields.
type columnSet uint64

const allColumns = 0x111111111111

func (s columnSet) first() int { return bits.TrailingZeros64(uint64(s)) / 4 }

// lincolnColumnRanks holds each column from the bottom up, on a floor of rank 0.
type lincolnColumnRanks [lincolnColumns][lincolnRows + 1]Rank

// A tableauState has four bits for each column in each of its fields.
type tableauState struct{ heights, tops uint64 }

func readColumns(p *Position) (columns lincolnColumnRanks, t tableauState) {
	for id, top := range p.table.Tops(Tableau) {
		for i, card := range p.cardsOf(id) {
			columns[id.index()][i+1] = card.Rank()
		}
		t.heights |= uint64(p.table.Len(id)) << (4 * id.index())
		t.tops |= uint64(top.Rank()) << (4 * id.index())
	}
	return columns, t
}

func (t tableauState) height(column int) int { return int(t.heights >> (4 * column & 63) & 15) }
func (t tableauState) top(column int) Rank   { return Rank(t.tops >> (4 * column & 63) & 15) }

// playable returns the columns whose card can go on a rank.
func (t tableauState) playable(on Rank) columnSet {
	if on == 0 {
		return 0
	}
	return t.showing(rankAbove(on)) | t.showing(rankBelow(on))
}

func (t tableauState) showing(r Rank) columnSet {
	differs := t.tops ^ uint64(r)*allColumns
	differs |= differs >> 2
	return columnSet(^(differs | differs>>1) & allColumns)
}

// without returns the tableau after a column's card is played.
func (c *lincolnColumnRanks) without(t tableauState, column int) tableauState {
	under, shift := c[column][t.height(column)-1], 4*column&63
	return tableauState{t.heights - 1<<shift, t.tops&^(15<<shift) | uint64(under)<<shift}
}

// rankWheel is the numbers 0 to 12, three times over. Looking one up is much quicker than taking a remainder.
const (
	rankTurn  = "\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c"
	rankWheel = rankTurn + rankTurn + rankTurn
)

func rankAbove(r Rank) Rank { return Ace + Rank(rankWheel[r]) }
func rankBelow(r Rank) Rank { return Ace + Rank(rankWheel[r+rankCount-2]) }

// A lincolnStep is a column, or drawStep.
type lincolnStep uint8

const drawStep lincolnStep = lincolnColumns

func (s lincolnStep) move() Move {
	if s == drawStep {
		return NewMove(Stock.Pile(1), Waste.Pile(1))
	}
	return NewMove(Tableau.pileAt(uint8(s)), Waste.Pile(1))
}

// A lincolnState is a position of a deal whose stock is known.
type lincolnState struct {
	tableauState
	// Both count by rank, from the ace at 0.
	needs  [rankCount]int8 // the cards of the tableau, each of which must be played on another
	offers [rankCount]int8 // the cards that could yet be played on: those, the stock and the top of the waste
	waste  Rank
	drawn  uint8
}

// lincolnDeal is what does not change during a search.
type lincolnDeal struct {
	columns lincolnColumnRanks
	stock   []Rank // in the order drawn
	strict  bool
	start   lincolnState
}

// newLincolnDeal takes the stock apart from the position, so that the expert can ask what is possible without it.
func newLincolnDeal(p *Position, stock []Card, strict bool) *lincolnDeal {
	d := &lincolnDeal{strict: strict}
	s := &d.start
	d.columns, s.tableauState = readColumns(p)
	for _, card := range slices.Backward(stock) {
		d.stock = append(d.stock, card.Rank())
		s.offers[card.Rank()-Ace]++
	}
	for id := range p.table.Tops(Tableau) {
		for _, card := range p.cardsOf(id) {
			s.needs[card.Rank()-Ace]++
			s.offers[card.Rank()-Ace]++
		}
	}
	if s.waste = p.table.Top(Waste.Pile(1)).Rank(); s.waste != 0 {
		s.offers[s.waste-Ace]++
	}
	return d
}

// steps returns the legal steps, with the draw as a thirteenth column.
func (d *lincolnDeal) steps(s *lincolnState) columnSet {
	steps := s.playable(s.waste)
	if int(s.drawn) < len(d.stock) && (steps == 0 || !d.strict) {
		steps |= 1 << (4 * drawStep)
	}
	return steps
}

// apply takes a step, and reports false if that loses for want of cards to play on.
func (d *lincolnDeal) apply(s *lincolnState, step lincolnStep) bool {
	covered := s.waste
	if step == drawStep {
		s.waste = d.stock[s.drawn]
		s.drawn++
	} else {
		s.waste = s.top(int(step))
		s.needs[s.waste-Ace]--
		s.tableauState = d.columns.without(s.tableauState, int(step))
	}
	if covered == 0 {
		return true
	}
	s.offers[covered-Ace]--
	return !s.shortOf(covered)
}

// shortOf reports whether the game is lost for want of cards of a rank. A card is covered only once, so the
// cards that need this rank, or the next but one, and so on round, cannot outnumber the cards of those ranks.
func (s *lincolnState) shortOf(r Rank) bool {
	const reach = 6 // ranks in each direction; going further was measured to cost more than it saves
	around := rankWheel[r-Ace+rankCount-reach:][:2*reach+1]
	var up, down, mostUp, mostDown int8
	for i := 1; i < reach; i += 2 {
		up += s.needs[around[reach+i]] - s.offers[around[reach+i+1]]
		down += s.needs[around[reach-i]] - s.offers[around[reach-i-1]]
		mostUp, mostDown = max(mostUp, up), max(mostDown, down)
	}
	return mostUp+mostDown > s.offers[r-Ace]
}

// key identifies a state but for the number of cards drawn, which fits in its top byte.
func (s *lincolnState) key() uint64 { return lincolnKey(s.heights, s.waste) }

func lincolnKey(heights uint64, waste Rank) uint64 {
	return heights | uint64(waste)<<(4*lincolnColumns)
}

func (s *lincolnState) fullKey() uint64 { return s.key() | uint64(s.drawn)<<56 }
