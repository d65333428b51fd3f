package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/solitaire/solitaire"
)

// A dealChoice asks for a new game. With neither a difficulty nor a number, any deal will do.
type dealChoice struct {
	Game       string               `json:"game"`
	Difficulty solitaire.Difficulty `json:"difficulty"`
	Number     string               `json:"number"` // text, since JavaScript rounds numbers above 2^53
}

func (c dealChoice) start(ctx context.Context) (*match, error) {
	variant, err := solitaire.VariantNamed(c.Game)
	if err != nil {
		return nil, err
	}
	number, err := c.dealNumber(ctx, variant)
	if err != nil {
		return nil, err
	}
	game, err := solitaire.NewGame(variant, number)
	if err != nil {
		return nil, err
	}
	return newMatch(game, c)
}

func (c dealChoice) dealNumber(ctx context.Context, variant solitaire.Variant) (uint64, error) {
	switch {
	case c.Number != "" && c.Difficulty != 0:
		return 0, errors.New("choose a difficulty or a deal number, not both")
	case c.Number != "":
		number, err := strconv.ParseUint(strings.TrimSpace(c.Number), 10, 64)
		if err != nil {
			return 0, fmt.Errorf("%q is not a deal number: give a whole number from 0 to %d", c.Number, uint64(math.MaxUint64))
		}
		return number, nil
	case c.Difficulty != 0:
		return solitaire.Solver{}.RatedDeal(ctx, variant, solitaire.SecretDeal(), c.Difficulty)
	}
	return solitaire.SecretDeal(), nil
}
