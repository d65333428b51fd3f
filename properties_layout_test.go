package solitaire_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// forRandomLayouts plays a game at random in each. It fails unless every kind of move has come up.
func forRandomLayouts(t *testing.T, n int, property func(t *rapid.T, g *solitaire.Game, rng *rand.Rand)) {
	t.Parallel()
	reached := map[string]bool{}
	ForSeeds(t, n, func(t *rapid.T, rng *rand.Rand) {
		v := RandomPatience(rng, 1+rng.IntN(4)/3, 2+rng.IntN(12), 8)
		t.Logf("%+v", v)
		g := PlayRandomly(Must(solitaire.NewGame(v, rng.Uint64())), 60, rng)
		for turn := range g.History() {
			m := turn.Move
			reached[fmt.Sprint("run ", m.Len() > 1)] = true
			reached[fmt.Sprint("redeal ", m.To() == StockPile)] = true
			reached[fmt.Sprint("row ", m.From() == StockPile && v.Row && v.Draw > 1)] = true
			reached[fmt.Sprint("turned up ", m.From() != StockPile && turn.After.Pile(m.From()).FaceDown() < turn.Before.Pile(m.From()).FaceDown())] = true
		}
		property(t, g, rng)
	})
	assert.Len(t, reached, 8)
}

func TestEveryPrintedMoveAndBoardReadsBack(t *testing.T) {
	t.Parallel()
	ForSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		v := RandomFreeform(rng)
		p := Wander(Deal(v, rng.Uint64()), rng.IntN(60), rng)
		require.Equal(t, p.String(), Must(solitaire.ParsePosition(v, p.String())).String())
		for _, m := range p.AppendMoves(nil) {
			require.Equal(t, m, Must(p.ParseMove(m.String())))
		}
		for _, from := range v.Piles() { // one that is not legal must not turn into a move between other piles
			for _, to := range v.Piles() {
				if m, err := p.ParseMove(solitaire.NewMove(from, to).String()); !errors.Is(err, solitaire.ErrAmbiguousMove) {
					require.Equal(t, []solitaire.PileID{from, to}, []solitaire.PileID{m.From(), m.To()}, err)
				}
			}
		}
	})
}

// A plainPile is a pile as a slice, for a model of the engine.
type plainPile struct {
	cards []solitaire.Card
	down  int
}

func plainPiles(p solitaire.Position) map[solitaire.PileID]*plainPile {
	piles := map[solitaire.PileID]*plainPile{}
	for pile := range p.Piles() {
		piles[pile.ID()] = &plainPile{slices.AppendSeq([]solitaire.Card{}, pile.Cards()), pile.FaceDown()}
	}
	return piles
}

func (from *plainPile) give(cards int, to *plainPile) {
	left := len(from.cards) - cards
	to.cards, from.cards = append(to.cards, from.cards[left:]...), from.cards[:left]
	from.down = max(min(from.down, left-1), 0)
}

// The model only ever hands cards from one slice to another, so agreeing with it conserves them.
func TestCardsMoveAsTheLayoutSays(t *testing.T) {
	forRandomLayouts(t, 500, func(t *rapid.T, g *solitaire.Game, _ *rand.Rand) {
		v, piles := g.Start().Variant().(Patience), plainPiles(g.Start())
		for turn := range g.History() {
			switch from, to := piles[turn.Move.From()], piles[turn.Move.To()]; {
			case turn.Move.To() == StockPile:
				require.Empty(t, to.cards)
				require.NotZero(t, v.Redeals)
				from.give(len(from.cards), to)
				slices.Reverse(to.cards)
				v.Redeals = max(v.Redeals-1, -1)
			case turn.Move.From() == StockPile:
				for i := range min(v.Draw, len(from.cards)) {
					if v.Row && v.Draw > 1 {
						to = piles[solitaire.Tableau.Pile(i+1)]
					}
					from.give(1, to)
				}
			default:
				require.LessOrEqual(t, turn.Move.Len(), len(from.cards)-from.down)
				from.give(turn.Move.Len(), to)
			}
			if piles[StockPile] != nil {
				piles[StockPile].down = len(piles[StockPile].cards)
			}
			table := turn.After.Table()
			require.Equal(t, piles, plainPiles(turn.After), "after %v", turn.Move)
			require.Equal(t, v.Redeals, table.Redeals())
		}
	})
}

