package main

import (
	"strconv"

	"github.com/solitaire/solitaire"
)

// A state is all that the page is told of a match. Until the end it holds only what the player has seen.
type state struct {
	Revision   revision         `json:"revision"`
	View       solitaire.View   `json:"view"`
	Ending     solitaire.Ending `json:"ending,omitzero"`
	Choice     dealChoice       `json:"choice"`
	Number     string           `json:"number,omitzero"` // left out while it is a secret
	History    []playedStep     `json:"history"`
	AllowsUndo bool             `json:"allowsUndo"`
	CanUndo    bool             `json:"canUndo"`
	CanRedo    bool             `json:"canRedo"`
}

// A step is a move as the page shows it.
type step struct {
	From solitaire.PileID `json:"from"`
	To   solitaire.PileID `json:"to"`
	Text string           `json:"text"`
}

type playedStep struct {
	step
	Card      solitaire.Card `json:"card"`
	Automatic bool           `json:"automatic"`
}

func stepOf(before solitaire.View, move solitaire.Move) step {
	return step{From: move.From(), To: move.To(), Text: before.Describe(move)}
}

func (m *match) state() state {
	view := m.game.Position().View()
	return state{
		Revision:   m.revision,
		View:       view,
		Ending:     endingOf(view),
		Choice:     m.choice,
		Number:     m.publicNumber(),
		History:    m.history(),
		AllowsUndo: !view.Variant().Layout().NoUndo,
		CanUndo:    len(m.turns) > 0 && m.game.Clone().Undo() == nil,
		CanRedo:    m.game.Clone().Redo() == nil,
	}
}

// endingOf returns zero for a game that is not over.
func endingOf(view solitaire.View) solitaire.Ending {
	switch {
	case view.Status() == solitaire.Won:
		return solitaire.EndWon
	case view.Status() == solitaire.Lost:
		return solitaire.EndLost
	case view.Stalled():
		return solitaire.EndStalled
	}
	return 0
}

// publicNumber returns the deal number only if that gives nothing away, since it tells where every card lies.
func (m *match) publicNumber() string {
	chosenByPlayer := m.choice.Number != ""
	dealtFaceUp := len(m.game.Start().View().AppendUnseen(nil)) == 0
	over := endingOf(m.game.Position().View()) != 0
	if number, ok := m.game.DealNumber(); ok && (chosenByPlayer || dealtFaceUp || over) {
		return strconv.FormatUint(number, 10)
	}
	return ""
}

func (m *match) history() []playedStep {
	steps := []playedStep{}
	for played := range m.game.History() {
		steps = append(steps, playedStep{step: stepOf(played.Before.View(), played.Move), Card: played.Card, Automatic: true})
	}
	for _, t := range m.turns {
		steps[t.start].Automatic = false
	}
	return steps
}
