package solitaire

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// plainTactics knows nothing of a game but its rules and its Key.
type plainTactics struct{}

func (plainTactics) solve(p Position, b *search.Budget) (search.Verdict, []Move) {
	s := plainSearch{budget: b}
	switch best := s.run(p); {
	case s.won:
		return search.Winnable, s.line(best)
	case s.complete:
		return search.Unwinnable, nil
	}
	return search.Unknown, nil
}

func (plainTactics) safeMove(p Position) (Move, bool) {
	if p.variant == nil {
		return Move{}, false
	}
	if safe := safeClaim(p.Variant()); safe != nil {
		for _, m := range p.AppendMoves(nil) {
			if m.To().Kind() == Foundation && m.From().Kind() != Foundation && safe(p.table, m) {
				return m, true
			}
		}
	}
	return Move{}, false
}

func (plainTactics) deadlock(Position) []Card { return nil }

// A plainSearch visits every position within reach once, the highest scores first.
//
// It keeps the moves to each position, as a tree, but only the one position that it is at. To reach the next it
// takes moves back to the fork and plays on from there, which is seldom far.
type plainSearch struct {
	budget *search.Budget
	avoid  map[View]bool
	onDraw func(node nodeID, draw Move) // if set, gets each draw from s.now instead of its being searched

	won      bool
	complete bool // every position was visited

	nodes  search.List[searchNode]
	seen   search.KeySet
	queues []scoreQueue // the nodes still to visit, by rising score
	at     nodeID
	now    Position // the position of that node

	path []Move // scratch space, as is key
	key  Key
}

// A nodeID is a place in the list of nodes. The start's is 0, and every node's is above its parent's.
type nodeID = int32

type searchNode struct {
	parent, next nodeID // next is in its queue
	step         step
}

const searchNodeBytes = 12

type scoreQueue struct {
	score       int
	first, last nodeID
}

// run returns a won node, or else the first with the highest score.
func (s *plainSearch) run(start Position) (best nodeID) {
	s.now = start
	bestScore := start.Score()
	s.add(searchNode{}, &start, bestScore)
	var moves []Move
	for len(s.queues) > 0 && s.budget.Step() {
		s.goTo(s.take())
		moves = s.now.AppendMoves(moves[:0])
		for _, m := range moves {
			if s.onDraw != nil && m.draws() {
				s.onDraw(s.at, m)
				continue
			}
			next := s.now
			if err := next.play(m); err != nil {
				s.budget.Fail(fmt.Errorf("%s lists the move %v, but refuses it: %w", next.variant.Name(), m, err))
				return best
			}
			if s.avoid != nil && s.avoid[next.View()] {
				continue
			}
			score := next.Score()
			switch node, added := s.add(searchNode{parent: s.at, step: s.now.table.stepOf(m)}, &next, score); {
			case added && next.table.won:
				s.won = true
				return node
			case added && score > bestScore:
				best, bestScore = node, score
			}
		}
	}
	s.complete = len(s.queues) == 0 && s.budget.Memory() >= 0 && s.budget.Err() == nil
	return best
}

// add queues a node, unless a position with the same key has been seen.
func (s *plainSearch) add(node searchNode, p *Position, score int) (id nodeID, added bool) {
	s.key.read(p)
	if !s.seen.Add(s.key.data[:s.key.size], s.budget) {
		return 0, false
	}
	if id, added = s.nodes.Add(node, searchNodeBytes, s.budget); !added {
		return 0, false
	}
	i, found := slices.BinarySearchFunc(s.queues, score, func(q scoreQueue, score int) int { return cmp.Compare(q.score, score) })
	if found {
		s.nodes.At(s.queues[i].last).next, s.queues[i].last = id, id
	} else {
		s.queues = slices.Insert(s.queues, i, scoreQueue{score, id, id})
	}
	return id, true
}

func (s *plainSearch) take() nodeID {
	top := len(s.queues) - 1
	id := s.queues[top].first
	if s.queues[top].first = s.nodes.At(id).next; id == s.queues[top].last {
		s.queues = s.queues[:top]
	}
	return id
}

// goTo brings s.now to a node's position, which is not won.
func (s *plainSearch) goTo(goal nodeID) {
	s.path = s.path[:0]
	for fork := goal; s.at != fork; {
		if s.at > fork {
			node := s.nodes.At(s.at)
			s.now.takeBack(node.step)
			s.at = node.parent
		} else {
			node := s.nodes.At(fork)
			s.path, fork = append(s.path, node.step.move()), node.parent
		}
	}
	for _, m := range slices.Backward(s.path) {
		s.now.replay(m)
	}
	s.at = goal
}

func (s *plainSearch) line(id nodeID) (moves []Move) {
	for ; id != 0; id = s.nodes.At(id).parent {
		moves = append(moves, s.nodes.At(id).step.move())
	}
	slices.Reverse(moves)
	return moves
}

const stallPositions = 20_000

func (plainTactics) stalled(ctx context.Context, p Position) bool {
	_, stalled := wayOut(ctx, p, nil, stallPositions)
	return stalled
}

// wayOut looks, breadth first, for a line that ends in a win or in a move that cannot be taken straight back.
// It keeps clear of the positions to avoid. stalled says that there is no such line.
func wayOut(ctx context.Context, start Position, avoid map[View]bool, mostPositions int64) (line []Move, stalled bool) {
	b := search.NewBudget(ctx, math.MaxInt64, 0)
	lines := map[Position][]Move{start: nil}
	for queue := []Position{start}; len(queue) > 0; queue = queue[1:] {
		if int64(len(lines)) > mostPositions || !b.Step() {
			return nil, false
		}
		for _, m := range queue[0].AppendMoves(nil) {
			next, err := queue[0].Play(m)
			if _, seen := lines[next]; err != nil || seen || avoid[next.View()] {
				continue
			}
			lines[next] = append(slices.Clip(lines[queue[0]]), m)
			if back, _ := next.Play(NewMove(m.To(), m.From())); back != queue[0] {
				return lines[next], false
			}
			queue = append(queue, next)
		}
	}
	return nil, true
}
