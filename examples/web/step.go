package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/solitaire/solitaire"
	games "github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/examples/internal/coach"
)

// A step is a move as the page shows it.
type step struct {
	From  solitaire.PileID `json:"from"`
	To    solitaire.PileID `json:"to"`
	Cards int              `json:"cards"` // more than 1 for a run
	Text  string           `json:"text"`
}

// A playedStep also says what the move did, so that the page can show it without knowing how a draw works.
type playedStep struct {
	step
	Card      solitaire.Card `json:"card"`
	Landings  []landing      `json:"landings"`
	TurnedUp  solitaire.Card `json:"turnedUp,omitzero"` // the face-down card that the move uncovered
	Automatic bool           `json:"automatic"`
}

// A landing is one card's arrival on a pile. The card is NoCard if it lies face down there.
type landing struct {
	Pile solitaire.PileID `json:"pile"`
	Card solitaire.Card   `json:"card"`
}

// stepOf returns the zero step for the zero move.
func stepOf(before solitaire.View, move solitaire.Move) step {
	if move == (solitaire.Move{}) {
		return step{}
	}
	return step{From: move.From(), To: move.To(), Cards: move.Len(), Text: describe(before, move) + columnsOf(before, move)}
}

func playedStepOf(played solitaire.Turn, automatic bool) playedStep {
	before, after, from := played.Before.View(), played.After.View(), played.Move.From()
	s := playedStep{step: stepOf(before, played.Move), Card: played.Card, Automatic: automatic}
	was := before.Table()
	for pile := range after.Piles() {
		for i := was.Len(pile.ID()); i < pile.Len(); i++ {
			arrival := landing{Pile: pile.ID()}
			if i >= pile.FaceDown() {
				arrival.Card = pile.At(i)
			}
			s.Landings = append(s.Landings, arrival)
		}
	}
	if left := after.Pile(from); from.Kind() != solitaire.Stock && left.FaceDown() < was.FaceDown(from) {
		s.TurnedUp = left.Top()
	}
	return s
}

// columnsOf tells moves apart in a game that shows several suits as one.
func columnsOf(before solitaire.View, move solitaire.Move) string {
	from, to := move.From(), move.To()
	switch {
	case from.Kind() != solitaire.Tableau || games.ShownAs(before.Variant()) == nil:
		return ""
	case to.Kind() == solitaire.Tableau && before.Pile(to).Len() > 0:
		return fmt.Sprintf(" (column %d to %d)", from.Number(), to.Number())
	}
	return fmt.Sprintf(" (from column %d)", from.Number())
}

// inHintWords rewords a refusal, whose own text names cards and piles by codes that the page never shows.
func inHintWords(view solitaire.View, err error) error {
	var refusal *solitaire.MoveError
	if !errors.As(err, &refusal) {
		return err
	}
	move, rule := refusal.Move, coach.RuleOf(view, refusal)
	switch {
	case errors.Is(err, solitaire.ErrNoSuchPile):
		return err
	case move.From().Kind() == solitaire.Stock:
		return fmt.Errorf("cannot draw: %s", rule)
	case move.To().Kind() == solitaire.Stock:
		return fmt.Errorf("cannot redeal: %s", rule)
	case refusal.Card == solitaire.NoCard:
		return errors.New(rule)
	case move.To() == solitaire.PileID{}:
		return fmt.Errorf("cannot move the %s: %s", games.InShownSuits(view.Variant(), refusal.Card.Name()), rule)
	}
	return fmt.Errorf("cannot play %s: %s", describe(view, move), rule)
}

// describe uses the page's word for a pile of the tableau.
func describe(view solitaire.View, move solitaire.Move) string {
	return strings.ReplaceAll(games.Describe(view, move), solitaire.Tableau.String(), "column")
}
