package solitaire_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/solitaire/solitaire"
)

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

	ctx, expert := context.Background(), &solitaire.ExpertBot{MaxWork: 50_000}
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
