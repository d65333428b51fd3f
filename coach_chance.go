package solitaire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// An Annotation grades one move by what the player had seen when making it. The luck of a draw is the next
// Annotation's Chance, less this one's Chance - Cost.
type Annotation struct {
	// Chance is the chance of winning before the move, as [ExpertBot.Chance] gives it, unless
	// the game hides nothing and Annotate leaves the position undecided.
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
// In a game with nothing hidden the solver decides. Where it cannot, the expert plays the game out, which takes as
// long as its hints would, and the chance is 1 if it wins and 0.001 if it does not. For an outside variant with a stock
// or face-down cards, the error matches [errors.ErrUnsupported].
//
// The result is the same on every machine. It does not change the bot's plan.
func (e *ExpertBot) Chance(ctx context.Context, v View) (float64, error) {
	err := e.checkHasChances(ctx, v)
	if err != nil {
		return 0, err
	}
	var chance float64
	if hiding, ok := tacticsFor(v.variant).(forecaster); ok {
		chance, err = hiding.newCoach(e.MaxWork).chance(ctx, v)
	} else {
		chance, err = e.openChance(ctx, v.sorted())
	}
	err = cmp.Or(search.Poll(ctx), err)
	if err != nil {
		return 0, err
	}
	return chance, nil
}

// Annotate grades each move of a game by the chance that it gave away. No entry depends on a card that the player had
// not seen by then, so luck is never a cost, and it is fair to show during play. It blames no move that a new expert
// with this seed and MaxWork would hint, nor one in a game that such an expert played. To learn with hindsight whether
// a deal could have been won, use [Solver.Review].
//
// In Lincoln Greens, MaxWork applies to each position. A game with nothing hidden gets one Review within MaxWork: the
// move from a proved win to a proved loss costs 1, and the others 0. A position that it leaves undecided gets 0.001.
//
// It fails as Chance does, and if the context is done, it returns the entries that it has finished with the context's error.
func (e *ExpertBot) Annotate(ctx context.Context, g *Game) ([]Annotation, error) {
	if err := e.checkHasChances(ctx, g.Start().View()); err != nil {
		return nil, err
	}
	hiding, ok := tacticsFor(g.Start().variant).(forecaster)
	if !ok {
		return e.annotateOpen(ctx, g)
	}
	c, notes := hiding.newCoach(e.MaxWork), []Annotation{}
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

func (e *ExpertBot) checkHasChances(ctx context.Context, v View) error {
	if err := cmp.Or(e.check(ctx), v.checkExists()); err != nil {
		return err
	}
	_, forecasts := tacticsFor(v.variant).(forecaster)
	if !forecasts && (v.table.has(Stock.Pile(1)) || v.variant.Layout().faceDownKinds() != 0) {
		return fmt.Errorf("%s has no chances, since it is an outside variant that hides cards: %w", v.variant.Name(), errors.ErrUnsupported)
	}
	return nil
}

// leastChance is the lowest that claims no proof.
const leastChance = 0.001

// openChance needs to play only one game, since with nothing hidden the expert always plays the same one.
func (e *ExpertBot) openChance(ctx context.Context, p Position) (float64, error) {
	solution, err := e.limits(p).Solve(ctx, p)
	if solution.Verdict == Unwinnable || err != nil {
		return 0, err
	}
	if solution.Verdict == Winnable {
		return 1, nil
	}
	g, _ := NewGameFrom(p)
	ending, err := Runner{}.Play(ctx, g, e.fresh())
	if ending == EndWon {
		return 1, nil
	}
	return leastChance, err
}

// annotateOpen goes by the Review: the chance is 1 up to the last position that can be won, and 0 from the first lost.
func (e *ExpertBot) annotateOpen(ctx context.Context, g *Game) ([]Annotation, error) {
	r, err := e.limits(g.Start()).Review(ctx, g)
	notes := make([]Annotation, g.Len())
	for i := range notes {
		if i <= r.LastWinnable {
			notes[i].Chance = 1
		} else if r.FirstLost < 0 || i < r.FirstLost {
			notes[i].Chance = leastChance
		}
	}
	if losing := r.LastWinnable; err == nil && losing >= 0 && r.FirstLost == losing+1 {
		notes[losing], err = e.blame(ctx, g, r)
	}
	if err != nil {
		return notes[:max(r.LastWinnable, 0)], err
	}
	return notes, nil
}

// blame grades the move that lost. It costs nothing if the expert, finding no win, would have made it too.
func (e *ExpertBot) blame(ctx context.Context, g *Game, r Review) (Annotation, error) {
	moves := g.Moves()[:r.FirstLost]
	before, _ := NewGameFrom(g.Start())
	for _, m := range moves[:r.LastWinnable] {
		_ = before.Play(m) // it has been played before
	}
	hint, err := e.Hint(ctx, before)
	played, better := moves[r.LastWinnable], r.Moves[0]
	if checkWins(before.Position(), hint.Moves) == nil {
		better = hint.Moves[0]
	}
	note := Annotation{Chance: 1}
	if slices.Index(hint.Moves, played) != 0 && !e.wouldPlay(ctx, before.Position(), played) && !e.wouldPlay(ctx, g.Start(), moves...) {
		note.Cost, note.Better = 1, better
	}
	return note, cmp.Or(err, ctx.Err())
}

// wouldPlay reports whether a new expert like this one chooses each move of a line.
func (e *ExpertBot) wouldPlay(ctx context.Context, p Position, line ...Move) bool {
	bot := e.fresh()
	for _, m := range line {
		choice, _ := bot.Choose(ctx, p.View())
		if choice != m {
			return false
		}
		p.replay(m)
	}
	return true
}
