package solitaire_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"os"
	"strings"

	"github.com/solitaire/solitaire"
)

func ExampleView_Tap() {
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 1)
	if err != nil {
		log.Fatal(err)
	}

	move, err := game.Position().View().Tap(solitaire.Tableau.Pile(1))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move, game.Position().View().Describe(move))
	if err := game.Play(move); err != nil {
		log.Fatal(err)
	}
	// Output: t1-t7 nine of spades on ten of clubs
}

func ExampleAmbiguousMoveError() {
	start, err := solitaire.ParsePosition(solitaire.LuckierThirteen{},
		"Foundations: C-K D-K H-J S-K\n: QH\n: KH"+strings.Repeat("\n:", 11))
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGameFrom(start)
	if err != nil {
		log.Fatal(err)
	}

	view := game.Position().View()
	_, err = view.ParseMove("qh")
	var ambiguous *solitaire.AmbiguousMoveError
	if errors.As(err, &ambiguous) {
		for _, move := range ambiguous.Choices {
			fmt.Println(view.Describe(move))
		}
	} else if err != nil {
		log.Fatal(err)
	}
	// Output:
	// queen of hearts to the foundation
	// queen of hearts on king of hearts
}

func ExampleView_Finish() {
	start, err := solitaire.ParsePosition(solitaire.LuckierThirteen{},
		"Foundations: C-K D-K H-J S-Q\n: KS QH\n: KH"+strings.Repeat("\n:", 11))
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGameFrom(start)
	if err != nil {
		log.Fatal(err)
	}

	if moves, ok := game.Position().View().Finish(); ok {
		for _, move := range moves {
			if err := game.Play(move); err != nil {
				log.Fatal(err)
			}
		}
	}
	fmt.Println(game)
	// Output: Luckier Thirteen: won, score 52, moves 3
}

func ExampleGame_History() {
	start, err := solitaire.ParsePosition(solitaire.LuckierThirteen{},
		"Foundations: C-K D-K H-J S-Q\n: KS QH\n: KH"+strings.Repeat("\n:", 11))
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGameFrom(start)
	if err != nil {
		log.Fatal(err)
	}
	for _, typed := range []string{"qh kh", "ks"} {
		move, err := game.Position().ParseMove(typed)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	if err := game.Undo(); err != nil {
		log.Fatal(err)
	}
	if err := game.Redo(); err != nil {
		log.Fatal(err)
	}

	for turn := range game.History() {
		fmt.Println(turn.Card, turn.Move, turn.Before.View().Describe(turn.Move))
	}
	// Output:
	// QH t1-t2 queen of hearts on king of hearts
	// KS t1-f4 king of spades to the foundation
}

func ExampleExpertBot_Choose() {
	game, err := solitaire.NewGame(solitaire.LincolnGreens{}, 1)
	if err != nil {
		log.Fatal(err)
	}

	expert := solitaire.NewExpertBot(1)
	expert.MaxWork = 50_000
	view := game.Position().View()
	switch hint, err := expert.Choose(context.Background(), view); {
	case errors.Is(err, solitaire.ErrResign):
		fmt.Println("No move helps.")
	case err != nil:
		log.Fatal(err)
	default:
		fmt.Println("Try:", view.Describe(hint))
	}
	// Output: Try: draw
}

func ExampleSolver_Review() {
	start, err := solitaire.ParsePosition(solitaire.LuckierThirteen{},
		"Foundations: C-K D-K H-Q S-T\n: KS JS QS\n: KH"+strings.Repeat("\n:", 11))
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGameFrom(start)
	if err != nil {
		log.Fatal(err)
	}
	// The queen has no other card to go on, so sending this king home loses.
	move, err := game.Position().ParseMove("kh f")
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Play(move); err != nil {
		log.Fatal(err)
	}

	review, err := solitaire.Solver{MaxWork: 2_000_000}.Review(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	if review.LastWinnable >= 0 && review.FirstLost == review.LastWinnable+1 {
		played, better := game.Moves()[review.LastWinnable], review.Moves[0]
		fmt.Printf("Move %d, %v, lost the game. You could have won with %v.\n", review.FirstLost, played, better)
	}
	// Output: Move 1, t2-f3, lost the game. You could have won with t1-t2.
}

func ExampleSolver_RatedDeal() {
	ctx, variant := context.Background(), solitaire.LuckierThirteen{}

	deal, err := solitaire.Solver{}.RatedDeal(ctx, variant, solitaire.SecretDeal(), solitaire.Easy)
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGame(variant, deal)
	if err != nil {
		log.Fatal(err)
	}
	grade, err := solitaire.Solver{}.Rate(ctx, game.Position())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grade)
	// Output: easy
}

func Example_dailyDeal() {
	ctx, variant := context.Background(), solitaire.LuckierThirteen{}

	stored := map[string]uint64{} // stands for your database
	dealOf := func(day string) (uint64, error) {
		if deal, ok := stored[day]; ok {
			return deal, nil
		}
		deal, err := solitaire.Solver{}.RatedDeal(ctx, variant, solitaire.SecretDeal(), solitaire.Medium)
		if err == nil {
			stored[day] = deal
		}
		return deal, err
	}
	morning, err := dealOf("2030-01-01")
	if err != nil {
		log.Fatal(err)
	}
	evening, err := dealOf("2030-01-01")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(morning == evening)
	// Output: true
}

func ExampleGame_MarshalJSON() {
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 1)
	if err != nil {
		log.Fatal(err)
	}

	save, err := json.Marshal(game)
	if err != nil {
		log.Fatal(err)
	}
	resumed, err := solitaire.LoadGame(save)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(resumed.Position() == game.Position())
	// Output: true
}

func ExampleGame_String() {
	game, err := solitaire.NewGame(solitaire.LincolnGreens{}, solitaire.SecretDeal())
	if err != nil {
		log.Fatal(err)
	}
	withoutTime := func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}
	logger := slog.New(slog.NewJSONHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: withoutTime}))

	logger.Info("dealt", "game", game)
	// Output: {"level":"INFO","msg":"dealt","game":"Lincoln Greens: playing, score 0, moves 0"}
}
