package solitaire

import (
	"errors"
	"fmt"
	"iter"
	"log/slog"
)

// The reasons for which Undo and Redo fail.
var (
	ErrNoUndo        = errors.New("this game does not allow undo")
	ErrNothingToUndo = errors.New("there is no move to undo")
	ErrNothingToRedo = errors.New("there is no move to redo")
)

// A Game is a start and the moves played since, at a few bytes a move. It saves as JSON, or in a compact binary form.
//
// A Game is not safe for concurrent use while it is being changed. A copy is a game of its own, as a clone is.
// The zero Game has no position until a save is unmarshalled into it.
type Game struct {
	_ [0]func() // == would tell equal games apart, so it must not compile

	// fmt prints the fields of a Game that it cannot ask for its String, so none of them holds a secret.
	// It follows one pointer when a verb such as %s does not suit it, but never two.
	origin         **origin
	known          Position // the position now, with a blank for each unseen card
	played, undone stepStack
}

// An origin is how a game began. It never changes, so copies of the game share it.
type origin struct {
	start    Position
	deal     uint64
	numbered bool
}

func (o *origin) newGame() *Game {
	g := &Game{origin: &o}
	g.Restart()
	return g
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
	return (&origin{start, deal, true}).newGame(), nil
}

// NewGameFrom starts a game with no deal number, from a position such as [ParsePosition] or [DealShoe] returns.
func NewGameFrom(start Position) (*Game, error) {
	if start.variant == nil {
		return nil, errNoPosition
	}
	return (&origin{start: start}).newGame(), nil
}

// orZero lets a nil *Game behave as the zero Game.
func (g *Game) orZero() *Game {
	if g == nil {
		return new(Game)
	}
	return g
}

// Position returns the position now.
func (g *Game) Position() (p Position) {
	p = g.orZero().known
	for slot := range p.table.hidingSlots() {
		g.fillUnseen(&p, slot)
	}
	return p
}

// fillUnseen puts back a slot's unseen cards. Each still lies where it was dealt, since a card is seen when it moves.
func (g *Game) fillUnseen(p *Position, slot uint) {
	if unseen := p.table.unseenCount(slot); unseen > 0 {
		start := &(*g.origin).start
		copy(p.cards[p.table.starts[slot]:], start.cards[start.table.starts[slot]:][:unseen])
	}
}

// blankUnseen wipes out a slot's unseen cards, but leaves them face down, so that play can go on above them.
func (p *Position) blankUnseen(slot uint) {
	unseen := p.unseenIn(slot)
	clear(unseen)
	markFaceDown(unseen[:p.table.markedIn(slot)])
}

// began returns the zero origin for the zero Game.
func (g *Game) began() *origin {
	if g == nil || g.origin == nil {
		return new(origin)
	}
	return *g.origin
}

// Start returns the position before the first move.
func (g *Game) Start() Position { return g.began().start }

// DealNumber returns the number that the game was dealt from, if it has one.
func (g *Game) DealNumber() (number uint64, ok bool) { return g.began().deal, g.began().numbered }

// Moves returns a copy of the moves played since the start. It is never nil, so its JSON is always a list.
func (g *Game) Moves() []Move { return g.orZero().played.list() }

// Len returns the number of moves played since the start.
func (g *Game) Len() int { return g.orZero().played.size }

// A Turn is one move of a game's history. Like any Position, Before and After hold the hidden cards.
type Turn struct {
	Move Move
	// Card is the card that moved, or the first of a run. After a draw it is the one that is now on top of
	// Move.To, and after a redeal it is NoCard.
	Card          Card
	Before, After Position
}

// LogValue gives log/slog the turn as the player saw it.
func (t Turn) LogValue() slog.Value {
	return slog.GroupValue(slog.Any("move", t.Move), slog.Any("card", t.Card), slog.Any("before", t.Before), slog.Any("after", t.After))
}

// History yields the moves played so far, from the first. Later changes to the game do not affect it.
func (g *Game) History() iter.Seq[Turn] {
	start, played := g.Start(), g.orZero().played
	return func(yield func(Turn) bool) {
		turn := Turn{After: start}
		for _, m := range played.list() {
			turn = Turn{Move: m, Before: turn.After, After: turn.After}
			turn.After.replay(m)
			if pile := turn.After.Pile(m.To()); !m.redeals() {
				turn.Card = pile.At(pile.Len() - m.Len())
			}
			if !yield(turn) {
				return
			}
		}
	}
}

