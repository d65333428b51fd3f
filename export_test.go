package solitaire

import (
	"context"

	"github.com/solitaire/solitaire/internal/search"
)

// ProveAlone runs the general solver's proof without the hunt, whose wins would hide a fault in it.
func ProveAlone(p Position, states int) Verdict {
	b := search.NewBudget(context.Background(), int64(states), search.DefaultMemory)
	s := newProof(p, wins, b)
	s.safe, s.byScore = safeClaim(p.Variant()), true
	return Verdict(s.run(states))
}

// OnlyShuttles is the built-in games' meaning of Stalled, as the general search proves it.
func OnlyShuttles(p Position) bool {
	return p.Status() == Playing && generalTactics{}.stalled(context.Background(), p)
}

// HuntAlone runs the general solver's first hunt, which tries only the likely moves.
func HuntAlone(p Position, states int) Verdict {
	b := search.NewBudget(context.Background(), int64(states), search.DefaultMemory)
	return Verdict(newGuesser(p, b).newHunt(p, huntStyle{}, nil, b).run(states))
}
