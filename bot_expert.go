package solitaire

import (
	"cmp"
	"context"
	"fmt"

	"github.com/solitaire/solitaire/internal/general"
	"github.com/solitaire/solitaire/internal/search"
)

// An ExpertBot is the strongest player in the package. It sees only what the player has seen, so its advice is fair.
// A frontend asks it for a [ExpertBot.Hint], and a [Runner] has it [ExpertBot.Choose].
//
// Its effort is bounded by work, not by the clock, so a seed gives the same game on every machine, though a
// later release may play differently. The zero ExpertBot is ready to use, and has seed 0.
//
// Hint, Chance and Annotate leave the bot as it was, so goroutines may share one for those. Choose and Plan remember
// a line, and serve one game at a time.
type ExpertBot struct {
	// MaxWork bounds the effort for one move, in states as [Solver.MaxWork] counts them. The default suits the game,
	// and answers within 3 s and 128 MiB.
	MaxWork int64

	noJSON
	seed  uint64
	plan  map[View]Move // the line being followed, which stays good if moves are undone
	line  []Position    // the positions on that line, and last the one where it ends, unless that shows a new card
	trail general.Trail // to its start; for outside variants only
}

// NewExpertBot returns an expert whose guesses at the hidden cards follow from the seed.
// The seed matters only in outside variants.
func NewExpertBot(seed uint64) *ExpertBot { return &ExpertBot{seed: seed} }

// A Hint is advice to the player of a game. With no Moves and Lost false, no move helps but nothing is proved.
type Hint struct {
	// Moves has the move to show, and then what it leads to, as far as the first that shows a new card. It is empty
	// if no move helps. A lost game may still have moves that clear some cards.
	Moves []Move `json:"moves,omitempty"`
	// Lost says that the game cannot be won, whatever the unseen cards are. It is a proof: by the Status, by
	// [View.Stalled] or [View.Deadlock], or by a search.
	Lost bool `json:"lost"`
}

// Hint advises the player of a game, from what they have seen. It needs no memory of earlier hints, so a server may
// make a bot for each request. Following hints never goes in circles, and always comes to an end.
// A game that is won gets the zero Hint.
func (e *ExpertBot) Hint(ctx context.Context, g *Game) (Hint, error) {
	v := g.Position().View()
	if err := cmp.Or(e.check(ctx), v.checkExists()); err != nil {
		return Hint{}, err
	}
	if status := v.Status(); status != Playing {
		return Hint{Lost: status == Lost}, nil
	}
	var hint Hint
	var err error
	p, t := v.sorted(), tacticsFor(v.variant)
	if outside, ok := t.(generalTactics); ok {
		hint, err = outside.hint(ctx, g, e)
	} else {
		hint.Moves, err = t.plan(ctx, p, e)
	}
	hint.Moves = p.untilNewCard(hint.Moves)
	if wins := checkWins(p, hint.Moves) == nil; !wins && !hint.Lost {
		hint.Lost = t.isLost(ctx, p, e.MaxWork)
	}
	if err := cmp.Or(search.Poll(ctx), err); err != nil {
		return Hint{}, err
	}
	return hint, nil
}

// untilNewCard cuts a line after the first move that shows a new card.
func (p Position) untilNewCard(line []Move) []Move {
	for i, m := range line {
		if p.table.reveals(m) {
			return line[:i+1]
		}
		p.replay(m)
	}
	return line
}

// Choose returns the expert's move, from any View. It fails with [ErrResign] if no move helps, with [ErrGameOver] if
// there is no legal move, or with the context's error. Following one bot repeats no position, and always ends.
//
// In the built-in games that holds for any number of bots with the same MaxWork too. There it clears what it can in
// a lost game, and resigns only when that is [View.Stalled]. In an outside variant it resigns when it finds no way to
// a win, a new card or a higher score.
func (e *ExpertBot) Choose(ctx context.Context, v View) (Move, error) {
	if err := cmp.Or(e.check(ctx), v.checkPlaying(Move{})); err != nil {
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
	e.follow(v.sorted(), line)
	return line[0], nil
}

// Plan returns the moves that Choose will give from this View, as long as each is played. They go as far as the bot
// has planned, and never past the first move that shows a new card. In Luckier Thirteen that is the whole game.
// It fails as Choose does, and otherwise returns at least one move.
func (e *ExpertBot) Plan(ctx context.Context, v View) ([]Move, error) {
	m, err := e.Choose(ctx, v)
	if err != nil {
		return nil, err
	}
	var line []Move
	for p, planned := v.sorted(), true; planned && len(line) < len(e.plan); m, planned = e.plan[p.View()] {
		line = append(line, m)
		p.replay(m)
	}
	return line, nil
}

func (e *ExpertBot) check(ctx context.Context) error {
	switch {
	case e == nil:
		return errNoBot
	case e.MaxWork < 0:
		return fmt.Errorf("the expert's MaxWork cannot be negative, but is %d", e.MaxWork)
	}
	return search.Poll(ctx)
}

// limits returns the expert's limits in a position's game.
func (e *ExpertBot) limits(p Position) Solver { return Solver{MaxWork: e.MaxWork}.orQuick(p) }

// fresh returns an expert like this one, who remembers nothing.
func (e *ExpertBot) fresh() *ExpertBot { return &ExpertBot{MaxWork: e.MaxWork, seed: e.seed} }

// follow makes a line the plan, as far as the first move that shows a new card.
func (e *ExpertBot) follow(p Position, line []Move) {
	e.plan, e.line = make(map[View]Move, len(line)), nil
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
