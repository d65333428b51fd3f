package solitaire

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// plainTactics knows nothing of a game but its rules and its Key.
type plainTactics struct{}

func (plainTactics) solve(p Position, b *search.Budget) (search.Verdict, []Move) {
	s := plainSearch{budget: b}
	switch best := s.run(p); {
	case best.won:
		return search.Winnable, best.line()
	case s.complete:
		return search.Unwinnable, nil
	}
	return search.Unknown, nil
}

func (plainTactics) safeMove(Position) (Move, bool) { return Move{}, false }

// A plainSearch visits every position within reach once, the highest scores first.
type plainSearch struct {
	budget   *search.Budget
	avoid    map[View]bool
	complete bool // every position was visited

	seen   map[string]struct{}
	queues []scoreQueue // the positions still to visit, by rising score
	spare  []*Position  // for reuse, so that memory is claimed for the frontier only
}

type searchNode struct {
	parent, next *searchNode // next is in its queue
	position     *Position
	score        int
	move         Move
	won          bool
}

type scoreQueue struct{ first, last *searchNode }

const (
	searchNodeBytes = 48
	positionBytes   = 320
)

func (n *searchNode) line() (moves []Move) {
	for ; n.parent != nil; n = n.parent {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return moves
}

// run returns a won node, or else the first with the highest score.
func (s *plainSearch) run(start Position) (best *searchNode) {
	s.seen = map[string]struct{}{}
	best = &searchNode{score: start.Score()}
	s.add(best, &start)
	var moves []Move
	for len(s.queues) > 0 && s.budget.Step() {
		node, p := s.take()
		moves = p.AppendMoves(moves[:0])
		for _, m := range moves {
			next, err := p.Play(m)
			if err != nil {
				s.budget.Fail(fmt.Errorf("%s lists the move %v, but refuses it: %w", p.variant.Name(), m, err))
				return best
			}
			if s.avoid != nil && s.avoid[next.View()] {
				continue
			}
			child := searchNode{parent: node, move: m, score: next.Score(), won: next.table.won}
			if child.won || child.score > best.score {
				best = new(searchNode)
				*best = child
			}
			if child.won {
				return best
			}
			s.add(&child, &next)
		}
	}
	s.complete = len(s.queues) == 0 && s.budget.Memory() >= 0
	return best
}

// add queues a copy of a node, unless a position with the same key has been seen.
func (s *plainSearch) add(node *searchNode, p *Position) {
	key := p.Key()
	text := key.data[:key.size]
	if _, seen := s.seen[string(text)]; seen || !s.budget.Claim(search.MapEntryBytes+searchNodeBytes+int64(len(text))+16) {
		return
	}
	s.seen[string(text)] = struct{}{}
	queued := *node
	if last := len(s.spare) - 1; last >= 0 {
		queued.position, s.spare = s.spare[last], s.spare[:last]
	} else if s.budget.Claim(positionBytes) {
		queued.position = new(Position)
	} else {
		return
	}
	*queued.position = *p
	i, found := slices.BinarySearchFunc(s.queues, node.score, func(q scoreQueue, score int) int {
		return cmp.Compare(q.first.score, score)
	})
	if found {
		s.queues[i].last.next, s.queues[i].last = &queued, &queued
	} else {
		s.queues = slices.Insert(s.queues, i, scoreQueue{&queued, &queued})
	}
}

func (s *plainSearch) take() (*searchNode, Position) {
	top := len(s.queues) - 1
	node := s.queues[top].first
	if s.queues[top].first = node.next; node.next == nil {
		s.queues = s.queues[:top]
	}
	s.spare = append(s.spare, node.position)
	return node, *node.position
}

func (plainTactics) stalled(p Position) bool {
	_, stalled := wayOut(p, nil)
	return stalled
}

// wayOut looks, breadth first, for a line that ends in a win or in a move that cannot be taken straight back.
// It keeps clear of the positions to avoid. stalled says that there is no such line.
func wayOut(start Position, avoid map[View]bool) (line []Move, stalled bool) {
	const mostPositions = 20_000
	seen := map[Position]bool{start: true}
	for queue := []*searchNode{{position: &start}}; len(queue) > 0; queue = queue[1:] {
		if len(seen) > mostPositions {
			return nil, false
		}
		for _, m := range queue[0].position.AppendMoves(nil) {
			next, err := queue[0].position.Play(m)
			if err != nil || seen[next] || avoid[next.View()] {
				continue
			}
			node := &searchNode{parent: queue[0], move: m, position: &next}
			if back, _ := next.Play(NewMove(m.To(), m.From())); back != *queue[0].position {
				return node.line(), false
			}
			seen[next] = true
			queue = append(queue, node)
		}
	}
	return nil, true
}
