package lincoln

import (
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// proofShare is the states that the proof may search for each state of a beam, which costs several times more.
const proofShare = 16

// Solve takes turns between a beam, which finds wins quickly, and an exhaustive search, which alone can prove a loss.
func Solve(board *Board, b *search.Budget) (search.Verdict, []Step) {
	d := newDeal(board)
	for rank := ace; rank <= king; rank++ {
		if d.start.shortOf(rank) {
			return search.Unwinnable, nil
		}
	}
	proof := proof{deal: d, budget: b, lost: map[uint64]uint8{}}
	for width := 1; !b.Exhausted(); width *= 4 {
		b.AllowAll()
		// Once a beam would be too wide, or take much of the memory, the proof has all that is left.
		if bytes, before := width*beamBytesPerWidth, b.Used(); width <= widestBeam && int64(bytes) <= b.Memory()/8 {
			b.Claim(int64(bytes))
			if line := d.beam(width, b); line != nil {
				return search.Winnable, line
			}
			b.Allow(proofShare * (b.Used() - before))
		}
		if verdict := proof.search(d.start); verdict != search.Unknown {
			slices.Reverse(proof.line)
			return verdict, proof.line
		}
	}
	return search.Unknown, nil
}

// A proof is a depth-first search of every state. What it has proved lost stays known from turn to turn.
type proof struct {
	*deal
	budget *search.Budget
	lost   map[uint64]uint8 // by key, the fewest cards drawn with which a state is known to lose
	line   []Step           // after a win, from last to first
}

func (p *proof) search(s state) search.Verdict {
	if s.heights == 0 {
		return search.Winnable
	}
	key := s.key()
	// With fewer cards drawn, a player can draw the difference later and follow any line of the other state,
	// so a loss carries over to more draws. Not under StrictDraw, where those draws might be refused.
	if p.Strict {
		key = s.fullKey()
	}
	if drawn, known := p.lost[key]; known && drawn <= s.drawn {
		return search.Unwinnable
	}
	if !p.budget.Step() {
		return search.Unknown
	}
	for steps := p.steps(&s); steps != 0; steps &= steps - 1 {
		step, next := Step(steps.first()), s
		if !p.apply(&next, step) {
			continue
		}
		if verdict := p.search(next); verdict == search.Winnable {
			p.line = append(p.line, step)
			return search.Winnable
		} else if verdict == search.Unknown {
			return search.Unknown
		}
	}
	if p.budget.Claim(search.MapEntryBytes) {
		p.lost[key] = s.drawn
	}
	return search.Unwinnable
}
