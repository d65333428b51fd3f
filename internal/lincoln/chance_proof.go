package lincoln

import "github.com/solitaire/solitaire/internal/search"

// This file proves a game lost without seeing the stock. It lets the player pick each card that is drawn: if even
// that wins no game, no order of the stock does.

// A situation is what the player knows of a position.
type situation struct {
	tableau
	stock tally
	waste Rank
}

// A wisher searches that kinder game, depth first.
type wisher struct {
	*Board
	*rankTables
	budget *search.Budget
	tried  map[situation]bool
}

// isHopeless reports whether it can prove, within the budget, that the board is lost in every order of its stock.
func isHopeless(b *Board, budget *search.Budget) bool {
	w := wisher{b, tables(), budget, map[situation]bool{}}
	var spare balance
	for column, ranks := range b.columns {
		for _, r := range ranks[1 : 1+b.tableau.height(column)] {
			spare.exchange(&w.need[r], &w.offer[r])
		}
	}
	for _, r := range b.stock[:b.stockSize] {
		spare.exchange(&balance{}, &w.offer[r])
	}
	return !w.mayWin(situation{b.tableau, b.tally(), b.Waste}, spare)
}

// mayWin is given the balance of the tableau and the stock. It is also true if the budget runs out.
func (w *wisher) mayWin(at situation, spare balance) bool {
	switch {
	case at.heights == 0:
		return true
	case isShort(&spare, &w.offer[at.waste], &balance{}) || w.tried[at]:
		return false
	case !w.budget.Step():
		return true
	}
	w.tried[at] = true
	for plays := at.playable(at.waste); plays != 0; plays &= plays - 1 {
		r, left := at.top(plays.first()), spare
		left.exchange(&w.offer[r], &w.need[r])
		if w.mayWin(situation{w.columns.without(at.tableau, plays.first()), at.stock, r}, left) {
			return true
		}
	}
	if w.Strict && at.playable(at.waste) != 0 {
		return false
	}
	for r := ace; r <= king; r++ {
		if at.stock.of[r] == 0 || at.playable(r) == 0 { // a card that takes none can wait until the end
			continue
		}
		left := spare
		left.exchange(&w.offer[r], &balance{})
		if w.mayWin(situation{at.tableau, at.stock.without(r), r}, left) {
			return true
		}
	}
	return false
}
