package general

import (
	"math"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/search"
)

// This file is the search that guesses. It takes the board that the guide thinks cheapest, plays each likely move
// there, and adds the new boards to its frontier, until one is won.
//
// One step of the hunt, an edge, may be several moves. In Klondike this is one:
//
//	s-w s-w   w-t3   t1-f1 t5-f2
//	lead-ins  move   the sure cards that can now go home
//
// So it never has to judge a board whose stock has only been turned. It leaves out moves, and tells boards apart by a
// hash, so running out of boards proves nothing.

// A huntStyle says how a hunt differs from the solver's.
type huntStyle struct {
	order     order
	everyMove bool // it tries the unlikely moves too, and sends no sure card home unasked
	keepsLost bool // it goes on from boards that seem lost, where there is still something to score
	blind     bool // it goes no further than a new card, and lists the edges that would show one
}

type hunt struct {
	tree
	huntStyle
	guesser *guesser
	hashes  search.Table[struct{}]

	won     bool     // and then open.best is the node that is
	reveals []reveal // if blind
}

// A reveal is an edge that shows a new card, with the cost of the board after it.
type reveal struct {
	from nodeID
	edge
	cost int32
}

// newHunt starts a hunt that keeps clear of some boards.
func (g *guesser) newHunt(start Board, style huntStyle, avoid []Board, b *search.Budget) *hunt {
	h := &hunt{tree: tree{Game: g.Game, budget: b, start: start, at: start}, huntStyle: style, guesser: g}
	h.open = g.newFrontier(style.order, g.guide, b)
	h.add(0, edge{}, &h.start)
	for i := range avoid {
		h.meet(&avoid[i])
	}
	return h
}

// run visits up to a number of nodes. Unwinnable says only that none is left.
func (h *hunt) run(states int) search.Verdict { return h.visitNext(states, h.visit) }

// visit makes a node's board the one at hand, and tries each edge from it, unless it is won.
func (h *hunt) visit(id nodeID) (won bool) {
	b, kept := &h.at, h.enter(id, h.playEdge)
	if h.Won(b) {
		h.open.best, h.won = id, true
	}
	if h.won || !kept {
		return h.won
	}
	if h.everyMove {
		h.moves = h.AppendMoves(h.moves[:0], b)
	} else {
		h.moves = h.guesser.likelyMoves(h.moves, b)
	}
	e := h.nodes.At(id).onward()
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
	return false
}

// tryTalon leafs through the talon until it would be redealt a second time, and tries each card that comes to the top.
func (h *hunt) tryTalon(id nodeID, e edge) {
	for b, redeals := &h.at, 0; e.leadIns < math.MaxUint8; {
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
	for b := &h.at; !h.Allows(b, e.move); e.leadIns++ {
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
	h.next, h.played = h.at, h.played[:0]
	stopped := h.playOn(&h.next, e.move)
	if !stopped {
		h.add(id, e, &h.next)
		return
	}
	judged := &h.next
	if h.order == byScore {
		judged = &h.at // the rules must not be asked about a card that is turned up blind
	}
	cost, _ := h.open.measure(judged, e.depth)
	h.reveals = append(h.reveals, reveal{id, e, cost})
}

func (h *hunt) playEdge(b *Board, e edge) {
	for range e.leadIns {
		m := h.Turn(b)
		if h.Stock.Has(e.move.From) {
			m, _ = h.guesser.filling(b)
		}
		h.play(b, m)
	}
	h.playOn(b, e.move)
}

// playOn makes a move, and then sends the sure cards home. A blind hunt stops at a new card, and says so.
func (h *hunt) playOn(b *Board, m Move) (stopped bool) {
	for more := true; more; m, more = h.guesser.sureMove(b) {
		stopped = h.blind && h.Reveals(b, m)
		h.play(b, m)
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

// add queues a node, unless its board has been met or seems lost.
func (h *hunt) add(parent nodeID, e edge, b *Board) {
	isNew := h.meet(b)
	if !isNew {
		return
	}
	cost, hopeful := h.open.measure(b, e.depth)
	if hopeful || h.everyMove || h.keepsLost || e.depth == 0 {
		h.grow(parent, e, b, cost)
	}
}

// bestLine returns the moves from the start to the win, or else to the cheapest board.
func (h *hunt) bestLine() []Move { return h.line(h.open.best, h.playEdge) }
