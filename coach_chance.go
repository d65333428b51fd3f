package solitaire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/solitaire/solitaire/internal/lincoln"
	"github.com/solitaire/solitaire/internal/search"
)

// An Annotation grades one move by what the player had seen when making it. The luck of a draw is the next
// Annotation's Chance, less this one's Chance - Cost.
type Annotation struct {
	// Chance is the chance of winning before the move, as [ExpertBot.Chance] gives it.
	Chance float64 `json:"chance"`
	// Cost is how much of it the move gave away beside Better, before any card was turned: from 0 to Chance.
	Cost float64 `json:"cost"`
	// Better would have kept the chance. It is the zero Move exactly when Cost is 0.
	Better Move `json:"better,omitzero"`
}

// Chance says how likely the expert is to win from a View: of the positions given 0.7, it wins about 70%. It owes
// nothing to the order of unseen cards, so it is fair to show during play. Only a proof gives exactly 0 or 1, so 0
// says that the game is lost, whatever is played or drawn.
//
// In a game with nothing hidden the solver decides, and a position that it leaves undecided gets a chance strictly
// between. For an outside variant with a stock or face-down cards, the error matches [errors.ErrUnsupported].
//
// MaxWork bounds its effort, so the result is the same on every machine. It does not change the bot's plan.
func (e *ExpertBot) Chance(ctx context.Context, v View) (float64, error) {
	c, err := e.newCoach(ctx, v)
	if err != nil {
		return 0, err
	}
	return c.chance(ctx, v)
}

// Annotate grades each move of a game by the chance that it gave away. Each entry depends only on the game up to
// that move, so luck is never a cost, and it is fair to show during play. It never blames a hint of an expert with
// this MaxWork. To learn with hindsight whether a deal could have been won, use [Solver.Review].
//
// In a game with nothing hidden, the move from a proved win to a proved loss costs 1 and the others 0. What is proved
// of one position is carried on to the next, so Annotate may decide one that Chance alone does not.
//
// MaxWork applies to each position that it searches. It fails as Chance does, and if the context is done, it returns
// the entries that it has finished with the context's error.
func (e *ExpertBot) Annotate(ctx context.Context, g *Game) ([]Annotation, error) {
	c, err := e.newCoach(ctx, g.Start().View())
	if err != nil {
		return nil, err
	}
	notes := []Annotation{}
	for turn := range g.History() {
		note, err := c.grade(ctx, turn.Before.View(), turn.Move)
		if err = cmp.Or(search.Poll(ctx), err); err != nil {
			return notes, err
		}
		notes = append(notes, note)
	}
	return notes, nil
}

// A coach serves one call. It is given only Views, so it cannot peek.
type coach interface {
	chance(ctx context.Context, v View) (float64, error)
	// grade is given a game's moves in order.
	grade(ctx context.Context, v View, m Move) (Annotation, error)
}

