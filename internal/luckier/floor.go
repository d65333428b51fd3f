package luckier

import (
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// A floor is a number of moves that no win can go below. It rises by a depth-first search of real boards, which
// looks for a win of just that length, and gives up on a board that would need more even with endless cells.
type floor struct {
	*deal
	budget *search.Budget
	moves  int
	cells  cellGame
	tooFew map[placing]int8 // moves onto hosts, for each board whose every move has been tried
	line   []Move           // after a win, the way there from last to first
}

// tooFewBytes covers an entry of a map at its emptiest, and what the map leaves behind as it grows.
const tooFewBytes = 224

func newFloor(d *deal, b *search.Budget) *floor {
	cards := (allCards &^ d.start.home).size()
	f := &floor{deal: d, budget: b, moves: cards, cells: cellGame{bottoms: d.bottoms}, tooFew: map[placing]int8{}}
	slots := 4 * cards * cards
	claimed := b.Claim(int64(slots) * cellBoundsBytes)
	if claimed {
		f.cells.known = make([]cellBounds, slots)
	}
	return f
}

// raise goes on until the turn ends or the floor reaches the ceiling, unless it finds a win, which is then a shortest.
func (f *floor) raise(ceiling int) (win []Move) {
	for ; f.moves < ceiling; f.moves++ {
		verdict := f.win(f.board, f.moves-(allCards&^f.start.home).size())
		switch verdict {
		case search.Winnable:
			slices.Reverse(f.line)
			return f.line
		case search.Unknown:
			return nil
		}
	}
	return nil
}

// win searches for a win with at most so many moves onto hosts.
func (f *floor) win(b Board, spare int) search.Verdict {
	if b.tops == 0 {
		return search.Winnable
	}
	if safe := b.tops & b.Safe(); safe != 0 {
		return f.try(b, Move{safe.lowest(), NoCard}, spare)
	}
	f.cells.lay(&b)
	at, cards := f.cells.placing, allCards&^b.home
	tooFew, tried := f.tooFew[at]
	if tried && spare <= int(tooFew) {
		return search.Unwinnable
	}
	paid := f.budget.Step()
	if !paid {
		return search.Unknown
	}
	if !tried && !f.cells.allows(cards, spare) {
		return search.Unwinnable
	}
	var buffer [pileCount * suitCount]Move
	moves := buffer[:0]
	for card := range (b.tops & nextUp(b.home)).all {
		moves = append(moves, Move{card, NoCard})
	}
	for card := range (b.tops &^ f.bottoms).all { // a pile's last card is as good a host where it is
		if hosts := b.bareHosts(card); hosts != 0 && f.cells.allows(cards&^setOf(card), spare-1) {
			for host := range hosts.all {
				moves = append(moves, Move{card, host})
			}
		}
	}
	for _, m := range moves {
		verdict := f.try(b, m, spare)
		if verdict != search.Unwinnable {
			return verdict
		}
	}
	hasRoom := tried || f.budget.Claim(tooFewBytes)
	if hasRoom {
		f.tooFew[at] = int8(spare)
	}
	return search.Unwinnable
}

func (f *floor) try(b Board, m Move, spare int) search.Verdict {
	if !m.goesHome() {
		spare--
	}
	b.play(m)
	verdict := f.win(b, spare)
	if verdict == search.Winnable {
		f.line = append(f.line, m)
	}
	return verdict
}
