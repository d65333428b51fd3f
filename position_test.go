package solitaire_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRefusalsSayWhy(t *testing.T) {
	open := luckierBoard("C-8 D-K H-6 S-K", "KC QC JC TC 9C", "KH QH JH 9H 8H 7H", "TH")
	golf := lincolnBoard(strict, "2C", "5S", "4H", "9D")
	kinds := []error{solitaire.ErrGameOver, solitaire.ErrNoSuchPile, solitaire.ErrNoSuchMove, solitaire.ErrEmptyPile,
		solitaire.ErrNoRefill, solitaire.ErrWrongCard, solitaire.ErrDrawTooSoon}
	for _, c := range []struct {
		p    solitaire.Position
		move string
		kind error
		text string
	}{
		{open, "t2-t1", solitaire.ErrWrongCard, "7H cannot go on 9C: build down by one rank"},
		{open, "t3-f3", solitaire.ErrWrongCard, "TH cannot go on 6H: build up by one rank in the same suit"},
		{deal(luckier, 1), "t1-f1", solitaire.ErrWrongCard, "cannot go on f1: a foundation starts with an ace"},
		{open, "t2-t4", solitaire.ErrNoRefill, "7H cannot go on t4: an empty pile cannot be filled"},
		{open, "t4-t1", solitaire.ErrEmptyPile, "t4 is empty"},
		{open, "t1-t14", solitaire.ErrNoSuchPile, "Luckier Thirteen has no pile t14"},
		{open, "s-w", solitaire.ErrNoSuchPile, "Luckier Thirteen has no pile s"},
		{open, "", solitaire.ErrNoSuchPile, "a move needs two piles"},
		{open, "f1-t1", solitaire.ErrNoSuchMove, "cards do not move from the foundation to the tableau in Luckier Thirteen"},
		{open, "t1-t1", solitaire.ErrNoSuchMove, "a card must move to another pile"},
		{golf, "t2-w", solitaire.ErrWrongCard, "9D cannot go on 5S: play one rank higher or lower"},
		{golf, "s-w", solitaire.ErrDrawTooSoon, "cannot draw: no drawing while a card can be played"},
		{golf, "s-t1", solitaire.ErrNoSuchMove, "cards do not move from the stock to the tableau"},
		{deal(lincoln, 1), "t1-w", solitaire.ErrWrongCard, "cannot go on the waste: draw a card to start it"},
		{lincolnBoard(lincoln, "", "5S", "4H"), "s-w", solitaire.ErrEmptyPile, "the stock is empty"},
		{after(golf, "t1-w s-w"), "t2-w", solitaire.ErrGameOver, "the game is over: it is lost"},
		{after(lincolnBoard(lincoln, "2C", "5S", "4H"), "t1-w"), "s-w", solitaire.ErrGameOver, "the game is over: it is won"},
		{solitaire.Position{}, "s-w", solitaire.ErrGameOver, "no position"},
	} {
		next, err := c.p.Play(move(c.move))
		assert.True(t, next == c.p)
		assert.ErrorContains(t, err, c.text)
		assert.ErrorIs(t, err, solitaire.ErrIllegalMove)
		for _, kind := range kinds {
			assert.Equal(t, kind == c.kind, errors.Is(err, kind), "%v is %v", err, kind)
		}
	}
}

func TestOnlyValidSetupsBecomePositions(t *testing.T) {
	t1, f1 := solitaire.Tableau.Pile(1), solitaire.Foundation.Pile(1)
	shift := func(p solitaire.Position, to solitaire.PileID, count int) error {
		setup := setupOf(p)
		for i := range count {
			from := solitaire.Tableau.Pile(2 + i%11)
			setup[to], setup[from] = append(setup[to], setup[from][0]), setup[from][1:]
		}
		_, err := solitaire.NewPosition(p.Variant(), setup)
		return err
	}
	assert.NoError(t, shift(deal(luckier, 1), t1, 12))
	assert.EqualError(t, shift(deal(luckier, 1), t1, 13), "t1 has 17 cards, but can hold only 16")
	assert.EqualError(t, shift(deal(lincoln, 1), t1, 1), "t1 has 13 cards, but can hold only 12")
	assert.EqualError(t, shift(deal(lincoln, 1), stock, 1), "the stock has 65 cards, but can hold only 64")
	assert.ErrorContains(t, shift(deal(luckier, 1), f1, 2), "f1 must rise from the ace in one suit")
	assert.EqualError(t, shift(deal(luckier, 1), waste, 1), "Luckier Thirteen has no pile w")
	assert.EqualError(t, shift(deal(FreeCell{}, 1), solitaire.Cell.Pile(1), 2), "c1 has 2 cards, but can hold only 1")
}

func TestNoInternalSliceEscapes(t *testing.T) {
	setup := setupOf(deal(luckier, 1))
	g := playRandomly(must(solitaire.NewGameFrom(must(solitaire.NewPosition(luckier, setup)))), 3, seeded(1))
	save := must(json.Marshal(g))
	clear(setup[solitaire.Tableau.Pile(1)])
	clear(g.Moves())
	clear(solitaire.Variants())
	assert.Equal(t, save, must(json.Marshal(g)))
	assert.Equal(t, luckier, solitaire.Variants()[0])
}

