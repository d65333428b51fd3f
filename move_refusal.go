package solitaire

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// This file says why a move is refused.

// Every refused move matches ErrIllegalMove under [errors.Is], and also the error that tells its kind.
// The error is a [*MoveError]. Its text is for the player to read, and never names a face-down card.
var (
	ErrIllegalMove = errors.New("illegal move")

	ErrGameOver    = errors.New("the game is over")
	ErrNoSuchPile  = errors.New("no such pile")
	ErrNoSuchMove  = errors.New("this game has no such move")
	ErrEmptyPile   = errors.New("the pile is empty")
	ErrNoRefill    = errors.New("an empty pile cannot be filled")
	ErrWrongCard   = errors.New("wrong rank or suit")
	ErrDrawTooSoon = errors.New("no drawing while a card can be played")
	ErrNoRedeal    = errors.New("no redeals are left") // or the stock is not empty yet
)

// A Refusal is a variant's answer to a move. It allows the move if Err is nil, as in the zero Refusal.
// It is a value rather than an error so that asking costs no allocation.
type Refusal struct {
	// Err is the error that Play's error will match, such as ErrWrongCard or one of the variant's own.
	Err error
	// Rule ends the sentence "7H cannot go on 9C: ...". If it is empty, Err's text does.
	Rule string
}

func (r Refusal) refuses() bool { return r.Err != nil }

// rule has words even for a nil Err, which a broken variant gives if it allows a move that it does not list.
func (r Refusal) rule() string { return cmp.Or(r.Rule, cmp.Or(r.Err, ErrIllegalMove).Error()) }

// A MoveError is every refusal by Play, Tap and ParseMove: find it with [errors.As]. It has the parts of the error's
// sentence, for a frontend that writes its own. It matches [ErrIllegalMove] and the error that tells its kind.
type MoveError struct {
	// Move is the move as far as it is known. After a tap or a typed word it may lack either pile.
	Move Move
	// Card is the card that was to move, or the first of a run. It is NoCard if there is none, or if it is face down.
	Card Card
	// Rule is the cause alone, such as "build down by one rank". It names no card or pile, so a frontend can look
	// it up. docs/frontends.md lists those of the built-in games, which stay the same in every release.
	Rule string

	kind error
	text string
}

// Error returns a sentence for the player, such as "7H cannot go on 9C: build down by one rank".
func (e *MoveError) Error() string {
	if e == nil {
		return ErrIllegalMove.Error()
	}
	return cmp.Or(e.text, e.Rule, ErrIllegalMove.Error())
}

// Unwrap returns the error that tells the kind of refusal, such as [ErrWrongCard].
func (e *MoveError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.kind
}

// Is reports whether target is [ErrIllegalMove].
func (*MoveError) Is(target error) bool { return target == ErrIllegalMove }

// MarshalJSON writes "from", "to", "card", "rule" and the whole "message". What is not known is an empty string.
func (e MoveError) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		From    PileID `json:"from"`
		To      PileID `json:"to"`
		Card    Card   `json:"card"`
		Rule    string `json:"rule"`
		Message string `json:"message"`
	}{e.Move.From(), e.Move.To(), e.Card, e.Rule, e.Error()})
}

// refuse returns the error for a move. Without a text of its own, it reads as its rule.
// It has only a Table to go by, so it cannot name a hidden card.
func (t *Table) refuse(m Move, r Refusal, text string) *MoveError {
	return &MoveError{Move: m, Card: t.Under(m.From(), m.Len()-1), Rule: r.rule(), kind: r.Err, text: text}
}

