// Package general solves and plays any game that has no package of its own. It knows a game's piles, and asks its
// Rules for everything else. It moves the cards itself, on a plain board.Board.
//
// It has two searches, which take turns:
//
//   - The proof guesses nothing. It plays every legal move of every board within reach, but for the few that proof.go
//     lists with their arguments. When it runs out of boards, the game is lost.
//   - The hunt guesses, so it finds wins quickly and proves nothing. It looks first at the board that the package
//     guide thinks nearest to a win, and tries only the moves that look useful there.
//
// A wrong guess can therefore only make a win slower to find, and the library replays each win before anyone sees it.
//
// # Terms
//
// A card is home once it is on a foundation. A row is a draw that gives a card to each of several tableau piles.
//
// The talon is a stock with the waste that is redealt into it. A turn of it is a draw or a redeal, a stop is the board
// between two turns, and to leaf through it is to look at each stop. It comes round if turning brings it back to how
// it was. With three to a draw, the first of these does, and the second does not:
//
//	Stock: 4S 9D 2C     Stock: 9D 2C
//	Waste:              Waste: 4S
//
// # Files
//
//	game.go     what is asked of the rules
//	solve.go    the turns that the two searches take, and shortest wins
//	tree.go     the boards that a search has reached, and the way to each
//	frontier.go the order in which it visits them
//	proof.go    the search that proves a loss
//	stall.go    the same search, as far as the player can see
//	hunt.go     the search that finds a win
//	learn.go    what random play shows of the rules, for the guide
//	guess.go    the moves that the hunt tries
//	trim.go     taking the needless moves out of a line
//	expert.go   play that sees no hidden card
//	trail.go    why its hints never go in circles
//	options.go  how that chooses the next card to turn up
package general
