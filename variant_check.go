package solitaire

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// CheckVariant tests an implementation of [Variant], and returns the first fault that it finds, with the board.
// Call it from a test:
//
//	if err := solitaire.CheckVariant(Golf{}); err != nil {
//		t.Fatal(err)
//	}
//
// It plays the same deals each time, at random and along lines that a search finds. It checks the layout and the
// deal; that AppendMoves and Check agree; that play keeps within the layout; that boards, Views and saves read
// back; that nothing gives a hidden card away; and the claims in [Shortcuts]. It is a test, not a proof: it can miss a
// claim that is seldom false, and it cannot know if the rules are those meant.
func CheckVariant(v Variant) (err error) {
	c := variantCheck{source: rand.NewPCG(1, 1)}
	c.rules, err = rulesOf(v)
	if err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it panics: %v", cause)
		}
		if err != nil {
			err = fmt.Errorf("%s, deal %d: %w\n%v", c.name, c.deal, err, c.game.Position())
		}
	}()
	const deals = 24
	for c.deal = 1; c.deal <= deals; c.deal++ {
		if err := c.checkDeal(); err != nil {
			return err
		}
	}
	return nil
}

type variantCheck struct {
	rules
	source rand.Source
	deal   uint64
	game   *Game
}

func (c *variantCheck) checkDeal() error {
	game, err := c.newGame(c.deal)
	if err != nil {
		return err
	}
	previous, start := c.game.Start(), game.Start()
	c.game = game
	if again, _ := c.dealNumber(c.deal); again != start {
		return errors.New("the same shoe is dealt in two ways")
	}
	if start == previous {
		return errors.New("different shoes are dealt alike")
	}
	if err := c.checkPosition(start); err != nil {
		return err
	}
	const mostRandomMoves = 100
	line, wins := c.openingLine(start)
	for i := range len(line) + mostRandomMoves {
		m, err := pickMove(c.game.Position().View(), c.game.Position().AppendMoves(nil), c.source)
		if err != nil {
			break
		}
		if i < len(line) {
			m = line[i]
		}
		if i < len(line) && wins {
			if err := c.checkSafe(c.game.Position(), m); err != nil {
				return err
			}
		}
		if err := c.game.Play(m); err != nil {
			return fmt.Errorf("the move %v was listed, but is refused: %w", m, err)
		}
		if err := c.checkPosition(c.game.Position()); err != nil {
			return err
		}
	}
	return c.checkSaves()
}

// openingLine leads every other deal toward a win, which random play seldom reaches.
func (c *variantCheck) openingLine(start Position) (line []Move, wins bool) {
	if c.deal%2 != 0 {
		return nil, false
	}
	const states = 2000
	b := search.NewBudget(context.Background(), states, search.DefaultMemory)
	r := newReferee(start, b)
	verdict, best := r.game.Hunt(start.board(), b)
	return r.moves(best), verdict == search.Winnable
}

// checkSafe is given a position that one move is known to win. It tries to prove that a safe move loses it.
func (c *variantCheck) checkSafe(p Position, winning Move) error {
	const states = 200
	safe := safeClaim(p.Variant())
	for _, m := range p.AppendMoves(nil) {
		if safe == nil || m == winning || !safe(p.table, m) {
			continue
		}
		next, _ := p.Play(m)
		b := search.NewBudget(context.Background(), states, search.DefaultMemory)
		if !next.table.won && newReferee(next, b).game.Prove(next.board(), false, b) == search.Unwinnable {
			return fmt.Errorf("%v can win and %v cannot, so Safe is false", winning, m)
		}
	}
	return nil
}

func (c *variantCheck) checkPosition(p Position) error {
	for _, check := range []func(Position) error{c.checkMoves, c.checkBoard, c.checkHidden, c.checkShortcuts} {
		if err := check(p); err != nil {
			return err
		}
	}
	return nil
}

func (c *variantCheck) checkMoves(p Position) error {
	listed := p.AppendMoves(nil)
	if again := p.AppendMoves([]Move{{}}); !slices.Equal(again, append([]Move{{}}, listed...)) {
		return errors.New("AppendMoves must keep what is in dst, and list the same moves each time")
	}
	for i, m := range listed {
		if _, err := p.Play(m); err != nil {
			return fmt.Errorf("AppendMoves lists %v, which is refused: %w", m, err)
		}
		if slices.Contains(listed[:i], m) {
			return fmt.Errorf("AppendMoves lists %v twice", m)
		}
	}
	allowed := p.table.AppendAllowed(nil, p.variant.Check)
	for m := range p.table.offeredMoves {
		if p.legal(m) && !slices.Contains(allowed, m) {
			return fmt.Errorf("the move %v is legal, so BuildsDown is false, or else what it trusts of AnyOrder, AceUp or cells", m)
		}
		if p.legal(m) && !slices.Contains(listed, m) {
			return fmt.Errorf("AppendMoves does not list %v, but Check returns no Err for it", m)
		}
	}
	return nil
}

