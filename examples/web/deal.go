package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	games "github.com/solitaire/solitaire/examples/internal/catalog"
)

// The search for a winnable deal passes over any that is slow to win, and gives up before the player would.
const (
	winnableWork   = 20_000 // for each deal
	winnableMemory = 16 << 20
	winnableTime   = 3 * time.Second
)

// microsoftPrefix marks a number as one of Microsoft's FreeCell, as in "microsoft-617".
const microsoftPrefix = "microsoft-"

// A dealChoice asks for a new game. If it names only the game, any deal will do.
type dealChoice struct {
	Game       string               `json:"game"`
	Difficulty solitaire.Difficulty `json:"difficulty"`
	Number     string               `json:"number"`            // text, since JavaScript rounds numbers above 2^53
	Winnable   bool                 `json:"winnable,omitzero"` // if one can be found quickly
}

// A deal is the answer to a choice.
type deal struct {
	number   uint64
	winnable bool // proved so
}

func (c dealChoice) start(ctx context.Context) (*match, error) {
	variant, err := games.Named(c.Game)
	if err != nil {
		return nil, err
	}
	switch {
	case c.Number != "" && c.Difficulty != 0:
		return nil, errors.New("choose a difficulty or a deal number, not both")
	case c.Number != "" && c.Winnable:
		return nil, errors.New("choose a winnable deal or a deal number, not both")
	case strings.HasPrefix(c.Number, microsoftPrefix):
		return c.startMicrosoft(variant)
	}
	found, err := c.find(ctx, variant)
	if err != nil {
		return nil, err
	}
	game, err := solitaire.NewGame(variant, found.number)
	if err != nil {
		return nil, err
	}
	return newMatch(game, c, found.winnable)
}

func hasMicrosoftNumbers(variant solitaire.Variant) bool { return variant == freecell.FreeCell{} }

func (c dealChoice) startMicrosoft(variant solitaire.Variant) (*match, error) {
	if !hasMicrosoftNumbers(variant) {
		return nil, fmt.Errorf("%s has no Microsoft numbers: only FreeCell does", variant.Name())
	}
	typed := strings.TrimPrefix(c.Number, microsoftPrefix)
	number, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 31) // the deals repeat from there on
	if err != nil || number == 0 {
		return nil, fmt.Errorf("%q is not a Microsoft number: give a whole number from 1 to %d", typed, math.MaxInt32)
	}
	start, err := solitaire.NewPosition(variant, freecell.Microsoft(uint32(number)))
	if err != nil {
		return nil, err
	}
	game, err := solitaire.NewGameFrom(start)
	if err != nil {
		return nil, err
	}
	c.Number = microsoftPrefix + strconv.FormatUint(number, 10)
	return newMatch(game, c, false)
}

func (c dealChoice) find(ctx context.Context, variant solitaire.Variant) (deal, error) {
	switch {
	case c.Number != "":
		number, err := strconv.ParseUint(strings.TrimSpace(c.Number), 10, 64)
		if err != nil {
			return deal{}, fmt.Errorf("%q is not a deal number: give a whole number from 0 to %d", c.Number, uint64(math.MaxUint64))
		}
		return deal{number: number}, nil
	case c.Difficulty != 0:
		number, err := solitaire.Solver{}.RatedDeal(ctx, variant, solitaire.SecretDeal(), c.Difficulty)
		if errors.Is(err, errors.ErrUnsupported) {
			return deal{}, fmt.Errorf("%s has no difficulties: choose a winnable deal", variant.Name())
		}
		return deal{number: number, winnable: true}, err
	case c.Winnable:
		return findWinnable(ctx, variant)
	}
	return deal{number: solitaire.SecretDeal()}, nil
}

// findWinnable settles for any deal if time runs out.
func findWinnable(ctx context.Context, variant solitaire.Variant) (deal, error) {
	ctx, cancel := context.WithTimeout(ctx, winnableTime)
	defer cancel()
	number, err := solitaire.Solver{MaxWork: winnableWork, MaxMemory: winnableMemory}.WinnableDeal(ctx, variant, solitaire.SecretDeal())
	if errors.Is(err, context.DeadlineExceeded) {
		return deal{number: solitaire.SecretDeal()}, nil
	}
	return deal{number: number, winnable: true}, err
}
