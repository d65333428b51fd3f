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
	moves []Move
}

// NewActionSpace returns the actions of a variant.
func NewActionSpace(v Variant) (ActionSpace, error) {
	r, err := rulesOf(v)
	if err != nil {
		return ActionSpace{}, err
	}
	return ActionSpace{moves: slices.Collect(r.blank.table.routedMoves)}, nil
}

// Len returns the number of actions.
func (s ActionSpace) Len() int { return len(s.moves) }

// Action returns a move's number, and whether the variant has that move.
func (s ActionSpace) Action(m Move) (a Action, ok bool) {
	i, found := slices.BinarySearchFunc(s.moves, m, compareMoves)
	if !found {
		return 0, false
	}
	return Action(i), true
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
	for _, m := range s.moves {
		dst = append(dst, v.legal(m))
	}
	return dst
}
