package main

import (
	"fmt"

	"github.com/solitaire/solitaire"
)

// maxMoves bounds a game's memory and its move list, since a card can go back and forth for ever.
const maxMoves = 2000

// A turn is a move of the player's and those that followed by themselves. It is undone and redone as one.
type turn struct {
	start, end int // the game's number of moves before and after
}

// move plays a turn.
func (m *match) move(from, to solitaire.PileID, cards int) error {
	start := m.moveCount()
	if start >= maxMoves {
		return fmt.Errorf("this game has reached the limit of %d moves: undo or restart", maxMoves)
	}
	view := m.game.Position().View()
	move, err := moveMeant(view, from, to, cards)
	if err == nil {
		err = m.game.Play(move)
	}
	if err != nil {
		return inHintWords(view, err)
	}
	if move.From().Kind() != solitaire.Foundation { // or the card might go straight back
		err = playObvious(m.game)
	}
	m.endTurn(start)
	return err
}

func (m *match) endTurn(start int) {
	m.turns, m.undone = append(m.turns, turn{start: start, end: m.moveCount()}), nil
}

// moveMeant takes a move with no pile to go to for a tap. With no number of cards, the tap is on the whole pile.
func moveMeant(view solitaire.View, from, to solitaire.PileID, cards int) (solitaire.Move, error) {
	switch {
	case to != solitaire.PileID{}:
		return solitaire.NewRun(from, to, max(cards, 1)), nil
	case cards == 0 && from.Kind() != solitaire.Waste: // where Tap would redeal if the card cannot move
		return view.Tap(from)
	}
	return view.TapRun(from, max(cards, 1))
}

func (m *match) undo() error {
	if len(m.turns) == 0 {
		return solitaire.ErrNothingToUndo
	}
	return shiftTurn(&m.turns, &m.undone, m.game.Undo)
}

func (m *match) redo() error {
	if len(m.undone) == 0 {
		return solitaire.ErrNothingToRedo
	}
	return shiftTurn(&m.undone, &m.turns, m.game.Redo)
}

// rewind undoes turns until at most so many moves are left, or no turn is.
func (m *match) rewind(moves uint) error {
	if played := uint(m.moveCount()); moves >= played {
		return fmt.Errorf("cannot go back to move %d of %d", moves, played)
	}
	err := m.undo()
	for err == nil && len(m.turns) > 0 && uint(m.moveCount()) > moves {
		err = m.undo()
	}
	return err
}

func (m *match) restart() error {
	m.game.Restart()
	m.turns, m.undone = nil, nil
	return playObvious(m.game)
}

func (m *match) moveCount() int { return len(m.game.Moves()) }

// shiftTurn takes the last turn of one list to the other, calling undoOrRedo for each of its moves.
func shiftTurn(from, to *[]turn, undoOrRedo func() error) error {
	last := len(*from) - 1
	t := (*from)[last]
	for range t.end - t.start {
		err := undoOrRedo()
		if err != nil {
			return err
		}
	}
	*from, *to = (*from)[:last], append(*to, t)
	return nil
}

// playObvious sends safe cards home, and finishes a game that needs no more thought.
func playObvious(game *solitaire.Game) error {
	for {
		view := game.Position().View()
		move, ok := view.SafeMove()
		if !ok {
			rest, _ := view.Finish()
			if len(rest) == 0 {
				return nil
			}
			move = rest[0]
		}
		err := game.Play(move)
		if err != nil {
			return err
		}
	}
}
