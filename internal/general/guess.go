package general

import (
	"slices"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/guide"
)

// A guesser is a game with its guide. It gives only those of the guide's moves that the rules allow.
type guesser struct {
	*Game
	guide        *guide.Guide
	guideApplies bool // the game is won in one of the ways that the guide knows
}

// likelyMoves returns, in a buffer, the moves that look useful and every draw and redeal.
func (g *guesser) likelyMoves(buffer []Move, b *Board) []Move {
	guesses, ready := buffer[:0], g.guide.Ready(b)
	for from := g.Stock.End; from < g.Tableau.End; from++ {
		if !g.Foundation.Has(from) {
			guesses = g.guide.AppendMoves(guesses, b, ready, from)
		}
	}
	for to := range g.Tableau.End {
		if g.Stock.To.Has(to) && len(b.In(g.Stock)) > 0 {
			guesses = append(guesses, Move{From: g.Stock.First, To: to, Cards: 1})
		}
	}
	if g.HasRedeals() && len(b.In(g.Stock)) == 0 {
		guesses = append(guesses, g.Turn(b))
	}
	return g.keepAllowed(guesses, b)
}

func (g *guesser) keepAllowed(guesses []Move, b *Board) []Move {
	return slices.DeleteFunc(guesses, func(m Move) bool { return !g.Allows(b, m) })
}

// sureMove returns a move that sends a sure card home: one that no other card still needs to lie on.
func (g *guesser) sureMove(b *Board) (m Move, ok bool) {
	for from, ok := g.guide.Sure(b, 0); ok; from, ok = g.guide.Sure(b, from+1) {
		for to := g.Foundation.First; to < g.Foundation.End; to++ {
			if m := (Move{From: from, To: to, Cards: 1}); g.Allows(b, m) {
				return m, true
			}
		}
	}
	return Move{}, false
}

// filling returns a move to the first empty pile, from the one with the most cards to spare.
func (g *guesser) filling(b *Board) (m Move, ok bool) {
	m.Cards = 1
	most, hasEmpty := 1, false
	for slot := g.Tableau.First; slot < g.Tableau.End; slot++ {
		pile := b.Pile(slot)
		if faceUp := len(pile) - board.CountFaceDown(pile); faceUp > most {
			m.From, most = slot, faceUp
		} else if faceUp == 0 && !hasEmpty {
			m.To, hasEmpty = slot, true
		}
	}
	return m, most > 1 && hasEmpty && g.Allows(b, m)
}
