package luckier

import "github.com/solitaire/solitaire/internal/search"

// Shortest returns the shortest win that it finds, and a number of moves that no win can go below.
//
// It takes turns at lowering a ceiling and raising a floor, until they meet. The turns do not depend on the budget,
// and work that it cuts short is dropped, so a larger budget only carries the same run further.
func Shortest(board *Board, b *search.Budget) (verdict search.Verdict, best []Move, atLeast int) {
	const expertsTurn = 8 // by when most easy deals are proved
	d := newDeal(board)
	verdict, winner := findWin(d, b)
	if verdict != search.Winnable {
		return verdict, nil, 0
	}
	c, f := ceiling{winner, shortWin(board, winner)}, newFloor(d, b)
	for turn, states := 0, int64(2000); f.moves < len(c.best) && !b.Exhausted(); turn, states = turn+1, states+states/4 {
		b.Allow(2 * states)
		c.offer(f.raise(len(c.best)))
		if f.moves < len(c.best) && turn == expertsTurn {
			c.matchExperts()
		} else if f.moves < len(c.best) {
			c.lower(states)
		}
	}
	return verdict, c.best, f.moves
}

// A ceiling is the shortest win so far.
type ceiling struct {
	*searcher
	best []Move
}

func (c *ceiling) offer(win []Move) {
	if len(win) > 0 && len(win) < len(c.best) {
		c.best = win
	}
}

// lower finds wins at random and shortens each. No small change turns a win into one that takes another route, so
// many brief tries do far better than a long one. A try gets twice the changes for as long as it is near the best.
func (c *ceiling) lower(states int64) {
	c.jitter = restartJitter
	for end := c.budget.Used() + states; c.budget.Used() < end && !c.budget.Exhausted(); {
		c.line = c.line[:0]
		verdict := c.run(end - c.budget.Used())
		if verdict != search.Winnable {
			return
		}
		s := newShortener(&c.board, c.moves(&c.board))
		for changes, near := int64(500), 8; c.budget.Pay(changes / changesPerState); changes, near = 2*changes, near/2 {
			win, toBeat := s.shorten(c.budget.Context(), changes), len(c.best)+near
			c.offer(win)
			if len(win) >= toBeat {
				break
			}
		}
	}
}

// matchExperts tries the lines of the expert with the work that suits hints, and with its full effort.
func (c *ceiling) matchExperts() {
	standard := c.board.standard()
	first := newReferenceLine(&standard, c.budget, c.budget)
	references := map[Board]*referenceLine{standard: first}
	for _, changes := range []int64{changesToAWin / 2, changesToAWin} {
		paid := c.budget.Pay(changes / changesPerState)
		if paid {
			e := expert{ctx: c.budget.Context(), references: references, spare: c.budget}
			line := e.bestWin(&c.board, newShortener(&c.board, first.line(&c.board)), changes)
			if !c.budget.Exhausted() {
				c.offer(line)
			}
		}
	}
}
