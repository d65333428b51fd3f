package solitaire

import "slices"

// An Action is the fixed number of a move in an [ActionSpace], from 0.
type Action int

// An ActionSpace numbers every move that a variant's routes provide for, as a learning agent needs: by the
// pile moved from and then the pile moved to, in the order of [View.Piles]. The numbers never change.
// Luckier Thirteen has 208 and Lincoln Greens 13.
//
// It is immutable, and its methods do not allocate. The zero ActionSpace has no actions.
type ActionSpace struct {
	noJSON
	moves   []Move
	actions *actionTable
}

// An actionTable gives the action of a move, by the pile moved from and the pile moved to.
type actionTable struct {
	slots   [256]uint8                         // by a pile's code: one more than its slot, or 0 if there is no such pile
	actions [maxPiles + 1][maxPiles + 1]uint16 // one more than the action, or 0 if there is none
}

func (t *actionTable) entry(m Move) *uint16 {
	return &t.actions[t.slots[m.From().code]][t.slots[m.To().code]]
}

// NewActionSpace returns the actions of a variant.
func NewActionSpace(v Variant) (ActionSpace, error) {
	r, err := rulesOf(v)
	if err != nil {
		return ActionSpace{}, err
	}
	s := ActionSpace{moves: slices.Collect(r.blank.table.routedMoves), actions: new(actionTable)}
	for slot, id := range slices.Collect(r.blank.table.ids) {
		s.actions.slots[id.code] = uint8(slot + 1)
	}
	for action, m := range s.moves {
		*s.actions.entry(m) = uint16(action + 1)
	}
	return s, nil
}

// Len returns the number of actions.
func (s ActionSpace) Len() int { return len(s.moves) }

// Action returns a move's number, and whether the variant has that move.
func (s ActionSpace) Action(m Move) (a Action, ok bool) {
	if s.actions == nil || *s.actions.entry(m) == 0 {
		return 0, false
	}
	return Action(*s.actions.entry(m) - 1), true
}

// Move returns an action's move, and whether the action is in range.
func (s ActionSpace) Move(a Action) (m Move, ok bool) {
	if a < 0 || int(a) >= len(s.moves) {
		return Move{}, false
	}
	return s.moves[a], true
}

// AppendMask appends Len values, which say for each action in turn whether it is legal in the View.
func (s ActionSpace) AppendMask(dst []bool, v View) []bool {
	dst, mask := appendZeros(dst, len(s.moves))
	var buffer [mostBuiltInMoves]Move
	if legal, ok := builtInMoves(buffer[:0], &v.surface); ok {
		for _, m := range legal {
			if action, ok := s.Action(m); ok {
				mask[action] = true
			}
		}
		return dst
	}
	for action, m := range s.moves {
		mask[action] = v.legal(m)
	}
	return dst
}

// appendZeros returns the longer slice, and the part of it that is new.
func appendZeros[T bool | float32](dst []T, n int) (all, added []T) {
	all = slices.Grow(dst, n)[:len(dst)+n]
	clear(all[len(dst):])
	return all, all[len(dst):]
}
