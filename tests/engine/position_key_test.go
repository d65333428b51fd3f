package engine_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestKeysLeaveOutOnlyWhatCannotMatter(t *testing.T) {
	golf := LincolnBoard(Lincoln, "2C 9H", "5S", "4H", "6D", "5D 5C")
	assert.Equal(t, After(golf, "t1-w t3-w t2-w t3-w").Key(), After(golf, "t2-w t3-w t1-w t3-w").Key(), "the buried waste")
	assert.Equal(t, golf.Key(), LincolnBoard(Lincoln, "2D 9S", "5H", "4S", "6C", "5S 5S").Key(), "suits")
	swapped := LincolnBoard(Lincoln, "9H 2C", "5S", "4H", "6D", "5D 5C")
	assert.NotEqual(t, golf.Key(), swapped.Key())
	assert.Equal(t, golf.View().Key(), swapped.View().Key())
	for _, other := range []solitaire.Position{
		LincolnBoard(Lincoln, "2C 8H", "5S", "4H", "6D", "5D 5C"),
		LincolnBoard(Lincoln, "3C 9H", "5S", "4H", "6D", "5D 5C"),
		LincolnBoard(Lincoln, "2C 9H", "6S", "4H", "6D", "5D 5C"),
		LincolnBoard(Lincoln, "2C 9H", "5S", "4H", "6D", "7D 5C"),
		LincolnBoard(Lincoln, "2C 9H", "5S", "4H", "6D 5D", "5C"),
	} {
		assert.NotEqual(t, golf.Key(), other.Key())
		assert.NotEqual(t, golf.View().Key(), other.View().Key())
	}
	open := LuckierBoard("C-K D-K H-Q S-J", "KS QS", "KH")
	assert.Equal(t, open.Key(), LuckierBoard("S-J H-Q C-K D-K", "KS QS", "KH").Key(), "the order of foundations")
	assert.NotEqual(t, open.Key(), LuckierBoard("C-K D-K H-Q S-J", "KH QS", "KS").Key())
}

// The solver's proofs rest on this: it searches only one of the positions that share a key.
func TestKeysAreEqualJustWhenWhatMattersIs(t *testing.T) {
	t.Parallel()
	merged := 0
	ForSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
		v := RandomFreeform(rng)
		shoe := Must(solitaire.NewShoe(v.Plan.Decks))
		shoe.Shuffle(rng)
		heaps := slices.DeleteFunc(v.Piles(), func(id solitaire.PileID) bool { return id.Kind() == solitaire.Cell })
		heap := heaps[rng.IntN(len(heaps))]
		byKey, byViewKey, keys := map[solitaire.Key]solitaire.Position{}, map[solitaire.Key]solitaire.Position{}, map[string]solitaire.Key{}
		for range 40 {
			p := scatter(v, shoe, heap, rng)
			matters := whatMatters(v.Plan, p.Piles(), p.Table())
			if other, ok := byKey[p.Key()]; ok && other.String() != p.String() {
				require.Equal(t, matters, whatMatters(v.Plan, other.Piles(), other.Table()), "%+v\n%v\n%v", v, p, other)
				merged++
			}
			if other, ok := byViewKey[p.View().Key()]; ok {
				require.Equal(t, whatIsKnown(v.Plan, p), whatIsKnown(v.Plan, other), "%+v\n%v\n%v", v, p, other)
			}
			if key, ok := keys[matters]; ok {
				require.Equal(t, key, p.Key(), "%+v\n%v", v, p)
			}
			byKey[p.Key()], byViewKey[p.View().Key()], keys[matters] = p, p, p.Key()
		}
	})
	assert.Greater(t, merged, Scaled(100))
}

// scatter puts all but three cards on the heap, and those mostly on one kind of pile, so positions are often alike.
func scatter(v Freeform, shoe solitaire.Shoe, heap solitaire.PileID, rng *rand.Rand) solitaire.Position {
	ids, piles := v.Piles(), map[solitaire.PileID][]string{}
	for _, card := range shoe[3:] {
		piles[heap] = append(piles[heap], card.String())
	}
	group := v.Plan.Piles[rng.IntN(len(v.Plan.Piles))]
	for _, i := range rng.Perm(3) {
		id := ids[rng.IntN(len(ids))]
		if rng.IntN(4) > 0 {
			id = group.Kind.Pile(1 + rng.IntN(group.Count))
		}
		if id.Kind() == solitaire.Cell && len(piles[id]) > 0 {
			id = heap
		}
		piles[id] = append(piles[id], shoe[i].String())
	}
	var board strings.Builder
	if v.Plan.Redeals > 0 {
		fmt.Fprintln(&board, "Redeals:", rng.IntN(2))
	}
	for _, id := range ids {
		label, cards := id.Kind().String(), piles[id]
		switch {
		case id == StockPile && v.Plan.Redeals != 0 && rng.IntN(2) == 0:
			label = "stock (seen)"
		case id.Kind() == solitaire.Cell && len(cards) == 0:
			label, cards = "cells", []string{"-"}
		case id.Kind() == solitaire.Cell:
			label = "cells"
		case id.Kind() == solitaire.Tableau:
			label = ""
			if v.Plan.FaceDown[solitaire.Tableau.Pile(1)] > 0 && len(cards) > 1 && rng.IntN(2) == 0 {
				cards[0] = "<" + cards[0] + ">"
			}
		}
		fmt.Fprintf(&board, "%s: %s\n", label, strings.Join(cards, " "))
	}
	return Must(solitaire.ParsePosition(v, board.String()))
}

