package solitaire

import (
	"errors"
	"iter"

	"github.com/solitaire/solitaire/internal/board"
	"github.com/solitaire/solitaire/internal/wording"
)

// A Position is where every card lies, the face-down ones too, under one variant's rules.
// Show a player its [View] instead.
//
// It is an immutable value, safe to copy, keep, compare with == and share between goroutines.
// The zero Position has no piles and no moves.
type Position struct {
	noJSON
	surface
	cards [maxCards]Card // the piles end to end, as table.starts divides them
}

// faceDownMark is added to a face-down card outside the stock, among a Position's own cards and in a binary save.
// So the pile <2D> 4C is held as 2D+128, 4C. No marked card is ever handed out.
const faceDownMark Card = board.FaceDown

func markFaceDown(cards []Card) {
	for i := range cards {
		cards[i] |= faceDownMark
	}
}

// unmarkFaceDown takes the marks off the bottom of a pile, and returns how many there were.
func unmarkFaceDown(pile []Card) int {
	n := board.CountFaceDown(pile)
	for i := range n {
		pile[i] -= faceDownMark
	}
	return n
}

// turnOver turns the top card of a pile face up, or face down again.
func (p *Position) turnOver(id PileID) {
	cards := p.cardsOf(id)
	cards[len(cards)-1] ^= faceDownMark
}

// Pile returns one pile, or the zero Pile if the variant has none of that name.
func (p Position) Pile(id PileID) (pile Pile) {
	if p.table.has(id) {
		pile.id = id
		pile.size, pile.faceDown = uint8(copy(pile.cards[:], p.cardsOf(id))), uint8(p.table.FaceDown(id))
		unmarkFaceDown(pile.cards[:pile.size])
	}
	return pile
}

// Piles yields every pile, in order of kind and then number.
func (p Position) Piles() iter.Seq[Pile] {
	return func(yield func(Pile) bool) { p.piles(yield) }
}

func (p Position) piles(yield func(Pile) bool) {
	for id := range p.table.ids {
		if !yield(p.Pile(id)) {
			return
		}
	}
}

// cardsOf returns a pile's cards in place, with the face-down ones marked.
func (p *Position) cardsOf(id PileID) []Card {
	slot, exists := p.table.slot(id)
	if !exists {
		return nil
	}
	return p.cards[p.table.starts[slot]:p.table.starts[slot+1]]
}

// Play returns the position after a move. For an illegal move it returns p itself and an error that matches
// [ErrIllegalMove]. A legal move does not allocate, unless the variant has runs, face-down cards outside the stock,
// draws of several cards or redeals. Then it allocates at most once.
func (p Position) Play(m Move) (Position, error) {
	err := p.play(m)
	return p, err
}

func (p *Position) play(m Move) error {
	t := &p.table
	if !t.isPlain() || m.isRun() {
		if !p.legal(m) {
			return p.whyNot(m)
		}
		p.advance(m)
		return nil
	}
	// The rest is the same for one card on a plain table, written out to save calls and finding the slots twice.
	from, fromExists := t.slot(m.From())
	to, toExists := t.slot(m.To())
	if t.won || !fromExists || !toExists || !t.routedByKind(m) || t.height(from) == 0 || !p.rulesAllow(m) {
		return p.whyNot(m)
	}
	board.CarryOne(&p.cards, &t.starts, from, to)
	t.tops[from], t.tops[to] = NoCard, p.cards[t.starts[to+1]-1]
	if !t.isStock(from) && t.height(from) > 0 {
		t.tops[from] = p.cards[t.starts[from+1]-1]
	}
	if t.height(from) == 0 || t.shortcuts&winEmptiesPile == 0 {
		t.won = p.variant.Won(*t)
	}
	return nil
}

// replay makes a move that should be legal, and does nothing if it is not.
func (p *Position) replay(m Move) { _ = p.play(m) }

// A Status says whether a game is still going.
type Status uint8

// The states of a game. A game is Lost only when it has no legal move at all; see also [Position.Stalled].
const (
	Playing Status = iota
	Won
	Lost
)

func statusNames() wording.Enum[Status] {
	return wording.Enum[Status]{What: "status", Names: []string{"playing", "won", "lost"}}
}

// String returns "playing", "won" or "lost".
func (s Status) String() string { return statusNames().Name(s) }

// MarshalText writes the status as String does.
func (s Status) MarshalText() ([]byte, error) { return statusNames().Marshal(s) }

// UnmarshalText reads what MarshalText writes.
func (s *Status) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(s, text, statusNames().Parse)
}

// A surface is a variant and its Table: all it takes to judge a move. Position and View embed it, so they
// answer alike, and their methods from here do not copy the buried cards.
type surface struct {
	table   Table
	variant Variant
}

var errNoPosition = errors.New("no position: make one with NewGame or ParsePosition")

func (s *surface) checkExists() error {
	if s.variant == nil {
		return errNoPosition
	}
	return nil
}

// Variant returns the rules in force, or nil for the zero value.
func (s surface) Variant() Variant {
	if boxed, ok := s.variant.(*boxedVariant); ok {
		return boxed.Variant
	}
	return s.variant
}

// Score returns the variant's measure of progress. Both built-in games count the cards cleared from the tableau.
func (s surface) Score() int {
	if s.variant == nil {
		return 0
	}
	return s.variant.Score(s.table)
}

// Status reports whether the game is won, lost or still going. It does not allocate.
func (s surface) Status() Status {
	if s.table.won {
		return Won
	}
	if s.hasMove() {
		return Playing
	}
	return Lost
}

func (s *surface) hasMove() bool {
	var buffer [mostBuiltInMoves]Move
	if moves, ok := builtInMoves(buffer[:0], s); ok || s.variant == nil {
		return len(moves) > 0
	}
	found := false
	s.table.allowedMoves(s.variant.Check, func(Move) bool {
		found = true
		return false
	})
	return found
}

// AppendMoves appends exactly the legal moves, in a fixed order, and returns the longer slice.
// It may write to all of dst's spare capacity. With room for 64 moves, the built-in games do not allocate.
func (s surface) AppendMoves(dst []Move) []Move {
	if moves, ok := builtInMoves(dst, &s); ok || s.variant == nil {
		return moves
	}
	return s.variant.AppendMoves(dst, s.table)
}

// legal answers as Play would, without the cost of wording a refusal.
func (s *surface) legal(m Move) bool { return s.table.allows(m) && s.rulesAllow(m) }

func (s *surface) rulesAllow(m Move) bool { return !s.variant.Check(s.table, m).refuses() }

// Table returns what the rules see, such as the height and the top card of every pile. That costs far less than copying a [Pile].
func (s surface) Table() Table { return s.table }
