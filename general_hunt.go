package solitaire

import (
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/guide"
	"github.com/solitaire/solitaire/internal/search"
)

// This file is the search that guesses. It visits the most promising position first, tries only the moves that look
// useful, tells positions apart by a hash, and takes several moves as one step. So running out of positions proves
// nothing. A win that it finds is replayed before anyone sees it.

// A huntStyle says how a hunt differs from the solver's first.
type huntStyle struct {
	oneLane   bool // it follows one order of promise, rather than all of the guide's by turns
	everyMove bool // it tries the unlikely moves too, and sends no sure card home unasked
	byScore   bool // promise is the variant's Score, rather than the guide's guess
	keepsLost bool // it goes on from positions that seem lost, where there is still something to score
}

type hunt struct {
	*guesser
	huntStyle
	budget *search.Budget

	nodes   search.List[huntNode]
	boards  search.Store // of the nodes that have been visited
	queues  []search.Queue
	hashes  search.Table[struct{}]
	novelty guide.Novelty
	turn    int // of the queues

	start    Position
	best     nodeID // a won node, or else the cheapest
	bestCost int32
	won      bool

	// If set, onReveal gets each edge that would show a new card, and the hunt goes no further that way.
	onReveal func(from nodeID, e edge, cost int32)
}

type huntNode struct {
	edge
	parent nodeID
	board  search.Place
}

// An edge is the way to a node from its parent: the moves that lead in to a move, that move, and then the sure cards.
type edge struct {
	move    Move
	depth   uint16
	leadIns uint8 // turns of the stock before a move from the waste, or fillings of empty piles before a draw
	visited bool
}

// A sketch is a position whose Table is brought up to date only when it is asked for. Most of the hunt's positions
// are judged by their cards alone and never visited.
type sketch struct {
	p       Position
	stock   stockState
	isStale bool
}

func (s *sketch) copyFrom(p *Position) { s.p, s.stock, s.isStale = *p, p.table.stockState(), false }

// play makes a legal move.
func (s *sketch) play(m Move) {
	p := s.position()
	s.stock, s.isStale = p.moveCards(p.table.stepOf(m)), true
}

func (s *sketch) position() *Position {
	if t := &s.p.table; s.isStale {
		if !t.isPlain() {
			s.p.updateTable(s.stock)
		}
		t.won, s.isStale = s.p.variant.Won(*t), false
	}
	return &s.p
}

// board is small enough to be inlined, which keeps the board on its caller's stack. So is boardOf.
func (s *sketch) board() *guide.Board[Card] {
	return &guide.Board[Card]{Cards: s.p.cards[:s.p.table.starts[maxPiles]], Starts: &s.p.table.starts, Redeals: int(s.stock.redeals)}
}

func boardOf(p *Position) *guide.Board[Card] {
	return &guide.Board[Card]{Cards: p.cards[:p.table.starts[maxPiles]], Starts: &p.table.starts, Redeals: int(p.table.stockState().redeals)}
}

// newHunt starts a hunt that keeps clear of some Views.
func (g *guesser) newHunt(start Position, style huntStyle, avoid map[View]bool, b *search.Budget) *hunt {
	h := &hunt{guesser: g, huntStyle: style, budget: b, start: start, bestCost: math.MaxInt32, queues: make([]search.Queue, guide.Lanes)}
	if style.oneLane || style.byScore {
		h.queues = h.queues[:1]
	}
	g.scratch.child.copyFrom(&start)
	h.add(0, edge{}, &g.scratch.child)
	for v := range avoid {
		for _, passed := range [...]Position{v.sorted(), v.blindfolded()} { // the start is of one of these forms
			h.hashes.Put(g.Hash(boardOf(&passed)), struct{}{}, b)
		}
	}
	return h
}

