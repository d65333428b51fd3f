package engine_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func TestHotPathsDoNotAllocate(t *testing.T) {
	for _, v := range solitaire.Variants() {
		p, source := Wander(Deal(v, 1), 5, Seeded(1)), Seeded(1)
		view, space := p.View(), Must(solitaire.NewActionSpace(v))
		moves, mask, unseen := p.AppendMoves(make([]solitaire.Move, 0, 64)), make([]bool, 208), make([]solitaire.Card, 64)
		seen := 0
		for name, f := range map[string]func(){
			"AppendMoves":  func() { moves = p.AppendMoves(moves[:0]) },
			"Play":         func() { _, _ = p.Play(moves[0]) },
			"Status":       func() { p.Status() },
			"Key":          func() { _, _ = p.Key(), view.Key() },
			"View":         func() { view = p.View() },
			"Sample":       func() { view.Sample(source) },
			"AppendUnseen": func() { view.AppendUnseen(unseen[:0]) },
			"actions": func() {
				action, _ := space.Action(moves[0])
				space.Move(action)
				space.AppendMask(mask[:0], view)
			},
			"Piles": func() {
				for pile := range view.Piles() {
					for card := range pile.Cards() {
						seen += int(card)
					}
				}
			},
		} {
			assert.Zero(t, testing.AllocsPerRun(10, f), "%s in %s", name, v.Name())
		}
	}
}

func TestAMoveAllocatesAtMostOnce(t *testing.T) {
	p, redeals := Deal(Vegas, 1), 0
	for rng := Seeded(1); redeals < 2; p = Wander(p, 1, rng) {
		for _, m := range p.AppendMoves(nil) {
			assert.LessOrEqual(t, testing.AllocsPerRun(1, func() { Must(p.Play(m)) }), 1.0, m)
			if m.To() == StockPile {
				redeals++
			}
		}
	}
}
