package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/solitaire/solitaire"
)

const (
	chartTime      = 30 * time.Second // only a busy server comes near it
	mostMarked     = 3
	leastMarked    = 0.02 // a smaller cost is not worth a player's look
	blamelessCosts = 0.05 // in a whole game
)

// A chart reviews a game of luck without hindsight: each move is judged by what the player had seen.
type chart struct {
	Summary   string       `json:"summary"`
	Chances   []float64    `json:"chances"`   // of winning, before each move and at the end
	Costliest []costlyMove `json:"costliest"` // in the order played
}

type costlyMove struct {
	fork
	Cost float64 `json:"cost"`
}

// isCharted reports whether a game has chances worth a chart. With every card in sight they are only 0 and 1.
func isCharted(variant solitaire.Variant) bool {
	_, ok := variant.(solitaire.LincolnGreens)
	return ok
}

func (r reviewer) chart(ctx context.Context, game *solitaire.Game) (chart, error) {
	if position := game.Position(); position.Status() != solitaire.Lost || !isCharted(position.Variant()) {
		return chart{}, errors.New("only a lost game of Lincoln Greens has a chart")
	}
	ctx, done, err := r.begin(ctx, chartTime)
	if err != nil {
		return chart{}, err
	}
	defer done()
	expert := solitaire.ExpertBot{MaxWork: hintWork} // so that it blames no hint
	notes, err := expert.Annotate(ctx, game)
	if errors.Is(err, context.DeadlineExceeded) {
		return chart{}, errBusy
	} else if err != nil {
		return chart{}, err
	}
	c := chart{Summary: blameOf(notes), Costliest: costliestOf(game, notes)}
	for _, note := range notes {
		c.Chances = append(c.Chances, note.Chance)
	}
	c.Chances = append(c.Chances, 0)
	return c, nil
}

// blameOf shares out a lost game. Whatever of the first chance the moves did not give away, the draws took.
func blameOf(notes []solitaire.Annotation) string {
	var byMoves float64
	for _, note := range notes {
		byMoves += note.Cost
	}
	switch {
	case byMoves < blamelessCosts:
		return "You lost to bad luck: your moves gave next to nothing away."
	case byMoves < notes[0].Chance-byMoves:
		return "You lost mostly to bad luck: the draws cost more than your moves."
	}
	return "Your moves cost more than bad luck did."
}

func costliestOf(game *solitaire.Game, notes []solitaire.Annotation) []costlyMove {
	costly := []costlyMove{}
	for moves, played := range slices.Collect(game.History()) {
		if note := notes[moves]; note.Cost >= leastMarked {
			costly = append(costly, costlyMove{fork: forkAt(moves, played, note.Better), Cost: note.Cost})
		}
	}
	slices.SortStableFunc(costly, func(a, b costlyMove) int { return cmp.Compare(b.Cost, a.Cost) })
	costly = costly[:min(len(costly), mostMarked)]
	slices.SortFunc(costly, func(a, b costlyMove) int { return cmp.Compare(a.Moves, b.Moves) })
	return costly
}