// run visits up to a number of nodes. Unwinnable says only that none is left.
func (h *hunt) run(states int) search.Verdict {
	unvisited := func(id nodeID) bool { return !h.nodes.At(id).visited }
	for ; states > 0 && !h.won && !h.budget.Exhausted(); states-- {
		h.turn++
		id, ok := h.queues[h.turn%len(h.queues)].Pop(unvisited)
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

func (h *hunt) visit(id nodeID) {
	node, s := h.nodes.At(id), &h.scratch.parent
	s.copyFrom(&h.start)
	if id != 0 {
		s.position().unpack(h.boards.At(h.nodes.At(node.parent).board))
		h.playEdge(s, node.edge, nil)
	}
	p := s.position()
	if p.table.won {
		h.best, h.won = id, true
		return
	}
	var buffer [mostPackedBytes]byte
	node.board, node.visited = h.boards.Add(p.pack(buffer[:0]), h.budget)
	if !node.visited {
		return
	}
	e, t := edge{depth: min(node.depth, math.MaxUint16-1) + 1}, &p.table
	takesTrips := t.hasRedeals() && onlyFeedsWaste(t) && (h.onReveal == nil || t.unseenCount(0) == 0)
	for _, e.move = range h.likelyMoves(p, h.everyMove) {
		if !takesTrips || !e.move.usesStock() {
			h.try(id, e, p)
		}
	}
	if takesTrips {
		h.tryTrips(id, e, p)
	} else {
		h.tryFilling(id, e, p)
	}
}

// tryTrips turns the stock once round, and tries the moves of each card that comes to the top of the waste.
func (h *hunt) tryTrips(id nodeID, e edge, p *Position) {
	for redealt := false; e.leadIns < math.MaxUint8; {
		m := stockTurn(&p.table)
		if m.redeals() && redealt || !p.legal(m) {
			return
		}
		p.advance(m)
		e.leadIns, redealt = e.leadIns+1, redealt || m.redeals()
		for _, e.move = range h.likelyMovesFrom(h.scratch.moves[:0], p, h.Waste.First, h.Ready(boardOf(p))) {
			h.try(id, e, p)
		}
	}
}

// tryFilling looks for a way to a row that the rules refuse to deal, by filling the empty piles. Each of those moves
// looks bad by itself, so the hunt would try them last.
func (h *hunt) tryFilling(id nodeID, e edge, p *Position) {
	e.move = NewMove(Stock.Pile(1), Tableau.Pile(1))
	for ; h.DealsRows && p.table.CardsIn(Stock) > 0 && !p.legal(e.move); e.leadIns++ {
		m := filling(&p.table)
		if !p.legal(m) {
			return
		}
		p.advance(m)
	}
	if e.leadIns > 0 {
		h.try(id, e, p)
	}
}

// try adds what an edge leads to, from the position after its lead-ins.
func (h *hunt) try(id nodeID, e edge, p *Position) {
	s := &h.scratch.child
	s.copyFrom(p)
	reveals := h.finish(s, e.move, nil)
	switch {
	case !reveals:
		h.add(id, e, s)
	case h.byScore: // the rules must not be asked about a card that is turned up blind
		h.onReveal(id, e, scoreCost(p, e))
	default:
		h.Measure(&h.scratch.features, s.board(), int(e.depth))
		_, cost := h.Rank(&h.scratch.features, 0)
		h.onReveal(id, e, cost)
	}
}

// playEdge makes the moves of an edge, and appends them to line if that is not nil.
func (h *hunt) playEdge(s *sketch, e edge, line *[]Move) {
	leadIn := stockTurn
	if e.move.draws() {
		leadIn = filling
	}
	for range e.leadIns {
		m := leadIn(&s.position().table)
		s.position().advance(m)
		if line != nil {
			*line = append(*line, m)
		}
	}
	h.finish(s, e.move, line)
}

// finish is playEdge after the lead-ins. If the hunt has onReveal, it stops at a new card, and says so.
func (h *hunt) finish(s *sketch, m Move, line *[]Move) (reveals bool) {
	for more := true; more; m, more = h.sureMove(s) {
		reveals = h.onReveal != nil && s.position().table.reveals(m)
		s.play(m)
		if line != nil {
			*line = append(*line, m)
		}
		if h.everyMove || reveals {
			break
		}
	}
	return reveals
}

// add queues a node, unless its position has been seen or seems lost.
func (h *hunt) add(parent nodeID, e edge, s *sketch) {
	const nodeBytes = 20
	board, f := s.board(), &h.scratch.features
	hash := h.Hash(board)
	if _, seen := h.hashes.Get(hash); seen {
		return
	}
	h.hashes.Put(hash, struct{}{}, h.budget)
	hopeful := h.byScore || h.Measure(f, board, int(e.depth))
	if !hopeful && !h.everyMove && !h.keepsLost && e.depth > 0 {
		return
	}
	id, kept := h.nodes.Add(huntNode{edge: e, parent: parent}, nodeBytes, h.budget)
	penalty := int32(0)
	if kept && len(h.queues) > 1 {
		penalty = h.Penalty(&h.novelty, f, board, h.budget)
	}
	for lane := 0; kept && lane < len(h.queues); lane++ {
		level, cost := h.Rank(f, lane)
		if h.byScore {
			cost = scoreCost(s.position(), e)
		}
		h.queues[lane].Push(level, cost+penalty, id, h.budget)
		if lane == 0 && cost < h.bestCost {
			h.best, h.bestCost = id, cost
		}
	}
}

// scoreCost puts the highest score first, and then the fewest steps.
func scoreCost(p *Position, e edge) int32 { return -p.boundedScore()<<7 + int32(min(e.depth, 127)) }

// line returns the moves from the start to a node, and then along one more edge if that is given.
func (h *hunt) line(id nodeID, edges ...edge) (moves []Move) {
	for ; id != 0; id = h.nodes.At(id).parent {
		edges = append(edges, h.nodes.At(id).edge)
	}
	s := &h.scratch.parent
	s.copyFrom(&h.start)
	for _, e := range slices.Backward(edges) {
		h.playEdge(s, e, &moves)
	}
	return moves
}
