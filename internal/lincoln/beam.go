package lincoln

import (
	"cmp"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

const (
	widestBeam        = 4096    // which keeps the sorting of one layer, during which nothing can cancel, to a few milliseconds
	beamBytesPerWidth = 8 << 10 // the trail of a whole game and two layers, with room to grow
)

// A beamTrail records the step to a state, and the index of the trail before it.
type beamTrail struct {
	before int32
	step   Step
}

type beamState struct {
	state
	beamTrail
	cost int32
}

// beam plays all of the most promising states forward a move at a time. It returns a winning line or nil,
// and a nil proves nothing.
func (d *deal) beam(width int, b *search.Budget) []Step {
	var trails []beamTrail
	layer, next := []beamState{{state: d.start}}, []beamState(nil)
	for len(layer) > 0 {
		next = next[:0]
		for _, parent := range layer {
			if !b.Step() {
				return nil
			}
			trails = append(trails, parent.beamTrail)
			if parent.heights == 0 {
				return lineOf(trails)
			}
			for steps := d.steps(&parent.state); steps != 0; steps &= steps - 1 {
				child := parent
				child.beamTrail = beamTrail{int32(len(trails) - 1), Step(steps.first())}
				if d.apply(&child.state, child.step) {
					child.cost += parent.costOf(child.step)
					next = append(next, child)
				}
			}
		}
		slices.SortFunc(next, func(a, b beamState) int {
			if a.cost != b.cost {
				return cmp.Compare(a.cost, b.cost)
			}
			return cmp.Or(cmp.Compare(a.fullKey(), b.fullKey()), cmp.Compare(a.before, b.before))
		})
		next = slices.CompactFunc(next, func(a, b beamState) bool { return a.fullKey() == b.fullKey() })
		layer, next = next[:min(width, len(next))], layer
	}
	return nil
}

// costOf prefers a play to a draw, and a tall column to a short one, which keeps many columns in play.
func (s *state) costOf(step Step) int32 {
	if step == Draw {
		return 4
	}
	return -int32(s.height(int(step)))
}

// lineOf returns the moves to the last trail. The first trail is the start.
func lineOf(trails []beamTrail) (line []Step) {
	for i := int32(len(trails) - 1); i > 0; i = trails[i].before {
		line = append(line, trails[i].step)
	}
	slices.Reverse(line)
	return line
}
