package guide

import "github.com/solitaire/solitaire/internal/board"

// This file measures how far a board seems from a win.

// A feature is something that can be counted on a board. One that a game cannot have stays 0.
type feature int

const (
	left           feature = iota // cards that are not home
	hidden                        // face-down cards on the tableau
	hiddenDeep                    // the same, with each counted once more for every one under it
	overLower                     // cards over one that must go home sooner
	overOwnSuit                   // the same, within a suit
	breaks                        // cards that do not fit where they lie
	blockingBreaks                // breaks that are also over a card that must go home sooner
	loose                         // cards that fit, but do not join
	overReady                     // cards over a ready one
	uneven                        // the tallest foundation less the shortest
	cellsUsed                     // cells that hold a card
	pilesUsed                     // where an empty pile can be refilled
	pilesLost                     // where it cannot
	inTalon                       // cards in a stock and waste that go round
	inStock                       // cards in a stock that does not
	inWaste                       // cards in a waste that does not, and that must be emptied
	redealsLeft                   // or -1 for no limit
	starved                       // 1 if a row is still to be dealt, and too few cards are left to cover the piles
	steps                         // from the start of the search

	// These are for games that clear the tableau onto a waste.
	uncleared
	bulk     // the cards, with each counted once more for every one under it
	gaps     // cards that the one under them cannot follow
	pressure // how many cards of each rank there are for those that they can follow
	toDraw

	featureCount
)

// Features has the count of each feature.
type Features [featureCount]int32

// Weights has what one of each feature costs.
type Weights = Features

// Cost is less the nearer a board seems to a win.
func (f *Features) Cost(w *Weights) (cost int32) {
	for i, count := range f {
		cost += count * w[i]
	}
	return cost
}

// Level counts what must still be done that cannot be undone. Boards of one level are fair to compare.
func (f *Features) Level() int {
	return int(f[left] + f[hidden] + f[inTalon] + 2*f[inStock] + f[inWaste] + f[uncleared] + f[toDraw])
}

// Measure counts the features of a board that is some steps from the start. It reports false for a board that
// seems lost.
func (g *Guide) Measure(f *Features, b *board.Board, depth int) (hopeful bool) {
	*f = Features{steps: int32(depth), cellsUsed: int32(len(b.In(g.Cell))), redealsLeft: int32(b.Redeals)}
	if g.Clears() {
		return g.measureClearing(f, b)
	}
	f[left] = int32(len(b.All()) - len(b.In(g.Foundation)))
	f[inStock], f[inWaste] = int32(len(b.In(g.Stock))), int32(len(b.In(g.Waste)))
	f[starved] = count(g.spareCards(b) < 0)
	if g.HasRedeals() {
		f[inTalon] = f[inStock] + int32(len(b.Pile(g.Waste.First)))
		f[inStock], f[inWaste] = 0, f[inStock]+f[inWaste]-f[inTalon]
	}
	if g.Foundation.Exists() && !g.runsGoHome {
		shortest, tallest := len(b.All()), 0
		for s := g.Foundation.First; s < g.Foundation.End; s++ {
			shortest, tallest = min(shortest, len(b.Pile(s))), max(tallest, len(b.Pile(s)))
		}
		f[uneven] = int32(tallest - shortest)
	}
	ready, base := g.Ready(b), g.base(b)
	for s := g.Tableau.First; s < g.Tableau.End; s++ {
		g.measurePile(f, b.Pile(s), ready, base)
	}
	return true
}

// spareCards returns how many cards could go home and leave one for each pile. A game such as Spider deals no row
// onto an empty pile, so it is lost with fewer.
func (g *Guide) spareCards(b *board.Board) int {
	if stock := len(b.In(g.Stock)); g.DealsRows() && stock > 0 {
		return len(b.All()) - stock - len(b.In(g.Foundation)) - int(g.Tableau.End-g.Tableau.First)
	}
	return len(b.All())
}

func (g *Guide) measurePile(f *Features, pile []board.Card, ready Set, base int) {
	switch {
	case g.Refills && len(pile) > 0:
		f[pilesUsed]++
	case !g.Refills && len(pile) == 0:
		f[pilesLost]++
	}
	const none = rankCount
	soonest, inSuit, under := none, [suitCount]int{none, none, none, none}, board.Card(0)
	for i, card := range pile {
		turn, suit := rankOf(card)-base, card%suitCount // its turn to go home, from 0
		if turn < 0 {
			turn += rankCount
		}
		if card >= board.FaceDown {
			f[hidden]++
			f[hiddenDeep] += int32(i + 1)
		}
		blocks, isBreak := count(turn > soonest), count(i > 0 && (under >= board.FaceDown || !g.Fits.holds(card, under)))
		f[overLower] += blocks
		f[overOwnSuit] += count(turn > inSuit[suit])
		f[breaks] += isBreak
		f[blockingBreaks] += isBreak & blocks
		if g.runsGoHome || !g.Foundation.Exists() {
			f[loose] += count(i > 0 && isBreak == 0 && !g.Joins.holds(card, under))
		}
		f[overReady] += count(ready.Has(card)) * int32(len(pile)-1-i)
		soonest, inSuit[suit], under = min(soonest, turn), min(inSuit[suit], turn), card
	}
}

func count(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// measureClearing takes each card of the tableau to need another to follow, and each card to be followed only once.
func (g *Guide) measureClearing(f *Features, b *board.Board) (hopeful bool) {
	var needs, offers [16]int32
	for s := g.Tableau.First; s < g.Tableau.End; s++ {
		pile := b.Pile(s)
		for i, card := range pile {
			needs[rankOf(card)]++
			f[gaps] += count(i > 0 && !g.Follows.holds(pile[i-1], card))
		}
		f[uncleared] += int32(len(pile))
		f[bulk] += int32(len(pile) * (len(pile) + 1) / 2)
	}
	for _, card := range b.In(g.Stock) {
		offers[rankOf(card)]++
	}
	for s := g.Waste.First; s < g.Waste.End; s++ {
		offers[rankOf(b.Top(s))]++
	}
	f[toDraw], hopeful = int32(len(b.In(g.Stock))), true
	for rank := 1; rank <= king; rank++ {
		chances := int32(0)
		for _, other := range g.offers[rank] {
			chances += needs[other] + offers[other]
		}
		f[pressure] += 8 * needs[rank] * needs[rank] / (chances + 1)
		hopeful = hopeful && needs[rank] <= chances
	}
	return hopeful || g.HasRedeals() || g.builds || g.Waste.To != 0
}

// Clears reports whether the game is won by playing the tableau onto a waste.
func (g *Guide) Clears() bool { return g.clears && !g.Foundation.Exists() }

// Lanes is the number of orders in which a search should try boards, by turns. What misleads one seldom misleads all.
const Lanes = 3

// Rank returns the place of a board in a lane. The last lane compares boards only within their level.
func (g *Guide) Rank(f *Features, lane int) (level int, cost int32) {
	if lane == Lanes-1 {
		level = f.Level()
	}
	return level, f.Cost(&g.weights[lane])
}
