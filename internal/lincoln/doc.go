// Package lincoln decides and plays positions of Lincoln Greens, in which only ranks matter.
//
// # Terms
//
// Here are three columns, each with its playable card last:
//
//	Stock: J 2
//	Waste: 5
//	: Q 7 6
//	: 8 4
//	: K 5
//
// A step plays a column's card or draws. A run is the cards played between two draws. On this 5, the run 4 5 6 7 8
// leaves Q and K, and the run Q K on the jack then wins. The run 6 7 strands the 8: no card is left to play it on.
//
// Each card of the tableau needs a neighbour to be played on, and each card on the waste is covered only once.
// So a card is an offer to just one other, and a game with too few offers for some ranks is lost.
//
// The solver sees the stock in order. The expert knows only which ranks it holds, and so chooses a run by how
// good the tableau looks when it ends.
//
// # Files
//
//	board.go   positions and steps
//	state.go   a position packed for searching, and the count of needs and offers
//	solve.go   exhaustive search, in turns with the beam
//	beam.go    a quick search for wins
//	runs.go    the best places for a run to end
//	cost.go    how good a tableau looks
//	expert.go  the choice among runs
package lincoln
