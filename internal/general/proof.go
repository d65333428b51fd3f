package general

import (
	"slices"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/guide"
	"github.com/solitaire/solitaire/internal/search"
)

// This file is the search behind every proof: that a game is lost, that it is stalled, or that no win is shorter.
// It trusts only the variant: that it lists every legal move, and that its claims are true. It plays each move of each
// board that it reaches, so when it runs out of boards, no line of one move or more reaches its goal.
// It skips only these:
//
//  1. A board with a Key that it has met. Equal keys have the same future, and keys are kept whole, not hashed.
//     A search that ends at the first new card never plays on from an unseen row, so it may leave the order of the
//     tableau out of the Key even while rows are to come.
//  2. In a search for a win, the other moves of a board that has a safe and final one. Safe is the variant's claim
//     that a move never turns a win into a loss. Final means that no line leads back to the same Key.
//     Safe alone is not enough: a win may need the move taken back, and the search would only make it again.
//  3. In a game whose talon is redealt without end, a move that it has played before the last turns of the talon.
//     See below.
//  4. Boards that it is told to avoid. Only the expert does that, and it avoids none before it calls a game lost.
//
// By the third rule, a visit leafs through the talon, and asks the rules for the moves at every stop. Say that t1-t2 is
// legal at each. It leaves the talon alone, so these end on the same board:
//
//	t1-t2 s-w s-w
//	s-w s-w t1-t2
//
// The search plays only the first t1-t2, since the visit to that board will leaf on to the others. And where the talon
// comes round, one Key stands for all of its stops, since each leads to the rest. Both need every turn to be legal,
// and none to win. The rules might refuse one, as a strict draw does, so each is checked, and at the first that fails
// the search starts again without this rule.
//
// A table that cannot get memory drops what it was given, and leaves the budget exhausted for good. The search looks at
// the budget before the queue, so the answer is then Unknown.

// A proofStyle says what a proof looks for besides a win, and how.
type proofStyle struct {
	orReveal bool                              // a move that shows a new card is a goal too
	orBoard  func(b *Board, moves []Move) bool // if set, so is a board of which this is true, given its untried moves
	useSafe  bool                              // skip by the second rule
	leafs    bool                              // and by the third
	order    order
	guide    *guide.Guide // if the order needs one
	avoid    []Board
}

// A proof visits each board within reach once.
type proof struct {
	tree
	proofStyle
	merges board.Merges
	keys   search.KeySet
	latest nodeID // the goal if it was reached, or else the node visited last
	tried  []Move // at earlier stops of the talon, in this visit
}

func (g *Game) newProof(start Board, style proofStyle, b *search.Budget) *proof {
	p := &proof{tree: tree{Game: g, budget: b, start: start, at: start}, proofStyle: style}
	endsAtADraw := style.orReveal && len(start.In(g.Stock)) > 0 && !start.Seen
	p.leafs = style.leafs && start.Redeals < 0 && g.HasTalon() && !endsAtADraw
	p.merges = board.Merges{Rounds: p.leafs, DespiteRows: endsAtADraw}
	p.open = g.newFrontier(style.order, style.guide, b)
	p.meet(&p.start)
	p.add(0, edge{}, &p.start)
	for i := range style.avoid {
		p.meet(&style.avoid[i])
	}
	return p
}

// run visits up to a number of boards. Winnable says that the goal was reached, and Unwinnable that it cannot be.
func (p *proof) run(states int) search.Verdict { return p.visitNext(states, p.visit) }

// visit plays each move of a node's board, at each stop of the talon, and reports whether the goal was reached.
func (p *proof) visit(id nodeID) bool {
	p.enter(id, p.playEdge) // a failure exhausts the budget
	p.latest, p.tried = id, p.tried[:0]
	b, e := &p.at, p.nodes.At(id).onward()
	for stop, turns := 0, p.turnsToLeaf(b); ; stop++ {
		p.moves = p.AppendMoves(p.moves[:0], b)
		if stop < turns && !slices.Contains(p.moves, p.Turn(b)) || stop > 0 && p.Won(b) {
			p.leafs = false
			*p = *p.newProof(p.start, p.proofStyle, p.budget)
			return false
		}
		moves := p.movesToTry(stop < turns)
		if p.orBoard != nil && p.orBoard(b, moves) {
			return true
		}
		e.leadIns = uint8(stop)
		for _, e.move = range moves {
			reached := p.try(id, e)
			if reached {
				return true
			}
		}
		if stop == turns || stop+1 == turns && p.ComesRound(b) { // whose last turn leads back to the first stop
			return false
		}
		p.Play(b, p.Turn(b))
	}
}

// turnsToLeaf returns how many turns a visit takes care of. If the talon comes round, that is a whole round.
// Otherwise it is every draw but the last, which is played as an ordinary move.
func (p *proof) turnsToLeaf(b *Board) int {
	if !p.leafs {
		return 0
	}
	stock, waste := len(b.In(p.Stock)), len(b.Pile(p.Waste.First))
	drawsFor := func(cards int) int { return (cards + p.Draw - 1) / p.Draw }
	switch {
	case stock+waste == 0:
		return 0
	case p.ComesRound(b):
		return drawsFor(stock+waste) + 1
	}
	return drawsFor(stock) - 1
}

// movesToTry narrows down the legal moves of the board at hand, by the second and third rules.
func (p *proof) movesToTry(leafsOn bool) []Move {
	moves := p.moves
	if i := slices.IndexFunc(moves, func(m Move) bool { return p.useSafe && p.IsSafe(&p.at, m) && p.isFinal(&p.at, m) }); i >= 0 {
		moves = moves[i : i+1]
	}
	if !p.leafs {
		return moves
	}
	moves = slices.DeleteFunc(moves, func(m Move) bool { return leafsOn && m == p.Turn(&p.at) || slices.Contains(p.tried, m) })
	for _, m := range moves {
		if min(m.From, m.To) > p.Waste.First { // so it leaves the talon alone
			p.tried = append(p.tried, m)
		}
	}
	return moves
}

// try plays a move of the board at hand, and reports whether that reached the goal.
func (p *proof) try(id nodeID, e edge) bool {
	p.next = p.at
	p.Play(&p.next, e.move)
	isNew, reveals := p.meet(&p.next), p.orReveal && p.Reveals(&p.at, e.move)
	if !isNew && !reveals {
		return false
	}
	child, kept := p.add(id, e, &p.next)
	if !kept || !reveals && !p.Won(&p.next) {
		return false
	}
	p.latest = child
	return true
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
	p.ReadKey(&p.key, b, p.merges)
	return p.keys.Add(p.key.Bytes(), p.budget)
}

// add queues a node, unless memory has run out.
func (p *proof) add(parent nodeID, e edge, b *Board) (id nodeID, kept bool) {
	cost, _ := p.open.measure(b, e.depth)
	return p.grow(parent, e, b, cost)
}

func (p *proof) playEdge(b *Board, e edge) {
	for range e.leadIns {
		p.play(b, p.Turn(b))
	}
	p.play(b, e.move)
}

// lineTo returns the moves from the start to a node.
func (p *proof) lineTo(id nodeID) []Move { return p.line(id, p.playEdge) }
