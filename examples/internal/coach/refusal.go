package coach

import (
	"fmt"
	"slices"

	"github.com/solitaire/solitaire"
)

// tooLongARun is the rule of a game that limits runs by the room that there is to move them a card at a time.
const tooLongARun = "too few cells and piles are free for so long a run"

// RuleOf returns the rule that a move broke. If the run was only too long, it adds how many cards may move.
func RuleOf(view solitaire.View, refusal *solitaire.MoveError) string {
	if refusal.Rule != tooLongARun {
		return refusal.Rule
	}
	for cards := refusal.Move.Len() - 1; cards > 0; cards-- {
		if allowsPart(view, refusal.Move, cards) {
			return fmt.Sprintf("%s (at most %s)", refusal.Rule, counted(cards, "card"))
		}
	}
	return refusal.Rule
}

// allowsPart reports whether the first cards of a run could make its move, if the rest were out of the way. The View's
// own moves cannot tell, since a shorter run from the same pile starts with another card, which does not fit.
func allowsPart(view solitaire.View, run solitaire.Move, cards int) bool {
	setup := solitaire.Setup{}
	for pile := range view.Piles() {
		setup[pile.ID()] = slices.Collect(pile.Cards())
	}
	source := setup[run.From()]
	end := len(source) - run.Len() + cards
	setup[run.From()] = slices.Concat(source[end:], source[:end])
	position, err := solitaire.NewPosition(view.Variant(), setup)
	if err != nil {
		return false
	}
	_, err = position.Play(solitaire.NewRun(run.From(), run.To(), cards))
	return err == nil
}
