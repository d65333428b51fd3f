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

// next returns an edge that is one further from the start, and has no move yet.
func (e edge) next() edge { return edge{depth: min(e.depth, math.MaxUint16-1) + 1} }

// grow adds a node, unless memory has run out.
func (t *tree) grow(parent nodeID, e edge) (id nodeID, kept bool) {
	const nodeBytes = 24
	return t.nodes.Add(node{edge: e, parent: parent}, nodeBytes, t.budget)
}

// loadParent sets a board to that of a node's parent.
func (t *tree) loadParent(b *Board, id nodeID) {
	t.Unpack(b, t.boards.At(t.nodes.At(t.nodes.At(id).parent).board))
}

// markVisited keeps a node's board, unless memory has run out.
func (t *tree) markVisited(id nodeID, b *Board) (kept bool) {
	var buffer [board.MostPackedBytes]byte
	n := t.nodes.At(id)
	n.board, n.visited = t.boards.Add(t.Pack(buffer[:0], b), t.budget)
	return n.visited
}

func (t *tree) isUnvisited(id nodeID) bool { return !t.nodes.At(id).visited }

// path returns the edges from the start to a node.
func (t *tree) path(id nodeID) (edges []edge) {
	for ; id != 0; id = t.nodes.At(id).parent {
		edges = append(edges, t.nodes.At(id).edge)
	}
	slices.Reverse(edges)
	return edges
}
