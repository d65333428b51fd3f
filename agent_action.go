package solitaire

import (
	"slices"
	"sort"
)

// An Action is the fixed number of a move in an [ActionSpace], from 0.
type Action int

// An ActionSpace numbers every move that a variant's layout provides for, as a learning agent needs: by the
// pile moved from and then the pile moved to, in the order of [View.Piles]. Along a route for runs, each pair of piles
// has an action for every length, from 1 to the number of cards in the game. The numbers never change.
// Luckier Thirteen has 208 and Lincoln Greens 13.
//
// It is immutable, and its methods do not allocate. The zero ActionSpace has no actions.
type ActionSpace struct {
	noJSON
	pairs  []pilePair // in order
	places *pairPlaces
	length int
}

// A pilePair has the actions between two piles: that of the single card, and then those of the runs.
type pilePair struct {
	move    Move
	first   Action
	longest int
}

// pairPlaces finds a move's pilePair, by the pile moved from and the pile moved to.
type pairPlaces struct {
	slots  [256]uint8                         // by a pile's code: one more than its slot, or 0 if there is no such pile
	places [maxPiles + 1][maxPiles + 1]uint16 // one more than the index of the pair, or 0 if there is none
}

func (t *pairPlaces) of(m Move) *uint16 {
	return &t.places[t.slots[m.From().code]][t.slots[m.To().code]]
}

// NewActionSpace returns the actions of a variant.
func NewActionSpace(v Variant) (ActionSpace, error) {
	r, err := rulesOf(v)
	if err != nil {
		return ActionSpace{}, err
	}
	s, t := ActionSpace{places: new(pairPlaces)}, &r.blank.table
	for slot, id := range slices.Collect(t.ids) {
		s.places.slots[id.code] = uint8(slot + 1)
	}
	for m := range t.routedMoves {
		pair := pilePair{m, Action(s.length), 1}
		if t.runsFrom(m.From().Kind()).has(m.To().Kind()) {
			pair.longest = r.Decks * deckSize
		}
		s.pairs, s.length = append(s.pairs, pair), s.length+pair.longest
		*s.places.of(m) = uint16(len(s.pairs))
	}
	return s, nil
}

// Len returns the number of actions.
func (s ActionSpace) Len() int { return s.length }

// Action returns a move's number, and whether the variant has that move.
func (s ActionSpace) Action(m Move) (a Action, ok bool) {
	if s.places == nil || *s.places.of(m) == 0 {
		return 0, false
	}
	pair := &s.pairs[*s.places.of(m)-1]
	if m.Len() < 1 || m.Len() > pair.longest {
		return 0, false
	}
	return pair.first + Action(m.Len()-1), true
}

// Move returns an action's move, and whether the action is in range.
func (s ActionSpace) Move(a Action) (m Move, ok bool) {
	if a < 0 || int(a) >= s.length {
		return Move{}, false
	}
	pair := s.pairs[sort.Search(len(s.pairs), func(i int) bool { return s.pairs[i].first > a })-1]
	return NewRun(pair.move.From(), pair.move.To(), int(a-pair.first)+1), true
}

// AppendMask appends Len values, which say for each action in turn whether it is legal in the View.
func (s ActionSpace) AppendMask(dst []bool, v View) []bool {
	dst, mask := appendZeros(dst, s.length)
	var buffer [mostBuiltInMoves]Move
	if legal, ok := builtInMoves(buffer[:0], &v.surface); ok {
		for _, m := range legal {
			if s.places != nil && *s.places.of(m) != 0 { // Action, written out for a move that is no run
				mask[s.pairs[*s.places.of(m)-1].first] = true
			}
		}
		return dst
	}
	for m := range v.table.offeredMoves {
		if action, ok := s.Action(m); ok {
			mask[action] = !v.variant.Check(v.table, m).refuses()
		}
	}
	return dst
}

// appendZeros returns the longer slice, and the part of it that is new.
func appendZeros[T bool | float32](dst []T, n int) (all, added []T) {
	all = slices.Grow(dst, n)[:len(dst)+n]
	clear(all[len(dst):])
	return all, all[len(dst):]
}
