package solitaire

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
)

// A Bot chooses moves. It is given a View, so it cannot see the stock.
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
		choices, tallest := moves, 0
		for _, m := range moves {
			next, err := p.Play(m)
			if height := v.Pile(m.From()).Len(); err == nil && next.Score() > p.Score() && height > tallest {
				choices, tallest = []Move{m}, height
			}
		}
		return pickMove(v, choices, source)
	})
}

func pickMove(v View, moves []Move, source rand.Source) (Move, error) {
	if len(moves) == 0 {
		return Move{}, cmp.Or(v.checkPlaying(), ErrResign)
	}
	return moves[source.Uint64()%uint64(len(moves))], nil
}
