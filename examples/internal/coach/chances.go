package coach

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/solitaire/solitaire"
)

const (
	mostBlamed     = 3
	leastPoints    = 3    // a smaller cost or fall is within the error of the estimates
	blamelessShare = 0.05 // of the first chance, given away in a whole game
)

// A fall is what one move did to the chance, in whole percentages, so that the parts add up to what is drawn.
//
//	before 72 ── the move's cost, 17 ──> 55 ── the card's luck, -15 ──> after 40
type fall struct {
	moves               int // played before it
	before, cost, after int
}

func (f fall) size() int { return f.before - f.after }
func (f fall) luck() int { return f.cost - f.size() }

// percent keeps 0 and 100 for what is proved.
func percent(chance float64) int {
	if chance <= 0 || chance >= 1 {
		return int(100 * chance)
	}
	return min(max(int(math.Round(100*chance)), 1), 99)
}

func reviewChances(ctx context.Context, game *solitaire.Game, ending Ending) (Review, error) {
	var expert solitaire.ExpertBot // as the hints come from, so that it blames none of them
	now, err := expert.Chance(ctx, game.Position().View())
	if err != nil {
		return Review{}, err
	}
	notes, err := expert.Annotate(ctx, game)
	if err != nil {
		return Review{}, err
	}
	if ending == Hopeless {
		now = 0
	}
	return explainChances(game, notes, now), nil
}

// explainChances takes a note for each move of the game, and the chance after the last.
func explainChances(game *solitaire.Game, notes []solitaire.Annotation, now float64) (review Review) {
	for _, note := range notes {
		review.Chances = append(review.Chances, percent(note.Chance))
	}
	review.Chances = append(review.Chances, percent(now))
	var falls []fall
	for i, note := range notes {
		before := review.Chances[i]
		falls = append(falls, fall{moves: i, before: before, cost: before - percent(note.Chance-note.Cost), after: review.Chances[i+1]})
	}
	review.Summary = verdictOn(game, notes, now)
	for rank, f := range worthALook(falls) {
		fork := forkAt(game, f.moves)
		fork.Blamed = f.cost >= leastPoints
		fork.Costliest = fork.Blamed && rank == 0
		if fork.Blamed {
			fork.Better = notes[f.moves].Better
		}
		turnedACard := forkAt(game, f.moves+1).View.UnseenCount() < fork.View.UnseenCount()
		fork.Label, fork.Fall = f.inWords(turnedACard)
		if fork.Costliest {
			review.Summary += fmt.Sprintf(" Move %d cost most.", f.moves+1)
		}
		review.Forks = append(review.Forks, fork)
	}
	slices.SortFunc(review.Forks, func(a, b Fork) int { return cmp.Compare(a.Moves, b.Moves) })
	return review
}

// worthALook returns the few costliest moves, the worst first, and then the largest fall if it is not one of them.
func worthALook(falls []fall) []fall {
	if len(falls) == 0 {
		return nil
	}
	chosen := slices.DeleteFunc(slices.Clone(falls), func(f fall) bool { return f.cost < leastPoints })
	slices.SortStableFunc(chosen, func(a, b fall) int { return cmp.Compare(b.cost, a.cost) })
	chosen = chosen[:min(len(chosen), mostBlamed)]
	largest := slices.MaxFunc(falls, func(a, b fall) int { return cmp.Compare(a.size(), b.size()) })
	if largest.size() >= leastPoints && !slices.Contains(chosen, largest) {
		chosen = append(chosen, largest)
	}
	return chosen
}

// inWords accounts for the whole fall. Where no card was turned there was no luck, but the next estimate may differ.
func (f fall) inWords(turnedACard bool) (label, text string) {
	label, rest := fmt.Sprint("fell ", f.size()), "a fresh estimate"
	if turnedACard {
		label, rest = fmt.Sprint("luck −", -f.luck()), "the luck of the draw"
	}
	if f.cost >= leastPoints {
		label = fmt.Sprint("cost ", f.cost)
	}
	text = fmt.Sprintf("From %d%% to %d%%: the move cost %s", f.before, f.after, counted(f.cost, "point"))
	switch {
	case f.luck() < 0:
		text += fmt.Sprintf(", and %s took %d", rest, -f.luck())
	case f.luck() > 0:
		text += fmt.Sprintf(", and %s gave back %d", rest, f.luck())
	}
	return label, text + "."
}

// verdictOn shares out a lost game. Whatever of the first chance the moves did not give away, the draws took.
func verdictOn(game *solitaire.Game, notes []solitaire.Annotation, now float64) string {
	var byMoves float64
	for _, note := range notes {
		byMoves += note.Cost
	}
	switch {
	case game.Position().Status() == solitaire.Won:
		return "You won."
	case now > 0:
		return fmt.Sprintf("From here the expert's chance is %d%%.", percent(now))
	case len(notes) == 0 || notes[0].Chance == 0:
		return "This deal could never be won, however you played."
	case byMoves < blamelessShare*notes[0].Chance:
		return "You lost to bad luck: your moves gave next to nothing away."
	case byMoves < notes[0].Chance-byMoves:
		return "You lost mostly to bad luck: the draws cost more than your moves."
	}
	return "Your moves cost more than bad luck did."
}