func (c *variantCheck) checkBoard(p Position) error {
	if _, err := c.position(p.arrangement()); err != nil {
		return fmt.Errorf("play has led outside the layout: %w", err)
	}
	if p.table.won != p.variant.Won(p.table) {
		return errors.New("a move won the game without emptying a pile, so WinEmptiesPile is false")
	}
	if back, err := c.parseBoard(p.String()); err != nil || back != p {
		return errors.Join(errors.New("the board does not read back"), err)
	}
	return nil
}

// checkHidden compares a position with a sample of its View, which differs only in the places of the unseen cards.
// The rules are shown the same Table for both, so only a variant that keeps state can fail.
func (c *variantCheck) checkHidden(p Position) error {
	other := p.View().Sample(c.source)
	if !slices.Equal(p.AppendMoves(nil), other.AppendMoves(nil)) || p.Score() != other.Score() {
		return errors.New("the moves or the score differ for the same View")
	}
	for to := range p.table.ids {
		draw := NewMove(Stock.Pile(1), to)
		if !p.legal(draw) && p.whyNot(draw).Error() != other.whyNot(draw).Error() {
			return fmt.Errorf("the refusal of %v differs for the same View", draw)
		}
	}
	return nil
}

func (c *variantCheck) checkShortcuts(p Position) error {
	if p.table.shortcuts&anySuit != 0 {
		other := p
		for i, card := range other.cards[:p.table.starts[maxPiles]] {
			other.cards[i] = card - card%suitCount + Card(c.source.Uint64()%suitCount) // only the suit changes
		}
		other.updateTable(p.table.stockState())
		if !playAlike(&p.surface, &other.surface, PileID{}, PileID{}) {
			return errors.New("the rules look at suits, so AnySuit is false")
		}
	}
	for kind := Stock; kind.valid(); kind++ {
		count := uint64(p.table.pileCount(kind))
		if !p.table.shortcuts.anyOrder(kind) || count < 2 {
			continue
		}
		a, b := kind.pileAt(0), kind.pileAt(uint8(1+c.source.Uint64()%(count-1)))
		traded := p.arrangement()
		traded.piles[a], traded.piles[b] = traded.piles[b], traded.piles[a]
		traded.faceDown[a], traded.faceDown[b] = traded.faceDown[b], traded.faceDown[a]
		if other, err := c.position(traded); err != nil || !playAlike(&p.surface, &other.surface, a, b) {
			return fmt.Errorf("the rules tell %v from %v, so AnyOrder is false", a, b)
		}
	}
	return nil
}

// playAlike reports whether the rules treat two tables alike, given that piles a and b have traded places.
func playAlike(s, other *surface, a, b PileID) bool {
	traded := func(id PileID) PileID {
		switch id {
		case a:
			return b
		case b:
			return a
		}
		return id
	}
	for _, tables := range [][2]*surface{{s, other}, {other, s}} {
		for m := range tables[0].table.offeredMoves {
			twin := NewRun(traded(m.From()), traded(m.To()), m.Len())
			if s.table.dealsRow(m) {
				twin = m
			}
			if tables[0].legal(m) && !tables[1].legal(twin) {
				return false
			}
		}
	}
	return s.variant.Won(s.table) == s.variant.Won(other.table) && s.Score() == other.Score()
}

func (c *variantCheck) checkSaves() error {
	v, now := c.blank.Variant(), c.game.Position()
	for _, marshal := range []func() ([]byte, error){c.game.MarshalJSON, c.game.MarshalBinary} {
		save, err := marshal()
		if err != nil {
			return err
		}
		if loaded, err := LoadGame(save, v); err != nil || loaded.Position().cards != now.cards {
			return errors.Join(errors.New("the save does not load"), err)
		}
	}
	sent, err := now.View().MarshalJSON()
	if err != nil {
		return err
	}
	if view, err := LoadView(sent, v); err != nil || view.cards != now.View().cards {
		return errors.Join(errors.New("the View does not load"), err)
	}
	return nil
}
