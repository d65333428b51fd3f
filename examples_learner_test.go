package solitaire_test

import (
	"context"
	"fmt"
	"log"

	"github.com/solitaire/solitaire"
)

// A learner has a row of weights for each action, and plays the legal action whose row best fits what it sees.
type learner struct {
	actions      solitaire.ActionSpace
	observations solitaire.ObservationSpace
	weights      [][]float32
}

func (l *learner) Choose(_ context.Context, v solitaire.View) (solitaire.Move, error) {
	seen, best, bestFit := l.observations.AppendView(nil, v), -1, float32(0)
	for action, legal := range l.actions.AppendMask(nil, v) {
		var fit float32
		for i := 0; legal && i < len(seen); i++ {
			fit += l.weights[action][i] * seen[i]
		}
		if legal && (best < 0 || fit > bestFit) {
			best, bestFit = action, fit
		}
	}
	move, _ := l.actions.Move(solitaire.Action(best))
	return move, nil
}

// study is the perceptron rule: where the learner would have played otherwise, it leans toward the move played.
func (l *learner) study(game *solitaire.Game, _ solitaire.Ending) {
	for turn := range game.History() {
		if guess, _ := l.Choose(context.Background(), turn.Before.View()); guess != turn.Move {
			right, _ := l.actions.Action(turn.Move)
			wrong, _ := l.actions.Action(guess)
			for i, value := range l.observations.AppendView(nil, turn.Before.View()) {
				l.weights[right][i] += value
				l.weights[wrong][i] -= value
			}
		}
	}
}

// A linear learner watches the greedy bot, and then plays other deals. Random play that draws only when it is
// stuck wins 40% of them.
func ExampleObservationSpace() {
	ctx, variant := context.Background(), solitaire.LincolnGreens{}
	l := new(learner)
	var err error
	l.actions, err = solitaire.NewActionSpace(variant)
	if err != nil {
		log.Fatal(err)
	}
	l.observations, err = solitaire.NewObservationSpace(variant)
	if err != nil {
		log.Fatal(err)
	}
	for range l.actions.Len() {
		l.weights = append(l.weights, make([]float32, l.observations.Len()))
	}

	teacher := func() solitaire.Bot { return solitaire.NewGreedyBot(1) }
	if _, err := (solitaire.Runner{Workers: 1, Finished: l.study}).Simulate(ctx, variant, 1001, 200, teacher); err != nil {
		log.Fatal(err)
	}
	tally, err := solitaire.Runner{}.Simulate(ctx, variant, 1, 200, func() solitaire.Bot { return l })
	if err != nil {
		log.Fatal(err)
	}
	low, _ := tally.Interval()
	fmt.Println("surely better than 40%:", low > 0.4)
	// Output: surely better than 40%: true
}
