package solitaire

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/solitaire/solitaire/internal/wording"
)

// A Setup gives the cards of each pile, from the bottom up: the last card of the stock is the next one drawn.
// A pile that it leaves out is empty.
type Setup map[PileID][]Card

// NewPosition copies a setup into a position. Every card of the variant's decks must be there, and each pile
// must obey its [PileGroup]. The position need not be one that a deal could lead to.
//
// As in a deal, the layout's FaceDown applies, the stock is unseen and no redeal has been used. For any other
// state of a game that has those, use [ParsePosition].
func NewPosition(v Variant, setup Setup) (Position, error) {
	r, err := rulesOf(v)
	if err != nil {
		return Position{}, err
	}
	return r.asDealt(setup)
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
	p, err := r.asDealt(r.blank.variant.Deal(shoe))
	if err != nil {
		return Position{}, fmt.Errorf("%s dealt badly: %w", r.name, err)
	}
	return p, nil
}

// inPlay returns the rules for reading back a position that the engine wrote. Play can take a pile past MaxCards,
// and what was written must be read, so that limit is lifted from the piles that cards move to.
func (r rules) inPlay() rules {
	r.Piles = slices.Clone(r.Piles)
	for i, group := range r.Piles {
		if r.leadsTo(group.Kind) {
			r.Piles[i].MaxCards = 0
		}
	}
	return r
}

// An arrangement is all that tells one position of a variant from another.
type arrangement struct {
	piles    Setup
	faceDown map[PileID]int // besides the stock
	stock    stockState
}

func (p Position) arrangement() arrangement {
	a := arrangement{Setup{}, map[PileID]int{}, p.table.stockState()}
	for pile := range p.Piles() {
		a.piles[pile.id] = pile.cards[:pile.size]
		if pile.id.Kind() != Stock {
			a.faceDown[pile.id] = pile.FaceDown()
		}
	}
	return a
}

func (r rules) asDealt(setup Setup) (Position, error) {
	faceDown := maps.Clone(r.FaceDown)
	for id, cards := range faceDown {
		faceDown[id] = min(cards, max(len(setup[id])-1, 0))
	}
	return r.position(arrangement{setup, faceDown, r.blank.table.stockState()})
}

// position checks an arrangement and lays it out. Every deal, setup, board, save and stored View comes through here.
func (r rules) position(a arrangement) (Position, error) {
	p, setup := r.blank, a.piles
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
	if err := cmp.Or(cards.check(r.Decks), r.checkStock(a.stock)); err != nil {
		return Position{}, err
	}
	end := 0
	for id := range p.table.ids {
		if err := cmp.Or(r.group(id.Kind()).checkPile(id, setup[id]), r.checkTurned(id, a.faceDown[id], len(setup[id]))); err != nil {
			return Position{}, err
		}
		slot, _ := p.table.slot(id)
		end += copy(p.cards[end:], setup[id])
		for later := slot; later < maxPiles; later++ {
			p.table.starts[later+1] = uint8(end)
		}
		markFaceDown(p.cardsOf(id)[:a.faceDown[id]])
	}
	p.updateTable(a.stock)
	p.table.won = p.variant.Won(p.table)
	return p, nil
}

func (r rules) checkStock(stock stockState) error {
	switch left := int(stock.redeals); {
	case r.Redeals == 0 && stock != stockState{}:
		return fmt.Errorf("%s has no redeals, so none can be left, and its stock cannot have been seen", r.name)
	case r.Redeals < 0 && left != noLimit:
		return fmt.Errorf("%s has no limit on redeals, so it cannot have %d left", r.name, left)
	case r.Redeals > 0 && (left < 0 || left > r.Redeals):
		return fmt.Errorf("%s has 0 to %d redeals left, not %d", r.name, r.Redeals, left)
	}
	return nil
}

// checkTurned checks the number of a pile's cards that are face down.
func (r rules) checkTurned(id PileID, faceDown, height int) error {
	switch {
	case faceDown == 0:
	case !r.faceDownKinds().has(id.Kind()) || id == redealMove().From() && r.Redeals != 0:
		return fmt.Errorf("%s has face-down cards, which it cannot in %s", describe(id), r.name)
	case faceDown >= height:
		return fmt.Errorf("the top card of %s must be face up", describe(id))
	}
	return nil
}

// checkPlayedPile checks a pile that play may have built past MaxCards. In Luckier Thirteen each card past that
// height must be one rank below the card under it. Other rules depend on the rest of the table, so they are not asked.
func (r rules) checkPlayedPile(id PileID, cards []Card) error {
	group := r.group(id.Kind())
	if _, isLuckier := r.blank.variant.(LuckierThirteen); isLuckier {
		for i := group.limit(); i < len(cards); i++ {
			if cards[i].Rank()+1 != cards[i-1].Rank() {
				return fmt.Errorf("%w, unless play builds on it, and %v cannot go on %v", group.checkPile(id, cards), cards[i], cards[i-1])
			}
		}
	}
	return r.inPlay().group(id.Kind()).checkPile(id, cards)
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
	t.decks, t.shortcuts = uint8(l.Decks), l.trusted(p.Variant())
	for kind := Stock; kind.valid(); kind++ {
		t.firstSlot[kind+1] = t.firstSlot[kind] + uint8(l.group(kind).Count)
	}
	for _, route := range l.Routes {
		t.routes[route.From-Stock].add(route.To)
	}
	if l.Redeals != 0 {
		t.routes[Waste-Stock].add(Stock)
	}
	t.beyondTops = blankBeyondTops(l)
	return p
}
