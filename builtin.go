package solitaire

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/solitaire/solitaire/internal/wording"
)

// This file is the registry of the built-in games, and what the engine does differently for them.

// Variants returns the built-in games, with each choice of options. Later releases may add to the end of the list.
func Variants() []Variant {
	return []Variant{LuckierThirteen{}, LincolnGreens{}, LincolnGreens{StrictDraw: true}}
}

func builtIn(v Variant) bool {
	return slices.ContainsFunc(Variants(), func(known Variant) bool { return baseType(known) == baseType(v) })
}

// VariantNamed returns the first of [Variants] whose name has all the given words, whatever their case and
// punctuation. So "Luckier Thirteen", "lincoln" and "lincoln-strict" each find a game.
func VariantNamed(name string) (Variant, error) {
	wanted := nameWords(name)
	var known []string
	for _, v := range Variants() {
		words := nameWords(v.Name())
		lacks := func(word string) bool { return !slices.Contains(words, word) }
		if len(wanted) > 0 && !slices.ContainsFunc(wanted, lacks) {
			return v, nil
		}
		known = append(known, v.Name())
	}
	return nil, fmt.Errorf("no game is named %s: choose from %s", wording.Quote(name), strings.Join(known, ", "))
}

func nameWords(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// checkPlayedPile checks a pile that play may have built past MaxCards. In Luckier Thirteen each card past that
// height must be one rank below the card under it. Other rules depend on the rest of the table, so they are not asked.
func (r rules) checkPlayedPile(id PileID, cards []Card) error {
	group := r.group(id.Kind())
	if _, isLuckier := r.blank.variant.(LuckierThirteen); isLuckier {
		for i := group.limit(); i < len(cards); i++ {
			if cards[i].Rank()+1 != cards[i-1].Rank() {
				return fmt.Errorf("%w, unless play builds on it, and %v cannot go on %v", group.checkPile(id, cards), cards[i], cards[i-1])
			}
		}
	}
	return r.inPlay().group(id.Kind()).checkPile(id, cards)
}

// The rest lets the built-in games list their moves quickly, and still read like their rules.

const mostBuiltInMoves = 64

// builtInMoves is AppendMoves for the built-in games, and for a won game of any variant. Going round the Variant
// interface spares a copy of the table, and lets a buffer stay on the stack. For other games, code that must not
// allocate asks about one move at a time.
func builtInMoves(dst []Move, s *surface) (moves []Move, ok bool) {
	if s.table.won {
		return dst, true
	}
	switch v := s.variant.(type) {
	case LuckierThirteen:
		return v.AppendMoves(dst, s.table), true
	case LincolnGreens:
		return v.AppendMoves(dst, s.table), true
	}
	return dst, false
}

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
