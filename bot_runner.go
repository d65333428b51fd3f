package solitaire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/solitaire/solitaire/internal/search"
	"github.com/solitaire/solitaire/internal/wording"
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

func endingNames() wording.Enum[Ending] {
	return wording.Enum[Ending]{What: "ending", Names: []string{"", "won", "lost", "resigned", "stalled", "move limit"}}
}

// String returns "won", "lost", "resigned", "stalled" or "move limit".
func (e Ending) String() string { return endingNames().Name(e) }

// MarshalText writes the ending as String does, and the zero Ending as no text.
func (e Ending) MarshalText() ([]byte, error) { return endingNames().Marshal(e) }

// UnmarshalText reads what MarshalText writes.
func (e *Ending) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(e, text, endingNames().Parse)
}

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
	return search.Poll(ctx)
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

// Simulate plays count deals, numbered from first, each with a new bot that is not told the number.
// After the largest number comes 0.
// It calls newBot on the caller's goroutine, in the order of the deals, and the tally does not depend on Workers.
//
// If the context is done or a game fails as in [Runner.Play], Simulate returns the tally of the games that
// finished, with the context's error or that of the first deal to fail.
func (r Runner) Simulate(ctx context.Context, v Variant, first, count uint64, newBot func() Bot) (Tally, error) {
	if err := r.check(ctx); err != nil {
		return Tally{}, err
	}
	if _, err := rulesOf(v); err != nil {
		return Tally{}, err
	}
	if newBot == nil {
		return Tally{}, errNoBot
	}
	var (
		tally          Tally
		failure        simulated
		begun, running uint64
		workers        = uint64(cmp.Or(r.Workers, runtime.GOMAXPROCS(0)))
		results        = make(chan simulated)
	)
	// If newBot or Progress panics, the games in hand must still come to an end.
	games, cancel := context.WithCancel(ctx)
	defer func() {
		for cancel(); running > 0; running-- {
			<-results
		}
	}()
	for {
		for ; running < workers && begun < count && failure.err == nil; begun, running = begun+1, running+1 {
			go func(index uint64, bot Bot) { results <- r.simulateDeal(games, v, first, index, bot) }(begun, newBot())
		}
		if running == 0 {
			break
		}
		result := <-results
		running--
		if result.err == nil {
			if tally = tally.Add(result.tally); r.Progress != nil {
				r.Progress(tally)
			}
		} else if failure.err == nil || result.index < failure.index {
			failure = result
		}
	}
	if failure.err != nil {
		return tally, cmp.Or(ctx.Err(), fmt.Errorf("deal %d: %w", first+failure.index, failure.err))
	}
	return tally, nil
}

type simulated struct {
	index uint64
	tally Tally
	err   error
}

func (r Runner) simulateDeal(ctx context.Context, v Variant, first, index uint64, bot Bot) (result simulated) {
	defer func() {
		if cause := recover(); cause != nil { // from the variant, on a goroutine where the caller could not catch it
			result = simulated{index: index, err: fmt.Errorf("panic: %v", cause)}
		}
	}()
	g, err := NewGame(v, first+index)
	if err != nil {
		return simulated{index: index, err: err}
	}
	ending, err := r.Play(ctx, g, bot)
	return simulated{index, tallyOf(ending, g.now.Score()), err}
}
