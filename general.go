package solitaire

import (
	"fmt"
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/guide"
	"github.com/solitaire/solitaire/internal/search"
)

// This file is the solver for every variant that has no package of its own. It is one best-first search, run with
// several degrees of trust in guesses. Any can find a win. Only the last, which guesses nothing, proves a loss.

// generalTactics knows nothing of a game but its layout and what its rules answer.
type generalTactics struct{}

// A trust says how far a search relies on guesses.
type trust uint8

const (
	hasty trust = iota // as bold, but in one lane
	bold               // it tries only the moves that look useful, and sends sure cards home at once
	wary               // it tries every move, but takes a trip through the stock as one step
	exact              // it tries every move by itself, and tells positions apart by their whole keys
)

func (generalTactics) solve(p Position, b *search.Budget) (search.Verdict, []Move) {
	const huntTurn = 448 // in states
	g := newGuesser(p)
	hunt, proof := g.newSearch(p, bold, b), g.newSearch(p, exact, b)
	for !b.Exhausted() {
		if hunt != nil {
			switch hunt.run(huntTurn) {
			case search.Winnable:
				return search.Winnable, trim(p, hunt.line(hunt.best), b)
			case search.Unwinnable:
				if hunt.trust == bold && !g.Clears() {
					hunt = g.newSearch(p, wary, b)
				} else {
					hunt = nil
				}
			}
		}
		switch proof.run(proofTurn(g, b)) {
		case search.Winnable:
			return search.Winnable, trim(p, proof.line(proof.best), b)
		case search.Unwinnable:
			return search.Unwinnable, nil
		}
	}
	return search.Unknown, nil
}

// proofTurn returns the states that the exact search gets for each turn of the hunt. Where cards are built, the hunt
// has far fewer positions to visit, and a proof is seldom in reach until it has run out. Where they are only
// cleared, it has nearly as many, so the proof gets more and more of the time.
func proofTurn(g *guesser, b *search.Budget) int {
	const least, most = 64, 3200
	if g.Clears() {
		return int(min(least+b.Used()/24, most))
	}
	return least
}