// Clone returns a game that can be played apart from this one. It takes the same short time for any game.
func (g *Game) Clone() *Game {
	clone := *g.orZero()
	return &clone
}

// String sums the game up for a log, as in "Lincoln Greens: playing, score 7, moves 12". It leaves out the cards
// and the deal number.
func (g Game) String() string {
	if g.known.variant == nil {
		return "no game"
	}
	return fmt.Sprintf("%s: %v, score %d, moves %d", g.known.variant.Name(), g.known.Status(), g.known.Score(), g.played.size)
}

// LogValue gives log/slog the String, since its JSON handler would otherwise write a whole save. It still does,
// hidden cards and all, for a Game inside a struct, slice or map. A nil *Game has no value to log.
func (g Game) LogValue() slog.Value { return slog.StringValue(g.String()) }

// Play makes a move, and forgets any that were undone. An illegal move changes nothing, and gets the error of [Position.Play].
func (g *Game) Play(m Move) error {
	g = g.orZero()
	before := g.known.table
	if err := g.advance(m); err != nil {
		return err
	}
	g.played.push(before.stepOf(m))
	g.undone = stepStack{}
	return nil
}

// advance plays a move, which can show the unseen cards of no pile but the one that it leaves.
func (g *Game) advance(m Move) error {
	from, exists := g.known.table.slot(m.From())
	if !exists || g.known.table.unseenCount(from) == 0 {
		return g.known.play(m)
	}
	g.fillUnseen(&g.known, from)
	err := g.known.play(m)
	g.known.blankUnseen(from)
	return err
}

// Undo takes back the last move, even one that ended the game. It fails with [ErrNoUndo] if the rules
// forbid that, and otherwise with [ErrNothingToUndo] at the start.
func (g *Game) Undo() error {
	g = g.orZero()
	if g.forbidsUndo() {
		return ErrNoUndo
	}
	if g.played.size == 0 {
		return ErrNothingToUndo
	}
	s := g.played.pop()
	g.known.takeBack(s)
	from, _ := g.known.table.slot(s.from)
	g.known.blankUnseen(from)
	g.undone.push(s)
	return nil
}

// Redo plays again the move that was last undone. It fails with [ErrNoUndo] if the rules forbid undo, and
// otherwise with [ErrNothingToRedo]. A new move or a restart forgets what was undone, and saves do not hold it.
func (g *Game) Redo() error {
	g = g.orZero()
	if g.forbidsUndo() {
		return ErrNoUndo
	}
	if g.undone.size == 0 {
		return ErrNothingToRedo
	}
	s := g.undone.pop()
	g.played.push(s)
	return g.advance(s.move())
}

// CanUndo reports whether [Game.Undo] would succeed.
func (g *Game) CanUndo() bool { return g.Len() > 0 && !g.forbidsUndo() }

// CanRedo reports whether [Game.Redo] would succeed.
func (g *Game) CanRedo() bool { return g.orZero().undone.size > 0 }

func (g *Game) forbidsUndo() bool { return g.known.variant != nil && g.known.variant.Layout().NoUndo }

// Restart goes back to the start and forgets the moves. Every variant allows it.
func (g *Game) Restart() {
	g = g.orZero()
	g.known, g.played, g.undone = g.Start(), stepStack{}, stepStack{}
	for slot := range g.known.table.hidingSlots() {
		g.known.blankUnseen(slot)
	}
}

// A stepStack is a list of steps that is safe to copy, as a slice is not: the newest steps are held by value, and
// the older ones in full blocks, which copies share but never change.
type stepStack struct {
	older  *stepStack
	size   int
	newest [blockSteps]step
}

const blockSteps = 60 // which makes a block 256 bytes

func (s *stepStack) push(newest step) {
	if s.size > 0 && s.size%blockSteps == 0 {
		full := *s
		*s = stepStack{older: &full, size: full.size}
	}
	s.newest[s.size%blockSteps] = newest
	s.size++
}

func (s *stepStack) pop() (newest step) {
	s.size--
	newest, s.newest[s.size%blockSteps] = s.newest[s.size%blockSteps], step{}
	if s.size > 0 && s.size%blockSteps == 0 {
		*s = *s.older
	}
	return newest
}

func (s *stepStack) list() []Move {
	moves := make([]Move, s.size)
	for ; s != nil && s.size > 0; s = s.older {
		for i := (s.size - 1) / blockSteps * blockSteps; i < s.size; i++ {
			moves[i] = s.newest[i%blockSteps].move()
		}
	}
	return moves
}
