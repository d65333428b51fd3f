package solitaire

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/solitaire/solitaire/internal/wording"
)

// A Variant is the rules of one game. It only answers questions: the engine alone moves cards.
// Its answers must depend on nothing but its own value and the arguments, and so be safe for concurrent use.
// The solver and the expert never call Deal, and ask only about tables that play can reach from the position given,
// or from a [View.Sample] of it.
// Its exported fields are its options, which saves record.
//
// Programs play through [Game] and [Position] rather than by calling these methods. Authors of a variant
// should read docs/variants.md and test with [CheckVariant]. This interface will never gain a method.
type Variant interface {
	// Name identifies the game to players and in saves. A variant that embeds another needs its own.
	Name() string

	// Layout describes the decks, the piles and the kinds of move.
	Layout() Layout

	// Deal lays out every card of a shuffled shoe, which it may keep or change.
	Deal(shoe Shoe) Setup

	// AppendMoves appends exactly the moves that the engine and Check allow, each once, in a fixed order.
	// It is not called once the game is won.
	AppendMoves(dst []Move, t Table) []Move

	// Check judges a move. The engine has made sure that the game is not won, that the move joins two
	// different piles along one of the layout's routes, and that there is a card to move. Of a run, it has made sure
	// that the route is among the Runs and that the cards are face up. Of a redeal, that one is left and that the
	// stock is empty.
	Check(t Table, m Move) Refusal

	// Won reports whether the game is won, which ends it.
	Won(t Table) bool

	// Score measures progress; more is better.
	Score(t Table) int
}

// Variants returns the built-in games, with each choice of options. Later releases may add to the end of the list.
func Variants() []Variant {
	return []Variant{LuckierThirteen{}, LincolnGreens{}, LincolnGreens{StrictDraw: true}}
}

func builtIn(v Variant) bool {
	return slices.ContainsFunc(Variants(), func(known Variant) bool { return baseType(known) == baseType(v) })
}

// VariantNamed returns the first of [Variants] whose name has all the given words, whatever their case and
// punctuation. So "Luckier Thirteen", "lincoln" and "lincoln-strict" each find a game.
func VariantNamed(name string) (Variant, error) {
	wanted := nameWords(name)
	var known []string
	for _, v := range Variants() {
		words := nameWords(v.Name())
		lacks := func(word string) bool { return !slices.Contains(words, word) }
		if len(wanted) > 0 && !slices.ContainsFunc(wanted, lacks) {
			return v, nil
		}
		known = append(known, v.Name())
	}
	return nil, fmt.Errorf("no game is named %s: choose from %s", wording.Quote(name), strings.Join(known, ", "))
}

func nameWords(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

const mostBuiltInMoves = 64

// builtInMoves is AppendMoves for the built-in games, and for a won game of any variant. Going round the Variant
// interface spares a copy of the table, and lets a buffer stay on the stack. For other games, code that must not
// allocate asks about one move at a time.
func builtInMoves(dst []Move, s *surface) (moves []Move, ok bool) {
	if s.table.won {
		return dst, true
	}
	switch v := s.variant.(type) {
	case LuckierThirteen:
		return v.AppendMoves(dst, s.table), true
	case LincolnGreens:
		return v.AppendMoves(dst, s.table), true
	}
	return dst, false
}

// boxedVariant holds, behind a pointer, a variant on which == would panic.
type boxedVariant struct{ Variant }

// comparableVariant returns v in the form that a Position holds.
func comparableVariant(v Variant) (Variant, error) {
	value := reflect.ValueOf(v)
	if v == nil || value.Kind() == reflect.Pointer && value.IsNil() {
		return nil, errors.New("no variant given")
	}
	// A pointer to a variant plays as a copy, which is equal to the plain value and cannot be changed later.
	if value.Kind() == reflect.Pointer {
		if plain, ok := value.Elem().Interface().(Variant); ok {
			v, value = plain, reflect.ValueOf(plain)
		}
	}
	if !value.Comparable() || !value.Equal(value) { // a NaN field is comparable, yet unequal to itself
		return &boxedVariant{v}, nil
	}
	return v, nil
}

// baseType returns a variant's type, seen through a pointer.
func baseType(v Variant) reflect.Type {
	t := reflect.TypeOf(v)
	if t != nil && t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// rules is a variant that has been vetted, with its description.
type rules struct {
	Layout
	name  string
	blank Position // the variant's piles, with no cards in them
}

func rulesOf(v Variant) (r rules, err error) {
	held, err := comparableVariant(v)
	if err != nil {
		return rules{}, err
	}
	// The zero value of a type that embeds a pointer or an interface panics in whichever method comes first.
	defer func() {
		if cause := recover(); cause != nil {
			r, err = rules{}, fmt.Errorf("variant %T cannot describe itself: %v", v, cause)
		}
	}()
	r = rules{Layout: held.Layout(), name: held.Name()}
	if r.name == "" {
		return rules{}, fmt.Errorf("variant %T has no name", v)
	}
	if err := r.check(); err != nil {
		return rules{}, fmt.Errorf("%s: %w", r.name, err)
	}
	r.blank = blankPosition(held, r.Layout)
	return r, nil
}
