package solitaire

import (
	"math/bits"
	"slices"
)

// This file lets the built-in games list their moves quickly, and still read like their rules.

// A cardSet has a bit for each card.
type cardSet uint64

const aces cardSet = (1<<suitCount - 1) << lowestCard

func nextInSuit(c Card) cardSet   { return 1 << ((c + suitCount) % 64) }
func (s cardSet) has(c Card) bool { return s>>(c%64)&1 != 0 }

// A rankSet has a bit for each rank. Bit 0, the rank of an empty pile, is among no rank's neighbours.
type rankSet uint32

func (s rankSet) count(r Rank) int      { return int(s >> (r % 32) & 1) }
func (s rankSet) has(r Rank) bool       { return s.count(r) != 0 }
func (s rankSet) hasAny(o rankSet) bool { return s&o != 0 }

// neighboursOf returns the ranks one above and one below, with king and ace as neighbours.
// Rank 0, which is that of an empty pile, has no neighbours.
func neighboursOf(r Rank) rankSet {
	const aceToKing rankSet = 1<<(King+1) - 1<<Ace
	s := 1 << (r % 32) & aceToKing
	beside, roundTheCorner := s<<1|s>>1, s<<(King-Ace)|s>>(King-Ace)
	return (beside | roundTheCorner) & aceToKing
}

func (t *Table) tableauTops() []Card { return t.tops[t.firstSlot[Tableau]:t.firstSlot[Tableau+1]] }

// ranksShowing returns the ranks on top of the tableau's piles.
func (t *Table) ranksShowing() (ranks rankSet) {
	for _, card := range t.tableauTops() {
		ranks |= 1 << card.Rank()
	}
	return ranks
}

// appendMovesOf appends a move to one pile from each tableau pile that shows one of some ranks. It writes every
// pile's move but steps past only the wanted ones, since a branch here could not be predicted.
func (t *Table) appendMovesOf(dst []Move, wanted rankSet, to PileID) []Move {
	tops, n := t.tableauTops(), len(dst)
	dst = slices.Grow(dst, len(tops))[:n+len(tops)]
	m := NewMove(Tableau.pileAt(0), to)
	for _, card := range tops {
		dst[n] = m
		n += wanted.count(card.Rank())
		m = m.fromNextPile()
	}
	return dst[:n]
}

// A pileSet has a bit for each tableau pile: t1 and t3 are 101.
type pileSet uint32

func (s pileSet) first() PileID { return Tableau.pileAt(uint8(bits.TrailingZeros32(uint32(s)))) }
func (s pileSet) rest() pileSet { return s & (s - 1) }

// pilesByRank has the tableau piles that show each rank.
//
// Here and above, a remainder such as r%16 never changes a value. It shows the compiler that an index or a shift
// is in range, so that the compiler leaves out its own check.
type pilesByRank [16]pileSet

func (p *pilesByRank) index(t *Table) {
	pile := pileSet(1)
	for _, card := range t.tableauTops() {
		p[card.Rank()%16] |= pile
		pile <<= 1
	}
}

func (p *pilesByRank) showing(r Rank) pileSet { return p[r%16] }