func (e *ExpertBot) newCoach(ctx context.Context, v View) (coach, error) {
	if err := cmp.Or(e.check(), search.Poll(ctx)); err != nil {
		return nil, err
	}
	if v.variant == nil {
		return nil, errNoPosition
	}
	if _, isLincoln := v.variant.(LincolnGreens); isLincoln {
		return &lincolnCoach{forecaster: lincoln.Forecaster{Work: e.work()}}, nil
	}
	if v.table.has(Stock.Pile(1)) || v.variant.Layout().faceDownKinds() != 0 {
		return nil, fmt.Errorf("%s hides cards, and of such games only Lincoln Greens has chances: %w", v.variant.Name(), errors.ErrUnsupported)
	}
	return &openCoach{expert: ExpertBot{MaxWork: e.work(), seed: e.seed}, known: map[Key]prospect{}}, nil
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

// A lincolnCoach compares the forecasts before and after a move.
type lincolnCoach struct {
	forecaster lincoln.Forecaster
	followed   [][]Move // the rest of each line of the expert's that the player has kept to
}

func (c *lincolnCoach) chance(ctx context.Context, v View) (float64, error) {
	p := v.sorted()
	chance, _ := c.forecaster.Forecast(ctx, lincolnBoard(&p))
	if err := search.Poll(ctx); err != nil {
		return 0, err
	}
	return share(chance), nil
}

func (c *lincolnCoach) grade(ctx context.Context, v View, m Move) (Annotation, error) {
	p := v.sorted()
	before, steps := c.forecaster.Forecast(ctx, lincolnBoard(&p))
	note, line := Annotation{Chance: share(before)}, lincolnMoves(steps)
	c.followed = slices.DeleteFunc(append(c.followed, line), func(line []Move) bool { return len(line) == 0 || line[0] != m })
	for i, line := range c.followed {
		c.followed[i] = line[1:]
	}
	if before == 0 || len(c.followed) > 0 {
		return note, nil
	}
	board := lincolnBoard(&p)
	if m.draws() {
		board.Waste = 0 // the run is over, but the card has not turned
	} else {
		p.replay(m)
		board = lincolnBoard(&p)
	}
	if after, _ := c.forecaster.Forecast(ctx, board); after < before {
		note.Cost, note.Better = share(before-after), line[0]
	}
	return note, nil
}

func share(c lincoln.Chance) float64 { return float64(c) / float64(lincoln.Certain) }

// An openCoach serves a game with nothing hidden. It searches only where what it has proved so far does not tell.
type openCoach struct {
	expert ExpertBot // never asked itself, so that each copy is fresh
	known  map[Key]prospect
	lost   bool
}

// A prospect is the verdict on a position, with the length of the shortest win that is known.
type prospect struct {
	verdict Verdict
	moves   int
}

func (c *openCoach) chance(ctx context.Context, v View) (float64, error) {
	now, err := c.prospectOf(ctx, v.sorted())
	if err != nil {
		return 0, err
	}
	return [...]float64{Unknown: 0.5, Winnable: 1, Unwinnable: 0}[now.verdict], nil
}

func (c *openCoach) prospectOf(ctx context.Context, p Position) (prospect, error) {
	if known, ok := c.known[p.Key()]; ok {
		return known, nil
	}
	solution, err := Solver{MaxWork: c.expert.MaxWork}.Solve(ctx, p)
	c.known[p.Key()] = prospect{solution.Verdict, len(solution.Moves)}
	c.learnWin(p, solution.Moves)
	return c.known[p.Key()], err
}

// learnWin records every position along a win.
func (c *openCoach) learnWin(p Position, win []Move) {
	for i, m := range win {
		p.replay(m)
		c.learn(p, prospect{Winnable, len(win) - 1 - i})
	}
}

func (c *openCoach) learn(p Position, news prospect) {
	if old := c.known[p.Key()]; old.verdict == Unknown || news.verdict == Winnable && news.moves < old.moves {
		c.known[p.Key()] = news
	}
}

func (c *openCoach) grade(ctx context.Context, v View, m Move) (Annotation, error) {
	if c.lost {
		return Annotation{}, nil
	}
	chance, err := c.chance(ctx, v)
	note, before := Annotation{Chance: chance}, v.sorted()
	if c.lost = chance == 0; err != nil || c.lost {
		return note, err
	}
	now, after := c.known[before.Key()], before
	after.replay(m)
	if back, err := after.Play(m.reversed()); err == nil && back.Key() == before.Key() {
		c.learn(after, prospect{now.verdict, now.moves + 1})
	}
	if now.verdict != Winnable {
		return note, nil
	}
	if next, err := c.prospectOf(ctx, after); err != nil || next.verdict != Unwinnable {
		return note, err
	}
	fresh := c.expert
	line, err := fresh.Plan(ctx, v)
	if err != nil && !errors.Is(err, ErrResign) || len(line) > 0 && line[0] == m {
		return note, err
	}
	if checkWins(before, line) == nil {
		c.learnWin(before, line)
	}
	note.Cost, note.Better = 1, c.bestMove(before)
	return note, nil
}

// bestMove starts the shortest known win.
func (c *openCoach) bestMove(p Position) (best Move) {
	fewest := 0
	for _, m := range p.AppendMoves(nil) {
		after, _ := p.Play(m)
		if next := c.known[after.Key()]; next.verdict == Winnable && (best == Move{} || next.moves < fewest) {
			best, fewest = m, next.moves
		}
	}
	return best
}
