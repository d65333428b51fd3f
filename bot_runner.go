package solitaire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	EndStalled          // nothing but shuffling was left; in an outside variant that is noticed some moves late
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
	// Finished, if set, gets each game that Simulate counts, and may keep it. It is called before Progress and on
	// the same goroutine, in the order in which the games end.
	Finished func(*Game, Ending) `json:"-"`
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
	m, done := &match{game: *g}, make(chan outcome, 1)
	go m.run(ctx, bot, cmp.Or(r.MaxMoves, defaultMaxMoves), done)
	result := await(ctx, done)
	*g = m.gameSoFar()
	if result.err != nil {
		return 0, cmp.Or(ctx.Err(), result.err)
	}
	return result.ending, nil
}

type outcome struct {
	ending Ending
	err    error
}

func await(ctx context.Context, done <-chan outcome) outcome {
	select {
	case result := <-done:
		return result
	case <-ctx.Done():
	}
	select {
	case result := <-done:
		return result
	case <-time.After(cancelGrace):
		return outcome{err: ctx.Err()}
	}
}

// A match is a copy of a game in a bot's hands, so that a bot that is left behind cannot touch the real one.
// Only run's goroutine changes it, and that holds the mutex to do so.
type match struct {
	mutex sync.Mutex
	game  Game
	moves int
}

func (m *match) gameSoFar() Game {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.game
}

func (m *match) play(move Move) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.game.Play(move)
}

func (m *match) run(ctx context.Context, bot Bot, maxMoves int, done chan<- outcome) {
	result := outcome{err: errors.New("the bot's goroutine exited")} // unless playOut returns
	defer func() {
		if cause := recover(); cause != nil {
			result.err = fmt.Errorf("panic: %v", cause)
		}
		if result.err != nil {
			result.err = fmt.Errorf("move %d: %w", m.moves+1, result.err)
		}
		done <- result
	}()
	result.ending, result.err = m.playOut(ctx, bot, maxMoves)
}

func (m *match) playOut(ctx context.Context, bot Bot, maxMoves int) (Ending, error) {
	now := m.game.Position()
	for watch := newStallWatch(&now); ; m.moves++ {
		switch status := now.Status(); {
		case status == Won:
			return EndWon, nil
		case status == Lost:
			return EndLost, nil
		case (watch.isDue || m.moves == maxMoves) && watch.look(ctx, now):
			return EndStalled, nil
		case m.moves == maxMoves:
			return EndMoveLimit, nil
		}
		move, err := bot.Choose(ctx, now.View())
		err = cmp.Or(search.Poll(ctx), err)
		if err == nil {
			err = m.play(move)
		}
		if errors.Is(err, ErrResign) {
			return EndResigned, nil
		} else if err != nil {
			return 0, err
		}
		reveals := now.table.reveals(move)
		now = m.game.Position()
		watch.note(&now, move, reveals)
	}
}

// A stallWatch says when to look for a stall. In a built-in game that is cheap, and can follow any move that cannot be
// taken back. In an outside variant it takes a search, so a bot pays for one only by going nowhere: after 64 moves with
// no new card and no record score, then after 128, and so on, with more states each time.
type stallWatch struct {
	isOutside, isDue bool
	record           int
	idle             int64
}

func newStallWatch(start *Position) stallWatch {
	_, isOutside := tacticsFor(start.variant).(generalTactics)
	return stallWatch{isOutside: isOutside, isDue: !isOutside, record: start.Score()}
}

func (w *stallWatch) note(now *Position, m Move, revealed bool) {
	const firstLook = 64
	if !w.isOutside {
		w.isDue = !now.legal(m.reversed())
		return
	}
	w.idle++
	if score := now.Score(); revealed || score > w.record {
		w.record, w.idle = max(w.record, score), 0
	}
	w.isDue = w.idle >= firstLook && w.idle&(w.idle-1) == 0
}

// look reports whether the game is stalled.
func (w *stallWatch) look(ctx context.Context, now Position) bool {
	if w.isOutside {
		return stalledWithin(ctx, now, min(8+w.idle*w.idle/1024, stallStates))
	}
	return tacticsFor(now.variant).stalled(ctx, now)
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
	// If one of the caller's functions panics, the games in hand must still come to an end.
	games, cancel := context.WithCancel(ctx)
	defer func() {
		cancel()
		for range running {
			<-results
		}
	}()
	for {
		if failure.err == nil && begun < count {
			failure.index, failure.err = begun, search.Poll(ctx)
		}
		if failure.err == nil && begun < count && running < workers {
			index, bot := begun, newBot()
			go func() { results <- r.simulateDeal(games, v, first, index, bot) }()
			begun++
			running++
			continue
		}
		if running == 0 {
			break
		}
		result := <-results
		running--
		if result.err == nil {
			tally = tally.Add(result.tally)
			r.report(result, tally)
		} else if failure.err == nil || result.index < failure.index {
			failure = result
		}
	}
	if failure.err != nil {
		return tally, cmp.Or(ctx.Err(), fmt.Errorf("deal %d: %w", first+failure.index, failure.err))
	}
	return tally, nil
}

func (r Runner) report(result simulated, tally Tally) {
	if r.Finished != nil {
		r.Finished(result.game, result.ending)
	}
	if r.Progress != nil {
		r.Progress(tally)
	}
}

type simulated struct {
	outcome
	index uint64
	game  *Game
	tally Tally
}

func (r Runner) simulateDeal(ctx context.Context, v Variant, first, index uint64, bot Bot) (result simulated) {
	defer func() {
		if cause := recover(); cause != nil { // from the variant, on a goroutine where the caller could not catch it
			result.err = fmt.Errorf("panic: %v", cause)
		}
	}()
	result.index = index
	result.game, result.err = NewGame(v, first+index)
	if result.err == nil {
		result.ending, result.err = r.Play(ctx, result.game, bot)
		result.tally = tallyOf(result.ending, result.game.Position().Score())
	}
	return result
}
