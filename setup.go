package solitaire

import (
	"fmt"
	"slices"

	"github.com/solitaire/solitaire/internal/wording"
)

// A Setup gives the cards of each pile, from the bottom up: the last card of the stock is the next one drawn.
// A pile that it leaves out is empty.
type Setup map[PileID][]Card

// NewPosition copies a setup into a position. Every card of the variant's decks must be there, and each pile
// must obey its [PileGroup]. The position need not be one that a deal could lead to.
func NewPosition(v Variant, setup Setup) (Position, error) {
	r, err := rulesOf(v)
	if err != nil {
		return Position{}, err
	}
	return r.position(setup)
}

// DealShoe deals the caller's own shoe, which must hold exactly the variant's decks. It leaves the shoe unchanged.
func DealShoe(v Variant, shoe Shoe) (Position, error) {
	r, err := rulesOf(v)
	if err != nil {
		return Position{}, err
	}
	var cards census
	cards.add(shoe)
	if err := cards.check(r.Decks); err != nil {
		return Position{}, fmt.Errorf("a shoe for %s: %w", r.name, err)
	}
	return r.deal(slices.Clone(shoe))
}

func (r rules) dealNumber(number uint64) (Position, error) {
	shoe, err := NewShoe(r.Decks)
	if err != nil {
		return Position{}, err
	}
	shoe.Shuffle(&dealSource{deal: number})
	return r.deal(shoe)
}

func (r rules) deal(shoe Shoe) (Position, error) {
	p, err := r.position(r.blank.variant.Deal(shoe))
	if err != nil {
		return Position{}, fmt.Errorf("%s dealt badly: %w", r.name, err)
	}
	return p, nil
}

// inPlay returns the rules for reading back a position that the engine wrote. A tall tableau pile that was set
// up by hand can be built past MaxCards, and what can be saved must load, so that limit is lifted.
func (r rules) inPlay() rules {
	builds := slices.ContainsFunc(r.Routes, func(route Route) bool { return route.To == Tableau })
	r.Piles = slices.Clone(r.Piles)
	for i := range r.Piles {
		if builds && r.Piles[i].Kind == Tableau {
			r.Piles[i].MaxCards = 0
		}
	}
	return r
}

// position is the one door through which cards come into a Position.
func (r rules) position(setup Setup) (Position, error) {
	p := r.blank
	var cards census
	var strays []PileID
	for id, pile := range setup {
		if !p.table.has(id) {
			strays = append(strays, id)
		}
		cards.add(pile)
	}
	if len(strays) > 0 {
		slices.SortFunc(strays, comparePiles)
		return Position{}, fmt.Errorf("%s has no pile %s", r.name, wording.Join(strays, " or "))
	}
	if err := cards.check(r.Decks); err != nil {
		return Position{}, err
	}
	end := 0
	for id := range p.table.ids {
		if err := r.group(id.Kind()).checkPile(id, setup[id]); err != nil {
			return Position{}, err
		}
		slot, _ := p.table.slot(id)
		end += copy(p.cards[end:], setup[id])
		for later := slot; later < maxPiles; later++ {
			p.table.starts[later+1] = uint8(end)
		}
		p.showTop(slot)
	}
	p.table.won = p.variant.Won(p.table)
	return p, nil
}

func (g PileGroup) checkPile(id PileID, cards []Card) error {
	if len(cards) > g.limit() {
		return fmt.Errorf("%s has %d cards, but can hold only %d", describe(id), len(cards), g.limit())
	}
	for i, card := range cards {
		if g.AceUp && card != NewCard(Ace+Rank(i), cards[0].Suit()) {
			return fmt.Errorf("%v must rise from the ace in one suit, so %v is out of place", id, card)
		}
	}
	return nil
}

func blankPosition(v Variant, l Layout) (p Position) {
	p.variant = v
	t := &p.table
	t.decks, t.shortcuts = uint8(l.Decks), l.Shortcuts.trusted(p.Variant())
	for kind := Stock; kind.valid(); kind++ {
		t.firstSlot[kind+1] = t.firstSlot[kind] + uint8(l.group(kind).Count)
	}
	for _, route := range l.Routes {
		t.routes[route.From-Stock].add(route.To)
	}
	return p
}
