package solitaire

import "github.com/solitaire/solitaire/internal/board"

// This file is what a Table knows beyond heights and top cards, in a game with runs, face-down cards outside the
// stock, draws of several cards or redeals. No other file knows how that is laid out.

// beyondTops holds that knowledge in a string, so that a Table stays a value that never changes and can be compared.
// It is empty in a game with none of the four, which therefore plays without allocating. In Klondike it might be:
//
//	draw  redeals  seen  runs from each kind  face down in each slot  cards, laid out as in a Position
//	3     2        0     - - - - tableau      0 0 0 0 0 0 0 1 2 ...   0 0 0 ... KH 0 9S 0 0 8D 7C ...
//
// The cards are 0 but for the face-up ones of piles that runs can leave.
type beyondTops string

// Where each part of it begins.
const (
	drawAt = iota
	redealsAt
	seenAt
	runsAt
	faceDownAt = runsAt + uint(Tableau)
	cardsAt    = faceDownAt + maxPiles
)

// A stockState is what there is to know of a stock besides its cards.
type stockState struct {
	redeals int8 // how many are left, or noLimit
	seen    bool // it came from a redeal, so the player knows its order; never so of an empty stock
}

// bytes returns the state as a binary save holds it.
func (s stockState) bytes() [2]byte {
	if s.seen {
		return [2]byte{byte(s.redeals), 1}
	}
	return [2]byte{byte(s.redeals), 0}
}

func stockStateOf(b [2]byte) stockState { return stockState{int8(b[0]), b[1] != 0} }

const (
	noLimit     = -1
	mostRedeals = 100
)

// blankBeyondTops is for a table with no cards on it.
func blankBeyondTops(l Layout) beyondTops {
	if len(l.Runs) == 0 && l.faceDownKinds() == 0 && l.Draw <= 1 && l.Redeals == 0 {
		return ""
	}
	var x [cardsAt]byte
	x[drawAt], x[redealsAt] = byte(max(l.Draw, 1)), byte(max(l.Redeals, noLimit))
	for _, route := range l.Runs {
		x[runsAt+route.From-Stock] |= 1 << route.To
	}
	return beyondTops(x[:])
}

func (x beyondTops) at(i uint) byte {
	if i < uint(len(x)) {
		return x[i]
	}
	return 0
}

// isPlain reports whether heights and top cards are all that there is to know.
func (t *Table) isPlain() bool { return t.beyondTops == "" }

// drawSize returns how many cards a draw takes from a stock that has enough.
func (t *Table) drawSize() int { return max(int(t.beyondTops.at(drawAt)), 1) }

// runsFrom returns where runs can go from a kind of pile.
func (t *Table) runsFrom(k Kind) kindSet { return kindSet(t.beyondTops.at(runsAt + uint(k-Stock))) }

func (t *Table) stockState() stockState {
	return stockState{int8(t.beyondTops.at(redealsAt)), t.beyondTops.at(seenAt) != 0}
}

// markedIn returns how many cards of a slot are face down, or 0 for the stock.
func (t *Table) markedIn(slot uint) int { return int(t.beyondTops.at(faceDownAt + slot)) }

// updateTable brings the whole table up to date with the cards.
func (p *Position) updateTable(stock stockState) { show(&p.table, &p.cards, stock) }

// show makes a table show some cards, which lie as its starts say.
func show[C ~uint8](t *Table, cards *[maxCards]C, stock stockState) {
	var x [cardsAt + maxCards]byte
	copy(x[:faceDownAt], t.beyondTops)
	stock.seen = stock.seen && t.CardsIn(Stock) > 0
	*(*[2]byte)(x[redealsAt:]) = stock.bytes()
	for slot := uint(t.firstSlot[Waste]); slot < uint(t.pileTotal()); slot++ {
		pile := cards[t.starts[slot]:t.starts[slot+1]]
		t.tops[slot], x[faceDownAt+slot] = NoCard, byte(board.CountFaceDown(pile))
		if len(pile) > 0 {
			t.tops[slot] = Card(pile[len(pile)-1])
		}
	}
	if t.isPlain() {
		return
	}
	for kind := Waste; kind.valid(); kind++ {
		if first, end := t.slots(kind); t.runsFrom(kind) != 0 {
			for i := uint(t.starts[first]); i < uint(t.starts[end]); i++ {
				x[cardsAt+i] = byte(cards[i]) * byte(1-cards[i]/board.FaceDown)
			}
		}
	}
	t.beyondTops = beyondTops(x[:cardsAt+uint(t.starts[maxPiles])])
}

// Under returns the face-up card that lies under n others, in a pile that the layout's Runs can leave. So the first
// card of a run is Under(m.From(), m.Len()-1). For n of 0 it is Top, in any pile. Otherwise it is NoCard.
func (t *Table) Under(id PileID, n int) Card {
	switch slot, exists := t.slot(id); {
	case !exists || n < 0 || n >= t.height(slot):
		return NoCard
	case n == 0:
		return t.tops[slot]
	default:
		return Card(t.beyondTops.at(cardsAt + uint(t.starts[slot+1]) - 1 - uint(n)))
	}
}

// runCards returns a slot's face-up cards, from the lowest. They are 0 unless runs can leave there.
func (t *Table) runCards(slot uint) beyondTops {
	if t.isPlain() {
		return ""
	}
	return t.beyondTops[cardsAt+uint(t.starts[slot])+uint(t.markedIn(slot)) : cardsAt+uint(t.starts[slot+1])]
}

// FaceDown returns how many of a pile's cards, counted from the bottom, lie face down. In the stock they all do.
func (t *Table) FaceDown(id PileID) int {
	switch slot, exists := t.slot(id); {
	case !exists:
		return 0
	case id.Kind() == Stock:
		return t.height(slot)
	default:
		return t.markedIn(slot)
	}
}

// Redeals returns how many redeals are left, or -1 if there is no limit.
func (t *Table) Redeals() int {
	if t == nil {
		return 0
	}
	return int(t.stockState().redeals)
}

// hidingSlots returns how many slots, from the first, need asking for unseen cards.
func (t *Table) hidingSlots() uint {
	if t.isPlain() {
		return uint(t.firstSlot[Stock+1])
	}
	return uint(t.pileTotal())
}

// unseenCount is the one place that knows which cards the player has never seen: that many at the bottom of a slot.
func (t *Table) unseenCount(slot uint) int {
	if t.isStock(slot) && !t.stockState().seen {
		return t.height(slot)
	}
	return t.markedIn(slot)
}

func (t *Table) unseenTotal() (cards int) {
	for slot := range t.hidingSlots() {
		cards += t.unseenCount(slot)
	}
	return cards
}
