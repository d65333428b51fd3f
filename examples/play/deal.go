package main

import (
	"context"
	"fmt"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/number"
)

// A dealer finds deals of the kind that the flags ask for.
type dealer struct {
	winnable   bool
	difficulty solitaire.Difficulty // or zero for any
}

// from starts the first deal that suits, counting up from a number.
func (d dealer) from(deal uint64, v solitaire.Variant, s solitaire.Solver) (game *solitaire.Game, err error) {
	if d.difficulty != 0 {
		deal, err = s.RatedDeal(context.Background(), v, deal, d.difficulty)
	} else if d.winnable {
		deal, err = s.WinnableDeal(context.Background(), v, deal)
	}
	if err != nil {
		return nil, err
	}
	return solitaire.NewGame(v, deal)
}

// random skips deals that are slow to decide, since any other will do as well.
func (d dealer) random(v solitaire.Variant) (*solitaire.Game, error) {
	return d.from(solitaire.SecretDeal(), v, solitaire.Solver{MaxWork: 50_000})
}

// named starts the deal that follows "new": a number, a difficulty, or nothing for a random one.
func (d dealer) named(v solitaire.Variant, name string) (*solitaire.Game, error) {
	if deal, err := number.Parse[uint64](name); err == nil {
		return solitaire.NewGame(v, deal)
	}
	if name != "" && d.difficulty.UnmarshalText([]byte(name)) != nil {
		return nil, fmt.Errorf("%.30q is not easy, medium, hard or a deal number", name)
	}
	return d.random(v)
}
