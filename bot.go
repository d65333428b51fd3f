package solitaire

import (
	"cmp"
	"context"
	"errors"
	"math"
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
		p, legal := v.Sample(source), v.AppendMoves(nil)
		choices, tallest := legal, 0
		for _, m := range legal {
			if height := p.table.Len(m.From()); height > tallest {
				if next, err := p.Play(m); err == nil && next.Score() > p.Score() {
					choices, tallest = []Move{m}, height
				}
			}
		}
		return pickMove(v, choices, source)
	})
}

func pickMove(v View, moves []Move, source rand.Source) (Move, error) {
	if len(moves) == 0 {
		return Move{}, cmp.Or(v.checkPlaying(Move{}), ErrResign)
	}
	return moves[source.Uint64()%uint64(len(moves))], nil
}

// A Tally sums up games. Won, Lost, Resigned, Stalled and MoveLimit count each [Ending], and add up to Games.
type Tally struct {
	Games      uint64 `json:"games"`
	Won        uint64 `json:"won"`
	Lost       uint64 `json:"lost"`
	Resigned   uint64 `json:"resigned"`
	Stalled    uint64 `json:"stalled"`
	MoveLimit  uint64 `json:"moveLimit"`
	TotalScore int64  `json:"totalScore"`
}

// Add returns the tally of both sets of games.
func (t Tally) Add(other Tally) Tally {
	return Tally{t.Games + other.Games, t.Won + other.Won, t.Lost + other.Lost, t.Resigned + other.Resigned,
		t.Stalled + other.Stalled, t.MoveLimit + other.MoveLimit, t.TotalScore + other.TotalScore}
}

// WinRate returns the share of games won, from 0 to 1, or 0 if there are no games.
func (t Tally) WinRate() float64 { return float64(min(t.Won, t.Games)) / float64(max(t.Games, 1)) }

// MeanScore returns the mean final score, or 0 if there are no games.
func (t Tally) MeanScore() float64 { return float64(t.TotalScore) / float64(max(t.Games, 1)) }

// Interval returns the 95% Wilson score interval of the win rate, which stays sound near 0 and 1.
func (t Tally) Interval() (low, high float64) {
	if t.Games == 0 {
		return 0, 1
	}
	const z = 1.959963984540054
	n, rate := float64(t.Games), t.WinRate()
	centre, spread := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	// Rounding must not push an end past the rate, or out of range.
	return max(0, min(rate, (centre-spread)/scale)), min(1, max(rate, (centre+spread)/scale))
}

func tallyOf(ending Ending, score int) Tally {
	t := Tally{Games: 1, TotalScore: int64(score)}
	switch ending {
	case EndWon:
		t.Won++
	case EndLost:
		t.Lost++
	case EndResigned:
		t.Resigned++
	case EndStalled:
		t.Stalled++
	case EndMoveLimit:
		t.MoveLimit++
	}
	return t
}
