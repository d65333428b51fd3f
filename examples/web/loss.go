package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solitaire/solitaire"
)

const provedBySearch = "A search proved that no way of playing on wins."

// A loss says why a game cannot be won.
type loss struct {
	Reason   string           `json:"reason,omitzero"`
	Holds    []string         `json:"holds,omitzero"`    // what holds what, if that takes more than the reason
	Deadlock []solitaire.Card `json:"deadlock,omitzero"` // the cards to blame, if a few are
}

// lossAtEnd returns the zero loss unless the ending is one.
func lossAtEnd(view solitaire.View, ending solitaire.Ending) loss {
	switch ending {
	case solitaire.EndLost:
		return lossOf(view, "No card has anywhere to go, and none can be drawn.")
	case solitaire.EndStalled:
		return lossOf(view, provedBySearch)
	}
	return loss{}
}

// lossOf explains the deadlock, or gives the other reason if there is none.
func lossOf(view solitaire.View, otherReason string) loss {
	deadlock := view.Deadlock()
	holds := holdsOf(view, deadlock)
	switch len(holds) {
	case 0:
		return loss{Reason: otherReason}
	case 1:
		return loss{Reason: holds[0].String() + ", and can never move.", Deadlock: deadlock}
	}
	l := loss{Reason: fmt.Sprintf("%d cards can never move, since they lie on the cards that they need.", len(holds)), Deadlock: deadlock}
	for _, h := range holds {
		l.Holds = append(l.Holds, h.String()+".")
	}
	return l
}

// A hold is a card that can never move, and the cards under it that it or another such card needs.
type hold struct {
	card  solitaire.Card
	under []solitaire.Card
}

func (h hold) String() string {
	var names []string
	for _, card := range h.under {
		names = append(names, "the "+card.Name())
	}
	list := strings.Join(names, ", ")
	if last := len(names) - 1; last > 0 {
		list = strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return fmt.Sprintf("The %s lies on %s", h.card.Name(), list)
}

// holdsOf takes a deadlock pile by pile. The uppermost of its cards in each is stuck. That waits for one of the rest
// to go home, or for a card of the next rank to move onto.
func holdsOf(view solitaire.View, deadlock []solitaire.Card) (holds []hold) {
	for pile := range view.Piles() {
		var fromTop []solitaire.Card
		for i := pile.Len() - 1; i >= 0; i-- {
			fromTop = append(fromTop, pile.At(i))
		}
		if i := slices.IndexFunc(fromTop, func(card solitaire.Card) bool { return slices.Contains(deadlock, card) }); i >= 0 {
			holds = append(holds, hold{card: fromTop[i], under: fromTop[i+1:]})
		}
	}
	needless := func(card solitaire.Card) bool {
		wouldTake := func(h hold) bool { return h.card.Rank()+1 == card.Rank() }
		return !slices.Contains(deadlock, card) && !slices.ContainsFunc(holds, wouldTake)
	}
	for i := range holds {
		holds[i].under = slices.DeleteFunc(holds[i].under, needless)
	}
	return holds
}
