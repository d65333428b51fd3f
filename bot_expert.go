package solitaire

import (
	"cmp"
	"context"
	"fmt"

	"github.com/solitaire/solitaire/internal/general"
	"github.com/solitaire/solitaire/internal/search"
)

// An ExpertBot is the strongest player in the package, and gives fair hints: it sees only the View.
// It answers from any View, whether or not its last move was played.
//
// In the built-in games, following hints never repeats a position, even if each comes from a new bot, as long as all
// have the same MaxWork. In a deal that cannot be won it clears what it can, and it resigns only when the game is
// [View.Stalled].
//
// In an outside variant it tries its choices in several guesses at the hidden cards. There, keep one bot for the
// game: following it repeats no position and always ends, since it resigns when it finds no way to a win, a new
// card or a higher score.
//
// Its effort is bounded by work, not by the clock, so a seed gives the same game on every machine, though a
// later release may play differently. It serves one game at a time and is not safe for concurrent use.
// The zero ExpertBot has seed 0.
type ExpertBot struct {
	// MaxWork bounds the effort for one move, in states as [Solver.MaxWork] counts them. The default is a million,
	// which can take seconds. At 50,000 it is nearly as good, and quick enough for hints: docs/performance.md has the
	// times in each game. In an outside variant a move can take a second search of this size, if the first finds no win.
	// Its memory is bounded as the zero Solver's is.
	MaxWork int64

	noJSON
	seed  uint64
	plan  map[View]Move // the line being followed, which stays good if moves are undone
	line  []Position    // the positions on that line, and last the one where it ends, unless that shows a new card
	trail general.Trail // to its start; for outside variants only
}

const defaultExpertWork = 1_000_000

// NewExpertBot returns an expert whose guesses at the hidden cards follow from the seed.
// It guesses only in outside variants.
func NewExpertBot(seed uint64) *ExpertBot { return &ExpertBot{seed: seed} }

// Choose returns the expert's move. It fails with [ErrResign], with [ErrGameOver] if there is no legal move,
// or with the context's error.
func (e *ExpertBot) Choose(ctx context.Context, v View) (Move, error) {
	if err := cmp.Or(e.check(), search.Poll(ctx), v.checkPlaying(Move{})); err != nil {
		return Move{}, err
	}
	if m, planned := e.plan[v]; planned {
		return m, nil
	}
	line, err := tacticsFor(v.variant).plan(ctx, v.sorted(), e)
	err = cmp.Or(search.Poll(ctx), err)
	if err != nil {
		return Move{}, err
	}
	if len(line) == 0 {
		return Move{}, ErrResign
	}
	e.follow(v, line)
	return line[0], nil
}

// Plan returns the moves that Choose will give from this View, as long as each is played, so that a frontend can
// say what a hint leads to. They go as far as the bot has planned, and never past the first move that shows a new
// card. In Luckier Thirteen that is the whole game. It fails as Choose does, and otherwise returns at least one move.
func (e *ExpertBot) Plan(ctx context.Context, v View) ([]Move, error) {
	m, err := e.Choose(ctx, v)
	if err != nil {
		return nil, err
	}
	var line []Move
	for p, planned := v.sorted(), true; planned && len(line) < len(e.plan); m, planned = e.plan[p.View()] {
		line = append(line, m)
		if p.table.reveals(m) {
			break
		}
		p.replay(m)
	}
	return line, nil
}

func (e *ExpertBot) check() error {
	if e == nil {
		return errNoBot
	}
	if e.MaxWork < 0 {
		return fmt.Errorf("the expert's MaxWork cannot be negative, but is %d", e.MaxWork)
	}
	return nil
}

func (e *ExpertBot) work() int64 { return cmp.Or(e.MaxWork, defaultExpertWork) }

// follow makes a line the plan, as far as the first move that shows a new card.
func (e *ExpertBot) follow(v View, line []Move) {
	e.plan, e.line = make(map[View]Move, len(line)), nil
	p := v.sorted()
	for _, m := range line {
		e.plan[p.View()], e.line = m, append(e.line, p)
		if p.table.reveals(m) {
			e.line = nil
			return
		}
		p.replay(m)
	}
	e.line = append(e.line, p)
}

// trailTo returns the trail that leads to a View. It is empty unless the last plan was followed there.
func (e *ExpertBot) trailTo(v View) *general.Trail {
	if len(e.line) == 0 || e.line[len(e.line)-1].View() != v {
		e.trail, e.line = general.Trail{}, nil
	}
	for ; len(e.line) > 1; e.line = e.line[1:] {
		e.trail.Passed = append(e.trail.Passed, e.line[0].board())
	}
	return &e.trail
}
