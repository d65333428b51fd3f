package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/solitaire/solitaire"
)

// maxMoves bounds a game's memory and its move list, since a card can go back and forth for ever.
const maxMoves = 2000

func (s *stage) move(from, to solitaire.PileID, cards int) error {
	if s.game.Len() >= maxMoves {
		return fmt.Errorf("this game has reached the limit of %d moves: undo or restart", maxMoves)
	}
	view := s.game.Position().View()
	move, err := moveMeant(view, from, to, cards)
	if err == nil {
		err = s.game.Play(move)
	}
	if err != nil {
		return inHintWords(view, err)
	}
	s.followUp()
	return nil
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

// followUp makes the automatic moves after one of the player's, and notes which were which.
func (s *stage) followUp() {
	earlier := s.automatic[:s.game.Len()-1]
	followed := s.game.AutoPlay()
	s.automatic = slices.Concat(earlier, []bool{false}, slices.Repeat([]bool{true}, len(followed)))
}

func (s *stage) undo() error { return s.game.TakeBack() }

func (s *stage) redo() error {
	err := s.game.Redo()
	if err == nil {
		s.followUp()
	}
	return err
}

// rewind undoes until at most so many moves are left, or none of the player's. With all of them it only reopens the game.
func (s *stage) rewind(moves uint) (err error) {
	if moves > uint(s.game.Len()) {
		return fmt.Errorf("cannot go back to move %d of %d", moves, s.game.Len())
	}
	for err == nil && uint(s.game.Len()) > moves {
		err = s.game.TakeBack()
	}
	if errors.Is(err, solitaire.ErrNothingToUndo) {
		return nil
	}
	return err
}

func (s *stage) restart() error {
	s.game.Restart()
	followed := s.game.AutoPlay()
	s.automatic = slices.Repeat([]bool{true}, len(followed))
	return nil
}

// end needs a hint's word, since the ending gives away the hidden cards.
func (s *stage) end() error {
	hint := s.hint.Load()
	if hint == nil || hint.Ending == "" {
		return errors.New("only a game that a hint has found lost or stuck can be ended")
	}
	s.ending = hint.Ending
	return nil
}
