package solitaire

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
)

// A Bot chooses moves. It is given a View, so it cannot see a hidden card.
// A bot may remember things between moves, so one bot serves one game at a time.
type Bot interface {
	// Choose returns a legal move, or ErrResign to give up.
	Choose(ctx context.Context, v View) (Move, error)
}

// ErrResign is what a [Bot] returns to give up a game that still has legal moves.
var ErrResign = errors.New("the bot resigns")

var errNoBot = errors.New("the bot is nil")

// BotFunc lets a function be a [Bot].
type BotFunc func(ctx context.Context, v View) (Move, error)

// Choose calls f.
func (f BotFunc) Choose(ctx context.Context, v View) (Move, error) {
	if f == nil {
		return Move{}, errNoBot
	}
	return f(ctx, v)
}

// NewRandomBot returns a bot for any variant that picks evenly among the legal moves.
func NewRandomBot(seed uint64) Bot {
	source := rand.NewPCG(seed, 0)
	return BotFunc(func(_ context.Context, v View) (Move, error) {
		return pickMove(v, v.AppendMoves(nil), source)
	})
}

// NewGreedyBot returns a bot for any variant that raises the score if it can, from the tallest pile that does.
// Otherwise it moves at random.
func NewGreedyBot(seed uint64) Bot {
	source := rand.NewPCG(seed, 0)
	return BotFunc(func(_ context.Context, v View) (Move, error) {
		p, moves := v.Sample(source), v.AppendMoves(nil)
		if m, ok := scoringMove(&p, moves); ok {
			moves = []Move{m}
		}
		return pickMove(v, moves, source)
	})
}

// scoringMove returns the first of the moves that raise the score from the tallest pile.
func scoringMove(p *Position, moves []Move) (best Move, ok bool) {
	score, tallest := p.Score(), 0
	for _, m := range moves {
		if height := p.table.Len(m.From()); height > tallest {
			if next, err := p.Play(m); err == nil && next.Score() > score {
				best, tallest = m, height
			}
		}
	}
	return best, tallest > 0
}

func pickMove(v View, moves []Move, source rand.Source) (Move, error) {
	if len(moves) == 0 {
		return Move{}, cmp.Or(v.checkPlaying(Move{}), ErrResign)
	}
	return moves[source.Uint64()%uint64(len(moves))], nil
}
