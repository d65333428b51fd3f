package solitaire

import (
	"context"
	"math"
)

// PassesReachability reports whether a Luckier Thirteen position gets past the solver's first layer.
func PassesReachability(p Position) bool {
	deal := newLuckierDeal(&p)
	return deal.reachable(&deal.start, allCards) == allCards
}

// SolveEasierGame searches Luckier Thirteen with only some ranks scarce, which Solve does for hard positions alone.
func SolveEasierGame(p Position, low, high Rank, states int64) Verdict {
	return newLuckierSearch(newLuckierDeal(&p), unlimited(), low, high).run(states)
}

// ProveLincoln runs the exhaustive search without the beam, which would find most wins before it.
func ProveLincoln(p Position) Verdict {
	deal := newLincolnDeal(&p, p.cardsOf(Stock.Pile(1)), p.variant.(LincolnGreens).StrictDraw)
	proof := lincolnProof{lincolnDeal: deal, budget: unlimited(), lost: map[uint64]uint8{}}
	return proof.search(deal.start)
}

func unlimited() *budget { return newBudget(context.Background(), math.MaxInt64, math.MaxInt64) }
