package solitaire

import (
	"slices"
	"sort"
)

// This file puts moves and Views into numbers, for learning agents.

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
	return r.actionSpace(), nil
}

func (r rules) actionSpace() ActionSpace {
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
	return s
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
	if legal, ok := builtInMoves(buffer[:0], &v.surface); ok || v.variant == nil {
		for _, m := range legal {
			if s.places != nil && *s.places.of(m) != 0 { // Action, written out for a move that is no run
				mask[s.pairs[*s.places.of(m)-1].first] = true
			}
		}
		return dst
	}
	v.table.allowedMoves(v.variant.Check, func(m Move) bool {
		if action, ok := s.Action(m); ok {
			mask[action] = true
		}
		return true
	})
	return dst
}

// appendZeros returns the longer slice, and the part of it that is new.
func appendZeros[T bool | float32](dst []T, n int) (all, added []T) {
	all = slices.Grow(dst, n)[:len(dst)+n]
	clear(all[len(dst):])
	return all, all[len(dst):]
}

// An ObservationSpace writes a [View] as a vector of fixed length, with values from 0 to 1, as a learning agent
// needs. Views with different keys get different vectors. The layout never changes, and docs/bots.md spells it out.
//
// For each pile in the order of [View.Piles] it has the height, and then the cards that can still matter, from the
// playable end, with ranks and suits one-hot. A count of the unseen cards comes next, and last the share of
// redeals that are left, if they have a limit.
// Luckier Thirteen has 4,089 values and Lincoln Greens 1,912.
//
// It is immutable, and its methods do not allocate. The zero ObservationSpace has no values.
type ObservationSpace struct {
	noJSON
	piles   []observedPile
	suits   int // the values for a card's suit: 4, or 0 if suits do not matter
	unseen  int // the values that count unseen cards
	redeals int // at the start, or 0 if they are not counted
	length  int
}

type observedPile struct {
	id       PileID
	capacity int // the most cards that it can ever hold
	oneHot   int // the number of cards, from the top, that are written one-hot
	deeper   int // the number below those that get one value each
}

const mostOneHot = 16

// NewObservationSpace returns the observations of a variant.
func NewObservationSpace(v Variant) (ObservationSpace, error) {
	r, err := rulesOf(v)
	if err != nil {
		return ObservationSpace{}, err
	}
	s, t := ObservationSpace{suits: suitCount}, &r.blank.table
	if t.shortcuts&anySuit != 0 {
		s.suits = 0
	}
	for id := range t.ids {
		pile := observedPile{id: id, capacity: r.capacity(id.Kind())}
		if id.Kind() == Stock || r.FaceDown[id] > 0 {
			s.unseen = rankCount * max(s.suits, 1)
		}
		switch {
		case id.Kind() == Stock && r.Redeals == 0: // its cards are never known
		case t.routesFrom(id.Kind()) == 0:
			pile.oneHot = 1
		default:
			pile.oneHot = min(pile.capacity, mostOneHot)
			pile.deeper = pile.capacity - pile.oneHot
		}
		s.piles = append(s.piles, pile)
		s.length += 1 + pile.oneHot*(rankCount+s.suits) + pile.deeper
	}
	s.redeals = max(r.Redeals, 0)
	s.length += s.unseen + min(s.redeals, 1)
	return s, nil
}

// capacity returns the most cards that a pile can hold in play, in which MaxCards binds only a pile that cannot grow.
func (l Layout) capacity(k Kind) int {
	if k != Cell && l.leadsTo(k) {
		return l.Decks * deckSize
	}
	return min(l.group(k).limit(), l.Decks*deckSize)
}

// Len returns the number of values.
func (s ObservationSpace) Len() int { return s.length }

// AppendView appends Len values for a View of the space's variant.
func (s ObservationSpace) AppendView(dst []float32, v View) []float32 {
	dst, rest := appendZeros(dst, s.length)
	p := v.masked()
	for _, pile := range s.piles {
		rest = s.writePile(rest, pile, p.cardsOf(pile.id))
	}
	if s.unseen > 0 {
		var buffer [maxCards]Card
		for _, card := range v.unseen(&buffer) {
			rest[s.sortOf(card)]++
		}
		copies := float32(int(p.table.decks) * deckSize / s.unseen)
		for i := range s.unseen {
			rest[i] /= max(copies, 1)
		}
	}
	if s.redeals > 0 {
		rest[s.unseen] = float32(min(max(v.table.Redeals(), 0), s.redeals)) / float32(s.redeals)
	}
	return dst
}

// writePile fills in the first of some zeros, and returns the rest.
func (s *ObservationSpace) writePile(values []float32, pile observedPile, cards []Card) (rest []float32) {
	values[0] = float32(min(len(cards), pile.capacity)) / float32(pile.capacity)
	width := rankCount + s.suits
	oneHot, deeper := values[1:], values[1+pile.oneHot*width:]
	for depth := range min(len(cards), pile.oneHot+pile.deeper) {
		card := cards[len(cards)-1-depth]
		if card == NoCard {
			break // it is unseen, as are those under it
		}
		if depth >= pile.oneHot {
			deeper[depth-pile.oneHot] = float32(s.sortOf(card)+1) / float32(rankCount*max(s.suits, 1))
			continue
		}
		oneHot[depth*width+int(card.Rank()-Ace)] = 1
		if s.suits > 0 {
			oneHot[depth*width+rankCount+int(card.Suit()-Clubs)] = 1
		}
	}
	return deeper[pile.deeper:]
}

// sortOf numbers from 0 the cards that the rules tell apart: AC, AD, AH and so on, or just the ranks.
func (s *ObservationSpace) sortOf(card Card) int {
	if s.suits == 0 {
		return int(card.Rank() - Ace)
	}
	return int(card - lowestCard)
}
