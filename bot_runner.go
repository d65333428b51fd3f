package solitaire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
)

// An Ending is how a bot's game came to a stop. It is zero if the game was cut short by an error.
type Ending uint8

// The endings.
const (
	EndWon       Ending = iota + 1
	EndLost             // no legal move was left
	EndResigned         // the bot returned ErrResign
	EndStalled          // only back-and-forth moves were left
	EndMoveLimit        // the bot used up Runner.MaxMoves
)

func endingNames() enum[Ending] {
	return enum[Ending]{"ending", []string{"", "won", "lost", "resigned", "stalled", "move limit"}}
}

// String returns "won", "lost", "resigned", "stalled" or "move limit".
func (e Ending) String() string { return endingNames().name(e) }

// MarshalText writes the ending as String does, and the zero Ending as no text.
func (e Ending) MarshalText() ([]byte, error) { return endingNames().marshal(e) }

// UnmarshalText reads what MarshalText writes.
func (e *Ending) UnmarshalText(text []byte) error { return unmarshalText(e, text, endingNames().parse) }

// A Runner has bots play games. The zero Runner has the default settings. It is safe for concurrent use.
type Runner struct {
	// MaxMoves is the most moves that a bot may make in a game. The default is 10,000.
	MaxMoves int
	// Workers is the number of games that Simulate plays at once. The default is one for each core.
	Workers int
	// Progress, if set, gets the tally so far after each game of Simulate, on the goroutine that called Simulate.
	Progress func(Tally) `json:"-"`
}

const (
	defaultMaxMoves = 10_000
	cancelGrace     = 100 * time.Millisecond // for a bot to notice that its context is done
)

func (r Runner) check(ctx context.Context) error {
	if r.MaxMoves < 0 || r.Workers < 0 {
		return fmt.Errorf("a runner's settings cannot be negative: MaxMoves is %d and Workers is %d", r.MaxMoves, r.Workers)
	}
	return contextError(ctx)
}

// Play has a bot play on from the game's position until the game ends, and says how it ended.
//
// If the bot fails, panics or chooses an illegal move, Play returns an error, and the game holds the legal moves
// before it. If the context is done, Play returns its error, leaving behind a bot that has not answered in 100 ms.
func (r Runner) Play(ctx context.Context, g *Game, bot Bot) (Ending, error) {
	if err := r.check(ctx); err != nil {
		return 0, err
	}
	if g.Position().variant == nil {
		return 0, errNoPosition
	}
	if bot == nil {
		return 0, errNoBot
	}
	// The bot plays a copy, so that one that is left behind cannot touch the game.
	m := &match{position: g.now, done: make(chan struct{})}
	go m.run(ctx, bot, cmp.Or(r.MaxMoves, defaultMaxMoves))
	select {
	case <-m.done:
	case <-ctx.Done():
		select {
		case <-m.done:
		case <-time.After(cancelGrace):
		}
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	g.now, g.moves = m.position, append(g.moves, m.moves...)
	if m.ending == 0 {
		return 0, cmp.Or(ctx.Err(), m.err)
	}
	return m.ending, nil
}

// A match is a game in a bot's hands. Its own goroutine holds the mutex, except while the bot thinks.
type match struct {
	mutex    sync.Mutex
	position Position
	moves    []Move
	ending   Ending
	err      error
	done     chan struct{}
}

func (m *match) run(ctx context.Context, bot Bot, maxMoves int) {
	defer close(m.done)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			m.err = fmt.Errorf("move %d: panic: %v", len(m.moves)+1, cause)
		} else if m.ending == 0 && m.err == nil {
			m.err = fmt.Errorf("move %d: the bot's goroutine exited", len(m.moves)+1)
		}
	}()
	for m.ending == 0 && m.err == nil {
		switch status := m.position.Status(); {
		case status == Won:
			m.ending = EndWon
		case status == Lost:
			m.ending = EndLost
		case tacticsFor(m.position.variant).stalled(m.position): // Stalled would work out the status again
			m.ending = EndStalled
		case len(m.moves) == maxMoves:
			m.ending = EndMoveLimit
		default:
			m.takeTurn(ctx, bot)
		}
	}
}

func (m *match) takeTurn(ctx context.Context, bot Bot) {
	move, err := m.ask(ctx, bot)
	if err = cmp.Or(ctx.Err(), err); err == nil {
		err = m.position.play(move)
	}
	switch {
	case err == nil:
		m.moves = append(m.moves, move)
	case errors.Is(err, ErrResign):
		m.ending = EndResigned
	default:
		m.err = fmt.Errorf("move %d: %w", len(m.moves)+1, err)
	}
}

func (m *match) ask(ctx context.Context, bot Bot) (Move, error) {
	view := m.position.View()
	m.mutex.Unlock()
	defer m.mutex.Lock()
	return bot.Choose(ctx, view)
}
