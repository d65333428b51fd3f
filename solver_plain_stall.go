package solitaire

func (plainTactics) stalled(p Position) bool {
	_, stalled := wayOut(p, nil)
	return stalled
}

// wayOut looks, breadth first, for a line that ends in a win or in a move that cannot be taken straight back.
// It keeps clear of the positions to avoid. stalled says that there is no such line.
func wayOut(start Position, avoid map[View]bool) (line []Move, stalled bool) {
	const mostPositions = 20_000
	seen := map[Position]bool{start: true}
	for queue := []*searchNode{{position: &start}}; len(queue) > 0; queue = queue[1:] {
		if len(seen) > mostPositions {
			return nil, false
		}
		for _, m := range queue[0].position.AppendMoves(nil) {
			next, err := queue[0].position.Play(m)
			if err != nil || seen[next] || avoid[next.View()] {
				continue
			}
			node := &searchNode{parent: queue[0], move: m, position: &next}
			if back, _ := next.Play(NewMove(m.To(), m.From())); back != *queue[0].position {
				return node.line(), false
			}
			seen[next] = true
			queue = append(queue, node)
		}
	}
	return nil, true
}
