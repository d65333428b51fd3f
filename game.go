package solitaire

import (
	"errors"
	"slices"
)

// The reasons for which Undo fails.
var (
	ErrNoUndo        = errors.New("this game does not allow undo")
	ErrNothingToUndo = errors.New("there is no move to undo")
)

// A Game is a start and the moves played since, at a few bytes a move. It saves and loads as JSON.
//
// A Game is not safe for concurrent use while it is being changed, and a copy shares its history with the
// original: keep the pointer. The zero Game has no position until a save is unmarshalled into it.
type Game struct {
	start, now Position
	moves      []Move
	deal       uint64
	numbered   bool
}

// NewGame starts a numbered deal. A number gives the same deal in every release and on every platform.
// Use [SecretDeal] for a number that the player cannot guess.
func NewGame(v Variant, deal uint64) (*Game, error) {
	r, err := rulesOf(v)
	if err != nil {
		return nil, err
	}
	return r.newGame(deal)
}

func (r rules) newGame(deal uint64) (*Game, error) {
	start, err := r.dealNumber(deal)
	if err != nil {
		return nil, err
	}
	return &Game{start: start, now: start, deal: deal, numbered: true}, nil
}

// NewGameFrom starts a game with no deal number, from a position such as [ParsePosition] or [DealShoe] returns.
func NewGameFrom(start Position) (*Game, error) {
	if start.variant == nil {
		return nil, errNoPosition
	}
	return &Game{start: start, now: start}, nil
}

// orZero lets a nil *Game behave as the zero Game.
func (g *Game) orZero() *Game {
	if g == nil {
		return new(Game)
	}
	return g
}

// Position returns the position now.
func (g *Game) Position() Position { return g.orZero().now }

// Start returns the position before the first move.
func (g *Game) Start() Position { return g.orZero().start }

// DealNumber returns the number that the game was dealt from, if it has one.
func (g *Game) DealNumber() (number uint64, ok bool) { return g.orZero().deal, g.orZero().numbered }

// Moves returns a copy of the moves played since the start.
func (g *Game) Moves() []Move { return slices.Clone(g.orZero().moves) }

// Play makes a move. An illegal move changes nothing, and gets the error of [Position.Play].
func (g *Game) Play(m Move) error {
	if err := g.orZero().now.play(m); err != nil {
		return err
	}
	g.moves = append(g.moves, m)
	return nil
}

// Undo takes back the last move, even one that ended the game. It fails with [ErrNoUndo] if the rules
// forbid that, and otherwise with [ErrNothingToUndo] at the start.
func (g *Game) Undo() error {
	g = g.orZero()
	if g.now.variant != nil && g.now.variant.Layout().NoUndo {
		return ErrNoUndo
	}
	if len(g.moves) == 0 {
		return ErrNothingToUndo
	}
	last := len(g.moves) - 1
	from, _ := g.now.table.slot(g.moves[last].From())
	to, _ := g.now.table.slot(g.moves[last].To())
	g.now.moveCard(to, from)
	g.now.showTop(from) // a card that goes back to the stock turns face down
	g.now.table.won = false
	g.moves = g.moves[:last]
	return nil
}

// Restart goes back to the start and forgets the moves. Every variant allows it.
func (g *Game) Restart() {
	g = g.orZero()
	g.now, g.moves = g.start, nil
}
