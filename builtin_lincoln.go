package solitaire

import (
	"cmp"
	"context"
	"slices"

	"github.com/solitaire/solitaire/internal/lincoln"
	"github.com/solitaire/solitaire/internal/search"
)

// This file hands positions of Lincoln Greens to its own package, and turns the answers into moves.

type lincolnTactics struct{}

func (lincolnTactics) solve(p Position, b *search.Budget) (search.Verdict, []Move) {
	verdict, line := lincoln.Solve(lincolnBoard(&p), b)
	return verdict, lincolnMoves(line)
}

func (lincolnTactics) shortest(p Position, b *search.Budget) (search.Verdict, []Move, int) {
	verdict, line, atLeast := lincoln.Shortest(lincolnBoard(&p), b)
	return verdict, lincolnMoves(line), atLeast
}

func (lincolnTactics) safeMove(Position) (Move, bool) { return Move{}, false }

func (lincolnTactics) deadlock(Position) []Card { return nil }

// stalled is never true, since no card leaves the waste.
func (lincolnTactics) stalled(context.Context, Position) bool { return false }

func (lincolnTactics) plan(ctx context.Context, p Position, e *ExpertBot) ([]Move, error) {
	return lincolnMoves(lincoln.ExpertLine(ctx, lincolnBoard(&p), cmp.Or(e.MaxWork, lincoln.DefaultWork))), nil
}

func (lincolnTactics) isLost(ctx context.Context, p Position, work int64) bool {
	return lincoln.IsLost(ctx, lincolnBoard(&p), cmp.Or(work, lincoln.DefaultWork))
}

func (lincolnTactics) grade(_ context.Context, p Position) Difficulty {
	const tries, easyFrom, mediumFrom = 100, 72, 49
	return gradeFor(lincoln.CasualWins(lincolnBoard(&p), tries), easyFrom, mediumFrom)
}

func lincolnBoard(p *Position) *lincoln.Board {
	board := &lincoln.Board{Waste: lincoln.Rank(p.table.Top(Waste.Pile(1)).Rank()), Strict: p.variant == LincolnGreens{StrictDraw: true}}
	for _, card := range slices.Backward(p.cardsOf(Stock.Pile(1))) {
		board.AddToStock(lincoln.Rank(card.Rank()))
	}
	for id := range p.table.Tops(Tableau) {
		for _, card := range p.cardsOf(id) {
			board.Lay(lincoln.Step(id.index()), lincoln.Rank(card.Rank()))
		}
	}
	return board
}

func lincolnMoves(line []lincoln.Step) []Move {
	moves := slices.Grow([]Move(nil), len(line))
	for _, step := range line {
		from := Stock.Pile(1)
		if step != lincoln.Draw {
			from = Tableau.pileAt(uint8(step))
		}
		moves = append(moves, NewMove(from, Waste.Pile(1)))
	}
	return moves
}

func (lincolnTactics) newCoach(work int64) coach {
	return &lincolnCoach{forecaster: lincoln.NewForecaster(cmp.Or(work, lincoln.DefaultWork))}
}

// A lincolnCoach compares the forecasts before and after a move.
type lincolnCoach struct {
	forecaster *lincoln.Forecaster
	followed   [][]Move // the rest of each line of the expert's that the player has kept to
}

func (c *lincolnCoach) chance(ctx context.Context, v View) (float64, error) {
	p := v.sorted()
	return share(c.forecaster.Forecast(ctx, lincolnBoard(&p)).Chance), nil
}

func (c *lincolnCoach) grade(ctx context.Context, v View, m Move) (Annotation, error) {
	p := v.sorted()
	before := c.forecaster.Forecast(ctx, lincolnBoard(&p))
	note, line := Annotation{Chance: share(before.Chance)}, lincolnMoves(before.Line)
	c.followed = slices.DeleteFunc(append(c.followed, line), func(line []Move) bool { return len(line) == 0 || line[0] != m })
	for i, line := range c.followed {
		c.followed[i] = line[1:]
	}
	if before.Chance == 0 || len(c.followed) > 0 {
		return note, nil
	}
	after := c.forecaster.Forecast(ctx, lincolnBoardAfter(p, m))
	if after.Chance < before.Chance {
		note.Cost, note.Better = share(before.Chance-after.Chance), line[0]
	}
	return note, nil
}

// lincolnBoardAfter stops short of turning a card: a draw only leaves nothing to play on.
func lincolnBoardAfter(p Position, m Move) *lincoln.Board {
	if !m.draws() {
		p.replay(m)
		return lincolnBoard(&p)
	}
	board := lincolnBoard(&p)
	board.Waste = 0
	return board
}

func share(c lincoln.Chance) float64 { return float64(c) / float64(lincoln.Certain) }
