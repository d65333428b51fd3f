// Package solitaire has the rules of two card solitaires, [LuckierThirteen] and [LincolnGreens], for programs
// that draw them, solve them or play them.
//
//	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 1) // deal number 1
//	if err != nil {
//		return err
//	}
//	view := game.Position().View()
//	move := view.AppendMoves(nil)[0]
//	fmt.Println(view.Describe(move)) // nine of spades on ten of clubs
//	return game.Play(move)
//
// # Game, Position, View and Table
//
// Each type holds less than the one before it, and is for a different reader:
//
//	Game       the start and every move since           the program: it plays, undoes and saves
//	  | Position()
//	Position   where every card lies, hidden ones too   searches: Play gives a new one, so they need no undo
//	  | View()
//	View       the same, without the unseen cards       players and bots: it is safe to show or send
//	  | Table()
//	Table      each pile's height and playable cards    the rules: a Variant sees nothing else
//
// A [Game] changes as it is played. A [Position], a [View] and a [Table] never do. A [Move] names two piles, and a
// refused one gets a [MoveError], which a player can read or a frontend can put in its own words.
//
// # Frontends
//
// A View has piles to draw and moves to offer, and goes to JSON. Each button is one call: [View.Tap] turns a touch
// into a move, [Game.AutoPlay] plays the moves that need no thought, [Game.TakeBack] undoes, and [ExpertBot.Hint] gives
// a hint or says that the game is lost. A Game saves with encoding/json and loads with [LoadGame]; a save holds the
// hidden cards, so keep it from the player.
//
// # Solving and coaching
//
// [Solve] finds a win or proves that there is none, seeing every card. So does [Solver.Shortest], which gives a
// deal its par. [Solver.RatedDeal] finds a winnable deal of a chosen difficulty, and [Solver.Review] finds the move
// that lost a game. [ExpertBot.Chance] and [ExpertBot.Annotate] go only by what the player has seen, and say how a game
// stands and what each move gave away.
//
// # Bots
//
// A [Bot] chooses moves from a View. [ExpertBot] is the strongest. A [Runner] measures a bot over many deals.
// An [ActionSpace] and an [ObservationSpace] put a game into numbers for learning agents.
//
// # Other games
//
// Implement [Variant], and test it with [CheckVariant]. All of the above then works for the new game too, but for
// difficulties and deadlocks, and for chances if it hides cards. Its [Layout] can have up to 4 decks and 24 piles, runs
// of cards that move together, face-down cards, draws of several cards and redeals.
// Klondike, FreeCell and Spider are in examples/games.
//
// # Concurrency
//
// Position, View, Table, Pile, Move, Key, the two spaces and the built-in variants are immutable values, which any
// number of goroutines may share. So may a Solver or a Runner. A Game may be read by many goroutines, but changed by
// one only while none reads it. A bot that chooses moves belongs to one game at a time. The package has no global state.
//
// # Compatibility
//
// A program written against one release keeps working in later ones, with at most a step from CHANGELOG.md, and so do
// stored saves, boards, moves and deal numbers. Write struct literals with field names, since fields may be added.
package solitaire
