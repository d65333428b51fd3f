package main

import (
	"slices"
	"strconv"

	"github.com/solitaire/solitaire"
)

// A state is all that the page is told of a match. Until the end it holds only what the player has seen.
type state struct {
	Revision   revision          `json:"revision"`
	View       solitaire.View    `json:"view"`
	Ending     solitaire.Ending  `json:"ending,omitzero"`
	Loss       loss              `json:"loss,omitzero"`
	Choice     dealChoice        `json:"choice"`
	Winnable   bool              `json:"winnable"`        // whether the deal was proved so
	Number     string            `json:"number,omitzero"` // left out while it is a secret
	History    []playedStep      `json:"history"`
	AllowsUndo bool              `json:"allowsUndo"`
	CanUndo    bool              `json:"canUndo"`
	CanRedo    bool              `json:"canRedo"`
	CanFinish  bool              `json:"canFinish"`
	Charted    bool              `json:"charted"`          // whether a lost game is reviewed by a chart
	RunsFrom   []solitaire.Kind  `json:"runsFrom"`         // the piles in which a covered card can be picked up
	Draw       int               `json:"draw"`             // the cards of one draw, which the waste fans out
	AceUp      bool              `json:"aceUp"`            // whether a foundation starts with an ace
	ShownAs    map[string]string `json:"shownAs,omitzero"` // the suits that are shown as others
}

func (m *match) state() state {
	view := m.game.Position().View()
	layout, ending := view.Variant().Layout(), endingOf(view)
	runsFrom := []solitaire.Kind{}
	for _, route := range layout.Runs {
		runsFrom = append(runsFrom, route.From)
	}
	return state{
		Revision:   m.revision,
		View:       view,
		Ending:     ending,
		Loss:       lossAtEnd(view, ending),
		Choice:     m.choice,
		Winnable:   m.winnable,
		Number:     m.publicNumber(ending != 0),
		History:    m.history(),
		AllowsUndo: !layout.NoUndo,
		CanUndo:    len(m.turns) > 0 && m.game.Clone().Undo() == nil,
		CanRedo:    m.game.Clone().Redo() == nil,
		CanFinish:  finishingMoves(m.game.Position()) != nil,
		Charted:    isCharted(view.Variant()),
		RunsFrom:   runsFrom,
		Draw:       max(layout.Draw, 1),
		AceUp:      slices.ContainsFunc(layout.Piles, func(group solitaire.PileGroup) bool { return group.AceUp }),
		ShownAs:    suitsShownAs(view.Variant()),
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
func (m *match) publicNumber(over bool) string {
	chosenByPlayer := m.choice.Number != ""
	dealtFaceUp := len(m.game.Start().View().AppendUnseen(nil)) == 0
	switch number, numbered := m.game.DealNumber(); {
	case !numbered:
		return m.choice.Number // Microsoft's
	case chosenByPlayer || dealtFaceUp || over:
		return strconv.FormatUint(number, 10)
	}
	return ""
}

func (m *match) history() []playedStep {
	steps := []playedStep{}
	for played := range m.game.History() {
		s := playedStepOf(played)
		s.Automatic = true
		steps = append(steps, s)
	}
	for _, t := range m.turns {
		steps[t.start].Automatic = false
	}
	return steps
}
