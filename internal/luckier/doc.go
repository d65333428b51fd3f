// Package luckier decides and plays positions of Luckier Thirteen.
//
// A plain search drowns in cards that shuttle between equal places. This one never makes such a move. It only
// counts the places, and puts the shuttling back in when it writes a win out.
//
// # Terms
//
// Here are four piles, each with its playable card last:
//
//	: 2C 9H 8S 7D
//	: KD 4H 8C
//	: 5S QC 9D
//	: 3H 7C
//
// A guest is a card that sits on the next rank up, whether it was moved or dealt there: 8S and 7D.
//
// A head is the uppermost card of a pile that is no guest: 9H, 8C, 9D and 7C. The cards under a head are buried.
//
// A host is a head or a guest. Each can hold one guest. A rank has room if it has more hosts than the rank below
// has guests. The eights have room, with two hosts for one guest.
//
// A step is a move with no way back. It takes a card home, to a foundation, or lifts a head onto a host. Every
// other move shuttles a guest from one host to another.
//
// A card can be bared only if its own rank has room, and a lift also needs room in the rank above. So 9H can be
// bared here: 7D shuttles to 8C, and then 8S to 9D.
//
// Now lift 7C onto 8C instead. The eights have no room left, so both sevens are pinned: they cannot move. That
// pins 8S as well, which lies under 7D, and so 9H cannot be bared although the nines have room. Pins spread upward
// from a rank with no room, and while they last it matters which guest sits on which host.
//
// # Files
//
//	cards.go     cards, and sets of them in one word
//	board.go     real positions and moves
//	state.go     the counting model, which forgets where guests sit
//	seating.go   the ways to seat one rank on the next, and plans of those
//	pins.go      what counting leaves out: the seats of pinned guests
//	search.go    depth-first search
//	easier.go    easier games, whose loss proves that of the real one
//	solve.go     the turns that those searches take, and the hasty one that grades a deal
//	line.go      from a search's steps to real moves
//	shorten.go   from those to few moves
//	shortest.go  the search for the fewest moves, and its ceiling
//	floor.go     its proof that no win is shorter
//	cells.go     the game with endless cells, which bounds that proof
//	expert.go    play in games that are won and games that are not
//	reference.go why the expert's hints never go in circles
//	deadlock.go  the few cards that explain a loss
package luckier
