package packed

import "iter"

// A move is stored as its number among all the actions of its game. This many fit in one byte.
const actionsInAByte = 256

// AddMove appends a move of a game that has the given number of actions.
func (g *Game) AddMove(action, actions int) {
	if actions > actionsInAByte {
		g.Moves = append(g.Moves, byte(action>>8))
	}
	g.Moves = append(g.Moves, byte(action))
}

// Actions yields what AddMove appended, and -1 for a move that lacks its second byte.
func (g Game) Actions(actions int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := g.Moves; len(rest) > 0; rest = rest[1:] {
			action := int(rest[0])
			switch {
			case actions <= actionsInAByte:
			case len(rest) == 1:
				action = -1
			default:
				action, rest = action<<8|int(rest[1]), rest[1:]
			}
			if !yield(action) {
				return
			}
		}
	}
}
