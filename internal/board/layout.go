package board

import "slices"

// A SlotSet has a bit for each slot.
type SlotSet uint32

// Has reports whether a slot is in the set.
func (s SlotSet) Has(slot Slot) bool { return s>>slot&1 != 0 }

// A Kind is the piles of one kind, which are in the slots from First up to End.
type Kind struct {
	First, End Slot
	AnyOrder   bool    // its piles could trade places
	To, RunsTo SlotSet // where its cards may go, and where several may go together
}

// Has reports whether a slot is of this kind.
func (k Kind) Has(s Slot) bool { return k.First <= s && s < k.End }

// Slots returns all of its slots.
func (k Kind) Slots() SlotSet { return 1<<k.End - 1<<k.First }

// Exists reports whether the game has any such pile.
func (k Kind) Exists() bool { return k.First < k.End }

// Gives reports whether cards may go from this kind to another.
func (k Kind) Gives(to Kind) bool { return to.Exists() && k.To.Has(to.First) }

// GivesRuns reports whether several may go together.
func (k Kind) GivesRuns(to Kind) bool { return to.Exists() && k.RunsTo.Has(to.First) }

// A Layout is the piles of a game, in the order of their slots, and the ways between them.
type Layout struct {
	Stock, Waste, Foundation, Cell, Tableau Kind

	Decks   int
	Draw    int  // the cards that a draw takes
	AceUp   bool // foundations rise from the ace in one suit
	AnySuit bool // the rules never look at a suit
}

// Kinds returns the five kinds, in order.
func (l *Layout) Kinds() [5]*Kind {
	return [...]*Kind{&l.Stock, &l.Waste, &l.Foundation, &l.Cell, &l.Tableau}
}

// KindOf returns a slot's kind.
func (l *Layout) KindOf(s Slot) *Kind {
	kinds, i := l.Kinds(), 0
	for s >= kinds[i].End {
		i++
	}
	return kinds[i]
}

// DealsRows reports whether a draw gives a card to each of several tableau piles.
func (l *Layout) DealsRows() bool { return l.Stock.Gives(l.Tableau) && l.Draw > 1 }

// HasRedeals reports whether the first waste can be turned over into the stock.
func (l *Layout) HasRedeals() bool { return l.Waste.Gives(l.Stock) }

// HasTalon reports whether the stock and the first waste are one store of cards, the talon, for the player to leaf
// through: a draw only offers a card on the waste, no other card is played there, and it is redealt.
func (l *Layout) HasTalon() bool {
	return l.HasRedeals() && l.Stock.To>>l.Waste.End == 0 && !(l.Foundation.To | l.Cell.To | l.Tableau.To).Has(l.Waste.First)
}

// ComesRound reports whether turning the talon would bring it back to just how it is. With three to a draw, that
// needs a multiple of three on the waste, or an empty stock.
func (l *Layout) ComesRound(b *Board) bool {
	return b.Redeals < 0 && l.HasTalon() && (len(b.Pile(l.Waste.First))%l.Draw == 0 || len(b.In(l.Stock)) == 0)
}

// A Move takes some cards from one slot to another. A draw or a redeal counts as one card.
type Move struct{ From, To, Cards uint8 }

// Reversed returns the move that would take the same cards back.
func (m Move) Reversed() Move { return Move{m.To, m.From, m.Cards} }

// UsesStock reports whether a move is a draw or a redeal.
func (l *Layout) UsesStock(m Move) bool { return min(m.From, m.To) < l.Stock.End }

// Turn returns the draw onto the waste, or else the redeal, legal or not. The layout must have redeals.
func (l *Layout) Turn(b *Board) Move {
	if len(b.In(l.Stock)) == 0 {
		return Move{l.Waste.First, l.Stock.First, 1}
	}
	return Move{l.Stock.First, l.Waste.First, 1}
}

// TurnsUp reports whether a legal move uncovers a face-down card.
func (b *Board) TurnsUp(m Move) bool {
	pile := b.Pile(m.From)
	return len(pile) > int(m.Cards) && pile[len(pile)-1-int(m.Cards)] >= FaceDown
}

// Reveals reports whether a legal move shows the player a card for the first time.
func (l *Layout) Reveals(b *Board, m Move) bool {
	return b.TurnsUp(m) || l.Stock.Has(m.From) && !b.Seen
}

// Play makes a legal move.
func (l *Layout) Play(b *Board, m Move) {
	cards, way, height := int(m.Cards), InOrder, len(b.Pile(m.From))
	switch {
	case l.Stock.Has(m.From):
		cards, way, b.Seen = min(l.Draw, height), Turned, b.Seen && height > l.Draw
		if l.Tableau.Has(m.To) {
			way = Dealt
		}
	case l.Stock.Has(m.To):
		cards, way, b.Redeals, b.Seen = height, Turned, max(b.Redeals-1, -1), true
	case b.TurnsUp(m):
		b.Pile(m.From)[height-cards-1] -= FaceDown
	}
	Carry(&b.Cards, &b.Starts, uint(m.From), uint(m.To), uint(cards), way)
}

// Unseen yields, in place, each card that the player has never seen.
func (l *Layout) Unseen(b *Board) func(yield func(*Card) bool) {
	return func(yield func(*Card) bool) {
		for i, card := range b.All() {
			if (card >= FaceDown || i < len(b.In(l.Stock)) && !b.Seen) && !yield(&b.Cards[i]) {
				return
			}
		}
	}
}

// CountUnseen returns the number of those cards.
func (l *Layout) CountUnseen(b *Board) int { return len(slices.Collect(l.Unseen(b))) }

// MostPackedBytes is the most that Pack appends.
const MostPackedBytes = 2 + MaxPiles + MaxCards

// Pack appends a board in as few bytes as is quick.
func (l *Layout) Pack(dst []byte, b *Board) []byte {
	seen := byte(0)
	if b.Seen {
		seen = 1
	}
	return append(append(append(dst, byte(b.Redeals), seen), b.Starts[1:l.Tableau.End]...), b.All()...)
}

// Unpack reads what Pack wrote over another board of the same game.
func (l *Layout) Unpack(b *Board, packed []byte) {
	b.Redeals, b.Seen = int8(packed[0]), packed[1] != 0
	heights := copy(b.Starts[1:l.Tableau.End], packed[2:])
	copy(b.Cards[:], packed[2+heights:])
}
