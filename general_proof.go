package solitaire

import (
	"fmt"
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file is the search behind every proof about an outside variant: that it is lost, that it is stalled, or that
// no win is shorter. It guesses nothing, and trusts only the variant: that AppendMoves lists every legal move, and
// that its Shortcuts are true. It plays each move of each position that it reaches, so when it runs out of positions,
// no line of one move or more reaches its goal. It skips only these:
//
//  1. A position with a Key that it has met. Equal keys have the same future, and keys are kept whole, not hashed.
//  2. In a search for a win, the other moves of a position that has a safe and final one. Safe is the variant's claim
//     that a move never turns a win into a loss. Final means that no line leads back to the same Key.
//     Safe alone is not enough: a win may need the move taken back, and the search would only make it again.
//  3. Positions that it is told to avoid. Only the expert does that, and it reports no verdict.
//
// A table that cannot get memory drops what it was given, and leaves the budget exhausted for good. run looks at the
// budget before the queue, so the answer is then Unknown.

// A proof visits each position within reach once. Unless byScore is set, it goes breadth first.
type proof struct {
	isGoal  goal
	safe    func(Table, Move) bool // only if the goal is a win
	byScore bool                   // visit the highest score first

	budget *search.Budget
	keys   search.KeySet
	nodes  search.List[proofNode]
	boards search.Store // of the nodes that have been visited
	queue  search.Queue // of the others

	latest    nodeID // the goal if it was reached, or else the node visited last
	best      nodeID // the first with the highest score, if byScore
	bestScore int32

	start Position

	// These are reused, to spare allocations.
	from, to Position
	moves    []Move
	key      Key
}

// A goal says whether a move ends the search.
type goal func(from *Position, m Move, to *Position) bool

func wins(_ *Position, _ Move, to *Position) bool { return to.table.won }

// A nodeID is a place in a search's list of nodes. The start's is 0.
type nodeID = int32

// A proofNode is the position that a move leads to from its parent.
type proofNode struct {
	parent nodeID
	move   Move
	board  search.Place
}

func newProof(start Position, isGoal goal, b *search.Budget) *proof {
	s := &proof{start: start, isGoal: isGoal, budget: b, bestScore: start.boundedScore()}
	s.meet(&s.start)
	s.add(proofNode{}, &s.start)
	return s
}

// run visits up to a number of positions. Winnable says that the goal was reached, and Unwinnable that it cannot be.
func (s *proof) run(states int) search.Verdict {
	for ; states > 0 && !s.budget.Exhausted(); states-- {
		id, ok := s.queue.Pop(func(nodeID) bool { return true })
		if !ok {
			return search.Unwinnable
		}
		s.budget.Step()
		reached := s.visit(id)
		if reached {
			return search.Winnable
		}
	}
	return search.Unknown
}

// visit plays each move of a node's position, and reports whether one reached the goal.
func (s *proof) visit(id nodeID) bool {
	node, from, to := s.nodes.At(id), &s.from, &s.to
	s.latest, *from = id, s.start
	if id != 0 {
		from.unpack(s.boards.At(s.nodes.At(node.parent).board))
		from.replay(node.move)
	}
	var buffer [mostPackedBytes]byte
	node.board, _ = s.boards.Add(from.pack(buffer[:0]), s.budget) // a failure exhausts the budget
	for _, m := range s.movesToTry(from) {
		*to = *from
		if err := to.play(m); err != nil {
			s.budget.Fail(fmt.Errorf("%s lists the move %v, but refuses it: %w", from.variant.Name(), m, err))
			return false
		}
		if s.isGoal(from, m, to) {
			child, kept := s.add(proofNode{parent: id, move: m}, to)
			if kept {
				s.latest = child
			}
			return kept
		}
		isNew := s.meet(to)
		if isNew {
			s.add(proofNode{parent: id, move: m}, to)
		}
	}
	return false
}

// movesToTry returns every legal move, or one that is safe and final.
func (s *proof) movesToTry(p *Position) []Move {
	s.moves = p.AppendMoves(s.moves[:0])
	for i := 0; s.safe != nil && i < len(s.moves); i++ {
		if m := s.moves[i]; p.table.has(m.From()) && p.table.has(m.To()) && isFinal(&p.table, m) && s.safe(p.table, m) {
			return s.moves[i : i+1]
		}
	}
	return s.moves
}

// isFinal reports whether the layout leaves no way back to a position after a legal move: it turns up a card, or no
// routes lead from where it ends to where it began. A Key shows both, since it has the face-down marks and each
// kind's number of cards.
func isFinal(t *Table, m Move) bool {
	for reached, before := kindSet(1)<<m.To().Kind(), kindSet(0); !reached.has(m.From().Kind()); {
		if reached == before {
			return true
		}
		before = reached
		for kinds := reached; kinds != 0; kinds.remove(kinds.first()) {
			reached |= t.routesFrom(kinds.first())
		}
	}
	return t.stepOf(m).flags&turnsUp != 0
}

// meet keeps a position's key, and reports whether it is new.
func (s *proof) meet(p *Position) (isNew bool) {
	s.key.read(p)
	return s.keys.Add(s.key.data[:s.key.size], s.budget)
}

// avoid makes a search treat some positions as met already, so that it proves nothing about lines through them.
func (s *proof) avoid(views map[View]bool) {
	for v := range views {
		passed := v.sorted()
		s.meet(&passed)
	}
}

// add queues a node, unless memory has run out.
func (s *proof) add(node proofNode, p *Position) (id nodeID, kept bool) {
	const nodeBytes = 16
	id, kept = s.nodes.Add(node, nodeBytes, s.budget)
	if !kept {
		return 0, false
	}
	score := int32(0)
	if s.byScore {
		score = p.boundedScore()
	}
	if score > s.bestScore {
		s.best, s.bestScore = id, score
	}
	s.queue.Push(0, -score, id, s.budget)
	return id, true
}

// line returns the moves from the start to a node.
func (s *proof) line(id nodeID) (moves []Move) {
	for ; id != 0; id = s.nodes.At(id).parent {
		moves = append(moves, s.nodes.At(id).move)
	}
	slices.Reverse(moves)
	return moves
}

// boundedScore is the Score, in a range that leaves room to add to it and to scale it.
func (p *Position) boundedScore() int32 {
	const bound = math.MaxInt32 >> 8
	return int32(min(max(p.Score(), -bound), bound))
}
