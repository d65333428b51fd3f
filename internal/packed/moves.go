package packed

import (
	"iter"
	"math/bits"
	"slices"
)

// A move is stored as its number among all the actions of its game, in as few big-endian bytes as fit them all.
func bytesPerMove(actions int) int { return max(bits.Len(uint(actions-1))+7, 8) / 8 }

// AddMove appends a move of a game that has the given number of actions.
func (g *Game) AddMove(action, actions int) {
	for i := bytesPerMove(actions) - 1; i >= 0; i-- {
		g.Moves = append(g.Moves, byte(action>>(8*i)))
	}
}

// Actions yields what AddMove appended, and -1 for a move that lacks some of its bytes.
func (g Game) Actions(actions int) iter.Seq[int] {
	return func(yield func(int) bool) {
		width := bytesPerMove(max(actions, 1))
		for move := range slices.Chunk(g.Moves, width) {
			action := 0
			for _, b := range move {
				action = action<<8 | int(b)
			}
			if len(move) < width {
				action = -1
			}
			if !yield(action) {
				return
			}
		}
	}
}
