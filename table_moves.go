package solitaire

import (
	"math/bits"

	"github.com/solitaire/solitaire/internal/board"
)

// This file lists the moves of an outside variant, by asking its Check about each that could be legal.

// AppendAllowed appends every move along the layout's routes that check allows. It serves as a variant's AppendMoves:
//
//	func (g Golf) AppendMoves(dst []Move, t Table) []Move { return t.AppendAllowed(dst, g.Check) }
//
// It lists runs and the redeal too. The order is that of the built-in games: by the pile moved from, then the pile
// moved to, then the length of the run, with the draws or the redeal last. If the variant claims
// [Shortcuts.BuildsDown], check is not asked about moves that the claim rules out.
func (t *Table) AppendAllowed(dst []Move, check func(Table, Move) Refusal) []Move {
	if t != nil && check != nil {
		t.allowedMoves(check, func(m Move) bool {
			dst = append(dst, m)
			return true
		})
	}
	return dst
}

// offeredMoves yields every move that the engine leaves to a variant's Check, whatever the variant claims.
func (t *Table) offeredMoves(yield func(Move) bool) {
	unclaimed := *t
	unclaimed.shortcuts = 0
	unclaimed.allowedMoves(func(Table, Move) Refusal { return Refusal{} }, yield)
}

// A sieve has the piles that could take a card. Under BuildsDown, with the top cards
//
//	f1 2H   f2 empty   t1 4S   t2 9C   t3 empty
//
// a three could go only on f1, t1 or t3, an ace on f2 or t3, and a king on t3. With no claim, every pile takes any.
type sieve struct {
	byRank [16]board.SlotSet
	open   board.SlotSet
	twins  board.SlotSet // the empty piles that could trade places, and so must all give the same answer
}

func (s *sieve) read(t *Table) {
	s.open = ^board.SlotSet(0)
	if t.shortcuts&buildsDown == 0 {
		return
	}
	for kind := Foundation; kind.valid(); kind++ {
		for slot, end := t.slots(kind); slot < end; slot++ {
			pile, top := board.SlotSet(1)<<slot, t.tops[slot].Rank()
			switch {
			case kind == Foundation && t.shortcuts&aceUp != 0:
				s.byRank[(top+1)%16] |= pile
				s.open &^= pile
			case top == 0 && t.shortcuts.anyOrder(kind):
				s.twins |= pile
			case top != 0 && kind == Tableau:
				s.byRank[(top-1)%16] |= pile
				s.open &^= pile
			case top != 0 && kind == Cell:
				s.open &^= pile
			}
		}
	}
}

func (s *sieve) taking(c Card) board.SlotSet { return s.byRank[c.Rank()%16] | s.open }

// allowedMoves yields the moves of AppendAllowed.
func (t *Table) allowedMoves(check func(Table, Move) Refusal, yield func(Move) bool) {
	var s sieve
	s.read(t)
	for kind := Waste; kind.valid(); kind++ {
		singles, runs := t.slotsOf(t.routesFrom(kind)&^(1<<Stock)), t.slotsOf(t.runsFrom(kind))
		for from, end := t.slots(kind); from < end && singles != 0; from++ {
			if t.tops[from] != NoCard && !t.allowedFrom(kind, from, singles, runs, &s, check, yield) {
				return
			}
		}
	}
	if m := redealMove(); t.CardsIn(Stock) == 0 {
		if t.Redeals() != 0 && t.Len(m.From()) > 0 && !check(*t, m).refuses() {
			yield(m)
		}
		return
	}
	for targets := t.slotsOf(t.routesFrom(Stock)); targets != 0; targets &= targets - 1 {
		m := NewMove(Stock.pileAt(0), t.idAt(firstSlot(targets)))
		if t.routed(m) && !check(*t, m).refuses() && !yield(m) {
			return
		}
	}
}

// allowedFrom yields those of one slot, given where its single cards and its runs may go. It reports whether yield
// took them all.
func (t *Table) allowedFrom(kind Kind, from uint, singles, runs board.SlotSet, s *sieve, check func(Table, Move) Refusal, yield func(Move) bool) bool {
	source, faceUp := kind.pileAt(uint8(from)-t.firstSlot[kind]), t.runCards(from)
	ofTop, ofRuns := s.taking(t.tops[from])&singles, board.SlotSet(0)
	for i := 0; runs != 0 && i < len(faceUp)-1; i++ {
		ofRuns |= s.taking(Card(faceUp[i])) & runs
	}
	for targets := (ofTop | ofRuns) &^ (1 << from); targets != 0; targets &= targets - 1 {
		to, longest, anyAllowed := firstSlot(targets), 1, false
		if ofRuns>>to&1 != 0 {
			longest = len(faceUp)
		}
		target := t.idAt(to)
		for cards, card := 1, t.tops[from]; cards <= longest; cards++ {
			if cards > 1 {
				card = Card(faceUp[len(faceUp)-cards])
			}
			if m := NewRun(source, target, cards); s.taking(card)>>to&1 != 0 && !check(*t, m).refuses() {
				anyAllowed = true
				if !yield(m) {
					return false
				}
			}
		}
		if !anyAllowed && s.twins>>to&1 != 0 {
			targets = targets&^(s.twins&t.slotsOf(1<<target.Kind())) | 1<<to
		}
	}
	return true
}

func firstSlot(s board.SlotSet) uint { return uint(bits.TrailingZeros32(uint32(s))) }
