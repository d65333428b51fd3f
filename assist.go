package solitaire

// Stalled reports whether only back-and-forth moves remain: the Status is Playing, but no line of play wins or
// changes anything for good. A frontend can then tell the player that the game is dead.
//
// For the built-in games it is exact and cheap. For an outside variant it visits the positions within reach, and
// answers false if there are more than 20,000, or if some move cannot be taken straight back.
func (p Position) Stalled() bool { return p.Status() == Playing && tacticsFor(p.variant).stalled(p) }

// Stalled is [Position.Stalled], as far as the player can tell.
func (v View) Stalled() bool { return v.sorted().Stalled() }

// SafeMove returns a move to a foundation that can never turn a win into a loss, if it knows of one.
// A frontend can play these automatically until there are no more. Only Luckier Thirteen has any.
func (p Position) SafeMove() (m Move, ok bool) { return tacticsFor(p.variant).safeMove(p) }

// SafeMove is [Position.SafeMove], as far as the player can tell.
func (v View) SafeMove() (m Move, ok bool) { return v.sorted().SafeMove() }
