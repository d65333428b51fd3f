package solitaire

import (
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

// Describe puts a move into words, before it is played: "seven of hearts on eight of clubs", "nine of clubs and
// 2 more on ten of hearts", "ace of spades to the foundation", "draw" or "redeal". Where the words would also fit a
// legal move from or to another pile, they name the pile: "four of spades from tableau 3 on five of diamonds".
// Foundations that would take the same card are not told apart. A move with no card to move is given as it prints.
func (v View) Describe(m Move) string {
	plain, sameSource, sameTarget := v.describe(m, "", ""), true, true
	for _, other := range v.AppendMoves(nil) {
		if other.Len() == m.Len() && other != m && v.describe(other, "", "") == plain {
			sameSource = sameSource && other.From() == m.From()
			sameTarget = sameTarget && other.To() == m.To()
		}
	}
	var from, in string
	if !sameSource {
		from = " from " + v.table.spokenName(m.From())
	}
	if !sameTarget {
		in = " in " + v.table.spokenName(m.To())
	}
	return v.describe(m, from, in)
}

func (t *Table) spokenName(id PileID) string {
	if t.pileCount(id.Kind()) == 1 {
		return "the " + id.Kind().String()
	}
	return fmt.Sprintf("%v %d", id.Kind(), id.Number())
}

// describe is given the words, if any, that say where the card is and where the card that it goes on is.
func (v *View) describe(m Move, from, in string) string {
	t, kind := &v.table, m.To().Kind()
	card, target := t.Under(m.From(), m.Len()-1), t.Top(m.To())
	moved := card.Name()
	if m.isRun() {
		moved += fmt.Sprintf(" and %d more", m.Len()-1)
	}
	moved += from
	switch _, misplaced := v.rightFoundation(m); {
	case t.Len(m.From()) == 0 || !t.has(m.To()) || m.isRun() && card == NoCard:
		return m.String()
	case m == redealMove() && t.routed(m):
		return "redeal"
	case card == NoCard && (t.pileCount(kind) == 1 || t.dealsRow(m)):
		return "draw"
	case card == NoCard:
		return "draw to " + t.spokenName(m.To())
	case kind == Foundation && !misplaced:
		return moved + " to the foundation"
	case target != NoCard:
		return moved + " on " + target.Name() + in
	case kind == Foundation:
		return moved + " to an empty foundation"
	}
	return moved + " to " + t.spokenName(m.To())
}

// ParseMove reads a move as a player types it, up to 256 bytes:
//
//	t3-t7, T3 T7, 3 7, 3 to 7   from one pile to another; Play says whether that is legal
//	t3-t7x4, 3 7 x4             a run of four; with no length, the top card if that is legal, or else the run that is
//	3 f                         to whichever foundation fits, and likewise "c" for a cell
//	3                           the one sensible move of that pile
//	7h 8c, 10h f, AD            a top card, or the first card of a run, in place of its pile
//	draw, d, s                  from the stock, or the redeal if the stock is empty
//	redeal, w s                 the redeal
//
// If several moves fit, the error is an [*AmbiguousMoveError]. If none does, it is a [*MoveError] that
// says why. For any other text it matches [ErrNotAMove].
func (s surface) ParseMove(text string) (Move, error) {
	if len(text) > maxMoveBytes {
		return Move{}, fmt.Errorf("%w: it is %d bytes long, and the limit is %d", ErrNotAMove, len(text), maxMoveBytes)
	}
	if s.variant == nil {
		return Move{}, s.checkPlaying(Move{})
	}
	rest, cards := cutLength(strings.TrimRightFunc(text, pasted.IsGap))
	words, err := s.moveWords(rest)
	if err != nil {
		return Move{}, err
	}
	w, err := s.wishOf(words, cards)
	if err != nil {
		return Move{}, err
	}
	switch choices := s.sensibleMoves(w); {
	case len(choices) == 1:
		return choices[0], nil
	case len(choices) > 1:
		return Move{}, &AmbiguousMoveError{choices, strings.TrimSpace(text)}
	case len(words) == 2 && len(w.sources) == 1 && len(w.targets) == 1:
		if run, ok := s.nearlyLegalRun(w.sources[0], w.targets); ok {
			return run, nil
		}
		return NewRun(w.sources[0].pile, w.targets[0], max(w.sources[0].cards, 1)), nil
	}
	return Move{}, s.whyNone(w)
}

// moveWords returns the one or two words of a move, each of which names a pile, a kind of pile or a card.
func (s *surface) moveWords(text string) ([]string, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return pasted.IsGap(r) || strings.ContainsRune("-–—>→,", r) })
	if len(words) == 3 && (strings.EqualFold(words[1], "to") || strings.EqualFold(words[1], "on")) {
		words = slices.Delete(words, 1, 2)
	}
	switch command := strings.ToLower(strings.Join(words, " ")); {
	case command == "redeal" && s.table.hasRedeals():
		return []string{Waste.String() + "1", Stock.String()}, nil
	case command != "draw" && command != "d":
	case s.table.has(Stock.Pile(1)):
		return []string{Stock.String()}, nil
	default:
		return nil, s.table.refuse(Move{}, Refusal{ErrNoSuchMove, "there is no stock to draw from"}, s.variant.Name()+" has no stock to draw from")
	}
	if len(words) == 0 || len(words) > 2 {
		return nil, fmt.Errorf(`%s is %w: give one pile or card, or two, such as "3 7"`, wording.Quote(text), ErrNotAMove)
	}
	if i := slices.IndexFunc(words, namesNothing); i >= 0 {
		return nil, fmt.Errorf(`%w: %s is not a pile or a card, such as "3", "t3" or "7H"`, ErrNotAMove, wording.Quote(words[i]))
	}
	return words, nil
}

