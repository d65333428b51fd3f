package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
)

// A dealer finds deals of the kind that the flags ask for.
type dealer struct {
	winnable   bool
	difficulty solitaire.Difficulty // or zero for any
}

// from starts the first deal that suits, counting up from a number.
func (d dealer) from(ctx context.Context, deal uint64, v solitaire.Variant, s solitaire.Solver) (game *solitaire.Game, err error) {
	if d.difficulty != 0 {
		deal, err = s.RatedDeal(ctx, v, deal, d.difficulty)
	} else if d.winnable {
		deal, err = s.WinnableDeal(ctx, v, deal)
	}
	if errors.Is(err, errors.ErrUnsupported) {
		return nil, fmt.Errorf("%s has no difficulties: only the built-in games do", v.Name())
	} else if err != nil {
		return nil, err
	}
	return solitaire.NewGame(v, deal)
}

// random skips deals that are slow to decide, since any other will do as well. In some games nearly all are, so
// after a few seconds it settles for any, and says so.
func (d dealer) random(v solitaire.Variant, out io.Writer) (*solitaire.Game, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	game, err := d.from(ctx, solitaire.SecretDeal(), v, solitaire.Solver{MaxWork: 50_000})
	if errors.Is(err, context.DeadlineExceeded) {
		fmt.Fprintln(out, "No such deal was found in time, so this one may be impossible.")
		return solitaire.NewGame(v, solitaire.SecretDeal())
	}
	return game, err
}

// microsoftDeal starts the deal that Microsoft's FreeCell gives a number.
func microsoftDeal(v solitaire.Variant, text string) (*solitaire.Game, error) {
	if _, isFreeCell := v.(freecell.FreeCell); !isFreeCell {
		return nil, fmt.Errorf("only FreeCell has Microsoft's deals, and this game is %s", v.Name())
	}
	deal, err := strconv.ParseUint(text, 10, 64)
	if err != nil || deal < 1 || deal > math.MaxInt32 {
		return nil, fmt.Errorf("%.30q is not a Microsoft deal: choose from 1 to %d", text, math.MaxInt32)
	}
	start, err := solitaire.NewPosition(v, freecell.Microsoft(uint32(deal)))
	if err != nil {
		return nil, err
	}
	return solitaire.NewGameFrom(start)
}

// named starts the deal that follows "new": a number, Microsoft's number, a difficulty, or nothing for a random one.
func (d dealer) named(v solitaire.Variant, name string, out io.Writer) (*solitaire.Game, error) {
	if word, rest, _ := strings.Cut(name, " "); strings.EqualFold(word, "microsoft") {
		return microsoftDeal(v, strings.TrimSpace(rest))
	}
	if deal, err := strconv.ParseUint(name, 10, 64); err == nil {
		return solitaire.NewGame(v, deal)
	}
	if name != "" && d.difficulty.UnmarshalText([]byte(name)) != nil {
		return nil, fmt.Errorf("%.30q is not easy, medium, hard or a deal number", name)
	}
	return d.random(v, out)
}
