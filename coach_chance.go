package solitaire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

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
// In a game with nothing hidden the solver decides. A position that it leaves undecided gets a round figure strictly
// between. For an outside variant with a stock or face-down cards, the error matches [errors.ErrUnsupported].
//
// MaxWork bounds its effort, so the result is the same on every machine. It does not change the bot's plan.
func (e *ExpertBot) Chance(ctx context.Context, v View) (float64, error) {
	c, err := e.newCoach(ctx, v)
	if err != nil {
		return 0, err
	}
	chance, err := c.chance(ctx, v)
	err = cmp.Or(search.Poll(ctx), err)
	if err != nil {
		return 0, err
	}
	return chance, nil
}

// Annotate grades each move of a game by the chance that it gave away. Each entry depends only on the game up to
// that move, so luck is never a cost, and it is fair to show during play. It blames no move that a new expert with
// this seed and MaxWork would hint, nor one in a game that such an expert played. To learn with hindsight whether a
// deal could have been won, use [Solver.Review].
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
		err = cmp.Or(search.Poll(ctx), err)
		if err != nil {
			return notes, err
		}
		notes = append(notes, note)
	}
	return notes, nil
}

// A forecaster is the tactics of a game that has chances although it hides cards.
type forecaster interface {
	newCoach(work int64) coach
}

// A coach serves one call, and is given only Views. Once the context is done, its answers mean nothing.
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
	if game, ok := tacticsFor(v.variant).(forecaster); ok {
		return game.newCoach(e.work()), nil
	}
	if v.table.has(Stock.Pile(1)) || v.variant.Layout().faceDownKinds() != 0 {
		return nil, fmt.Errorf("%s has no chances, since it is an outside variant that hides cards: %w", v.variant.Name(), errors.ErrUnsupported)
	}
	return &openCoach{expert: ExpertBot{MaxWork: e.work(), seed: e.seed}, known: map[Key]prospect{}, start: v.sorted(), hard: map[int]bool{}}, nil
}

// An openCoach serves a game with nothing hidden. It searches only where what it has proved so far does not tell.
type openCoach struct {
	expert ExpertBot // never asked itself, so that each copy is new
	known  map[Key]prospect
	lost   bool

	start  Position
	played []Move
	hard   map[int]bool // by the moves played: the positions in which the expert may have missed a win
}

// A prospect is the verdict on a position, with the length of the shortest win that is known.
type prospect struct {
	verdict Verdict
	moves   int
}

// chance is a round figure for an undecided position, in which the expert too will probably find no win.
func (p prospect) chance() float64 {
	return [...]float64{Unknown: 0.25, Winnable: 1, Unwinnable: 0}[p.verdict]
}

func (c *openCoach) chance(ctx context.Context, v View) (float64, error) {
	now, err := c.prospectOf(ctx, v.sorted())
	return now.chance(), err
}

func (c *openCoach) grade(ctx context.Context, v View, m Move) (Annotation, error) {
	if c.lost {
		return Annotation{}, nil
	}
	before, after := v.sorted(), v.sorted()
	now, err := c.prospectOf(ctx, before)
	c.lost = now.verdict == Unwinnable
	if err != nil || c.lost {
		return Annotation{}, err
	}
	after.replay(m)
	c.played = append(c.played, m)
	if back, err := after.Play(m.reversed()); err == nil && back.Key() == before.Key() {
		c.learn(after, prospect{now.verdict, now.moves + 1})
	}
	note := Annotation{Chance: now.chance()}
	if now.verdict != Winnable {
		return note, nil
	}
	next, err := c.prospectOf(ctx, after)
	if err != nil || next.verdict != Unwinnable {
		return note, err
	}
	return c.blame(ctx, before, m)
}

func (c *openCoach) prospectOf(ctx context.Context, p Position) (prospect, error) {
	if known, ok := c.known[p.Key()]; ok {
		return known, nil
	}
	solution, err := Solver{MaxWork: c.expert.MaxWork}.Solve(ctx, p)
	if solution.Verdict == Unknown || solution.Work > c.expert.MaxWork/8 {
		c.hard[len(c.played)] = true
	}
	c.learn(p, prospect{solution.Verdict, len(solution.Moves)})
	c.learnWin(p, solution.Moves)
	return c.known[p.Key()], err
}

func (c *openCoach) learnWin(p Position, win []Move) {
	for i, m := range win {
		p.replay(m)
		c.learn(p, prospect{Winnable, len(win) - 1 - i})
	}
}

func (c *openCoach) learn(p Position, news prospect) {
	key := p.Key()
	if old := c.known[key]; old.verdict == Unknown || news.verdict == Winnable && news.moves < old.moves {
		c.known[key] = news
	}
}

// blame grades the move that lost. The better one starts the shortest win that is known, which is often the expert's.
func (c *openCoach) blame(ctx context.Context, p Position, m Move) (Annotation, error) {
	note, expert := Annotation{Chance: 1}, c.expert
	line, err := expert.Plan(ctx, p.View())
	if err != nil && !errors.Is(err, ErrResign) {
		return note, err
	}
	if len(line) > 0 && line[0] == m || c.endsOnEarlierLine(ctx) {
		return note, nil
	}
	if checkWins(p, line) == nil {
		c.learnWin(p, line)
	}
	fewest := math.MaxInt
	for _, other := range p.AppendMoves(nil) {
		after, _ := p.Play(other)
		if next := c.known[after.Key()]; next.verdict == Winnable && next.moves < fewest {
			note.Cost, note.Better, fewest = 1, other, next.moves
		}
	}
	return note, nil
}

// endsOnEarlierLine reports whether the moves so far end with the hints of an expert who was first asked at the start
// or in a hard position. If it found no win there, it keeps to its line even where a new expert would find one.
func (c *openCoach) endsOnEarlierLine(ctx context.Context) (following bool) {
	p, expert := c.start, c.expert
	for i, m := range c.played {
		if following || i == 0 || c.hard[i] {
			hint, err := expert.Choose(ctx, p.View())
			following = err == nil && hint == m
		}
		if !following {
			expert = c.expert
		}
		p.replay(m)
	}
	return following
}
