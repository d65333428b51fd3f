package general

import (
	"math"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/guide"
	"github.com/solitaire/solitaire/internal/search"
)

// This file is the search that guesses. It takes the cheapest board from a queue, plays each likely move there, and
// queues the new boards at the cost that the guide gives them. The guide has several lanes, or ways to reckon cost.
// Each has a queue, and they take turns.
//
// One step of the hunt, an edge, may be several moves. In Klondike this is one:
//
//	s-w s-w   w-t3   t1-f1 t5-f2
//	lead-ins  move   the sure cards that can now go home
//
// So it never has to judge a board whose stock has only been turned. It leaves out moves, and tells boards apart by a
// hash, so running out of boards proves nothing.

// A huntStyle says how a hunt differs from the solver's first.
type huntStyle struct {
	oneLane   bool // it keeps to the guide's first lane
	everyMove bool // it tries the unlikely moves too, and sends no sure card home unasked
	byScore   bool // it goes by the variant's Score, rather than by the guide
	keepsLost bool // it goes on from boards that seem lost, where there is still something to score
	blind     bool // it goes no further than a new card, and lists the edges that would show one
}

type hunt struct {
	tree
	huntStyle
	guesser *guesser

	queues  []search.Queue // one for each lane
	turn    int            // of the queues
	hashes  search.Table[struct{}]
	novelty guide.Novelty

	best     nodeID // a won node, or else the cheapest
	bestCost int32
	won      bool
	reveals  []reveal // if blind

	// These are reused, to spare allocations.
	from, to Board
	moves    []Move
	played   []Move // along the last edge
	key      board.Key
	features guide.Features
}

// A reveal is an edge that shows a new card, with the cost of the board after it.
type reveal struct {
	from nodeID
	edge
	cost int32
}

// newHunt starts a hunt that keeps clear of some boards.
func (g *guesser) newHunt(start Board, style huntStyle, avoid []Board, b *search.Budget) *hunt {
	h := &hunt{tree: tree{Game: g.Game, budget: b, start: start}, huntStyle: style, guesser: g, from: start, bestCost: math.MaxInt32}
	h.queues = make([]search.Queue, guide.Lanes)
	if style.oneLane || style.byScore {
		h.queues = h.queues[:1]
	}
	h.add(0, edge{}, &h.start)
	for i := range avoid {
		h.meet(&avoid[i])
	}
	return h
}

// run visits up to a number of nodes. Unwinnable says only that none is left.
func (h *hunt) run(states int) search.Verdict {
	for ; states > 0 && !h.won && !h.budget.Exhausted(); states-- {
		h.turn++
		id, ok := h.queues[h.turn%len(h.queues)].Pop(h.isUnvisited)
		if !ok {
			return search.Unwinnable
		}
		h.budget.Step()
		h.visit(id)
	}
	if h.won {
		return search.Winnable
	}
	return search.Unknown
}

// visit makes a node's board the one at hand, and tries each edge from it.
func (h *hunt) visit(id nodeID) {
	b, arrival := &h.from, h.nodes.At(id).edge
	if id != 0 {
		h.loadParent(b, id)
		h.playEdge(b, arrival)
	}
	if h.Won(b) {
		h.best, h.won = id, true
		return
	}
	kept := h.markVisited(id, b)
	if !kept {
		return
	}
	if h.everyMove {
		h.moves = h.AppendMoves(h.moves[:0], b)
	} else {
		h.moves = h.guesser.likelyMoves(h.moves, b)
	}
	e := edge{depth: min(arrival.depth, math.MaxUint16-1) + 1}
	leafs := h.HasTalon() && (!h.blind || b.Seen || len(b.In(h.Stock)) == 0)
	for _, e.move = range h.moves {
		if !leafs || !h.UsesStock(e.move) {
			h.try(id, e)
		}
	}
	if leafs {
		h.tryTalon(id, e)
	} else if h.DealsRows() && len(b.In(h.Stock)) > 0 {
		h.tryFilling(id, e)
	}
}

// tryTalon leafs through the talon until it would be redealt a second time, and tries each card that comes to the top.
func (h *hunt) tryTalon(id nodeID, e edge) {
	for b, redeals := &h.from, 0; e.leadIns < math.MaxUint8; {
		turn := h.Turn(b)
		if h.Stock.Has(turn.To) {
			redeals++
		}
		if redeals > 1 || !h.Allows(b, turn) {
			return
		}
		h.Play(b, turn)
		e.leadIns++
		h.moves = h.guesser.guide.AppendMoves(h.moves[:0], b, h.guesser.guide.Ready(b), h.Waste.First)
		for _, e.move = range h.guesser.keepAllowed(h.moves, b) {
			h.try(id, e)
		}
	}
}

