package solitaire_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"os"
	"strconv"
	"strings"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
)

// A whole frontend, but for drawing. The player taps t1, takes that back, and asks for a hint.
func Example_frontend() {
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 78)
	if err != nil {
		log.Fatal(err)
	}
	ctx, expert, inputs := context.Background(), new(solitaire.ExpertBot), []string{"t1", "undo", "undo", "hint"}

	game.AutoPlay()
	for _, input := range inputs {
		var err error
		switch view := game.Position().View(); input {
		case "undo":
			err = game.TakeBack()
		case "hint":
			var hint solitaire.Hint
			hint, err = expert.Hint(ctx, game)
			if hint.Lost {
				fmt.Println("You are stuck: this game cannot be won.")
			} else if len(hint.Moves) > 0 {
				fmt.Println("Try", view.Describe(hint.Moves[0]))
			} else if err == nil {
				fmt.Println("No move helps.")
			}
		default:
			pile, _ := solitaire.ParsePileID(input) // Tap refuses the zero pile
			var move solitaire.Move
			move, err = view.Tap(pile)
			if err == nil {
				err = game.Play(move)
				game.AutoPlay()
			}
		}
		if err != nil {
			fmt.Println(err)
		}
		fmt.Println(game) // or draw its View
	}
	// Output:
	// Luckier Thirteen: playing, score 1, moves 2
	// Luckier Thirteen: playing, score 1, moves 1
	// there is no move to undo
	// Luckier Thirteen: playing, score 1, moves 1
	// Try three of hearts on four of clubs
	// Luckier Thirteen: playing, score 1, moves 1
}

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

func ExampleSolver_Shortest() {
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 10858)
	if err != nil {
		log.Fatal(err)
	}

	best, err := solitaire.Solver{}.Shortest(context.Background(), game.Position())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Won in %d moves. No win has fewer than %d.\n", len(best.Moves), best.AtLeast)
	// Output: Won in 62 moves. No win has fewer than 62.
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

func ExampleExpertBot_Hint() {
	game, err := solitaire.NewGame(freecell.FreeCell{}, 1)
	if err != nil {
		log.Fatal(err)
	}

	for game.AutoPlay(); ; game.AutoPlay() {
		hint, err := new(solitaire.ExpertBot).Hint(context.Background(), game)
		if err != nil {
			log.Fatal(err)
		}
		if len(hint.Moves) == 0 {
			break
		}
		if err := game.Play(hint.Moves[0]); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Position().Status())
	// Output: won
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

	review, err := solitaire.Solver{}.Review(context.Background(), game)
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

	deal, err := solitaire.Solver{}.RatedDeal(ctx, variant, solitaire.SecretDeal(), solitaire.Easy)
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGame(variant, deal)
	if err != nil {
		log.Fatal(err)
	}
	par, err := solitaire.Solver{}.Shortest(ctx, game.Position())
	if err != nil {
		log.Fatal(err)
	}
	storedDeal, storedPar := strconv.FormatUint(deal, 10), len(par.Moves)

	for _, move := range par.Moves {
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	submitted, err := json.Marshal(game) // as a player's program would send it
	if err != nil {
		log.Fatal(err)
	}

	number, err := strconv.ParseUint(storedDeal, 10, 64)
	if err != nil {
		log.Fatal(err)
	}
	today, err := solitaire.NewGame(variant, number)
	if err != nil {
		log.Fatal(err)
	}
	switch entry, err := solitaire.LoadGame(submitted); {
	case err != nil:
		fmt.Println("That is no legal game:", err)
	case entry.Start() != today.Start():
		fmt.Println("That is not today's deal.")
	case entry.Position().Status() != solitaire.Won:
		fmt.Println("That game is not won.")
	default:
		fmt.Printf("Won in par %+d.\n", len(entry.Moves())-storedPar)
	}
	// Output: Won in par +0.
}

func ExampleGame_Restart() {
	game, err := solitaire.NewGame(solitaire.LincolnGreens{}, 1)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := (solitaire.Runner{MaxMoves: 20}).Play(context.Background(), game, solitaire.NewGreedyBot(1)); err != nil {
		log.Fatal(err)
	}
	const n = 12

	kept := game.Moves()[:n]
	game.Restart()
	for _, move := range kept {
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(len(game.Moves()))
	// Output: 12
}

func ExampleView_Deadlock() {
	start, err := solitaire.ParsePosition(solitaire.LuckierThirteen{},
		"Foundations: C-K D-K H-9 S-J\n: QS KS\n: KH TH JH\n: QH"+strings.Repeat("\n:", 10))
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGameFrom(start)
	if err != nil {
		log.Fatal(err)
	}

	if cards := game.Position().View().Deadlock(); cards != nil {
		fmt.Println("The game is lost. These cards hold each other up:", cards)
	}
	// Output: The game is lost. These cards hold each other up: [QS KS]
}

func ExampleExpertBot_Plan() {
	start, err := solitaire.ParsePosition(solitaire.LuckierThirteen{},
		"Foundations: C-K D-K H-Q S-T\n: KS JS QS\n: KH"+strings.Repeat("\n:", 11))
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGameFrom(start)
	if err != nil {
		log.Fatal(err)
	}
	expert := solitaire.NewExpertBot(1)

	plan, err := expert.Plan(context.Background(), game.Position().View())
	if err != nil {
		log.Fatal(err)
	}
	ahead := game.Position()
	for _, move := range plan[:min(len(plan), 2)] {
		fmt.Println(ahead.View().Describe(move))
		ahead, err = ahead.Play(move)
		if err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// queen of spades on king of hearts
	// jack of spades to the foundation
}

func ExampleMoveError() {
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 1)
	if err != nil {
		log.Fatal(err)
	}
	move := solitaire.NewMove(solitaire.Tableau.Pile(1), solitaire.Foundation.Pile(1))

	german := map[string]string{"a foundation starts with an ace": "Ein Zielstapel beginnt mit einem Ass"}
	var refusal *solitaire.MoveError
	if err := game.Play(move); errors.As(err, &refusal) {
		fmt.Printf("%s: %s\n", refusal.Card.Symbol(), cmp.Or(german[refusal.Rule], refusal.Rule))
	}
	// Output: 9♠: Ein Zielstapel beginnt mit einem Ass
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

// Once the 4 is played, this game is won if the 8 is drawn before the 3.
func ExampleExpertBot_Annotate() {
	const board = "Stock: 8C 3C\nWaste: ... 5S\n: 2D 9H\n: 4H"
	start, err := solitaire.ParsePosition(solitaire.LincolnGreens{}, board+strings.Repeat("\n:", 10))
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.NewGameFrom(start)
	if err != nil {
		log.Fatal(err)
	}
	err = game.Play(solitaire.NewMove(solitaire.Stock.Pile(1), solitaire.Waste.Pile(1)))
	if err != nil {
		log.Fatal(err)
	}

	ctx, expert := context.Background(), new(solitaire.ExpertBot)
	notes, err := expert.Annotate(ctx, game)
	if err != nil {
		log.Fatal(err)
	}
	for i, note := range notes {
		if note.Cost > 0.05 {
			fmt.Printf("move %d cost %.1f of %.1f: %v was better\n", i+1, note.Cost, note.Chance, note.Better)
		}
	}
	if chance, err := expert.Chance(ctx, game.Position().View()); err == nil && chance == 0 {
		fmt.Println("the game is lost, whatever is drawn")
	}
	// Output:
	// move 1 cost 0.5 of 0.5: t2-w was better
	// the game is lost, whatever is drawn
}