// whyNot explains a move that is not legal.
func (s *surface) whyNot(m Move) error {
	if err := s.checkPlaying(m); err != nil {
		return err
	}
	t := &s.table
	for _, id := range []PileID{m.From(), m.To()} {
		if id == (PileID{}) {
			return t.refuse(m, Refusal{ErrNoSuchPile, "a move needs two piles"}, "")
		}
		if !t.has(id) {
			return s.noSuchPile(m, id.String())
		}
	}
	switch {
	case m.From() == m.To():
		return t.refuse(m, Refusal{ErrNoSuchMove, "a card must move to another pile"}, "")
	case t.routedByKind(m) && !t.routed(m) && m.draws():
		return t.refuse(m, Refusal{ErrNoSuchMove, "a draw deals a row, which starts at the first pile"}, "")
	case t.keepsCards(m.From().Kind()) && !m.redeals():
		return t.cannotLeave(m)
	case !t.routed(m) && m.From().Kind() == Foundation && m.To().Kind() == Foundation:
		return t.refuse(m, Refusal{ErrNoSuchMove, "cards do not move between foundations"}, "")
	case !t.routed(m):
		return t.refuse(m, Refusal{Err: ErrNoSuchMove},
			fmt.Sprintf("cards do not move from the %v to the %v in %s", m.From().Kind(), m.To().Kind(), s.variant.Name()))
	case t.Len(m.From()) == 0:
		return t.emptyPile(m)
	case t.obstacle(m).refuses():
		return t.explain(m, t.obstacle(m))
	}
	refusal := t.explain(m, s.variant.Check(*t, m))
	if right, ok := s.rightFoundation(m); ok {
		refusal.text += ", but it can go on " + t.targetName(right)
	}
	return refusal
}

// rightFoundation returns the foundation that would take the cards of a move to the wrong one.
func (s *surface) rightFoundation(m Move) (right PileID, ok bool) {
	if m.To().Kind() == Foundation && !s.legal(m) {
		for id := range s.table.Tops(Foundation) {
			if s.legal(NewRun(m.From(), id, m.Len())) {
				return id, true
			}
		}
	}
	return PileID{}, false
}

// checkPlaying refuses any move in a game that has ended.
func (s *surface) checkPlaying(m Move) error {
	if s.variant == nil {
		return s.table.refuse(m, Refusal{Err: ErrGameOver}, errNoPosition.Error())
	}
	if status := s.Status(); status != Playing {
		return s.table.refuse(m, Refusal{Err: ErrGameOver}, fmt.Sprintf("%v: it is %v", ErrGameOver, status))
	}
	return nil
}

func (s *surface) noSuchPile(m Move, name string) *MoveError {
	return s.table.refuse(m, Refusal{Err: ErrNoSuchPile}, fmt.Sprintf("%s has no pile %s", s.variant.Name(), name))
}

func (t *Table) emptyPile(m Move) error {
	return t.refuse(m, Refusal{Err: ErrEmptyPile}, describe(m.From())+" is empty")
}

// keepsCards reports whether cards never leave a kind of pile, unless by a redeal.
func (t *Table) keepsCards(k Kind) bool { return t.routesFrom(k)&^(1<<Stock) == 0 }

func (t *Table) cannotLeave(m Move) error {
	return t.refuse(m, Refusal{ErrNoSuchMove, "cards do not leave this pile"}, fmt.Sprintf("cards do not leave the %v", m.From().Kind()))
}

func (t *Table) targetName(id PileID) string {
	if top := t.Top(id); top != NoCard {
		return top.String()
	}
	return describe(id)
}

// explain says what cannot be done, and then the rule that it breaks.
func (t *Table) explain(m Move, r Refusal) *MoveError {
	e, target := t.refuse(m, r, ""), t.targetName(m.To())
	switch {
	case m.draws():
		e.text = "cannot draw: " + e.Rule
	case m.redeals():
		e.text, e.Card = "cannot redeal: "+e.Rule, NoCard
	case e.Card == NoCard:
		e.text = fmt.Sprintf("%d cards of %s cannot go on %s: %s", m.Len(), describe(m.From()), target, e.Rule)
	default:
		e.text = fmt.Sprintf("%v cannot go on %s: %s", e.Card, target, e.Rule)
	}
	return e
}

