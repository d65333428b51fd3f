package solitaire

import (
	"errors"
	"iter"

	"github.com/solitaire/solitaire/internal/board"
)

// A Table is what a variant's rules may look at: each pile's height and its top card, if that is face up.
// It also has the other face-up cards of piles that runs can leave, the number face down, and the redeals left.
// Since rules see no more, they cannot give a hidden card away, and a [Key] can leave out buried cards.
//
// Its methods take a pointer only to spare a copy; they change nothing. The zero Table has no piles.
type Table struct {
	// A Table is copied several times a move. At exactly 80 bytes that takes five whole vector moves.
	noJSON
	beyondTops beyondTops
	tops       [maxPiles]Card     // by slot: each pile has one, in order of kind and then number
	starts     board.Starts       // the number of cards in the slots before this one
	firstSlot  [Tableau + 2]uint8 // by Kind; the next entry ends that kind's slots
	won        bool

	// What play needs from the Layout. It is held by value, so that positions made apart can be equal.
	decks     uint8
	routes    [Tableau]kindSet // the destinations from each kind, the stock first
	shortcuts shortcutSet
}

// slots returns the range of slots that a kind's piles have.
func (t *Table) slots(k Kind) (first, end uint) {
	if t == nil || k > Tableau {
		return 0, 0
	}
	return uint(t.firstSlot[k]), uint(t.firstSlot[k+1])
}

func (t *Table) slot(id PileID) (slot uint, exists bool) {
	first, end := t.slots(Kind(id.code / codesPerKind))
	first += uint(id.code % codesPerKind)
	return first, first < end
}

// slotsOf returns the slots of all the piles of some kinds.
func (t *Table) slotsOf(kinds kindSet) (slots board.SlotSet) {
	for ; kinds != 0; kinds.remove(kinds.first()) {
		slots |= 1<<t.firstSlot[kinds.first()+1] - 1<<t.firstSlot[kinds.first()]
	}
	return slots
}

func (t *Table) has(id PileID) bool {
	_, exists := t.slot(id)
	return exists
}

func (t *Table) height(slot uint) int { return int(t.starts[slot+1] - t.starts[slot]) }

func (t *Table) pileCount(k Kind) int {
	first, end := t.slots(k)
	return int(end - first)
}

func (t *Table) idAt(slot uint) PileID {
	kind := Tableau
	for uint(t.firstSlot[kind]) > slot {
		kind--
	}
	return kind.pileAt(uint8(slot) - t.firstSlot[kind])
}

func (t *Table) isStock(slot uint) bool { return slot < uint(t.firstSlot[Stock+1]) }

func (t *Table) pileTotal() int { return int(t.firstSlot[Tableau+1]) }

// ids yields every pile's name, in the order of the slots.
func (t *Table) ids(yield func(PileID) bool) {
	for kind := Stock; kind.valid(); kind++ {
		for id := range t.Tops(kind) {
			if !yield(id) {
				return
			}
		}
	}
}

// routedMoves yields every pair of piles that the layout provides a move for, legal now or not.
func (t *Table) routedMoves(yield func(Move) bool) {
	for from := range t.ids {
		for to := range t.ids {
			if m := NewMove(from, to); t.routed(m) && !yield(m) {
				return
			}
		}
	}
}

// longestRun returns the most cards that the layout lets a move take from its pile now.
func (t *Table) longestRun(m Move) int {
	if !t.runsFrom(m.From().Kind()).has(m.To().Kind()) {
		return 1
	}
	return t.Len(m.From()) - t.FaceDown(m.From())
}

// dealsRow reports whether a move is a draw that gives a card to each of several piles.
func (t *Table) dealsRow(m Move) bool {
	return m.draws() && m.To().Kind() == Tableau && t.drawSize() > 1
}

// hasRowsToCome reports whether a row may yet be dealt, which tells the piles of the tableau apart.
func (t *Table) hasRowsToCome() bool {
	return t.routesFrom(Stock).has(Tableau) && t.drawSize() > 1 && (t.CardsIn(Stock) > 0 || t.Redeals() != 0)
}

