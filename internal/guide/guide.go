// Package guide guesses which moves and positions are good, in a game that it knows only by its layout and by
// which cards may lie on which. Nothing here is a proof: a wrong guess can only make a win slower to find.
//
// # Terms
//
// Here are two piles of Spider, each with its playable card last:
//
//	: <2D> 4C 9S 8H 7H
//	: QS 3D
//
// A card fits on another if the rules would let it be played there: 8H on 9S, and 7H on 8H. It joins that card if
// the two could also move on together, as 7H and 8H can. A card that fits but does not join is loose: 8H.
// A card that does not fit is a break: 4C, 9S and 3D.
//
// A card is home once it is on a foundation, and ready if it could go there next. It is sure if it is ready and no
// card still needs it to lie on.
package guide

import "slices"

// A Card is four times its rank plus its suit, from 0 to 3, with faceDown added if it is. The library's own type
// is one, so its cards need no copying.
type Card interface{ ~uint8 }

const (
	faceDown  = 128
	suitCount = 4
	rankCount = 13
	king      = rankCount
)

// A Set has a bit for each card.
type Set uint64

const allSuits Set = 1<<suitCount - 1

func setOf[C Card](c C) Set       { return 1 << (c % 64) }
func has[C Card](s Set, c C) bool { return s&setOf(c) != 0 }
func rankOf[C Card](c C) int      { return int(c % 64 / suitCount) }

// A Relation has, for each card, the cards that it can lie on.
type Relation [64]Set

// Add records that a card can lie on another.
func (r *Relation) Add(card, on uint8) { r[card] |= setOf(on) }

func holds[C Card](r *Relation, card, on C) bool { return has(r[card%64], on) }

// A Slot is the place of a pile among all of a game's piles, from 0.
type Slot = uint8

// A Kind is the piles of one kind, which are in the slots from First up to End.
type Kind struct {
	First, End Slot
	Gives      bool // cards can leave it
	AnyOrder   bool // its piles could trade places
}

func (k Kind) exists() bool    { return k.First < k.End }
func (k Kind) has(s Slot) bool { return k.First <= s && s < k.End }

// A Game is what the guide knows of the rules.
type Game struct {
	Stock, Waste, Foundation, Cell, Tableau Kind

	Decks      int
	Draw       int  // the cards that a draw takes
	DealsRows  bool // a draw gives them to the tableau, one to a pile
	Redeals    bool // the first waste can be turned over
	Endless    bool // any number of times
	AceUp      bool // foundations rise from the ace in one suit
	RunsGoHome bool
	AnySuit    bool
	Refills    bool // an empty tableau pile takes an ordinary card

	Fits, Joins Relation // on the tableau
	Follows     Relation // on the waste, as in Golf
}

// A Guide judges the boards of one game.
type Guide[C Card] struct {
	Game
	guests         [64]Set              // the cards that fit on each
	offers         [rankCount + 1][]int // the ranks that each can follow
	weights        [Lanes]Weights
	builds, clears bool // some card fits on another; some card follows another
}

// New returns the guide to a game.
func New[C Card](game Game) *Guide[C] {
	g := &Guide[C]{Game: game}
	for card := uint8(suitCount); rankOf(card) <= king; card++ {
		for on := uint8(suitCount); rankOf(on) <= king; on++ {
			if holds(&g.Fits, card, on) {
				g.guests[on] |= setOf(card)
				g.builds = true
			}
			if offers := &g.offers[rankOf(card)]; holds(&g.Follows, card, on) && !slices.Contains(*offers, rankOf(on)) {
				*offers, g.clears = append(*offers, rankOf(on)), true
			}
		}
	}
	g.weights = g.laneWeights()
	return g
}

// A Board is a position's cards in place: the piles end to end, each from the bottom up.
type Board[C Card] struct {
	Cards   []C
	Starts  *[25]uint8 // the number of cards before each slot
	Redeals int        // how many are left, or -1
}

func (b *Board[C]) pile(s Slot) []C { return b.Cards[b.Starts[s]:b.Starts[s+1]] }
func (b *Board[C]) all(k Kind) []C  { return b.Cards[b.Starts[k.First]:b.Starts[k.End]] }

func (b *Board[C]) top(s Slot) C {
	if b.Starts[s] == b.Starts[s+1] {
		return 0
	}
	return b.Cards[b.Starts[s+1]-1]
}

// ComesRound reports whether draws and a redeal can bring the stock and waste back to just how they are.
func (g *Guide[C]) ComesRound(b *Board[C]) bool {
	return g.Endless && (len(b.pile(g.Waste.First))%g.Draw == 0 || len(b.all(g.Stock)) == 0)
}

// Hash is equal for boards that seem to have the same future. It is the same on every machine.
func (g *Guide[C]) Hash(b *Board[C]) uint64 {
	const prime = 0x9e3779b97f4a7c15
	blur, sum := C(0), uint64(b.Redeals)
	if g.AnySuit {
		blur = suitCount - 1
	}
	mix := func(h uint64, cards []C) uint64 {
		for _, card := range cards {
			h = h*prime + uint64(card|blur)
		}
		return h
	}
	add := func(h uint64) { sum += (h ^ h>>29) * prime >> 7 }
	skipped := Slot(0)
	if g.ComesRound(b) { // so it does not matter where the stock has got to
		h := mix(1, b.pile(1))
		for _, card := range slices.Backward(b.pile(0)) {
			h = h*prime + uint64(card|blur)
		}
		add(h)
		skipped = 2
	}
	for _, kind := range [...]*Kind{&g.Stock, &g.Waste, &g.Foundation, &g.Cell, &g.Tableau} {
		for s := max(kind.First, skipped); s < kind.End; s++ {
			pile, seed := b.pile(s), uint64(s)
			if kind.AnyOrder {
				seed = uint64(kind.First)
			}
			seed = seed<<16 | uint64(len(pile))<<8
			if !kind.Gives || kind == &g.Foundation && g.AceUp {
				pile = pile[max(len(pile)-1, 0):]
			}
			add(mix(seed, pile))
		}
	}
	return sum >> 1
}
