package solitaire

import "slices"

// This file moves cards, forward and back. Whether a move is legal is settled before it gets here.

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
	s := t.stepOf(m)
	stock := p.moveCards(s)
	// A draw to a waste changes only heights and tops, unless runs can leave there or it empties the stock.
	onlyTops := s.from.Kind() == Stock && s.to.Kind() == Waste && t.runsFrom(Waste) == 0 && t.CardsIn(Stock) > 0
	if !t.isPlain() && !onlyTops {
		p.updateTable(stock)
	}
	if t.Len(s.from) == 0 || t.shortcuts&winEmptiesPile == 0 {
		t.won = p.variant.Won(*t)
	}
}

// moveCards is the first half of a step. It returns the state of the stock that updateTable needs for the second.
func (p *Position) moveCards(s step) stockState {
	p.carry(s, forward)
	if s.flags&turnsUp != 0 {
		p.turnOver(s.from)
	}
	stock := p.table.stockState()
	if s.to.Kind() == Stock {
		return stockState{max(stock.redeals-1, noLimit), true}
	}
	return stock
}

// takeBack undoes the step that led to p.
func (p *Position) takeBack(s step) {
	if s.flags&turnsUp != 0 {
		p.turnOver(s.from)
	}
	p.carry(s, backward)
	stock := stockState{p.table.stockState().redeals, s.flags&stockWasSeen != 0}
	if s.to.Kind() == Stock && stock.redeals != noLimit {
		stock.redeals++
	}
	p.updateTable(stock)
	p.table.won = false
}

type direction bool

const forward, backward direction = true, false

// carry moves a step's cards one at a time. That reverses them, as a draw or a redeal should, so a run is then
// put back in order.
func (p *Position) carry(s step, d direction) {
	from, _ := p.table.slot(s.from)
	to, _ := p.table.slot(s.to)
	stride, end := uint(0), s.to // stride is from the pile that gets one card to the pile that gets the next
	if p.table.dealsRow(s.move()) {
		stride = 1
	}
	for i, n := uint(0), uint(s.cards); i < n; i++ {
		if d == forward {
			p.moveCard(from, to+i*stride)
		} else {
			p.moveCard(to+(n-1-i)*stride, from)
			end = s.from
		}
	}
	if s.move().isRun() {
		cards := p.cardsOf(end)
		slices.Reverse(cards[len(cards)-int(s.cards):])
	}
}

// moveCard moves the top card of one slot, which must have one, face up onto another.
func (p *Position) moveCard(from, to uint) {
	t := &p.table
	source, target := uint(t.starts[from+1])-1, uint(t.starts[to+1])
	card := p.cards[source]
	t.tops[from], t.tops[to] = p.faceUpCard(from, source), card
	if from < to { // the piles between them start a card sooner, or else a card later
		for slot := from; slot < to; slot++ {
			t.starts[slot+1]--
		}
		target--
		copy(p.cards[source:target], p.cards[source+1:target+1])
	} else {
		for slot := to; slot < from; slot++ {
			t.starts[slot+1]++
		}
		copy(p.cards[target+1:source+1], p.cards[target:source])
	}
	p.cards[target] = card
}

// faceUpCard returns the card that a slot shows if its cards end at the given index.
func (p *Position) faceUpCard(slot, end uint) Card {
	if p.table.isStock(slot) || end == uint(p.table.starts[slot]) {
		return NoCard
	}
	return p.cards[end-1]
}

// showTop brings a slot's entry in the table up to date.
func (p *Position) showTop(slot uint) {
	p.table.tops[slot] = p.faceUpCard(slot, uint(p.table.starts[slot+1]))
}
