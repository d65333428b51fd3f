package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/deal"
)

// A dealer finds deals of the kind that the flags ask for.
type dealer struct {
	winnable   bool
	difficulty solitaire.Difficulty // or zero for any
}

func (d dealer) random(v solitaire.Variant, out io.Writer) (*solitaire.Game, error) {
	if !d.winnable && d.difficulty == 0 {
		return solitaire.NewGame(v, solitaire.SecretDeal())
	}
	game, proved, err := deal.Winnable(context.Background(), v, d.difficulty)
	if err == nil && !proved {
		fmt.Fprintln(out, "No such deal was found in time, so this one may be impossible.")
	}
	return game, err
}

// named starts the deal that follows "new": a number, Microsoft's number, a difficulty, or nothing for a random one.
func (d dealer) named(v solitaire.Variant, name string, out io.Writer) (*solitaire.Game, error) {
	if strings.ContainsAny(name, "0123456789") || strings.HasPrefix(strings.ToLower(name), deal.Microsoft) {
		game, _, err := deal.Numbered(v, name)
		return game, err
	}
	if name != "" && d.difficulty.UnmarshalText([]byte(name)) != nil {
		return nil, fmt.Errorf("%.30q is not easy, medium, hard or a deal number", name)
	}
	return d.random(v, out)
}
