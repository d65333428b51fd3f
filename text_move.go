package solitaire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/solitaire/solitaire/internal/pasted"
	"github.com/solitaire/solitaire/internal/wording"
)

const maxMoveBytes = 256

// ErrAmbiguousMove is matched by the error of ParseMove when several moves fit what was typed.
var ErrAmbiguousMove = errors.New("say which move")

// An AmbiguousMoveError is the error of ParseMove when several moves fit. It matches [ErrAmbiguousMove].
type AmbiguousMoveError struct {
	// Choices are the legal moves that fit, in the order of AppendMoves.
	Choices []Move
	typed   string
}

// Error lists the choices.
func (e *AmbiguousMoveError) Error() string {
	if e == nil {
		return ErrAmbiguousMove.Error()
	}
	return fmt.Sprintf("%v: %s could mean %s", ErrAmbiguousMove, wording.Quote(e.typed), wording.Join(e.Choices, " or "))
}

// Unwrap returns [ErrAmbiguousMove].
func (*AmbiguousMoveError) Unwrap() error { return ErrAmbiguousMove }

// Describe puts a move into words, before it is played: "seven of hearts on eight of clubs",
// "ace of spades to the foundation" or "draw". A move with no card to move is given as it prints.
func (v View) Describe(m Move) string {
	card, target := v.table.Top(m.From()), v.table.Top(m.To())
	switch kind := m.To().Kind(); {
	case v.table.Len(m.From()) == 0 || !v.table.has(m.To()):
		return m.String()
	case card == NoCard && v.table.pileCount(kind) == 1:
		return "draw"
	case card == NoCard:
		return fmt.Sprintf("draw to %v %d", kind, m.To().Number())
	case kind == Foundation:
		return card.Name() + " to the foundation"
	case target != NoCard:
		return card.Name() + " on " + target.Name()
	case v.table.pileCount(kind) == 1:
		return fmt.Sprintf("%s to the %v", card.Name(), kind)
	default:
		return fmt.Sprintf("%s to %v %d", card.Name(), kind, m.To().Number())
	}
}

// ParseMove reads a move as a player types it, up to 256 bytes:
//
//	t3-t7, T3 T7, 3 7, 3 to 7   from one pile to another; Play says whether that is legal
//	3 f                         to whichever foundation fits, and likewise "c" for a cell
//	3                           the one sensible move of that pile
//	7h 8c, 10h f, AD            a top card in place of its pile, in any of those
//	draw, d, s                  from the stock
//
// If several moves fit, the error is an [*AmbiguousMoveError]. If none does, it matches [ErrIllegalMove] and
// says why. For any other text it matches [ErrNotAMove].
func (s surface) ParseMove(text string) (Move, error) {
	if len(text) > maxMoveBytes {
		return Move{}, fmt.Errorf("%w: it is %d bytes long, and the limit is %d", ErrNotAMove, len(text), maxMoveBytes)
	}
	if s.variant == nil {
		return Move{}, s.checkPlaying(Move{})
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return pasted.IsGap(r) || strings.ContainsRune("-–—>→,", r) })
	if len(words) == 3 && (strings.EqualFold(words[1], "to") || strings.EqualFold(words[1], "on")) {
		words = slices.Delete(words, 1, 2)
	}
	if len(words) == 1 && (strings.EqualFold(words[0], "draw") || strings.EqualFold(words[0], "d")) {
		if !s.table.has(Stock.Pile(1)) {
			return Move{}, s.table.refuse(Move{}, Refusal{ErrNoSuchMove, "there is no stock to draw from"}, s.variant.Name()+" has no stock to draw from")
		}
		words[0] = Stock.String()
	}
	if len(words) == 0 || len(words) > 2 {
		return Move{}, fmt.Errorf(`%s is %w: give one pile or card, or two, such as "3 7"`, wording.Quote(text), ErrNotAMove)
	}
	if i := slices.IndexFunc(words, namesNothing); i >= 0 {
		return Move{}, fmt.Errorf(`%w: %s is not a pile or a card, such as "3", "t3" or "7H"`, ErrNotAMove, wording.Quote(words[i]))
	}
	sources, err := s.pilesNamed(words[0])
	if err != nil {
		return Move{}, err
	}
	targets := slices.Collect(s.table.ids)
	if len(words) == 2 {
		if targets, err = s.pilesNamed(words[1]); err != nil {
			return Move{}, s.table.aboutSource(err, sources)
		}
		if len(sources) == 1 && len(targets) == 1 {
			return NewMove(sources[0], targets[0]), nil
		}
	}
	switch choices := s.sensibleMoves(sources, targets); len(choices) {
	case 0:
		return Move{}, s.whyNone(sources, targets)
	case 1:
		return choices[0], nil
	default:
		return Move{}, &AmbiguousMoveError{choices, strings.TrimSpace(text)}
	}
}

// aboutSource turns an error in naming a target into one about the card that was to move.
func (t *Table) aboutSource(err error, sources []PileID) error {
	var refusal *MoveError
	if errors.As(err, &refusal) {
		if refusal.Card = NoCard; len(sources) == 1 {
			refusal.Move, refusal.Card = NewMove(sources[0], PileID{}), t.Top(sources[0])
		}
	}
	return err
}

func namesNothing(word string) bool {
	_, _, isPile := splitPileName(word)
	_, cardErr := ParseCard(word)
	return !isPile && cardErr != nil
}

// pilesNamed returns the pile that a word names, every pile of the kind that it names, or those that show its card.
func (s *surface) pilesNamed(word string) (ids []PileID, err error) {
	kind, number, ok := splitPileName(word)
	if !ok {
		card, _ := ParseCard(word)
		return s.pilesShowing(card)
	}
	for id := range s.table.Tops(kind) {
		if number == anyNumber || number == id.Number() {
			ids = append(ids, id)
		}
	}
	if len(ids) == 0 {
		return nil, s.noSuchPile(Move{}, wording.Quote(word))
	}
	return ids, nil
}

// pilesShowing looks only at face-up tops, so its error says the same of a buried card and a hidden one.
func (s *surface) pilesShowing(card Card) ([]PileID, error) {
	ids := slices.DeleteFunc(slices.Collect(s.table.ids), func(id PileID) bool { return s.table.Top(id) != card })
	if len(ids) == 0 {
		covered := s.table.refuse(Move{}, Refusal{ErrWrongCard, "the card is not on top of any pile"}, card.String()+" is not on top of any pile")
		covered.Card = card
		return nil, cmp.Or(s.checkPlaying(Move{}), error(covered))
	}
	return ids, nil
}

// sensibleMoves returns the legal moves between the piles that a player would need to choose among.
// One empty pile of a kind stands for them all, and an ace that can start a foundation does.
func (s *surface) sensibleMoves(sources, targets []PileID) (moves []Move) {
	t := &s.table
	for _, m := range s.AppendMoves(nil) {
		if !slices.Contains(sources, m.From()) || !slices.Contains(targets, m.To()) {
			continue
		}
		same := func(other Move) bool {
			return other.From() == m.From() && other.To().Kind() == m.To().Kind() && t.Len(other.To()) == 0 && t.Len(m.To()) == 0
		}
		if !slices.ContainsFunc(moves, same) {
			moves = append(moves, m)
		}
	}
	for _, m := range moves {
		if len(sources) == 1 && m.To().Kind() == Foundation && t.Len(m.To()) == 0 && t.Top(m.From()).Rank() == Ace {
			return []Move{m}
		}
	}
	return moves
}
