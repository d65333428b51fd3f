package general

import (
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/search"
)

// A tree has a node for each board that a search has reached. Most are never visited, so a node holds only the way
// there from its parent, and its board is kept once it has been visited.
type tree struct {
	*Game
	budget *search.Budget
	start  Board
	nodes  search.List[node]
	boards search.Store
	open   frontier

	// These are reused, to spare allocations.
	at, next      Board // the board at hand, and one that a move leads to from there
	moves, played []Move
	key           board.Key
}

// A nodeID is a place in the list of nodes. The start's is 0.
type nodeID = int32

type node struct {
	edge
	parent  nodeID
	board   search.Place
	visited bool
}

// An edge is the way from a board to another: a move, with the moves that lead in to it.
type edge struct {
	move    Move
	leadIns uint8  // turns of the talon, or before a draw, fillings of empty piles
	depth   uint16 // the number of edges from the start
}

// onward returns an edge that is one further from the start, and has no move yet.
func (e edge) onward() edge { return edge{depth: min(e.depth, math.MaxUint16-1) + 1} }

// grow adds a node whose board has just been measured, and queues it, unless memory has run out.
func (t *tree) grow(parent nodeID, e edge, b *Board, cost int32) (id nodeID, kept bool) {
	const nodeBytes = 24
	id, kept = t.nodes.Add(node{edge: e, parent: parent}, nodeBytes, t.budget)
	if kept {
		t.open.push(id, b, cost)
	}
	return id, kept
}

// visitNext visits up to a number of nodes. Winnable says that a visit reached its goal, and Unwinnable that no node is left.
func (t *tree) visitNext(states int, visit func(nodeID) (reached bool)) search.Verdict {
	for ; states > 0 && !t.budget.Exhausted(); states-- {
		id, ok := t.open.pop(func(id nodeID) bool { return !t.nodes.At(id).visited })
		if !ok {
			return search.Unwinnable
		}
		t.budget.Step()
		reached := visit(id)
		if reached {
			return search.Winnable
		}
	}
	return search.Unknown
}

// An edgePlayer makes the moves of an edge with tree.play. Each search has its own.
type edgePlayer func(*Board, edge)

// play makes a move, and notes it.
func (t *tree) play(b *Board, m Move) {
	t.Play(b, m)
	t.played = append(t.played, m)
}

// enter sets the board at hand to a node's, and keeps it, unless memory has run out.
func (t *tree) enter(id nodeID, playEdge edgePlayer) (kept bool) {
	var buffer [board.MostPackedBytes]byte
	n := t.nodes.At(id)
	t.played = t.played[:0]
	if id != 0 {
		t.Unpack(&t.at, t.boards.At(t.nodes.At(n.parent).board))
		playEdge(&t.at, n.edge)
	}
	n.board, n.visited = t.boards.Add(t.Pack(buffer[:0], &t.at), t.budget)
	return n.visited
}

// line returns the moves from the start to a node, and then along any more edges.
func (t *tree) line(id nodeID, playEdge edgePlayer, more ...edge) []Move {
	for ; id != 0; id = t.nodes.At(id).parent {
		more = slices.Insert(more, 0, t.nodes.At(id).edge)
	}
	t.next, t.played = t.start, t.played[:0]
	for _, e := range more {
		playEdge(&t.next, e)
	}
	return slices.Clone(t.played)
}
