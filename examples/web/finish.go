package main

import (
	"context"
	"errors"

	"github.com/solitaire/solitaire"
)

// finishWork is small, since every answer about such a game waits for the search.
const finishWork = 5_000

// finishingMoves returns a win for a game whose stock goes round, once every card is known, or else nil.
// View.Finish never draws, so it would leave the player to click through the stock.
func finishingMoves(position solitaire.Position) []solitaire.Move {
	view := position.View()
	if view.Variant().Layout().Redeals == 0 || hasFaceDownColumn(view) {
		return nil
	}
	expert := solitaire.ExpertBot{MaxWork: finishWork}
	plan, err := expert.Plan(context.Background(), view) // which stops at any card that the player has not seen
	for i := 0; err == nil && i < len(plan); i++ {
		position, err = position.Play(plan[i])
	}
	if err != nil || position.Status() != solitaire.Won {
		return nil
	}
	return plan
}

func hasFaceDownColumn(view solitaire.View) bool {
	for pile := range view.Piles() {
		if pile.ID().Kind() == solitaire.Tableau && pile.FaceDown() > 0 {
			return true
		}
	}
	return false
}

// finish plays the rest of the game as one turn.
func (m *match) finish() error {
	start, moves := m.moveCount(), finishingMoves(m.game.Position())
	if moves == nil {
		return errors.New("this game cannot finish by itself yet")
	}
	for _, move := range moves {
		err := m.game.Play(move)
		if err != nil {
			return err
		}
	}
	m.endTurn(start)
	return nil
}
