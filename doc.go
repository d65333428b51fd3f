// Package solitaire has the rules of two card solitaires, [LuckierThirteen] and [LincolnGreens], for programs
// that draw them, solve them or play them.
//
// # Playing
//
// [NewGame] deals a [Game] from a [Variant] and a deal number. Its [Position] lists the legal moves, and plays a
// [Move] to give a new Position, so search needs no undo. A refused move gets an error that a player can read.
//
// # Frontends
//
// A [View] is what the player may see of a position. It has piles to draw and moves to offer, and goes to JSON.
// [Position.ParseMove] and [ParsePosition] read moves and boards as people type them. A Game saves with
// encoding/json and loads with [LoadGame]; a save holds the hidden cards, so keep it from the player.
//
// # Solving
//
// [Solve] finds a win or proves that there is none, seeing every card. [Solver.WinnableDeal] finds a deal that
// can be won, and [Position.Stalled] tells when a game is dead although moves remain.
//
// # Bots
//
// A [Bot] chooses moves from a View. [ExpertBot] is the strongest, and gives hints. A [Runner] measures a bot
// over many deals, and an [ActionSpace] numbers moves for learning agents.
//
// # Other games
//
// Implement Variant, and test it with [CheckVariant]. Everything above then works for the new game too.
// A variant can have up to 4 decks and 24 piles, and moves one card at a time.
//
// # Concurrency
//
// Position, View, Pile, Move, Key, ActionSpace and the built-in variants are immutable values, which any number
// of goroutines may share. So may a Solver or a Runner. A Game may be read by many goroutines, but changed by one
// only while none reads it. A bot belongs to one game at a time. The package has no global state.
//
// # Compatibility
//
// A program written against one release keeps working in later ones, and so do stored saves, boards, moves and
// deal numbers. Write struct literals with field names, since fields may be added. These are not breaks: a
// corrected wrong result, a reworded error, and a solver or bot that finds a different or better line.
package solitaire