// whatMatters writes out plainly what a Key is documented to hold.
func whatMatters(l solitaire.Layout, piles iter.Seq[solitaire.Pile], table solitaire.Table) string {
	var byKind [solitaire.Tableau + 1][]string
	for pile := range piles {
		kind, cards := pile.ID().Kind(), slices.Collect(pile.Cards())
		gives := slices.ContainsFunc(l.Routes, func(r solitaire.Route) bool { return r.From == kind })
		if redealt := kind == solitaire.Waste && l.Redeals != 0; !gives && !redealt {
			cards = []solitaire.Card{pile.Top()}
		}
		byKind[kind] = append(byKind[kind], fmt.Sprint(pile.Len(), pile.FaceDown(), faces(l, cards)))
	}
	dealsRows := l.Draw > 1 && slices.Contains(l.Routes, solitaire.Route{From: solitaire.Stock, To: solitaire.Tableau})
	rowsToCome := dealsRows && (table.CardsIn(solitaire.Stock) > 0 || table.Redeals() != 0)
	for _, kind := range l.Shortcuts.AnyOrder {
		if kind != solitaire.Tableau || !rowsToCome {
			slices.Sort(byKind[kind])
		}
	}
	return fmt.Sprint(byKind, table.Redeals())
}

func whatIsKnown(l solitaire.Layout, p solitaire.Position) string {
	view := p.View()
	known := whatMatters(l, view.Piles(), view.Table()) + faces(l, view.AppendUnseen(nil))
	if strings.Contains(p.String(), "(seen)") {
		known += " seen " + faces(l, slices.Collect(p.Pile(StockPile).Cards()))
	}
	return known
}

func faces(l solitaire.Layout, cards []solitaire.Card) string {
	var text strings.Builder
	for _, card := range cards {
		text.WriteString(card.Rank().String())
		if !l.Shortcuts.AnySuit {
			text.WriteString(card.Suit().String())
		}
	}
	return text.String()
}

func TestAViewsKeyIsThatOfItsPositionWithTheStockInOrder(t *testing.T) {
	kings := LincolnBoard(Lincoln, strings.Repeat("KC KD KH KS ", 4), "5S", "4H")
	for i, start := range []solitaire.Position{kings, Deal(Lincoln, 1), Deal(Golf{}, 1), Deal(PlainLincoln{}, 1), Deal(Luckier, 1)} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			for moves := range 150 {
				p := Wander(start, moves, Seeded(1))
				setup := SetupOf(p)
				slices.Sort(setup[StockPile])
				require.Equal(t, Must(solitaire.NewPosition(p.Variant(), setup)).Key(), p.View().Key())
			}
		})
	}
}

func TestKeysDoNotAllocateInAnyGame(t *testing.T) {
	for _, v := range []solitaire.Variant{Luckier, Lincoln, Golf{}, Vegas, FreeCell{}, Spider{Suits: 1}} {
		p := Deal(v, 1)
		assert.Zero(t, testing.AllocsPerRun(10, func() { p.Key() }), v.Name())
	}
}

func TestKeysTellTheRedealsLeftAndWhetherTheStockWasSeen(t *testing.T) {
	p := VegasBoard(LateVegas)
	fewer := VegasBoard(strings.Replace(LateVegas, "Redeals: 2", "Redeals: 1", 1))
	assert.NotEqual(t, p.Key(), fewer.Key())
	assert.NotEqual(t, p.View().Key(), fewer.View().Key())

	inOrder := strings.NewReplacer("KC TH JD QS", "KC QS JD TH", "<KH> <9H>", "KH 9H").Replace(LateVegas) // as a key sorts unseen cards
	unseen, seen := VegasBoard(inOrder), VegasBoard(strings.Replace(inOrder, "Stock:", "Stock (seen):", 1))
	assert.Equal(t, unseen.Key(), seen.Key())
	assert.NotEqual(t, unseen.View().Key(), seen.View().Key())
}
