package general

import (
	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/search"
)

// This file is the search behind every proof: that a game is lost, that it is stalled, or that no win is shorter.
// It trusts only the variant: that it lists every legal move, and that its claims are true. It plays each move of each
// board that it reaches, so when it runs out of boards, no line of one move or more reaches its goal.
// It skips only these:
//
//  1. A board with a Key that it has met. Equal keys have the same future, and keys are kept whole, not hashed.
//  2. In a search for a win, the other moves of a board that has a safe and final one. Safe is the variant's claim
//     that a move never turns a win into a loss. Final means that no line leads back to the same Key.
//     Safe alone is not enough: a win may need the move taken back, and the search would only make it again.
//  3. Boards that it is told to avoid. Only the expert does that, and it reports no verdict.
//
// A table that cannot get memory drops what it was given, and leaves the budget exhausted for good. run looks at the
// budget before the queue, so the answer is then Unknown.

// A proofStyle says what a proof looks for besides a win, and how.
type proofStyle struct {
	orReveal bool                              // a move that shows a new card is a goal too
	orBoard  func(b *Board, moves []Move) bool // if set, so is a board of which this is true
	useSafe  bool                              // skip by the second rule
	byScore  bool                              // visit the highest score first, rather than breadth first
}

// A proof visits each board within reach once.
type proof struct {
	tree
	proofStyle
	keys  search.KeySet
	queue search.Queue // of the nodes that have not been visited

	latest    nodeID // the goal if it was reached, or else the node visited last
	best      nodeID // the first with the highest score, if byScore
	bestScore int32

	// These are reused, to spare allocations.
	from, to Board
	moves    []Move
	key      board.Key
}

func (g *Game) newProof(start Board, style proofStyle, avoid []Board, b *search.Budget) *proof {
	p := &proof{tree: tree{Game: g, budget: b, start: start}, proofStyle: style, from: start}
	p.bestScore = g.boundedScore(&p.start)
	p.meet(&p.start)
	p.add(0, edge{}, &p.start)
	for i := range avoid {
		p.meet(&avoid[i])
	}
	return p
}

// run visits up to a number of boards. Winnable says that the goal was reached, and Unwinnable that it cannot be.
func (p *proof) run(states int) search.Verdict {
	for ; states > 0 && !p.budget.Exhausted(); states-- {
		id, ok := p.queue.Pop(p.isUnvisited)
		if !ok {
			return search.Unwinnable
		}
		p.budget.Step()
		reached := p.visit(id)
		if reached {
			return search.Winnable
		}
	}
	return search.Unknown
}

// visit plays each move of a node's board, and reports whether the goal was reached.
func (p *proof) visit(id nodeID) bool {
	p.latest = id
	if id != 0 {
		p.loadParent(&p.from, id)
		p.Play(&p.from, p.nodes.At(id).move)
	}
	p.markVisited(id, &p.from) // a failure exhausts the budget
	p.moves = p.AppendMoves(p.moves[:0], &p.from)
	if p.orBoard != nil && p.orBoard(&p.from, p.moves) {
		return true
	}
	for _, m := range p.movesToTry() {
		reached := p.try(id, edge{move: m})
		if reached {
			return true
		}
	}
	return false
}

// try plays a move of the board at hand, and reports whether that reached the goal.
func (p *proof) try(id nodeID, e edge) bool {
	p.to = p.from
	p.Play(&p.to, e.move)
	isNew, reveals := p.meet(&p.to), p.orReveal && p.Reveals(&p.from, e.move)
	if !isNew && !reveals {
		return false
	}
	child, kept := p.add(id, e, &p.to)
	if !kept || !reveals && !p.Won(&p.to) {
		return false
	}
	p.latest = child
	return true
}

// movesToTry returns every legal move, or one that is safe and final.
func (p *proof) movesToTry() []Move {
	for i, m := range p.moves {
		if p.useSafe && p.IsSafe(&p.from, m) && p.isFinal(&p.from, m) {
			return p.moves[i : i+1]
		}
	}
	return p.moves
}

// isFinal reports whether the layout leaves no way back to a board after a legal move: it turns up a card, or no
// routes lead from where it ends to where it began. A Key shows both, since it has the face-down marks and each
// kind's number of cards.
func (g *Game) isFinal(b *Board, m Move) bool {
	reached := board.SlotSet(1) << m.To
	for range g.Kinds() { // no way round has more routes than there are kinds
		for _, kind := range g.Kinds() {
			if reached&kind.Slots() != 0 {
				reached |= kind.Slots() | kind.To
			}
		}
	}
	return !reached.Has(m.From) || b.TurnsUp(m)
}

// meet keeps a board's key, and reports whether it is new.
func (p *proof) meet(b *Board) (isNew bool) {
	p.ReadKey(&p.key, b, false)
	return p.keys.Add(p.key.Bytes(), p.budget)
}

// add queues a node, unless memory has run out.
func (p *proof) add(parent nodeID, e edge, b *Board) (id nodeID, kept bool) {
	id, kept = p.grow(parent, e)
	if !kept {
		return 0, false
	}
	score := int32(0)
	if p.byScore {
		score = p.boundedScore(b)
	}
	if score > p.bestScore {
		p.best, p.bestScore = id, score
	}
	p.queue.Push(0, -score, id, p.budget)
	return id, true
}

// line returns the moves from the start to a node.
func (p *proof) line(id nodeID) (moves []Move) {
	for _, e := range p.path(id) {
		moves = append(moves, e.move)
	}
	return moves
}
