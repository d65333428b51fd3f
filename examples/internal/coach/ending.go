// Package coach puts the library's answers into the words that both the page and the terminal show: how a game ended,
// where it went wrong, how short its win was, and why a move was refused. It claims no more than has been proved.
package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solitaire/solitaire"
)

// An Ending is the way in which a game came to a stop. It is empty while the game goes on.
type Ending string

// Only a hint finds the last two.
const (
	Won      Ending = "won"
	NoMoves  Ending = "lost"
	Stalled  Ending = "stalled"
	Hopeless Ending = "hopeless" // there are moves, but none of them can win
	Stuck    Ending = "stuck"    // no move helps, but nothing is proved, so it is for the player to end the game
)

// EndingOf is quick enough to ask after each move.
func EndingOf(view solitaire.View) Ending {
	switch {
	case view.Status() == solitaire.Won:
		return Won
	case view.Status() == solitaire.Lost:
		return NoMoves
	case view.Stalled():
		return Stalled
	}
	return ""
}

// EndingAfter takes the hint of a game that is not won.
func EndingAfter(hint solitaire.Hint) Ending {
	switch {
	case hint.Lost:
		return Hopeless
	case len(hint.Moves) == 0:
		return Stuck
	}
	return ""
}

// An Outcome explains an ending. A frontend marks its cards, which are all that the reason speaks of.
type Outcome struct {
	Title  string           `json:"title"`
	Reason string           `json:"reason"`
	Held   []solitaire.Card `json:"held,omitzero"`   // the cards that can never move
	Needed []solitaire.Card `json:"needed,omitzero"` // those under them that they wait for
}

// Explain returns the zero Outcome for a game that goes on.
func Explain(game *solitaire.Game, ending Ending) Outcome {
	if ending == "" {
		return Outcome{}
	}
	const proved = "A search proved that no way of playing on wins."
	outcome := map[Ending]Outcome{
		Won:      {Title: "You won!", Reason: fmt.Sprintf("You cleared the table in %s.", counted(game.Len(), "move"))},
		NoMoves:  {Title: "No moves left", Reason: "No card has anywhere to go, and none can be drawn."},
		Stalled:  {Title: "Only back-and-forth moves left", Reason: proved},
		Hopeless: {Title: "This game cannot be won", Reason: proved},
		Stuck:    {Title: "No move seems to help", Reason: "The game is not proved lost, but no way forward was found."},
	}[ending]
	held, needed := deadlockOf(game.Position().View())
	if len(held) == 0 {
		return outcome
	}
	const mostNamed = 2
	outcome.Held, outcome.Needed = held, needed
	switch {
	case len(held) == 1 && len(needed) <= mostNamed:
		outcome.Reason = fmt.Sprintf("The %s lies on the %s, and can never move.", held[0].Name(), namesOf(needed))
	case len(held) == 1:
		outcome.Reason = fmt.Sprintf("The %s can never move: it lies on the cards that it needs.", held[0].Name())
	case len(held) <= mostNamed:
		outcome.Reason = fmt.Sprintf("The %s can never move: they lie on the cards that they need.", namesOf(held))
	default:
		outcome.Reason = fmt.Sprintf("The %s and %d other cards can never move: they lie on the cards that they need.", held[0].Name(), len(held)-1)
	}
	return outcome
}

// deadlockOf takes a deadlock pile by pile. The uppermost of its cards in each is held. That waits for one of the rest
// to go home, or for a card of the next rank to move onto.
func deadlockOf(view solitaire.View) (held, needed []solitaire.Card) {
	deadlock := view.Deadlock()
	inDeadlock := func(card solitaire.Card) bool { return slices.Contains(deadlock, card) }
	var under []solitaire.Card
	for pile := range view.Piles() {
		fromTop := slices.Collect(pile.Cards())
		slices.Reverse(fromTop)
		if i := slices.IndexFunc(fromTop, inDeadlock); i >= 0 {
			held, under = append(held, fromTop[i]), append(under, fromTop[i+1:]...)
		}
	}
	for _, card := range under {
		couldMoveOnto := func(h solitaire.Card) bool { return h.Rank()+1 == card.Rank() }
		if inDeadlock(card) || slices.ContainsFunc(held, couldMoveOnto) {
			needed = append(needed, card)
		}
	}
	return held, needed
}

func namesOf(cards []solitaire.Card) string {
	var names []string
	for _, card := range cards {
		names = append(names, card.Name())
	}
	return strings.Join(names, " and the ")
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
