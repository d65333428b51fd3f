package general

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/search"
)

// This file is how the expert chooses when cards are hidden. It lists options, which are lines that end by showing
// a new card, and tries them all in the same samples: boards with the unseen cards shuffled.

// The expert's effort, unless it is given less work.
const (
	statesForOptions = 200 // or up to ten times as many, until there is one
	optionsPerPile   = 2
	statesPerHunt    = 60 // for one option in one sample
	movesPerPlayout  = 80
)

// These are on the scale of the weights in the package guide.
const (
	winBonus = 1000
	stepCost = 200 // of each edge before a new card: other moves can wait until that is seen
)

type option struct {
	line  []Move
	total int64 // of its costs in the samples so far
}

// optionStyles returns the hunts that look for options. A later one is for when those before it find none.
func (g *guesser) optionStyles() []huntStyle {
	if g.guideApplies {
		return []huntStyle{{blind: true, keepsLost: true}, {blind: true, everyMove: true}}
	}
	return []huntStyle{{blind: true, everyMove: true, order: byScore}}
}

// effort returns the most options to compare, and in how many samples. Playouts are cheaper than hunts, and rougher.
func (g *guesser) effort() (options, samples int) {
	if g.guideApplies {
		return 6, 32
	}
	return 16, 96
}

// findOptions hunts as far as the next new card. It returns a few of the ways there, the most promising first.
func (g *guesser) findOptions(start Board, style huntStyle, avoid []Board, b *search.Budget) (*hunt, []option) {
	blindfolded := make([]Board, len(avoid))
	for i, passed := range avoid {
		blindfolded[i] = blindfold(passed)
	}
	h, began := g.newHunt(blindfold(start), style, blindfolded, b), b.Used()
	draws := func(r reveal) bool { return g.Stock.Has(r.move.From) }
	needsNoFilling := func(r reveal) bool { return !draws(r) || r.leadIns == 0 } // empty piles have better uses
	for searching := true; searching; {
		verdict := h.run(statesForOptions)
		searching = verdict == search.Unknown && !slices.ContainsFunc(h.reveals, needsNoFilling) && b.Used()-began < 10*statesForOptions && !b.Exhausted()
	}
	ways := h.reveals
	if slices.ContainsFunc(ways, func(r reveal) bool { return !draws(r) }) {
		ways = slices.DeleteFunc(ways, draws) // a draw covers cards up, so it comes last
		for i := 0; g.guideApplies && i < len(ways); i++ {
			ways[i].cost += stepCost * int32(ways[i].depth)
		}
	}
	slices.SortStableFunc(ways, func(a, b reveal) int { return cmp.Compare(a.cost, b.cost) })
	var options []option
	var taken [board.MaxPiles]int
	mostOptions, _ := g.effort()
	for i := 0; i < len(ways) && len(options) < mostOptions; i++ {
		line := h.line(ways[i].from, h.playEdge, ways[i].edge)
		pile := line[len(line)-1].From
		taken[pile]++
		if taken[pile] <= optionsPerPile || g.Stock.Has(pile) {
			options = append(options, option{line: line})
		}
	}
	return h, options
}

// blindfold takes the ranks and suits off the face-down cards outside the stock, so that a search cannot lean on a
// guess at them.
func blindfold(b Board) Board {
	for i, card := range b.All() {
		b.Cards[i] = min(card, board.FaceDown)
	}
	return b
}

// sample returns a board with its unseen cards shuffled.
func (g *Game) sample(b Board, source rand.Source) Board {
	places := slices.Collect(g.Unseen(&b))
	rand.New(source).Shuffle(len(places), func(i, j int) {
		change := (*places[i] ^ *places[j]) &^ board.FaceDown // each place keeps its mark
		*places[i], *places[j] = *places[i]^change, *places[j]^change
	})
	return b
}

// bestOption tries the options in the same samples. The worst drop out as it goes.
func (g *guesser) bestOption(start Board, options []option, b *search.Budget, source rand.Source) []Move {
	const samplesPerRound = 8
	byTotal := func(a, b option) int { return cmp.Compare(a.total, b.total) }
	_, mostSamples := g.effort()
	for samples := 1; samples <= mostSamples && len(options) > 1; samples++ {
		sample, tried, seed := g.sample(start, source), slices.Clone(options), source.Uint64()
		for i, o := range options {
			if end := g.after(sample, o.line...); g.guideApplies {
				tried[i].total += g.outlook(end, b)
			} else {
				tried[i].total -= g.playOut(end, b, rand.NewPCG(seed, 0))
			}
		}
		if b.Exhausted() {
			break // some were cut short, so this sample would be unfair
		}
		options = tried
		if samples%samplesPerRound == 0 {
			slices.SortStableFunc(options, byTotal)
			options = options[:max(2, len(options)*2/3)]
		}
	}
	return slices.MinFunc(options, byTotal).line
}

// outlook returns the cost of the cheapest board that a short hunt finds, seeing every card.
func (g *guesser) outlook(start Board, b *search.Budget) int64 {
	h := g.newHunt(start, huntStyle{order: byFirstLane, keepsLost: true}, nil, b)
	verdict := h.run(statesPerHunt)
	if verdict == search.Winnable {
		return int64(h.open.bestCost) - winBonus
	}
	return int64(h.open.bestCost)
}

// playOut returns the highest score of a random game that takes a move that scores whenever it can.
func (g *Game) playOut(at Board, b *search.Budget, source rand.Source) int64 {
	var moves []Move
	best := g.Score(&at)
	for i := 0; i < movesPerPlayout && b.Step(); i++ {
		moves = g.AppendMoves(moves[:0], &at)
		if len(moves) == 0 {
			break
		}
		from, score, first := at, g.Score(&at), int(source.Uint64()%uint64(len(moves)))
		for k := 0; k < len(moves) && g.Score(&at) <= score; k++ {
			at = from
			g.Play(&at, moves[(first+k)%len(moves)])
		}
		best = max(best, g.Score(&at))
	}
	return int64(best)
}
