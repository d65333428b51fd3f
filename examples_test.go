package solitaire_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/maphash"
	"log"
	"math/rand/v2"
	"strings"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/golf"
)

func Example() {
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 1)
	if err != nil {
		log.Fatal(err)
	}
	moves := game.Position().AppendMoves(nil)
	fmt.Println(moves[0], game.Play(moves[0]), game.Position().Status())
	// Output: t1-t7 <nil> playing
}

func ExampleParseCard() {
	card, err := solitaire.ParseCard("q♥")
	fmt.Println(card, card.Symbol(), card.Name(), card.Color(), err)
	// Output: QH Q♥ queen of hearts red <nil>
}

func ExampleDealShoe() {
	shoe, _ := solitaire.NewShoe(4)
	shoe.Shuffle(rand.NewPCG(1, 2))
	start, err := solitaire.DealShoe(solitaire.LincolnGreens{}, shoe)
	if err != nil {
		log.Fatal(err)
	}
	game, _ := solitaire.NewGameFrom(start)
	fmt.Println(game.Position().AppendMoves(nil))
	// Output: [s-w]
}

func ExampleParsePosition() {
	p, err := solitaire.ParsePosition(solitaire.LuckierThirteen{}, `
		Foundations: C-K D-K H-J S-Q
		: k♠, q♥
		: k♥`+strings.Repeat("\n:", 11))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.AppendMoves(nil))
	// Output: [t1-f3 t1-t2]
}

func ExamplePosition_ParseMove() {
	game, _ := solitaire.NewGame(solitaire.LuckierThirteen{}, 1)
	move, err := game.Position().ParseMove("1 2")
	if err == nil {
		err = game.Play(move)
	}
	if errors.Is(err, solitaire.ErrWrongCard) {
		fmt.Println(err)
	}
	// Output: 9S cannot go on 2D: build down by one rank
}

func ExampleView_Piles() {
	game, _ := solitaire.NewGame(solitaire.LincolnGreens{}, 1)
	for pile := range game.Position().View().Piles() {
		if pile.ID().Number() == 1 {
			fmt.Println(pile.ID(), pile.ID().Kind(), pile.Len(), pile.FaceDown(), pile.Top().Name())
		}
	}
	// Output:
	// s stock 64 64 no card
	// w waste 0 0 no card
	// t1 tableau 12 0 ten of diamonds
}

func ExampleSolve() {
	ctx := context.Background()
	deal, err := solitaire.Solver{}.WinnableDeal(ctx, solitaire.LuckierThirteen{}, 1)
	if err != nil {
		log.Fatal(err)
	}
	game, _ := solitaire.NewGame(solitaire.LuckierThirteen{}, deal)
	solution, err := solitaire.Solve(ctx, game.Position())
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range solution.Moves {
		game.Play(move)
	}
	fmt.Println(deal, solution.Verdict, game.Position().Status())
	// Output: 4 winnable won
}

func Example_firstBot() {
	// The draw is listed last, so this bot draws only when it must.
	firstMove := solitaire.BotFunc(func(_ context.Context, v solitaire.View) (solitaire.Move, error) {
		return v.AppendMoves(nil)[0], nil
	})
	newBot := func() solitaire.Bot { return firstMove }
	tally, err := solitaire.Runner{}.Simulate(context.Background(), solitaire.LincolnGreens{}, 1, 1000, newBot)
	if err != nil {
		log.Fatal(err)
	}
	low, high := tally.Interval()
	fmt.Printf("won %.1f%% (%.1f to %.1f)\n", 100*tally.WinRate(), 100*low, 100*high)
	// Output: won 10.2% (8.5 to 12.2)
}

// samplingBot tries each move against the same few guesses at the stock, and picks the one that scores most.
type samplingBot struct{ source rand.Source }

func (b samplingBot) Choose(ctx context.Context, v solitaire.View) (solitaire.Move, error) {
	moves := v.AppendMoves(nil)
	if last := len(moves) - 1; last > 0 && moves[last].From().Kind() == solitaire.Stock {
		moves = moves[:last] // a few guesses are too few to tell when a needless draw pays
	}
	scores, best := make([]int, len(moves)), 0
	for range 8 {
		guess := v.Sample(b.source)
		for i, move := range moves {
			scores[i] += playOut(guess, move)
		}
	}
	for i := range moves {
		if scores[i] > scores[best] {
			best = i
		}
	}
	return moves[best], ctx.Err()
}

// playOut plays a move, and then from the tallest column that can, and returns the score plus the cards to spare.
func playOut(p solitaire.Position, move solitaire.Move) int {
	moves := make([]solitaire.Move, 0, 64)
	for range 300 {
		p, _ = p.Play(move)
		moves = p.AppendMoves(moves[:0])
		if len(moves) == 0 {
			break
		}
		table := p.Table()
		move = moves[0]
		for _, m := range moves[1:] {
			if m.From().Kind() == solitaire.Tableau && table.Len(m.From()) > table.Len(move.From()) {
				move = m
			}
		}
	}
	return p.Score() + p.Pile(solitaire.Stock.Pile(1)).Len()
}

func Example_samplingBot() {
	newBot := func() solitaire.Bot { return samplingBot{rand.NewPCG(1, 2)} }
	tally, err := solitaire.Runner{}.Simulate(context.Background(), solitaire.LincolnGreens{}, 1, 10, newBot)
	fmt.Println(tally.Won, "of", tally.Games, err)
	// Output: 10 of 10 <nil>
}

func ExampleExpertBot() {
	game, _ := solitaire.NewGame(solitaire.LincolnGreens{}, 1)
	expert := solitaire.NewExpertBot(1)
	hint, err := expert.Choose(context.Background(), game.Position().View())
	fmt.Println(hint, err)
	// Output: s-w <nil>
}

func ExampleActionSpace() {
	game, _ := solitaire.NewGame(solitaire.LincolnGreens{}, 1)
	space, _ := solitaire.NewActionSpace(solitaire.LincolnGreens{})
	for action, legal := range space.AppendMask(nil, game.Position().View()) {
		if move, _ := space.Move(solitaire.Action(action)); legal {
			fmt.Println("action", action, "of", space.Len(), "is", move)
		}
	}
	// Output: action 0 of 13 is s-w
}

func ExampleKey() {
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 1)
	if err != nil {
		log.Fatal(err)
	}
	p := game.Position()
	seed, seen := maphash.MakeSeed(), map[uint64]bool{}
	for _, move := range p.AppendMoves(nil) {
		if next, err := p.Play(move); err == nil && move.To().Kind() == solitaire.Foundation {
			seen[maphash.Comparable(seed, next.Key())] = true
		}
	}
	fmt.Println("An ace can start any of four foundations, which makes", len(seen), "position.")
	// Output: An ace can start any of four foundations, which makes 1 position.
}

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

func ExampleLoadGame() {
	game, _ := solitaire.NewGame(golf.Golf{Wrap: true}, 7)
	save, err := json.Marshal(game)
	if err != nil {
		log.Fatal(err)
	}
	loaded, err := solitaire.LoadGame(save, golf.Golf{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", loaded.Position().Variant())
	// Output: {Wrap:true}
}

func ExampleCheckVariant() {
	fmt.Println(solitaire.CheckVariant(golf.Golf{}))
	// Output: <nil>
}
