package solitaire

// Deadlock returns a few cards that hold each other up, so that none of them can ever reach a foundation, such as
// a king and a lower card of its suit beneath it. Any card that one of them could move onto is home already, or lies
// beneath one of them. They are in ascending order, for a frontend to light.
//
// A deadlock proves that the game is lost, and takes microseconds to find, so it can be asked for after every move.
// Nil proves nothing: a few losses show only in a search. Only Luckier Thirteen has deadlocks.
func (v View) Deadlock() []Card { return tacticsFor(v.variant).deadlock(v.sorted()) }
