package solitaire

import "slices"

// lincolnTactics is the tuned reasoning for Lincoln Greens. docs/solver.md explains it.
type lincolnTactics struct {
	plainTactics
	strict bool
}

// stalled is never true, since no card leaves the waste.
func (lincolnTactics) stalled(Position) bool { return false }

// proofShare is the states that the proof may search for each state of a beam, which costs several times more.
const proofShare = 16

func (t lincolnTactics) solve(p Position, b *budget) (Verdict, []Move) {
	return newLincolnDeal(&p, p.cardsOf(Stock.Pile(1)), t.strict).solve(b)
}

// solve takes turns between a beam, which finds wins quickly, and an exhaustive search, which alone can prove a loss.
func (d *lincolnDeal) solve(b *budget) (Verdict, []Move) {
	for rank := Ace; rank <= King; rank++ {
		if d.start.shortOf(rank) {
			return Unwinnable, nil
		}
	}
	proof := lincolnProof{lincolnDeal: d, budget: b, lost: map[uint64]uint8{}}
	for width := 1; !b.exhausted(); width *= 4 {
		b.allow(b.work - b.used)
		// Once a beam would be too wide, or take much of the memory, the proof has all that is left.
		if bytes, before := width*beamBytesPerWidth, b.used; width <= widestBeam && int64(bytes) <= b.memory/8 {
			b.claim(bytes)
			if line := d.beam(width, b); line != nil {
				return Winnable, line
			}
			b.allow(proofShare * (b.used - before))
		}
		if verdict := proof.search(d.start); verdict != Unknown {
			slices.Reverse(proof.line)
			return verdict, proof.line
		}
	}
	return Unknown, nil
}

// A lincolnProof is a depth-first search of every state. What it has proved lost stays known from turn to turn.
type lincolnProof struct {
	*lincolnDeal
	budget *budget
	lost   map[uint64]uint8 // by key, the fewest cards drawn with which a state is known to lose
	line   []Move           // after a win, from last to first
}

func (p *lincolnProof) search(s lincolnState) Verdict {
	if s.heights == 0 {
		return Winnable
	}
	key := s.key()
	// With fewer cards drawn, a player can draw the difference later and follow any line of the other state,
	// so a loss carries over to more draws. Not under StrictDraw, where those draws might be refused.
	if p.strict {
		key = s.fullKey()
	}
	if drawn, known := p.lost[key]; known && drawn <= s.drawn {
		return Unwinnable
	}
	if !p.budget.step() {
		return Unknown
	}
	for steps := p.steps(&s); steps != 0; steps &= steps - 1 {
		step, next := lincolnStep(steps.first()), s
		if !p.apply(&next, step) {
			continue
		}
		if verdict := p.search(next); verdict == Winnable {
			p.line = append(p.line, step.move())
			return Winnable
		} else if verdict == Unknown {
			return Unknown
		}
	}
	if p.budget.claim(mapEntryBytes) {
		p.lost[key] = s.drawn
	}
	return Unwinnable
}