// A pile that is set up at the limit can still be built on, and the game must go on working.
func TestAPileBuiltPastItsLimit(t *testing.T) {
	tall := luckierBoard("C-7 D-7 H-7 S-7", "8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH KS", "KC KD KH JS QC QD QH QS")
	p := after(tall, "t2-t1")
	require.Equal(t, 17, p.Pile(solitaire.Tableau.Pile(1)).Len())
	assert.True(t, p == must(solitaire.LoadGame(must(json.Marshal(must(solitaire.NewGameFrom(p)))))).Position())
	assert.True(t, p.View() == must(solitaire.LoadView(must(json.Marshal(p.View())))))
	assert.Equal(t, solitaire.Unwinnable, solve(p).Verdict)
}

func TestAViewHidesTheStock(t *testing.T) {
	p := lincolnBoard(lincoln, "2C 9H", "5S", "4H")
	assert.Equal(t, cards("9H 2C"), slices.Collect(p.Pile(stock).Cards()))
	pile := p.View().Pile(stock)
	assert.Equal(t, []solitaire.Card{solitaire.NoCard, solitaire.NoCard}, slices.Collect(pile.Cards()))
	assert.Equal(t, []int{2, 0}, []int{pile.FaceDown(), p.View().Pile(waste).FaceDown()})
	assert.True(t, strings.HasPrefix(p.View().String(), "Stock: ?? ??\n"))
	assert.JSONEq(t, `{"name":"s","kind":"stock","faceDown":2,"cards":[]}`, string(must(json.Marshal(p.Pile(stock)))))
}

func TestUndoTurnsADrawnCardFaceDown(t *testing.T) {
	g := must(solitaire.NewGame(Golf{}, 1))
	require.NoError(t, g.Play(move("s-w")))
	require.NoError(t, g.Undo())
	assert.True(t, g.Start() == g.Position())
	assert.ErrorIs(t, g.Undo(), solitaire.ErrNothingToUndo)
}

func TestKeysLeaveOutOnlyWhatCannotMatter(t *testing.T) {
	golf := lincolnBoard(lincoln, "2C 9H", "5S", "4H", "6D", "5D 5C")
	assert.Equal(t, after(golf, "t1-w t3-w t2-w t3-w").Key(), after(golf, "t2-w t3-w t1-w t3-w").Key(), "the buried waste")
	assert.Equal(t, golf.Key(), lincolnBoard(lincoln, "2D 9S", "5H", "4S", "6C", "5S 5S").Key(), "suits")
	swapped := lincolnBoard(lincoln, "9H 2C", "5S", "4H", "6D", "5D 5C")
	assert.NotEqual(t, golf.Key(), swapped.Key())
	assert.Equal(t, golf.View().Key(), swapped.View().Key())
	for _, other := range []solitaire.Position{
		lincolnBoard(lincoln, "2C 8H", "5S", "4H", "6D", "5D 5C"),
		lincolnBoard(lincoln, "3C 9H", "5S", "4H", "6D", "5D 5C"),
		lincolnBoard(lincoln, "2C 9H", "6S", "4H", "6D", "5D 5C"),
		lincolnBoard(lincoln, "2C 9H", "5S", "4H", "6D", "7D 5C"),
		lincolnBoard(lincoln, "2C 9H", "5S", "4H", "6D 5D", "5C"),
	} {
		assert.NotEqual(t, golf.Key(), other.Key())
		assert.NotEqual(t, golf.View().Key(), other.View().Key())
	}
	open := luckierBoard("C-K D-K H-Q S-J", "KS QS", "KH")
	assert.Equal(t, open.Key(), luckierBoard("S-J H-Q C-K D-K", "KS QS", "KH").Key(), "the order of foundations")
	assert.NotEqual(t, open.Key(), luckierBoard("C-K D-K H-Q S-J", "KH QS", "KS").Key())
}

func TestHotPathsDoNotAllocate(t *testing.T) {
	for _, v := range solitaire.Variants() {
		p, source := wander(deal(v, 1), 5, seeded(1)), seeded(1)
		view, space := p.View(), must(solitaire.NewActionSpace(v))
		moves, mask, unseen := p.AppendMoves(make([]solitaire.Move, 0, 64)), make([]bool, 208), make([]solitaire.Card, 64)
		seen := 0
		for name, f := range map[string]func(){
			"AppendMoves":  func() { moves = p.AppendMoves(moves[:0]) },
			"Play":         func() { _, _ = p.Play(moves[0]) },
			"Status":       func() { p.Status() },
			"Key":          func() { _, _ = p.Key(), view.Key() },
			"View":         func() { view = p.View() },
			"Sample":       func() { view.Sample(source) },
			"AppendUnseen": func() { view.AppendUnseen(unseen[:0]) },
			"actions": func() {
				action, _ := space.Action(moves[0])
				space.Move(action)
				space.AppendMask(mask[:0], view)
			},
			"Piles": func() {
				for pile := range view.Piles() {
					for card := range pile.Cards() {
						seen += int(card)
					}
				}
			},
		} {
			assert.Zero(t, testing.AllocsPerRun(10, f), "%s in %s", name, v.Name())
		}
	}
}
