// Package deal starts the games that the page and the terminal are asked for.
package deal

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
)

// Microsoft marks a number as one of Microsoft's FreeCell, as in "microsoft-617" or "Microsoft 617".
const Microsoft = "microsoft"

// patience is how long a player will wait for a deal.
const patience = 5 * time.Second

// HasMicrosoftNumbers reports whether Numbered takes them for a game.
func HasMicrosoftNumbers(v solitaire.Variant) bool { return v == freecell.FreeCell{} }

// Numbered starts the deal of a decimal number, or of a Microsoft one. It also returns the number in its plainest form.
func Numbered(v solitaire.Variant, typed string) (game *solitaire.Game, plain string, err error) {
	typed = strings.TrimSpace(typed)
	if rest, ok := strings.CutPrefix(strings.ToLower(typed), Microsoft); ok {
		return byMicrosoft(v, strings.TrimSpace(strings.TrimPrefix(rest, "-")))
	}
	number, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		return nil, "", fmt.Errorf("%.30q is not a deal number: give a whole number from 0 to %d", typed, uint64(math.MaxUint64))
	}
	game, err = solitaire.NewGame(v, number)
	return game, fmt.Sprint(number), err
}

func byMicrosoft(v solitaire.Variant, typed string) (game *solitaire.Game, plain string, err error) {
	if !HasMicrosoftNumbers(v) {
		return nil, "", fmt.Errorf("%s has no Microsoft numbers: only FreeCell does", v.Name())
	}
	number, err := strconv.ParseUint(typed, 10, 32)
	if err != nil || number == 0 {
		return nil, "", fmt.Errorf("%.30q is not a Microsoft number: give a whole number from 1 to %d", typed, uint32(math.MaxUint32))
	}
	start, err := solitaire.NewPosition(v, freecell.Microsoft(uint32(number)))
	if err != nil {
		return nil, "", err
	}
	game, err = solitaire.NewGameFrom(start)
	return game, fmt.Sprint(Microsoft, "-", number), err
}

// WinnableFrom starts a deal that can be won, counting up from a number. The zero difficulty means any.
func WinnableFrom(ctx context.Context, v solitaire.Variant, number uint64, d solitaire.Difficulty) (game *solitaire.Game, err error) {
	if d == 0 {
		number, err = solitaire.Solver{}.WinnableDeal(ctx, v, number)
	} else {
		number, err = solitaire.Solver{}.RatedDeal(ctx, v, number, d)
	}
	if errors.Is(err, errors.ErrUnsupported) {
		return nil, fmt.Errorf("%s has no difficulties: only the built-in games do", v.Name())
	} else if err != nil {
		return nil, err
	}
	return solitaire.NewGame(v, number)
}

// Winnable starts a secret deal that can be won. If none is found in time it settles for any, and proved is false.
func Winnable(ctx context.Context, v solitaire.Variant, d solitaire.Difficulty) (game *solitaire.Game, proved bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	game, err = WinnableFrom(ctx, v, solitaire.SecretDeal(), d)
	if errors.Is(err, context.DeadlineExceeded) {
		game, err = solitaire.NewGame(v, solitaire.SecretDeal())
		return game, false, err
	}
	return game, err == nil, err
}
