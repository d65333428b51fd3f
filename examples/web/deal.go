package main

import (
	"context"
	"errors"

	"github.com/solitaire/solitaire"
	games "github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/examples/internal/deal"
)

// A dealChoice asks for a new game. If it names only the game, any deal will do.
type dealChoice struct {
	Game       string               `json:"game"`
	Difficulty solitaire.Difficulty `json:"difficulty"`
	Number     string               `json:"number"`            // text, since JavaScript rounds numbers above 2^53
	Winnable   bool                 `json:"winnable,omitzero"` // if one can be found quickly
}

func (c dealChoice) start(ctx context.Context) (*match, error) {
	variant, err := games.Named(c.Game)
	if err != nil {
		return nil, err
	}
	first := stage{choice: c}
	switch searches := c.Winnable || c.Difficulty != 0; {
	case c.Number != "" && searches:
		err = errors.New("choose a deal number or a kind of deal, not both")
	case c.Number != "":
		first.game, first.choice.Number, err = deal.Numbered(variant, c.Number)
	case searches:
		first.game, first.winnable, err = deal.Winnable(ctx, variant, c.Difficulty)
	default:
		first.game, err = solitaire.NewGame(variant, solitaire.SecretDeal())
	}
	if err != nil {
		return nil, err
	}
	return newMatch(first), nil
}
