// Package testgames has the positions, variants and helpers that the tests share.
package testgames

import (
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire"
)

// LuckierEndgame spreads about the given number of cards over a few piles, with the rest on the foundations.
func LuckierEndgame(size int, rng *rand.Rand) solitaire.Position {
	heights := []int{13, 13, 13, 13}
	var left solitaire.Shoe
	for len(left) < size {
		suit := rng.IntN(4)
		if rng.IntN(3) > 0 { // level foundations leave whole ranks in play, and so make pins
			suit = slices.Index(heights, slices.Max(heights))
		}
		if heights[suit] > 0 {
			left = append(left, solitaire.NewCard(solitaire.Rank(heights[suit]), solitaire.Suit(suit+1)))
			heights[suit]--
		}
	}
	setup := solitaire.Setup{}
	for suit, place := range rng.Perm(4) {
		for rank := range heights[suit] {
			id := solitaire.Foundation.Pile(place + 1)
			setup[id] = append(setup[id], solitaire.NewCard(solitaire.Rank(rank+1), solitaire.Suit(suit+1)))
		}
	}
	left.Shuffle(rng)
	piles := min(13, size/5+1+rng.IntN(3))
	for i, card := range left {
		id := solitaire.Tableau.Pile(i%piles + 1)
		setup[id] = append(setup[id], card)
	}
	return Must(solitaire.NewPosition(solitaire.LuckierThirteen{}, setup))
}

// LincolnEndgame leaves a few cards of a few neighbouring ranks in play, so that wins and losses are both common.
func LincolnEndgame(v solitaire.Variant, rng *rand.Rand) solitaire.Position {
	shoe := Must(solitaire.NewShoe(4))
	shoe.Shuffle(rng)
	lowest, span := rng.IntN(13), 4+rng.IntN(6)
	columns, inTableau, inStock := 2+rng.IntN(5), 4+rng.IntN(13), rng.IntN(13)
	setup := solitaire.Setup{}
	for _, card := range shoe {
		id := solitaire.Waste.Pile(1)
		switch wanted := (int(card.Rank())+lowest)%13 < span; {
		case wanted && inTableau > 0:
			id = solitaire.Tableau.Pile(12 - inTableau%columns)
			inTableau--
		case wanted && inStock > 0:
			id = solitaire.Stock.Pile(1)
			inStock--
		}
		setup[id] = append(setup[id], card)
	}
	return Must(solitaire.NewPosition(v, setup))
}

// PlainLuckier and PlainLincoln have the rules of the built-in games, but are solved by the exhaustive search.
type (
	PlainLuckier struct{ solitaire.LuckierThirteen }
	PlainLincoln struct{ solitaire.LincolnGreens }
)

// Name returns "Plain Luckier".
func (PlainLuckier) Name() string { return "Plain Luckier" }

// Name returns "Plain Lincoln".
func (PlainLincoln) Name() string { return "Plain Lincoln" }

// TightEndgame returns a position of Luckier Thirteen that needs a search, often after some play, so that it has
// guests and pins. It passes over most of the easy wins.
func TightEndgame(rng *rand.Rand) solitaire.Position {
	for {
		p := Wander(LuckierEndgame(10+rng.IntN(17), rng), rng.IntN(2)*rng.IntN(12), rng)
		if _, err := solitaire.NewPosition(p.Variant(), SetupOf(p)); err != nil {
			continue
		}
		if quick := Solve(p, 300); quick.Work > 0 && (rng.IntN(12) == 0 || quick.Verdict != solitaire.Winnable) {
			return p
		}
	}
}
