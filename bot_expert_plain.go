package solitaire

// plainExpertLine heads for the best score in sight, or else for any move that changes the game for good.
func plainExpertLine(p Position, avoid map[View]bool, b *budget) []Move {
	const states = 20_000
	b.allow(states)
	search := plainSearch{budget: b, avoid: avoid}
	if line := search.run(p).line(); len(line) > 0 {
		return line
	}
	line, stalled := wayOut(p, avoid)
	if line != nil || stalled {
		return line
	}
	for _, m := range p.AppendMoves(nil) {
		if next, _ := p.Play(m); !avoid[next.View()] {
			return []Move{m}
		}
	}
	return nil
}
