package solitaire

// A trail is what the expert remembers of an outside variant's game, so that its hints never go in circles.
// It goes back to the last new card, since no position before that can come again.
type trail struct {
	views    map[View]bool // that the game has passed through
	expected View          // at the end of the plan
	record   int           // the highest score
	idle     int           // the moves since that was reached
}

// mostIdleMoves is how long the expert plays with no new card and no higher score. Some lost games, such as
// Spider's, could be shuffled for millions of moves.
const mostIdleMoves = 100

// trailTo returns the trail that leads to a View. It is empty unless the last plan was followed there.
func (e *ExpertBot) trailTo(v View) *trail {
	t := &e.trail
	if v != t.expected || t.views == nil {
		*t = trail{views: map[View]bool{}, record: v.Score()}
		return t
	}
	for passed := range e.plan {
		t.views[passed] = true
	}
	if t.idle += len(e.plan); v.Score() > t.record {
		t.record, t.idle = v.Score(), 0
	}
	e.plan = nil // so that a second call for this View counts nothing twice
	return t
}

// unrepeated returns as much of a line as keeps off the trail.
func (t *trail) unrepeated(p Position, line []Move) []Move {
	for i, m := range line {
		if p.replay(m); t.views[p.View()] {
			return line[:i]
		}
	}
	return line
}
