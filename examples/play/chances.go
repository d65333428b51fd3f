package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/solitaire/solitaire"
)

// reviewChances judges by what the player had seen, so it need not wait until the game is over.
func (p *player) reviewChances() error {
	now, err := p.expert.Chance(context.Background(), p.view())
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), p.patience)
	defer cancel()
	notes, err := p.expert.Annotate(ctx, p.game)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	fmt.Fprintln(p.out, explainChances(notes, now, p.game))
	return nil
}

// explainChances words the notes on a game's moves, or on the first of them if time ran out.
func explainChances(notes []solitaire.Annotation, now float64, game *solitaire.Game) string {
	var chances []float64
	var givenAway float64
	for _, note := range notes {
		chances, givenAway = append(chances, note.Chance), givenAway+note.Cost
	}
	finished := len(notes) == len(game.Moves())
	if finished {
		chances = append(chances, now)
	}

	const little = 0.15
	var verdict string
	switch {
	case !finished:
		verdict = fmt.Sprintf("Time ran out after %d of the %d moves.", len(notes), len(game.Moves()))
	case game.Position().Status() == solitaire.Won:
		verdict = "You won."
	case now > 0:
		verdict = fmt.Sprintf("From here the expert's chance is %s.", percent(now))
	case chances[0] == 0:
		verdict = "This game could never be won, whatever you played."
	case givenAway < little*chances[0]:
		verdict = fmt.Sprintf("This game was lost to luck: your moves cost only %.0f percentage points in all.", 100*givenAway)
	default:
		verdict = "This game is lost."
	}
	if len(notes) == 0 {
		return verdict
	}
	return fmt.Sprintf("The chance of winning, from the deal to move %d:\n%s\n%s%s", len(notes), bars(chances), costliest(notes, game), verdict)
}

// bars draws some evenly spaced chances, with the first and the last among them.
func bars(chances []float64) string {
	const mostBars = 72
	heights, line := []rune("▁▂▃▄▅▆▇█"), make([]rune, min(len(chances), mostBars))
	for i := range line {
		chance := chances[i*(len(chances)-1)/max(len(line)-1, 1)]
		line[i] = heights[min(int(chance*float64(len(heights))), len(heights)-1)]
	}
	return string(line)
}

// costliest lists the worst few moves, and none whose cost is too small to be sure of.
func costliest(notes []solitaire.Annotation, game *solitaire.Game) string {
	const mostShown, leastCost = 3, 0.03
	var worst []int
	for i, note := range notes {
		if note.Cost >= leastCost {
			worst = append(worst, i)
		}
	}
	if len(worst) == 0 {
		return "No move cost much.\n"
	}
	slices.SortStableFunc(worst, func(a, b int) int { return cmp.Compare(notes[b].Cost, notes[a].Cost) })
	var text strings.Builder
	for _, i := range worst[:min(len(worst), mostShown)] {
		note, view := notes[i], viewAfter(game, i)
		fmt.Fprintf(&text, "Move %d took it from %s to %s.\n  You played %s.\n  Better was %s.\n",
			i+1, percent(note.Chance), percent(note.Chance-note.Cost), describe(view, game.Moves()[i]), describe(view, note.Better))
	}
	return text.String()
}

// percent keeps 0% and 100% for what is proved.
func percent(chance float64) string {
	switch {
	case 0 < chance && chance < 0.01:
		return "under 1%"
	case 0.99 < chance && chance < 1:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