func namesNothing(word string) bool {
	_, _, isPile := splitPileName(word)
	_, cardErr := ParseCard(word)
	return !isPile && cardErr != nil
}

// A wish is what a player has said of a move, by tapping or typing. Any source might go to any target.
type wish struct {
	sources []source
	targets []PileID
}

// A source is a pile, and the number of cards to take from it, or 0 if the player has not said.
type source struct {
	pile  PileID
	cards int
}

func (w wish) allows(m Move) bool {
	named := slices.Contains(w.sources, source{m.From(), 0}) || slices.Contains(w.sources, source{m.From(), m.Len()})
	return named && slices.Contains(w.targets, m.To())
}

// wishFrom returns the wish of a player who names no target. The stock, once it is empty, stands for the redeal.
func (t *Table) wishFrom(sources ...source) wish {
	if sources[0].pile.Kind() == Stock && sources[0].cards <= 1 && t.CardsIn(Stock) == 0 && t.hasRedeals() {
		return wish{[]source{{pile: redealMove().From()}}, []PileID{redealMove().To()}}
	}
	return wish{sources, slices.DeleteFunc(slices.Collect(t.ids), func(id PileID) bool { return id.Kind() == Stock && t.hasRedeals() })}
}

func (s *surface) wishOf(words []string, cards int) (wish, error) {
	sources, refusal := s.placesNamed(words[0])
	if refusal != nil {
		return wish{}, refusal
	}
	for i := 0; i < len(sources) && cards > 0; i++ {
		if sources[i].cards != 0 && sources[i].cards != cards {
			return wish{}, fmt.Errorf("%w: name a run by its first card or by its length, but not both", ErrNotAMove)
		}
		sources[i].cards = cards
	}
	if len(words) == 1 {
		return s.table.wishFrom(sources...), nil
	}
	w := wish{sources: sources}
	places, refusal := s.placesNamed(words[1])
	for _, place := range places {
		if place.cards <= 1 {
			w.targets = append(w.targets, place.pile)
		}
	}
	if len(w.targets) > 0 {
		return w, nil
	}
	if refusal == nil { // the target is a card inside a run
		refusal = s.notOnTop(s.table.Under(places[0].pile, places[0].cards-1))
	}
	if refusal.Rule == ruleNotOnTop { // which would be read of the card that was to move
		refusal.Rule = "the card to go on is not on top of any pile"
	}
	refusal.Card = NoCard
	if len(sources) == 1 {
		refusal.Move = NewRun(sources[0].pile, PileID{}, max(sources[0].cards, 1))
		refusal.Card = s.table.Under(sources[0].pile, refusal.Move.Len()-1)
	}
	return wish{}, refusal
}

// placesNamed returns the pile that a word names, every pile of the kind that it names, or the places of its card.
// It looks only at the Table, so its error says the same of a buried card and a hidden one.
func (s *surface) placesNamed(word string) (places []source, refusal *MoveError) {
	if kind, number, ok := splitPileName(word); ok {
		if first := kind.Pile(1); strings.EqualFold(word, first.String()) { // "w" is how the first waste prints
			number = 1
		}
		for id := range s.table.Tops(kind) {
			if number == anyNumber || number == id.Number() {
				places = append(places, source{pile: id})
			}
		}
		if len(places) == 0 {
			return nil, s.noSuchPile(Move{}, wording.Quote(word))
		}
		return places, nil
	}
	card, _ := ParseCard(word)
	for id := range s.table.ids {
		for n := range s.table.Len(id) {
			if s.table.Under(id, n) == card {
				places = append(places, source{id, n + 1})
			}
		}
	}
	if len(places) == 0 {
		return nil, s.notOnTop(card)
	}
	return places, nil
}

const ruleNotOnTop = "the card is not on top of any pile"

func (s *surface) notOnTop(card Card) (refusal *MoveError) {
	if !errors.As(s.checkPlaying(Move{}), &refusal) {
		refusal = s.table.refuse(Move{}, Refusal{ErrWrongCard, ruleNotOnTop}, card.String()+" is not on top of any pile")
	}
	refusal.Card = card
	return refusal
}

// sensibleMoves returns the legal moves that fit a wish, and that a player would need to choose among. One empty
// pile of a kind stands for them all, a single card for the runs that it ends, and an ace that can start a foundation does.
func (s *surface) sensibleMoves(w wish) (moves []Move) {
	t := &s.table
	legal := slices.DeleteFunc(s.AppendMoves(nil), func(m Move) bool { return !w.allows(m) })
	for _, m := range legal {
		same := func(other Move) bool {
			return other.From() == m.From() && other.Len() == m.Len() && other.To().Kind() == m.To().Kind() &&
				t.Len(other.To()) == 0 && t.Len(m.To()) == 0
		}
		if !slices.ContainsFunc(moves, same) && !(m.isRun() && slices.Contains(legal, m.single())) {
			moves = append(moves, m)
		}
	}
	for _, m := range moves {
		if len(w.sources) == 1 && m.To().Kind() == Foundation && t.Len(m.To()) == 0 && t.Top(m.From()).Rank() == Ace {
			return []Move{m}
		}
	}
	return moves
}
