package solitaire

import (
	"context"
	"math"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file tells when a game of any variant can only go back and forth, or round and round its stock.

const stallPositions = 20_000

func (generalTactics) stalled(ctx context.Context, p Position) bool {
	_, stalled := wayOut(ctx, p, nil, stallPositions)
	return stalled
}

// wayOut looks, breadth first, for a line whose last move changes the game for good.
// It keeps clear of the positions to avoid. stalled says that there is no such line.
func wayOut(ctx context.Context, start Position, avoid map[View]bool, mostPositions int) (line []Move, stalled bool) {
	type stop struct {
		Position
		from int
		by   Move
	}
	b := search.NewBudget(ctx, math.MaxInt64, 0)
	stops, seen := []stop{{Position: start}}, map[Key]bool{start.Key(): true}
	for i := 0; i < len(stops); i++ {
		if len(stops) > mostPositions || !b.Step() {
			return nil, false
		}
		for _, m := range stops[i].AppendMoves(nil) {
			next, err := stops[i].Play(m)
			if err != nil || avoid != nil && avoid[next.View()] {
				continue
			}
			if !stops[i].isReversible(m, &next) {
				for line = []Move{m}; i > 0; i = stops[i].from {
					line = append(line, stops[i].by)
				}
				slices.Reverse(line)
				return line, false
			}
			if key := next.Key(); !seen[key] {
				stops, seen[key] = append(stops, stop{next, i, m}), true
			}
		}
	}
	return nil, true
}

// isReversible reports whether a move changes nothing for good: it can be taken straight back, or it only turns a
// stock whose cards have all been seen.
func (p *Position) isReversible(m Move, next *Position) bool {
	if m.usesStock() {
		return p.table.hasRedeals() && m == p.table.turn() && !p.table.reveals(m) && !next.table.won
	}
	if !next.legal(m.reversed()) {
		return false
	}
	back, _ := next.Play(m.reversed())
	return back == *p
}