func TestUndoAndRedoRestoreInAnyLayout(t *testing.T) {
	forRandomLayouts(t, 500, func(t *rapid.T, g *solitaire.Game, _ *rand.Rand) {
		turns := slices.Collect(g.History())
		for _, turn := range slices.Backward(turns) {
			require.NoError(t, g.Undo())
			require.True(t, turn.Before == g.Position(), "undoing %v gives\n%v", turn.Move, g.Position())
		}
		for _, turn := range turns {
			require.NoError(t, g.Redo())
			require.True(t, turn.After == g.Position())
		}
	})
}

func TestNothingHiddenLeaksInAnyLayout(t *testing.T) {
	forRandomLayouts(t, 300, func(t *rapid.T, g *solitaire.Game, rng *rand.Rand) {
		p := g.Position()
		redealt := slices.ContainsFunc(g.Moves(), func(m solitaire.Move) bool { return m.To() == StockPile })
		var hidden []solitaire.Card
		for id, pile := range plainPiles(p) {
			if id != StockPile || !redealt {
				hidden = append(hidden, pile.cards[:pile.down]...)
			}
			for i := range pile.down {
				table := p.Table()
				require.Zero(t, p.View().Pile(id).At(i))
				require.Zero(t, table.Under(id, len(pile.cards)-1-i))
			}
		}
		require.ElementsMatch(t, hidden, p.View().AppendUnseen(nil))

		other := p.View().Sample(rng)
		require.True(t, p.View() == other.View() && p.Table() == other.Table())
		if redealt {
			require.Equal(t, plainPiles(p)[StockPile], plainPiles(other)[StockPile], "a stock that was seen stays in order")
		}
		for from := range p.Piles() {
			for _, typed := range []string{from.ID().String(), from.ID().String() + " f", fmt.Sprint(from.ID(), " t1 x", max(from.Len(), 1))} {
				require.Equal(t, refusal(p, typed), refusal(other, typed))
			}
		}
		for _, card := range hidden {
			require.Equal(t, refusal(p, card.String()), refusal(other, card.String()))
		}
	})
}

func TestEverythingWrittenReadsBackInAnyLayout(t *testing.T) {
	forRandomLayouts(t, 300, func(t *rapid.T, g *solitaire.Game, _ *rand.Rand) {
		p, v := g.Position(), g.Position().Variant()
		require.True(t, p == Must(solitaire.ParsePosition(v, p.String())), "\n%v", p)
		require.True(t, p.View() == Must(solitaire.LoadView(Must(p.View().MarshalJSON()), v)), "\n%v", p)
		for _, saved := range []*solitaire.Game{g, Must(solitaire.NewGameFrom(p))} {
			for _, save := range [][]byte{Must(saved.MarshalJSON()), Must(saved.MarshalBinary())} {
				loaded := Must(solitaire.LoadGame(save, v))
				require.True(t, p == loaded.Position() && saved.Start() == loaded.Start() && slices.Equal(saved.Moves(), loaded.Moves()))
			}
		}
	})
}

func TestEveryWayToNameAMoveAgreesInAnyLayout(t *testing.T) {
	forRandomLayouts(t, 300, func(t *rapid.T, g *solitaire.Game, _ *rand.Rand) {
		p, space := g.Position(), Must(solitaire.NewActionSpace(g.Position().Variant()))
		legal := p.AppendMoves(nil)
		require.Equal(t, len(legal) > 0, p.Status() == solitaire.Playing)
		var masked []solitaire.Move
		for action, allowed := range space.AppendMask(nil, p.View()) {
			if m, _ := space.Move(solitaire.Action(action)); allowed {
				masked = append(masked, m)
			}
		}
		require.ElementsMatch(t, legal, masked)
		for _, m := range legal {
			require.Equal(t, m, Must(p.ParseMove(m.String())))
			require.Contains(t, legal, Must(p.View().Tap(m.From())))
		}
	})
}

func TestViewsWithDifferentKeysHaveDifferentObservationsInAnyLayout(t *testing.T) {
	forRandomLayouts(t, 100, func(t *rapid.T, g *solitaire.Game, _ *rand.Rand) {
		space, keys := Must(solitaire.NewObservationSpace(g.Start().Variant())), map[string]solitaire.Key{}
		for turn := range g.History() {
			view, text := turn.After.View(), []byte{}
			for _, value := range space.AppendView(nil, view) {
				if value < 0 || value > 1 {
					t.Fatalf("%v is out of range in\n%v", value, view)
				}
				text = append(text, byte(value*255))
			}
			key, seen := keys[string(text)]
			require.True(t, !seen || key == view.Key(), "\n%v", view)
			keys[string(text)] = view.Key()
		}
	})
}