// allows reports whether the engine leaves a move to the variant's Check.
func (t *Table) allows(m Move) bool {
	return !t.won && t.Len(m.From()) > 0 && t.has(m.To()) && t.routed(m) && (!m.isRun() && !m.redeals() || !t.obstacle(m).refuses())
}

// obstacle is the engine's own refusal of a run or a redeal along a route, which comes before the variant's.
func (t *Table) obstacle(m Move) Refusal {
	switch {
	case m.Len() < 1:
		return Refusal{ErrNoSuchMove, "a move takes at least one card"}
	case m.isRun() && !t.runsFrom(m.From().Kind()).has(m.To().Kind()):
		return Refusal{ErrNoSuchMove, "only one card can move that way"}
	case m.Len() > t.longestRun(m):
		return Refusal{ErrEmptyPile, "the pile has too few cards face up"}
	case m.redeals() && t.CardsIn(Stock) > 0:
		return Refusal{ErrNoRedeal, "the stock is not empty"}
	case m.redeals() && t.Redeals() == 0:
		return Refusal{Err: ErrNoRedeal}
	}
	return Refusal{}
}

// reveals reports whether a legal move shows the player a card for the first time.
func (t *Table) reveals(m Move) bool {
	flags := t.stepOf(m).flags
	return flags&turnsUp != 0 || m.draws() && flags&stockWasSeen == 0
}

func (t *Table) hasRedeals() bool { return t.routesFrom(Waste).has(Stock) }

func (t *Table) routesFrom(k Kind) kindSet { return t.routes[k-Stock] }

// routed reports whether the layout provides for a move between two piles that exist.
func (t *Table) routed(m Move) bool {
	return t.routedByKind(m) && (!m.redeals() || m.From().index() == 0) && (!t.dealsRow(m) || m.To().index() == 0)
}

// routedByKind leaves out that only the first waste is redealt, and that a row starts at the first pile.
func (t *Table) routedByKind(m Move) bool {
	return m.From() != m.To() && t.routesFrom(m.From().Kind()).has(m.To().Kind())
}

// Top returns a pile's top card, or NoCard if the pile is empty, face down or not there.
func (t *Table) Top(id PileID) Card {
	if slot, exists := t.slot(id); exists {
		return t.tops[slot]
	}
	return NoCard
}

// Tops yields each pile of a kind, in order, with its card as Top gives it.
func (t *Table) Tops(k Kind) iter.Seq2[PileID, Card] {
	return func(yield func(PileID, Card) bool) {
		if first, end := t.slots(k); first < end {
			for i, card := range t.tops[first:end] {
				if !yield(k.pileAt(uint8(i)), card) {
					return
				}
			}
		}
	}
}

// Len returns the number of cards in a pile.
func (t *Table) Len(id PileID) int {
	if slot, exists := t.slot(id); exists {
		return t.height(slot)
	}
	return 0
}

// CardsIn returns the number of cards in all the piles of a kind.
func (t *Table) CardsIn(k Kind) int {
	if first, end := t.slots(k); first < end {
		return int(t.starts[end] - t.starts[first])
	}
	return 0
}

// pileShowing returns the first pile of a kind with a card on top, or the first empty one for NoCard.
// It returns the zero PileID if there is none.
func (t *Table) pileShowing(k Kind, card Card) PileID {
	for id, top := range t.Tops(k) {
		if top == card {
			return id
		}
	}
	return PileID{}
}

// noJSON is embedded in types that have no stored form, which would otherwise marshal silently to {}.
type noJSON struct{}

// MarshalJSON always fails: the type has no stored form.
func (noJSON) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails: the type has no stored form.
func (noJSON) UnmarshalJSON([]byte) error { return errNoJSON }

var errNoJSON = errors.New("this type has no JSON form: use a Game or a View")
