package general

import (
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// trim takes the needless moves out of a line. What is left ends on the same board, or in an earlier win, and
// repeats none.
func (g *Game) trim(start Board, line []Move, b *search.Budget) []Move {
	for was := len(line) + 1; len(line) < was; {
		was = len(line)
		line = g.withoutDetours(start, g.withoutLoops(start, line), b)
	}
	return line
}

// withoutLoops cuts out every return to an earlier board, and all that follows a win.
func (g *Game) withoutLoops(at Board, line []Move) (short []Move) {
	passed, reachedAt := []Board{at}, map[Board]int{at: 0}
	for _, m := range line {
		if g.Won(&at) {
			break
		}
		g.Play(&at, m)
		if i, again := reachedAt[at]; again && i < len(passed) && passed[i] == at {
			short, passed = short[:i], passed[:i+1]
		} else {
			short, reachedAt[at], passed = append(short, m), len(passed), append(passed, at)
		}
	}
	return short
}

// withoutDetours looks for cards that move twice where once would do, or go and come back. In
//
//	t1-c1 t5-t6 c1-t4
//
// it tries t1-t4 in the place of the first move and in that of the last.
func (g *Game) withoutDetours(at Board, line []Move, b *search.Budget) []Move {
	const farthest = 40      // between the two moves
	const turnsPerMove = 256 // what trying one move costs, as Check counts
	for i := 0; i < len(line) && b.Check(i*turnsPerMove-1); i++ {
		first, goal := line[i], g.after(at, line[i])
		for j := i + 1; j < min(len(line), i+farthest) && !g.UsesStock(first); j++ {
			g.Play(&goal, line[j])
			if line[j].From != first.To || line[j].Cards != first.Cards {
				continue
			}
			between, direct := line[i+1:j], []Move{{From: first.From, To: line[j].To, Cards: first.Cards}}
			tries := [][]Move{between, slices.Concat(direct, between), slices.Concat(between, direct)}
			if k := slices.IndexFunc(tries, func(try []Move) bool { return g.leadsTo(at, try, &goal) }); k >= 0 {
				line = slices.Concat(line[:i], tries[k], line[j+1:])
				break
			}
		}
		if i < len(line) {
			g.Play(&at, line[i])
		}
	}
	return line
}
