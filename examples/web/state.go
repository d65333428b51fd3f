package main

import (
	"slices"
	"strconv"

	"github.com/solitaire/solitaire"
	games "github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/examples/internal/coach"
)

// A state is all that the page is told of a match. Until the end it holds only what the player has seen.
type state struct {
	Revision   revision          `json:"revision"`
	View       solitaire.View    `json:"view"`
	Ending     coach.Ending      `json:"ending,omitzero"`
	Outcome    coach.Outcome     `json:"outcome,omitzero"`
	Choice     dealChoice        `json:"choice"`
	Winnable   bool              `json:"winnable"`        // whether the deal was proved so
	Number     string            `json:"number,omitzero"` // left out while it is a secret
	History    []playedStep      `json:"history"`
	AllowsUndo bool              `json:"allowsUndo"`
	CanUndo    bool              `json:"canUndo"`
	CanRedo    bool              `json:"canRedo"`
	RunsFrom   []solitaire.Kind  `json:"runsFrom"`         // the piles in which a covered card can be picked up
	Draw       int               `json:"draw"`             // the cards of one draw, which the waste fans out
	AceUp      bool              `json:"aceUp"`            // whether a foundation starts with an ace
	ShownAs    map[string]string `json:"shownAs,omitzero"` // the suits that are shown as others
}

func (s *stage) state() state {
	view := s.game.Position().View()
	layout := view.Variant().Layout()
	runsFrom := []solitaire.Kind{}
	for _, route := range layout.Runs {
		runsFrom = append(runsFrom, route.From)
	}
	history := []playedStep{}
	for played := range s.game.History() {
		history = append(history, playedStepOf(played, s.automatic[len(history)]))
	}
	return state{
		Revision:   s.revision,
		View:       view,
		Ending:     s.ending,
		Outcome:    coach.Explain(s.game, s.ending),
		Choice:     s.choice,
		Winnable:   s.winnable,
		Number:     s.publicNumber(),
		History:    history,
		AllowsUndo: !layout.NoUndo,
		CanUndo:    s.game.CanUndo() && slices.Contains(s.automatic[:s.game.Len()], false),
		CanRedo:    s.game.CanRedo(),
		RunsFrom:   runsFrom,
		Draw:       max(layout.Draw, 1),
		AceUp:      slices.ContainsFunc(layout.Piles, func(group solitaire.PileGroup) bool { return group.AceUp }),
		ShownAs:    games.ShownAs(view.Variant()),
	}
}

// publicNumber returns the deal number only if that gives nothing away, since it tells where every card lies.
func (s *stage) publicNumber() string {
	number, numbered := s.game.DealNumber()
	if numbered && (s.ending != "" || s.game.Start().View().UnseenCount() == 0) {
		return strconv.FormatUint(number, 10)
	}
	return s.choice.Number
}
