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
// The solver sees the stock in order, and sweeps through the game a card at a time. The expert knows only which
// ranks the stock holds. It chooses a run by its risk, the chance of losing afterwards. In an endgame it works
// that out exactly. Before that, a judge estimates it.
//
// # Files
//
//	board.go     positions and steps
//	tableau.go   the columns, packed for searching
//	casual.go    play with no looking ahead, which finds easy wins and grades deals
//
//	solve.go     the solver
//	sweep.go     its breadth-first search
//	state.go     its states
//	plays.go     the plays that are worth trying
//	timing.go    how all the ways to a tableau become one state
//	shortage.go  the count of needs and offers
//	line.go      from a sweep's layers to a win
//	dive.go      a depth-first search, for wins that sweeps drop
//	shortest.go  the win with the fewest draws
//
//	expert.go    the choice among runs
//	exact.go     perfect play, where little is left
//	race.go      the comparison of runs on shuffles of the stock, everywhere else
//	runs.go      the best places for a run to end
//	judge.go     the risk of a tableau, with features.go and weights.txt
//	risk.go      the scales that a risk is measured on
//	chance.go    the expert's chance of winning
//
// The tests in fit_judge_test.go and fit_curve_test.go fit the judge's weights and the curve of the chances.
package lincoln
