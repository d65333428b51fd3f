package solitaire

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file is the expert for outside variants. This is its effort, unless it is given less work.
const (
	statesToADraw  = 500
	statesToAScore = 20_000
	drawsCompared  = 6
	mostGuesses    = 200
	playoutWork    = 400_000 // a move of a playout costs 1 for each move that the routes provide for
	winBonus       = 20      // in points of score
)

// plan weighs the ways to the next draw while the stock hides anything. After that it heads for the best score in
// sight, or else for any move that changes the game for good.
func (plainTactics) plan(ctx context.Context, p Position, e *ExpertBot) ([]Move, error) {
	avoid := e.trailTo(p.View())
	if p.table.CardsIn(Stock) > 1 {
		s := plainSearch{budget: search.NewBudget(ctx, min(e.work(), statesToADraw), search.DefaultMemory), avoid: avoid}
		if win, options := s.waysToDraw(p); win != nil || s.budget.Err() != nil {
			return win, s.budget.Err()
		} else if len(options) > 0 {
			return bestOption(ctx, options, min(e.work(), playoutWork), rand.NewPCG(e.seed, uint64(p.Score()))).line, nil
		}
	}
	s := plainSearch{budget: search.NewBudget(ctx, min(e.work(), statesToAScore), search.DefaultMemory), avoid: avoid}
	if line := s.line(s.run(p.View().Sample(rand.NewPCG(e.seed, 0)))); len(line) > 0 || s.budget.Err() != nil {
		return line, s.budget.Err()
	}
	if line, stalled := wayOut(ctx, p, avoid, min(e.work(), stallPositions)); line != nil || stalled {
		return line, nil
	}
	for _, m := range p.AppendMoves(nil) {
		if next, _ := p.Play(m); !avoid[next.View()] {
			return []Move{m}, nil
		}
	}
	return nil, nil
}

// An option is a line that ends in a draw.
type option struct {
	line   []Move
	before Position // the draw
	points int      // its score, and later the sum of its playouts'
}

// waysToDraw returns a win that needs no draw, or else the options that score most, the best first.
func (s *plainSearch) waysToDraw(p Position) (win []Move, options []option) {
	s.onDraw = func(node nodeID, draw Move) {
		score, i := s.now.Score(), len(options)
		for i > 0 && options[i-1].points < score {
			i--
		}
		if i < drawsCompared {
			options = slices.Insert(options, i, option{append(s.line(node), draw), s.now, score})
			options = options[:min(len(options), drawsCompared)]
		}
	}
	if best := s.run(p); s.won {
		return s.line(best), nil
	}
	return nil, options
}

// bestOption plays every option out against the same guesses at the stock, for as many as the work allows.
func bestOption(ctx context.Context, options []option, work int64, source rand.Source) option {
	guess := options[0].before
	b := search.NewBudget(ctx, work/int64(len(slices.Collect(guess.table.routedMoves))), 0)
	points := make([]int, len(options))
	for guesses := 0; guesses < mostGuesses && len(options) > 1; guesses++ {
		Shoe(guess.cardsOf(Stock.Pile(1))).Shuffle(source)
		for i, o := range options {
			copy(o.before.cardsOf(Stock.Pile(1)), guess.cardsOf(Stock.Pile(1)))
			points[i] = playOut(o.before, o.line[len(o.line)-1], b)
		}
		if b.Exhausted() {
			break // some were cut short, so this guess would be unfair
		}
		for i := range options {
			options[i].points += points[i]
		}
	}
	return slices.MaxFunc(options, func(a, b option) int { return cmp.Compare(a.points, b.points) })
}

// playOut makes a move, then scores when it can and draws when it cannot, and returns the points that it ends with.
func playOut(p Position, m Move, b *search.Budget) int {
	moves := make([]Move, 0, mostBuiltInMoves)
	for b.Step() && p.play(m) == nil {
		moves = p.AppendMoves(moves[:0])
		if scoring, ok := scoringMove(&p, moves); ok {
			m = scoring
		} else if i := slices.IndexFunc(moves, Move.draws); i >= 0 {
			m = moves[i]
		} else {
			break
		}
	}
	if p.table.won {
		return p.Score() + winBonus
	}
	return p.Score()
}