// whyNone explains that no legal move fits a wish, by way of the move that the player most likely meant.
func (s *surface) whyNone(w wish) error {
	last := w.sources[len(w.sources)-1] // of a card that shows twice, the one on the tableau
	t, from, cards := &s.table, last.pile, max(last.cards, 1)
	towards := func(to PileID) Move { return NewRun(from, to, cards) }
	half, card := towards(PileID{}), t.Under(from, cards-1)
	if err := s.checkPlaying(half); err != nil {
		return err
	}
	otherCard := func(other source) bool { return t.Under(other.pile, max(other.cards-1, 0)) != card }
	routed := slices.DeleteFunc(slices.Clone(w.targets), func(to PileID) bool { return !t.routed(towards(to)) })
	open := slices.DeleteFunc(slices.Clone(routed), func(to PileID) bool { return t.obstacle(towards(to)).refuses() })
	notFoundation := func(id PileID) bool { return id.Kind() != Foundation }
	switch run, nearly := s.nearlyLegalRun(last, w.targets); {
	case t.keepsCards(from.Kind()) && len(routed) == 0:
		return t.cannotLeave(half)
	case slices.ContainsFunc(w.sources, otherCard):
		return t.refuse(Move{}, Refusal{ErrWrongCard, "no card there has such a move"}, fmt.Sprintf("no %v card has such a move", from.Kind()))
	case nearly:
		return s.whyNot(run)
	case len(routed) == 0:
		return s.whyNot(towards(w.targets[0]))
	case t.Len(from) == 0:
		return t.emptyPile(half)
	case len(open) == 0:
		return s.whyNot(towards(routed[len(routed)-1]))
	case len(open) > 1 && from.Kind() != Stock && slices.ContainsFunc(open, notFoundation):
		return t.refuse(half, Refusal{ErrWrongCard, "the card has nowhere to go"}, fmt.Sprintf("%v on %s has nowhere to go", card, describe(from)))
	}
	for _, suit := range []Suit{card.Suit(), NoCard.Suit()} {
		if i := slices.IndexFunc(open, func(to PileID) bool { return t.Top(to).Suit() == suit }); i >= 0 {
			return s.whyNot(towards(open[i]))
		}
	}
	return s.whyNot(towards(open[0]))
}

// nearlyLegalRun returns a run that is refused only for being that run, as far as that can be told without knowing
// the game: it breaks a rule that no single card on the table breaks. In FreeCell, with the cells full:
//
//	TS 9H 8S on 4C   build down by one rank in the other colour          as single cards are told
//	TS 9H 8S on JD   too few cells and piles are free for so long a run  so the player meant this
//
// If the player has not said how many cards, it tries those on top whose ranks are in sequence, the fewest first.
func (s *surface) nearlyLegalRun(from source, targets []PileID) (run Move, ok bool) {
	t, fewest, most := &s.table, max(from.cards, 2), from.cards
	if from.cards == 0 {
		most = t.inSequence(from.pile)
	}
	if most < fewest || t.won {
		return Move{}, false
	}
	ofSingles := map[string]bool{}
	var runs []Move
	for m := range t.offeredMoves {
		if !m.isRun() {
			ofSingles[s.variant.Check(*t, m).rule()] = true
		} else if m.From() == from.pile && fewest <= m.Len() && m.Len() <= most && slices.Contains(targets, m.To()) {
			runs = append(runs, m)
		}
	}
	runs = slices.DeleteFunc(runs, func(m Move) bool { return ofSingles[s.variant.Check(*t, m).rule()] })
	if len(runs) == 0 {
		return Move{}, false
	}
	return slices.MinFunc(runs, func(a, b Move) int { return cmp.Or(a.Len()-b.Len(), slices.Compare(t.tapRank(a), t.tapRank(b))) }), true
}

// inSequence counts a pile's top cards for as long as each is one rank from the next.
func (t *Table) inSequence(id PileID) (cards int) {
	cards = 1
	for t.Under(id, cards) != NoCard && neighboursOf(t.Under(id, cards).Rank()).has(t.Under(id, cards-1).Rank()) {
		cards++
	}
	return cards
}