// tryFilling looks for a way to a row that the rules refuse to deal, by filling the empty piles. Each of those moves
// looks bad by itself, so the hunt would try them last.
func (h *hunt) tryFilling(id nodeID, e edge) {
	e.move = Move{From: h.Stock.First, To: h.Tableau.First, Cards: 1}
	for b := &h.from; !h.Allows(b, e.move); e.leadIns++ {
		m, ok := h.guesser.filling(b)
		if !ok {
			return
		}
		h.Play(b, m)
	}
	if e.leadIns > 0 {
		h.try(id, e)
	}
}

// try adds what an edge leads to. The board at hand has had its lead-ins played.
func (h *hunt) try(id nodeID, e edge) {
	h.to, h.played = h.from, h.played[:0]
	stopped := h.playOn(&h.to, e.move)
	switch {
	case !stopped:
		h.add(id, e, &h.to)
	case h.byScore: // the rules must not be asked about a card that is turned up blind
		h.reveals = append(h.reveals, reveal{id, e, h.scoreCost(&h.from, e)})
	default:
		h.guesser.guide.Measure(&h.features, &h.to, int(e.depth))
		_, cost := h.guesser.guide.Rank(&h.features, 0)
		h.reveals = append(h.reveals, reveal{id, e, cost})
	}
}

// playEdge makes the moves of an edge, and leaves them in played.
func (h *hunt) playEdge(b *Board, e edge) {
	h.played = h.played[:0]
	for range e.leadIns {
		m := h.Turn(b)
		if h.Stock.Has(e.move.From) {
			m, _ = h.guesser.filling(b)
		}
		h.Play(b, m)
		h.played = append(h.played, m)
	}
	h.playOn(b, e.move)
}

// playOn makes a move, and then sends the sure cards home. A blind hunt stops at a new card, and says so.
func (h *hunt) playOn(b *Board, m Move) (stopped bool) {
	for more := true; more; m, more = h.guesser.sureMove(b) {
		stopped = h.blind && h.Reveals(b, m)
		h.Play(b, m)
		h.played = append(h.played, m)
		if h.everyMove || stopped {
			break
		}
	}
	return stopped
}

// meet keeps a board's hash, and reports whether it is new.
func (h *hunt) meet(b *Board) (isNew bool) {

	h.ReadKey(&h.key, b, board.Merges{Rounds: true})
	hash := h.key.Hash()
	_, met := h.hashes.Get(hash)
	if !met {
		h.hashes.Put(hash, struct{}{}, h.budget)
	}
	return !met
}

// add queues a node in every lane, unless its board has been met or seems lost.
func (h *hunt) add(parent nodeID, e edge, b *Board) {
	isNew := h.meet(b)
	if !isNew {
		return
	}
	g, f := h.guesser.guide, &h.features
	hopeful := h.byScore || g.Measure(f, b, int(e.depth))
	if !hopeful && !h.everyMove && !h.keepsLost && e.depth > 0 {
		return
	}
	id, kept := h.grow(parent, e)
	if !kept {
		return
	}
	penalty := int32(0)
	if len(h.queues) > 1 {
		penalty = g.Penalty(&h.novelty, f, b, h.budget)
	}
	for lane := range h.queues {
		level, cost := g.Rank(f, lane)
		if h.byScore {
			cost = h.scoreCost(b, e)
		}
		h.queues[lane].Push(level, cost+penalty, id, h.budget)
		if lane == 0 && cost < h.bestCost {
			h.best, h.bestCost = id, cost
		}
	}
}

// scoreCost puts the highest score first, and then the fewest edges.
func (h *hunt) scoreCost(b *Board, e edge) int32 {
	return -h.boundedScore(b)<<7 + int32(min(e.depth, 127))
}

// line returns the moves from the start to a node, and then along any more edges.
func (h *hunt) line(id nodeID, more ...edge) (moves []Move) {
	h.to = h.start
	for _, e := range append(h.path(id), more...) {
		h.playEdge(&h.to, e)
		moves = append(moves, h.played...)
	}
	return moves
}
