package solitaire_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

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

func TestAViewsKeyIsThatOfItsPositionWithTheStockInOrder(t *testing.T) {
	kings := lincolnBoard(lincoln, strings.Repeat("KC KD KH KS ", 4), "5S", "4H")
	for i, start := range []solitaire.Position{kings, deal(lincoln, 1), deal(Golf{}, 1), deal(plainLincoln{}, 1), deal(luckier, 1)} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			for moves := range 150 {
				p := wander(start, moves, seeded(1))
				setup := setupOf(p)
				slices.Sort(setup[stock])
				require.Equal(t, must(solitaire.NewPosition(p.Variant(), setup)).Key(), p.View().Key())
			}
		})
	}
}

func TestKeysDoNotAllocateInAnyGame(t *testing.T) {
	for _, v := range []solitaire.Variant{luckier, lincoln, Golf{}, vegas, FreeCell{}, Spider{Suits: 1}} {
		p := deal(v, 1)
		assert.Zero(t, testing.AllocsPerRun(10, func() { p.Key() }), v.Name())
	}
}

func TestKeysTellTheRedealsLeftAndWhetherTheStockWasSeen(t *testing.T) {
	p := vegasBoard(lateVegas)
	fewer := vegasBoard(strings.Replace(lateVegas, "Redeals: 2", "Redeals: 1", 1))
	assert.NotEqual(t, p.Key(), fewer.Key())
	assert.NotEqual(t, p.View().Key(), fewer.View().Key())

	inOrder := strings.NewReplacer("KC TH JD QS", "KC QS JD TH", "<KH> <9H>", "KH 9H").Replace(lateVegas) // as a key sorts unseen cards
	unseen, seen := vegasBoard(inOrder), vegasBoard(strings.Replace(inOrder, "Stock:", "Stock (seen):", 1))
	assert.Equal(t, unseen.Key(), seen.Key())
	assert.NotEqual(t, unseen.View().Key(), seen.View().Key())
}
