package solitaire

// This file is what a Table knows beyond heights and top cards, in a game with runs, face-down cards outside the
// stock, draws of several cards or redeals.

// extras holds that knowledge in a string, so that a Table stays a value that never changes and can be compared.
// It is empty in a game with none of the four, which therefore plays without allocating. In Klondike it might be:
//
//	draw  redeals  seen  runs from each kind  face down in each slot  cards, laid out as in a Position
//	3     2        0     - - - - tableau      0 0 0 0 0 0 0 1 2 ...   0 0 0 ... KH 0 9S 0 0 8D 7C ...
//
// The cards are 0 but for the face-up ones of piles that runs can leave.
type extras string

// Where each part of extras begins.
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

const (
	noLimit     = -1
	mostRedeals = 100
)

// faceDownMark is added to a face-down card outside the stock, among a Position's own cards and in a binary save.
// No marked card is ever handed out.
const faceDownMark Card = 128

func (c Card) isMarked() bool { return c&faceDownMark != 0 }
func (c Card) unmarked() Card { return c &^ faceDownMark }

// blankExtras returns the extras of a table with no cards on it.
func blankExtras(l Layout) extras {
	if len(l.Runs) == 0 && l.faceDownKinds() == 0 && l.Draw <= 1 && l.Redeals == 0 {
		return ""
	}
	var x [cardsAt]byte
	x[drawAt], x[redealsAt] = byte(max(l.Draw, 1)), byte(max(l.Redeals, noLimit))
	for _, route := range l.Runs {
		x[runsAt+route.From-Stock] |= 1 << route.To
	}
	return extras(x[:])
}

func (x extras) at(i uint) byte {
	if i < uint(len(x)) {
		return x[i]
	}
	return 0
}

func (x extras) draw() int               { return max(int(x.at(drawAt)), 1) }
func (x extras) runsFrom(k Kind) kindSet { return kindSet(x.at(runsAt + uint(k-Stock))) }
func (x extras) stock() stockState       { return stockState{int8(x.at(redealsAt)), x.at(seenAt) != 0} }

// record brings the table's tops and extras up to date with the cards.
func (p *Position) record(stock stockState) {
	t := &p.table
	var x [cardsAt + maxCards]byte
	copy(x[:faceDownAt], t.extras)
	x[redealsAt], x[seenAt] = byte(stock.redeals), 0
	if stock.seen && t.CardsIn(Stock) > 0 {
		x[seenAt] = 1
	}
	for kind := Stock; kind.valid(); kind++ {
		hasRuns := t.extras.runsFrom(kind) != 0
		for slot, end := t.slots(kind); slot < end; slot++ {
			p.showTop(slot)
			i, top := uint(t.starts[slot]), uint(t.starts[slot+1])
			for ; i < top && p.cards[i].isMarked(); i++ {
				x[faceDownAt+slot]++
			}
			for ; i < top && hasRuns; i++ {
				x[cardsAt+i] = byte(p.cards[i])
			}
		}
	}
	if t.extras != "" {
		t.extras = extras(x[:cardsAt+uint(t.starts[maxPiles])])
	}
}

// refresh is record after moveCard, which keeps the tops right in a game with no extras.
func (p *Position) refresh() {
	if p.table.extras != "" {
		p.record(p.table.extras.stock())
	}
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
		return Card(t.extras.at(cardsAt + uint(t.starts[slot+1]) - 1 - uint(n)))
	}
}

// FaceDown returns how many of a pile's cards, counted from the bottom, lie face down. In the stock they all do.
func (t *Table) FaceDown(id PileID) int {
	switch slot, exists := t.slot(id); {
	case !exists:
		return 0
	case id.Kind() == Stock:
		return t.height(slot)
	default:
		return int(t.extras.at(faceDownAt + slot))
	}
}

// Redeals returns how many redeals are left, or -1 if there is no limit.
func (t *Table) Redeals() int {
	if t == nil {
		return 0
	}
	return int(t.extras.stock().redeals)
}

// longestRun returns the most cards that the layout lets a move take from its pile now.
func (t *Table) longestRun(m Move) int {
	if !t.extras.runsFrom(m.From().Kind()).has(m.To().Kind()) {
		return 1
	}
	return t.Len(m.From()) - t.FaceDown(m.From())
}

// dealsRow reports whether a move is a draw that gives a card to each of several piles.
func (t *Table) dealsRow(m Move) bool {
	return m.draws() && m.To().Kind() == Tableau && t.extras.draw() > 1
}

// obstacle is the engine's own refusal of a run or a redeal along a route, which comes before the variant's.
func (t *Table) obstacle(m Move) Refusal {
	switch {
	case m.Len() < 1:
		return Refusal{ErrNoSuchMove, "a move takes at least one card"}
	case m.isRun() && !t.extras.runsFrom(m.From().Kind()).has(m.To().Kind()):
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
