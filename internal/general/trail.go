package general

import "slices"

// This file keeps the expert's lines from going in circles. Each line keeps off the boards that the game has passed,
// so following them always leads somewhere new.
//
// That is enough in a game of the expert's own. But a player may leave the only way on behind, by going once round the
// stock, say. A hint then has to go back, and the hints that follow must not disagree about where to. So each is
// planned from the same anchor, which is the earliest board that can be reached again over passed ones. It takes the
// shortest way to the last board of the anchor's line that it can reach, and follows that line from there:
//
//	A - B - C - now     the passed boards, of which A is the anchor
//	    |
//	    X - Y - win     the line from A is A B X Y, so the hint goes C B X Y

// A Trail is how a game came to a board. It goes back to the last new card, since no board before that can come again.
type Trail struct {
	Passed []Board // in order
	// IsLost says that a search has proved that no win keeps off the trail, or on a player's trail, that there is none.
	IsLost bool

	isPlayers bool // so a line may go back over it
	failures  int  // of searches for a win
}

// Hint is Plan for a game that a player may have played, given its boards since the last new card.
// If isLost, it has proved that nothing wins.
func (e *Expert) Hint(history []Board) (line []Move, isLost bool) {
	line = e.restOfFirstPlan(history)
	if len(line) > 0 {
		return line, false
	}
	// While a player turns the talon toward a card, a new plan might pick one that has gone by. So the old one stands.
	now, turns := len(history)-1, 0
	for turns < now && e.HasTalon() && e.turned(history[now-turns-1]) == history[now-turns] {
		turns++
	}
	line, isLost = e.planAfter(history[:now-turns+1])
	if turns == 0 || turns < len(line) && e.after(history[now-turns], line[:turns]...) == history[now] {
		return line[turns:], isLost
	}
	line, isLostNow := e.planAfter(history)
	return line, isLost || isLostNow
}

// restOfFirstPlan keeps a player on the line that was planned after the last new card, and any cards that then went
// home. That line was weighed as a whole. It must end in a new card, and so it is no part of any circle.
func (e *Expert) restOfFirstPlan(history []Board) []Move {
	first, now := 0, len(history)-1
	for first < now && e.Score(&history[first+1]) > e.Score(&history[first]) {
		first++
	}
	if first == now || e.isOpen(&history[now]) {
		return nil
	}
	line, _ := e.planAfter(history[:first+1])
	played := e.lastOn(history[first], line, func(b Board) bool { return b == history[now] })
	if _, reveals := e.endOf(history[first], line); played == 0 || !reveals {
		return nil
	}
	return line[played:]
}

func (g *Game) turned(b Board) Board { return g.after(b, g.Turn(&b)) }

func (e *Expert) planAfter(history []Board) (line []Move, isLost bool) {
	now, t, met := history[len(history)-1], Trail{isPlayers: true}, map[Board]bool{}
	for _, b := range history[:len(history)-1] {
		if !met[b] {
			met[b], t.Passed = true, append(t.Passed, b)
		}
	}
	line = e.Plan(now, &t)
	return line, t.IsLost
}

// take returns a step's line if that keeps off the trail, and otherwise, on a player's trail, the line from the anchor.
func (e *Expert) take(s step, now Board, t *Trail, share int) (line []Move, ranOut bool) {
	line, ranOut = e.run(s, now, t.Passed, share)
	crosses := e.lastOn(now, line, func(b Board) bool { return slices.Contains(t.Passed, b) }) > 0
	if crosses {
		line = nil
	}
	if !t.isPlayers || len(t.Passed) == 0 || !crosses && !ranOut {
		return line, ranOut
	}
	ways, anchor := e.waysBack(now, t.Passed)
	canReach := func(b Board) bool { return ways[b] != nil }
	again, ranOut := e.run(s, anchor, nil, share)
	if !e.gains(anchor, again, t) {
		return line, ranOut
	}
	last := e.lastOn(anchor, again, canReach)
	return slices.Concat(ways[e.after(anchor, again[:last]...)], again[last:]), false
}

// lastOn returns the most moves of a line that lead to one of some boards, or 0.
func (g *Game) lastOn(at Board, line []Move, isOne func(Board) bool) (moves int) {
	for i, m := range line {
		g.Play(&at, m)
		if isOne(at) {
			moves = i + 1
		}
	}
	return moves
}

// waysBack returns the shortest way to each passed board that can be reached over such boards, and the earliest of them.
func (g *Game) waysBack(now Board, passed []Board) (ways map[Board][]Move, anchor Board) {
	ways, anchor, earliest := map[Board][]Move{now: {}}, now, len(passed)
	for open := []Board{now}; len(open) > 0; open = open[1:] {
		for _, m := range g.AppendMoves(nil, &open[0]) {
			next := g.after(open[0], m)
			if i := slices.Index(passed, next); i >= 0 && ways[next] == nil {
				ways[next], open = append(slices.Clone(ways[open[0]]), m), append(open, next)
			}
		}
		if i := slices.Index(passed, open[0]); i >= 0 && i < earliest {
			anchor, earliest = open[0], i
		}
	}
	return ways, anchor
}

// record returns the highest score so far, and the number of boards since it was first reached.
func (g *Game) record(now Board, t *Trail) (score, idle int) {
	score = g.Score(&now)
	for i := len(t.Passed) - 1; i >= 0; i-- {
		if earlier := g.Score(&t.Passed[i]); earlier >= score {
			score, idle = earlier, len(t.Passed)-i
		}
	}
	return score, idle
}

// gains reports whether a line wins, shows a new card or sets a record.
func (g *Game) gains(from Board, line []Move, t *Trail) bool {
	end, reveals := g.endOf(from, line)
	record, _ := g.record(from, t)
	return reveals || g.Won(&end) || g.Score(&end) > record
}
