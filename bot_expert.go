package solitaire

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/solitaire/solitaire/internal/lincoln"
	"github.com/solitaire/solitaire/internal/luckier"
	"github.com/solitaire/solitaire/internal/search"
)

// An ExpertBot is the strongest player in the package, and gives fair hints: it sees only the View.
// It answers from any View, whether or not its last move was played.
//
// Following one bot never repeats a position. In a deal that cannot be won it clears what it can, and it
// resigns only when the game is [View.Stalled]. For an outside variant it falls back on a short plain search,
// and also resigns if every way forward would repeat a position.
//
// Its effort is bounded by work, not by the clock, so a seed gives the same game on every machine, though a
// later release may play differently. It serves one game at a time and is not safe for concurrent use.
// The zero ExpertBot has seed 0.
type ExpertBot struct {
	// MaxWork bounds the effort for one move, in states as [Solver.MaxWork] counts them. The default is a million,
	// which can take seconds in Luckier Thirteen. At 50,000 a hint takes up to about 100 ms, and is nearly as good.
	MaxWork int64

	noJSON
	seed uint64
	plan map[View]Move // the line being followed, which stays good if moves are undone

	// For outside variants only: the Views of the game so far, since the bot was last ignored.
	trail    map[View]bool
	expected View
}

const defaultExpertWork = 1_000_000

// NewExpertBot returns an expert whose guesses at the hidden cards follow from the seed.
func NewExpertBot(seed uint64) *ExpertBot { return &ExpertBot{seed: seed} }

// Choose returns the expert's move. It fails with [ErrResign], with [ErrGameOver] if there is no legal move,
// or with the context's error.
func (e *ExpertBot) Choose(ctx context.Context, v View) (Move, error) {
	if e == nil {
		return Move{}, errNoBot
	}
	b := search.NewBudget(ctx, math.MaxInt64, defaultMaxMemory)
	if b.Err() != nil {
		return Move{}, b.Err()
	}
	if e.MaxWork < 0 {
		return Move{}, fmt.Errorf("the expert's MaxWork cannot be negative, but is %d", e.MaxWork)
	}
	if err := v.checkPlaying(); err != nil {
		return Move{}, err
	}
	if m, planned := e.plan[v]; planned {
		return m, nil
	}
	line := e.think(ctx, v, b)
	if err := cmp.Or(b.Err(), search.Poll(ctx)); err != nil {
		return Move{}, err
	}
	if len(line) == 0 {
		return Move{}, ErrResign
	}
	e.follow(v, line)
	return line[0], nil
}

// think returns a line that repeats no position, or none to resign. The line is followed as far as its first draw.
func (e *ExpertBot) think(ctx context.Context, v View, b *search.Budget) []Move {
	source := rand.NewPCG(e.seed, uint64(v.Score()))
	p := v.sorted()
	switch v.variant.(type) {
	case LuckierThirteen:
		return luckierMoves(p, luckier.ExpertLine(ctx, luckierBoard(&p), cmp.Or(e.MaxWork, defaultExpertWork)))
	case LincolnGreens:
		return lincolnMoves(lincoln.ExpertLine(ctx, lincolnBoard(&p), source))
	}
	if v != e.expected || e.trail == nil {
		e.trail = map[View]bool{}
	} else {
		for passed := range e.plan {
			e.trail[passed] = true
		}
	}
	return plainExpertLine(v.Sample(source), e.trail, b)
}

func (e *ExpertBot) follow(v View, line []Move) {
	e.plan = make(map[View]Move, len(line))
	p := v.sorted()
	for _, m := range line {
		e.plan[p.View()] = m
		if p.play(m) != nil || m.From().Kind() == Stock {
			break
		}
	}
	e.expected = p.View()
}

// plainExpertLine heads for the best score in sight, or else for any move that changes the game for good.
func plainExpertLine(p Position, avoid map[View]bool, b *search.Budget) []Move {
	const states = 20_000
	b.Allow(states)
	s := plainSearch{budget: b, avoid: avoid}
	if line := s.run(p).line(); len(line) > 0 {
		return line
	}
	line, stalled := wayOut(p, avoid)
	if line != nil || stalled {
		return line
	}
	for _, m := range p.AppendMoves(nil) {
		if next, _ := p.Play(m); !avoid[next.View()] {
			return []Move{m}
		}
	}
	return nil
}
