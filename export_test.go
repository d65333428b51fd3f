package solitaire

import (
	"context"

	"github.com/solitaire/solitaire/internal/search"
)

// ProveAlone runs the general solver's exact search without the hunt, whose wins would hide a fault in it.
func ProveAlone(p Position, states int) Verdict {
	b := search.NewBudget(context.Background(), int64(states), search.DefaultMemory)
	return Verdict(newGuesser(p).newSearch(p, exact, b).run(states))
}