func (generalTactics) safeMove(p Position) (Move, bool) {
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

func (generalTactics) deadlock(Position) []Card { return nil }

// A generalSearch visits each position within reach once, the most promising first.
type generalSearch struct {
	*guesser
	trust  trust
	budget *search.Budget

	nodes  search.List[node]
	boards search.Store // of the nodes that have been visited
	queues []search.Queue
	keys   search.KeySet          // of the nodes, in an exact search
	hashes search.Table[struct{}] // of the nodes, in any other
	turn   int                    // of the queues

	start    Position
	best     nodeID // a won node, or else the cheapest
	bestCost int32
	won      bool

	// If set, onReveal gets each edge that would show a new card, and the search goes no further that way.
	onReveal func(from nodeID, e edge, after *Position)
}

// A nodeID is a place in the list of nodes. The start's is 0.
type nodeID = int32

type node struct {
	edge
	parent nodeID
	board  search.Place
}

// An edge is the way to a node from its parent: some turns of the stock, a move, and in a bold search the sure cards.
type edge struct {
	move    Move
	depth   uint16
	turns   uint8
	visited bool
}

const nodeBytes = 20

func (g *guesser) newSearch(start Position, t trust, b *search.Budget) *generalSearch {
	s := &generalSearch{guesser: g, trust: t, budget: b, start: start, bestCost: math.MaxInt32, queues: make([]search.Queue, guide.Lanes)}
	if t == exact || t == hasty {
		s.queues = s.queues[:1]
	}
	s.add(0, edge{}, &s.start)
	return s
}

// run visits up to a number of nodes. Unwinnable says that none is left, which is a proof only in an exact search.
func (s *generalSearch) run(states int) search.Verdict {
	unvisited := func(id nodeID) bool { return !s.nodes.At(id).visited }
	for ; states > 0 && !s.won && !s.budget.Exhausted(); states-- {
		s.turn++
		id, ok := s.queues[s.turn%len(s.queues)].Pop(unvisited)
		if !ok {
			return search.Unwinnable
		}
		s.budget.Step()
		s.visit(id)
	}
	if s.won {
		return search.Winnable
	}
	return search.Unknown
}

func (s *generalSearch) visit(id nodeID) {
	n, p := s.nodes.At(id), &s.scratch.parent
	if *p = s.start; id != 0 {
		p.restore(s.boards.At(s.nodes.At(n.parent).board))
		s.follow(p, n.edge, nil)
		p.refresh()
		if s.trust != exact && p.variant.Won(p.table) {
			s.best, s.won = id, true
			return
		}
	}
	if n.board, n.visited = s.boards.Add(p.appendBoard(s.scratch.board[:0]), s.budget); !n.visited {
		return
	}
	e := edge{depth: min(n.depth, math.MaxUint16-1) + 1}
	if s.trust == exact {
		s.expandExactly(id, e, p)
		return
	}
	takesTrips := p.table.hasRedeals() && p.table.routesFrom(Stock) == 1<<Waste && (s.onReveal == nil || p.table.unseenCount(0) == 0)
	for _, e.move = range s.likelyMoves(p, s.trust) {
		if !takesTrips || !e.move.usesStock() {
			s.try(id, e, p)
		}
	}
	for redealt := false; takesTrips && e.turns < math.MaxUint8; {
		m := p.table.turn()
		if m.redeals() && redealt || !p.legal(m) {
			break
		}
		p.apply(p.table.stepOf(m))
		e.turns, redealt = e.turns+1, redealt || m.redeals()
		for _, e.move = range s.likelyMovesFrom(s.scratch.moves[:0], p, s.Waste.First, s.Ready(p.board())) {
			s.try(id, e, p)
		}
	}
}

// expandExactly adds what each legal move leads to, or only what a safe one does.
//
// A safe move that could be taken back is not enough. It never spoils a win, but the win may need it taken back,
// and a search that always made it again would miss that.
func (s *generalSearch) expandExactly(id nodeID, e edge, p *Position) {
	s.scratch.moves = p.AppendMoves(s.scratch.moves[:0])
	moves := s.scratch.moves
	for i := 0; s.safe != nil && i < len(moves); i++ {
		if p.table.isFinal(moves[i]) && s.safe(p.table, moves[i]) {
			moves = moves[i : i+1]
			break
		}
	}
	for _, e.move = range moves {
		next := &s.scratch.child
		*next = *p
		if err := next.play(e.move); err != nil {
			s.budget.Fail(fmt.Errorf("%s lists the move %v, but refuses it: %w", p.variant.Name(), e.move, err))
			return
		}
		if s.add(id, e, next); s.won {
			return
		}
	}
}

// isFinal reports whether the layout leaves no way back to a position after a legal move: it turns up a card, or no
// routes lead from where it ends to where it began.
func (t *Table) isFinal(m Move) bool {
	reached := kindSet(1) << m.To().Kind()
	for range Tableau {
		for kinds := reached; kinds != 0; kinds.remove(kinds.first()) {
			reached |= t.routesFrom(kinds.first())
		}
	}
	return !reached.has(m.From().Kind()) || t.stepOf(m).flags&turnsUp != 0
}

// try adds what the move of an edge leads to, from the position after its turns of the stock.
func (s *generalSearch) try(id nodeID, e edge, p *Position) {
	next := &s.scratch.child
	*next = *p
	if reveals := s.finish(next, e.move, nil); reveals {
		s.onReveal(id, e, next)
	} else {
		s.add(id, e, next)
	}
}

// follow makes the moves of an edge, and appends them to line if that is not nil. The table may need recording.
func (s *generalSearch) follow(p *Position, e edge, line *[]Move) {
	for range e.turns {
		m := p.table.turn()
		if p.apply(p.table.stepOf(m)); line != nil {
			*line = append(*line, m)
		}
	}
	s.finish(p, e.move, line)
}

// finish is follow after the turns of the stock. If the search has onReveal, it stops at a new card, and says so.
func (s *generalSearch) finish(p *Position, m Move, line *[]Move) (reveals bool) {
	for more := true; more && !reveals; {
		if reveals = s.onReveal != nil && p.table.reveals(m); line != nil {
			*line = append(*line, m)
		}
		if p.rearrange(p.table.stepOf(m)); s.trust > bold || reveals {
			break
		}
		m, more = s.sureMove(p)
	}
	return reveals
}

// add queues a node, unless its position has been seen or seems lost.
func (s *generalSearch) add(parent nodeID, e edge, p *Position) {
	f := &s.scratch.features
	if s.trust == exact {
		key := &s.scratch.key
		if key.read(p); !s.keys.Add(key.data[:key.size], s.budget) {
			return
		}
	} else {
		board := p.board()
		hash := s.Hash(board)
		if _, seen := s.hashes.Get(hash); seen {
			return
		}
		s.hashes.Put(hash, struct{}{}, s.budget)
		if hopeful := s.Measure(f, board, int(e.depth)); !hopeful && s.trust <= bold && e.depth > 0 {
			return
		}
	}
	id, ok := s.nodes.Add(node{edge: e, parent: parent}, nodeBytes, s.budget)
	if !ok {
		return
	}
	for i := range s.queues {
		level, cost := 0, int32(0)
		if s.trust == exact {
			cost = -int32(min(max(p.Score(), -math.MaxInt32), math.MaxInt32))
		} else {
			level, cost = s.Rank(f, i)
		}
		if s.queues[i].Push(level, cost, id, s.budget); i == 0 && cost < s.bestCost || p.table.won {
			s.best, s.bestCost, s.won = id, cost, p.table.won
		}
	}
}

// line returns the moves from the start to a node, and then along one more edge if that is given.
func (s *generalSearch) line(id nodeID, edges ...edge) (moves []Move) {
	for ; id != 0; id = s.nodes.At(id).parent {
		edges = append(edges, s.nodes.At(id).edge)
	}
	p := s.start
	for _, e := range slices.Backward(edges) {
		s.follow(&p, e, &moves)
		p.refresh()
	}
	return moves
}

// appendBoard appends, in as few bytes as is quick, all that play can change in a position.
func (p *Position) appendBoard(dst []byte) []byte {
	t := &p.table
	stock := t.stockState().bytes()
	dst = append(append(dst, stock[:]...), t.starts[1:t.pileTotal()]...)
	for _, card := range p.cards[:t.starts[maxPiles]] {
		dst = append(dst, byte(card))
	}
	return dst
}

// restore reads what appendBoard wrote for a position of the same variant.
func (p *Position) restore(board []byte) {
	cards := board[2+copy(p.table.starts[1:p.table.pileTotal()], board[2:]):]
	for i, card := range cards {
		p.cards[i] = Card(card)
	}
	p.updateTable(stockStateOf([2]byte(board)))
}

func (p *Position) rearrange(s step) {
	stock := p.moveCards(s)
	if s.to.Kind() == Stock {
		p.updateTable(stock)
	}
}

func (p *Position) refresh() {
	if !p.table.isPlain() {
		p.updateTable(p.table.stockState())
	}
}
