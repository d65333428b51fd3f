package lincoln

import (
	"math/bits"
	"slices"
)

// line works back from the cleared tableau. In each layer it finds a play that leads to the state after it in time
// for the play that follows.
func (s *sweep) line() (line []Step) {
	last := len(s.layers) - 1
	goal, nextRank, nextDrawn := s.layers[last][0].key, Rank(0), uint8(never)
	for _, layer := range slices.Backward(s.layers[:last]) {
		parent, column := s.playInto(layer, goal, nextRank, nextDrawn)
		rank := s.columns.at(parent.key.heights()).top(column)
		if nextRank != 0 {
			line = appendDraws(line, nextDrawn-parent.timing.of(rank))
		}
		line = append(line, Step(column))
		goal, nextRank, nextDrawn = parent.key, rank, parent.timing.of(rank)
	}
	if nextRank != 0 {
		line = appendDraws(line, nextDrawn)
	}
	slices.Reverse(line)
	return line
}

func appendDraws(line []Step, draws uint8) []Step {
	for range draws {
		line = append(line, Draw)
	}
	return line
}

// playInto finds a state and a column whose play leads to the goal's key, with the given timing for a rank.
func (s *sweep) playInto(layer []state, goal key, rank Rank, drawn uint8) (parent *state, column int) {
	for i := range layer {
		parent = &layer[i]
		if played := parent.key.heights() - goal.heights(); bits.OnesCount64(played) == 1 && played&allColumns != 0 {
			column = columnSet(played).first()
			t := s.columns.at(parent.key.heights())
			if when := parent.timing.of(t.top(column)); when != never {
				if a := s.arrive(s.columns.without(t, column), t.top(column), when); a.key == goal && s.timingOf(&a).of(rank) == drawn {
					break
				}
			}
		}
	}
	return parent, column
}
