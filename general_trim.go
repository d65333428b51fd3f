package solitaire

import (
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// trim takes the needless moves out of a line that a general search found. What is left ends in the same position,
// or in an earlier win, and repeats none.
func trim(start Position, line []Move, b *search.Budget) []Move {
	for was := len(line) + 1; len(line) < was; {
		was = len(line)
		line = withoutDetours(start, withoutLoops(start, line), b)
	}
	return line
}

// withoutLoops cuts out every return to an earlier position, and all that follows a win.
func withoutLoops(p Position, line []Move) (short []Move) {
	passed, reachedAt := []Position{p}, map[Position]int{p: 0}
	for _, m := range line {
		if p.table.won {
			break
		}
		p.replay(m)
		if i, again := reachedAt[p]; again && i < len(passed) && passed[i] == p {
			short, passed = short[:i], passed[:i+1]
		} else {
			short, reachedAt[p], passed = append(short, m), len(passed), append(passed, p)
		}
	}
	return short
}

// withoutDetours looks for cards that move twice where once would do, or go and come back. In
//
//	t1-c1 t5-t6 c1-t4
//
// it tries t1-t4 in the place of the first move and in that of the last.
func withoutDetours(p Position, line []Move, b *search.Budget) []Move {
	const farthest = 40      // between the two moves
	const turnsPerMove = 256 // what trying one move costs, as Check counts
	for i := 0; i < len(line) && b.Check(i*turnsPerMove-1); i++ {
		first, goal := line[i], p
		goal.replay(first)
		for j := i + 1; j < min(len(line), i+farthest) && !first.usesStock(); j++ {
			goal.replay(line[j])
			if line[j].From() != first.To() || line[j].Len() != first.Len() {
				continue
			}
			between, direct := line[i+1:j], []Move{NewRun(first.From(), line[j].To(), first.Len())}
			tries := [][]Move{between, slices.Concat(direct, between), slices.Concat(between, direct)}
			if k := slices.IndexFunc(tries, func(try []Move) bool { return leadsTo(p, try, &goal) }); k >= 0 {
				line = slices.Concat(line[:i], tries[k], line[j+1:])
				break
			}
		}
		if i < len(line) {
			p.replay(line[i])
		}
	}
	return line
}

func leadsTo(p Position, line []Move, goal *Position) bool {
	for _, m := range line {
		if !p.legal(m) {
			return false
		}
		p.replay(m)
	}
	return p == *goal
}
