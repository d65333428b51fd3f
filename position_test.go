package solitaire_test

import (
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

func TestHotPathsDoNotAllocate(t *testing.T) {
	for _, v := range solitaire.Variants() {
		p, source := wander(deal(v, 1), 5, seeded(1)), seeded(1)
		view, space := p.View(), must(solitaire.NewActionSpace(v))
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
	p, redeals := deal(vegas, 1), 0
	for rng := seeded(1); redeals < 2; p = wander(p, 1, rng) {
		for _, m := range p.AppendMoves(nil) {
			assert.LessOrEqual(t, testing.AllocsPerRun(1, func() { must(p.Play(m)) }), 1.0, m)
			if m.To() == stock {
				redeals++
			}
		}
	}
}
