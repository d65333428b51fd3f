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

import (
	"slices"

	"github.com/solitaire/solitaire/internal/board"
)

const (
	suitCount = board.Suits
	rankCount = 13
	king      = rankCount
)

func rankOf(c board.Card) int { return int(c % 64 / suitCount) }

// IsKing reports whether a card is one.
func IsKing(c board.Card) bool { return rankOf(c) == king }

// A Set has a bit for each card.
type Set uint64

const allSuits Set = 1<<suitCount - 1

func setOf(c board.Card) Set { return 1 << (c % 64) }

// Has reports whether a card is in the set.
func (s Set) Has(c board.Card) bool { return s&setOf(c) != 0 }

// A Relation has, for each card, the cards that it can lie on.
type Relation [64]Set

// Add records that a card can lie on another.
func (r *Relation) Add(card, on uint8) { r[card] |= setOf(on) }

func (r *Relation) holds(card, on board.Card) bool { return r[card%64].Has(on) }

// A Game is what the guide knows of the rules.
type Game struct {
	board.Layout
	Refills     bool     // an empty tableau pile takes an ordinary card
	MovesBreaks bool     // a run may have a break in it, as in Yukon
	Fits, Joins Relation // on the tableau
	Follows     Relation // on the waste, as in Golf
}

// A Guide judges the boards of one game.
type Guide struct {
	Game
	guests         Relation             // the cards that fit on each
	offers         [rankCount + 1][]int // the ranks that each can follow
	weights        [Lanes]Weights
	builds, clears bool // some card fits on another; some card follows another
	runsGoHome     bool
}

// New returns the guide to a game.
func New(game Game) *Guide {
	g := &Guide{Game: game, runsGoHome: game.Tableau.GivesRuns(game.Foundation)}
	g.guests, g.builds = relationOf(func(host, card uint8) bool { return g.Fits.holds(card, host) }), g.Fits != Relation{}
	for card := uint8(suitCount); rankOf(card) <= king; card++ {
		for on := uint8(suitCount); rankOf(on) <= king; on++ {
			if offers := &g.offers[rankOf(card)]; g.Follows.holds(card, on) && !slices.Contains(*offers, rankOf(on)) {
				*offers, g.clears = append(*offers, rankOf(on)), true
			}
		}
	}
	g.weights = g.laneWeights()
	return g
}
