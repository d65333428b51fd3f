package general

import "github.com/solitaire/solitaire/internal/board"

// The searches work on these.
type (
	Board = board.Board
	Move  = board.Move
)

// Rules answer for a variant. They are asked only about boards that play can reach.
type Rules interface {
	// AppendMoves appends every legal move. A board that is won has none.
	AppendMoves(dst []Move, b *Board) []Move
	// Allows reports whether a move is legal.
	Allows(b *Board, m Move) bool
	// IsSafe reports whether the variant claims that a legal move can never turn a win into a loss.
	IsSafe(b *Board, m Move) bool
	Won(b *Board) bool
	Score(b *Board) int
}

// A Game is a variant's piles and rules. It serves one search at a time.
type Game struct {
	board.Layout
	Rules
}

// after returns the board that some legal moves lead to.
func (g *Game) after(b Board, line ...Move) Board {
	for _, m := range line {
		g.Play(&b, m)
	}
	return b
}

// leadsTo reports whether a line is legal, and ends on a board.
func (g *Game) leadsTo(b Board, line []Move, end *Board) bool {
	for _, m := range line {
		if !g.Allows(&b, m) {
			return false
		}
		g.Play(&b, m)
	}
	return b == *end
}

// isReversible reports whether a legal move is mere shuffling: it can be taken straight back, or it only turns
// a stock whose cards have all been seen, even if that spends a redeal.
func (g *Game) isReversible(b *Board, m Move) bool {
	if g.UsesStock(m) {
		return g.HasRedeals() && m == g.Turn(b) && !g.Reveals(b, m)
	}
	return g.leadsTo(g.after(*b, m), []Move{m.Reversed()}, b)
}
