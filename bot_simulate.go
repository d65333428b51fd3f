package solitaire

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
)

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
