package solitaire

import "github.com/solitaire/solitaire/internal/board"

// This file makes a move, or takes one back: it carries the cards, and then has the Table show them afresh.
// Whether a move is legal is settled before it gets here.

// A step is a move with what the table makes of it, which is all that it takes to undo it.
type step struct {
	from, to PileID
	cards    uint8 // that change piles: those of a run, a draw or a redeal
	flags    stepFlags
}

type stepFlags uint8

const (
	turnsUp      stepFlags = 1 << iota // it uncovers a face-down card
	stockWasSeen                       // before the move
)

// stepOf is given a legal move.
func (t *Table) stepOf(m Move) step {
	s, height := step{from: m.From(), to: m.To(), cards: uint8(m.Len())}, t.Len(m.From())
	switch down := t.FaceDown(m.From()); {
	case m.draws():
		s.cards = uint8(min(height, t.drawSize()))
	case m.redeals():
		s.cards = uint8(height)
	case down > 0 && down == height-m.Len():
		s.flags |= turnsUp
	}
	if t.stockState().seen {
		s.flags |= stockWasSeen
	}
	return s
}

func (s step) move() Move {
	if m := NewMove(s.from, s.to); m.usesStock() {
		return m
	}
	return NewRun(s.from, s.to, int(s.cards))
}

// advance makes a legal move.
func (p *Position) advance(m Move) {
	t := &p.table
	s, stock := t.stepOf(m), t.stockState()
	p.carry(s.from, s.to, s.cards, t.wayOf(m, board.Dealt))
	if s.flags&turnsUp != 0 {
		p.turnOver(s.from)
	}
	if m.redeals() {
		stock = stockState{max(stock.redeals-1, noLimit), true}
	}
	p.updateTable(stock)
	if t.Len(s.from) == 0 || t.shortcuts&winEmptiesPile == 0 {
		t.won = p.variant.Won(*t)
	}
}

// takeBack undoes the step that led to p.
func (p *Position) takeBack(s step) {
	if s.flags&turnsUp != 0 {
		p.turnOver(s.from)
	}
	p.carry(s.to, s.from, s.cards, p.table.wayOf(s.move(), board.Gathered))
	stock := stockState{p.table.stockState().redeals, s.flags&stockWasSeen != 0}
	if s.to.Kind() == Stock && stock.redeals != noLimit {
		stock.redeals++
	}
	p.updateTable(stock)
	p.table.won = false
}

// wayOf returns how a move's cards travel, given how those of a row do.
func (t *Table) wayOf(m Move, row board.Way) board.Way {
	switch {
	case t.dealsRow(m):
		return row
	case m.usesStock():
		return board.Turned
	}
	return board.InOrder
}

func (p *Position) carry(from, to PileID, cards uint8, way board.Way) {
	source, _ := p.table.slot(from)
	target, _ := p.table.slot(to)
	board.Carry(&p.cards, &p.table.starts, source, target, uint(cards), way)
}
