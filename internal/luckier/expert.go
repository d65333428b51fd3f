package luckier

import (
	"context"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// The expert's effort, unless it is given less work.
const (
	changesToAWin    = 100_000
	draftsOfAWin     = 16 // which share those changes
	changesToALoss   = 1000
	changesToADetour = 300
	statesPerCard    = 1000
	changesPerState  = 2 // that take about the same time
)

// An expert plans one line. A draft is a short line that may still shuttle upward, which reference.go forbids.
type expert struct {
	ctx        context.Context
	references map[Board]*referenceLine // by their standard boards
	spare      *search.Budget           // for all but the first of them: half of what that left, since their states cost more
	changes    int64                    // that have been tried so far
}

// ExpertLine returns the rest of a game: a short win if the solver finds one in the given number of states, and
// otherwise a line that clears what it can and ends when no step is left. If the states run out, the line may end
// sooner, but it is empty only on a stalled board.
//
// Lines that are planned with the same work can be mixed without going in circles, as reference.go explains.
func ExpertLine(ctx context.Context, board *Board, work int64) []Move {
	standard := board.standard()
	toWin, toClear := search.NewBudget(ctx, work, search.DefaultMemory), search.NewBudget(ctx, work, search.DefaultMemory)
	first := newReferenceLine(&standard, toWin, toClear)
	e := expert{
		ctx:        ctx,
		references: map[Board]*referenceLine{standard: first},
		spare:      search.NewBudget(ctx, (work-toWin.Used()-toClear.Used())/2, toWin.Memory()),
	}
	drafts := newShortener(board, first.line(board))
	if drafts.goal != allCards {
		return e.downward(board, e.draft(drafts, min(work, changesToALoss)))
	}
	return e.bestWin(board, drafts, min(work, changesToAWin))
}

// bestWin tries several drafts, since some need fewer detours than others.
func (e *expert) bestWin(start *Board, drafts *shortener, changes int64) (best []Move) {
	for won := false; e.changes == 0 || e.changes < changes && !e.spare.Exhausted(); {
		draft := e.draft(drafts, changes/draftsOfAWin+1)
		if won && len(draft) >= len(best) {
			continue
		}
		line := e.downward(start, draft)
		if wins := start.after(line...).home == allCards; !won || wins && len(line) < len(best) {
			best, won = line, wins
		}
	}
	return best
}

func (e *expert) draft(s *shortener, changes int64) []Move {
	e.changes += changes
	return withLastSteps(&s.start, s.shorten(e.ctx, changes))
}

// downward follows a draft while it only shuttles downward. Where it would shuttle upward, the line takes a detour:
// it goes to the reference line's first step, and drafts the rest anew from that line. It ends early if there is none.
func (e *expert) downward(start *Board, draft []Move) []Move {
	m := mover{now: *start}
	for len(draft) > 0 {
		if m.now.isShuttle(draft[0]) {
			r := e.referenceOf(&m.now)
			if r == nil {
				return tidy(start, upToLastCardHome(m.line))
			}
			if !r.leadsDown(&m.now, draft[0]) {
				way := r.way(&m.now)
				m.play(way[:len(way)-1]...)
				rest := r.line(&m.now)
				m.play(rest[0])
				draft = e.draft(newShortener(&m.now, rest[1:]), changesToADetour)
				continue
			}
		}
		m.play(draft[0])
		draft = draft[1:]
	}
	return tidy(start, m.line)
}

// referenceOf returns the reference line of a board's family, or nil if the spare budget runs out. An expert who
// starts in that family has more work to spend, and might then find another.
func (e *expert) referenceOf(b *Board) *referenceLine {
	standard := b.standard()
	if e.references[standard] == nil && !e.spare.Exhausted() {
		r := newReferenceLine(&standard, e.spare, e.spare)
		if !e.spare.Exhausted() {
			e.references[standard] = r
		}
	}
	return e.references[standard]
}

// upToLastCardHome cuts a line after its last move home, if it has one, so that the next line cannot start by moving
// the same card again.
func upToLastCardHome(line []Move) []Move {
	for i, m := range slices.Backward(line) {
		if m.goesHome() {
			return line[:i+1]
		}
	}
	return line
}

// withLastSteps adds to a line any steps that are left at its end, until the board is won or stalled.
func withLastSteps(start *Board, line []Move) []Move {
	m := mover{*start.after(line...), line}
	for movable := m.now.movable(); movable != 0; movable = m.now.movable() {
		if homeward := movable & nextUp(m.now.home); homeward != 0 {
			m.put(homeward.lowest(), NoCard)
		} else {
			m.put(movable.lowest(), m.now.bareHosts(movable.lowest()).lowest())
		}
	}
	return m.line
}

// clearWhatCan adds cards to a goal one at a time, lowest first, and keeps each that can be had along with the rest.
func clearWhatCan(d *deal, b *search.Budget) (best *searcher) {
	goal := d.start.home
	for card := range (d.reachable(&d.start, allCards) &^ goal).all {
		if nextUp(goal).Has(card) {
			s := newSearcher(d, b, allCards)
			s.goal = goal | setOf(card)
			verdict := s.run(statesPerCard)
			if verdict == search.Winnable {
				best, goal = s, s.goal
			}
		}
	}
	return best
}
