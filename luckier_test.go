package solitaire_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

// These are the rules of Luckier Thirteen, a case to a rule. A board gives the tops of f1 to f4, and then the
// piles from t1 on, each with its playable card last. The piles that it leaves out are empty.

// Whole suits with the ace on top, for the boards that need an empty foundation.
const (
	allHearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"
	allSpades = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
)

func TestLuckierObjective(t *testing.T) {
	t.Run("every suit goes home, ace first and king last", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-K S-0", allSpades)
		p = After(p, strings.Repeat("t1-f4 ", 13))
		assertPileIs(t, p, "f4: AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS")
		assert.Equal(t, solitaire.Won, p.Status())
	})
}

func TestLuckierSetup(t *testing.T) {
	p := Deal(Luckier, 1)

	t.Run("the game takes one deck", func(t *testing.T) {
		assert.ElementsMatch(t, Must(solitaire.NewShoe(1)), everyCard(p))
	})
	t.Run("the deal makes thirteen piles of four", func(t *testing.T) {
		assert.Equal(t, slices.Repeat([]int{4}, 13), PileHeights(p, solitaire.Tableau))
	})
	t.Run("the player sees every card", func(t *testing.T) {
		assert.Equal(t, p.String(), p.View().String())
		assert.Empty(t, p.View().AppendUnseen(nil))
	})
	t.Run("the tableau runs from t1 to t13", func(t *testing.T) {
		assertPileIs(t, Must(solitaire.DealShoe(Luckier, Must(solitaire.NewShoe(1)))), "t13: KC KD KH KS")
		assertMoveRefused(t, p, "t1-t14", solitaire.ErrNoSuchPile)
	})
	t.Run("four foundations start empty", func(t *testing.T) {
		assert.Equal(t, []int{0, 0, 0, 0}, PileHeights(p, solitaire.Foundation))
	})
	t.Run("nothing else is on the table", func(t *testing.T) {
		assert.Empty(t, PileHeights(p, solitaire.Stock))
		assert.Empty(t, PileHeights(p, solitaire.Waste))
		assert.Empty(t, PileHeights(p, solitaire.Cell))
	})
}

func TestLuckierFoundations(t *testing.T) {
	t.Run("there is no fifth", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-K S-0", allSpades)
		assertMoveAllowed(t, p, "t1-f4")
		assertMoveRefused(t, p, "t1-f5", solitaire.ErrNoSuchPile)
	})
	t.Run("an ace starts whichever empty one the player likes", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-0 S-0", allHearts, allSpades)
		assertOnlyMoves(t, p, "t1-f3 t1-f4 t2-f3 t2-f4")
	})
	t.Run("each takes only the next card of its suit", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-T S-T", "KH JH", "KS JS", "QH", "QS")
		assertMoveAllowed(t, p, "t1-f3")
		assertMoveRefused(t, p, "t2-f3", solitaire.ErrWrongCard) // the next rank, in another suit
		assertMoveRefused(t, p, "t3-f3", solitaire.ErrWrongCard) // the suit, but a rank too far
	})
	t.Run("a covered card must wait", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-Q S-J", "QS KH", "KS")
		assertMoveRefused(t, p, "t1-f4", solitaire.ErrWrongCard)
		assertMoveAllowed(t, After(p, "t1-f3"), "t1-f4")
	})
}

func TestLuckierTableau(t *testing.T) {
	t.Run("four cards is where a pile starts, and not its limit", func(t *testing.T) {
		p := Deal(Luckier, 1)
		assert.Equal(t, []int{3, 4, 4, 4, 4, 4, 5, 4, 4, 4, 4, 4, 4}, PileHeights(After(p, "t1-t7"), solitaire.Tableau))
	})
	t.Run("a card goes on the next rank up and on no other", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-T S-9", "JS", "QH", "KH", "JH", "KS QS TS")
		assertMoveAllowed(t, p, "t1-t2")
		assertMoveRefused(t, p, "t1-t3", solitaire.ErrWrongCard) // two ranks up
		assertMoveRefused(t, p, "t1-t4", solitaire.ErrWrongCard) // the same rank
		assertMoveRefused(t, p, "t1-t5", solitaire.ErrWrongCard) // a rank down
	})
	t.Run("a move takes the top card and leaves the run under it", func(t *testing.T) {
		p := After(LuckierBoard("C-K D-K H-J S-T", "KS QS JS", "KH QH"), "t1-t2")
		assertPileIs(t, p, "t1: KS QS")
		assertPileIs(t, p, "t2: KH QH JS")
	})
	t.Run("a pile that gives up its last card is closed", func(t *testing.T) {
		p := After(LuckierBoard("C-K D-K H-Q S-J", "QS", "KH", "KS"), "t1-t2")
		assertMoveRefused(t, p, "t2-t1", solitaire.ErrNoRefill)
	})
}

func TestLuckierPlay(t *testing.T) {
	t.Run("the top of every pile is in play", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-K S-0", strings.Fields(allSpades)...) // one card in each pile
		assertOnlyMoves(t, p, "t2-t1 t3-t2 t4-t3 t5-t4 t6-t5 t7-t6 t8-t7 t9-t8 t10-t9 t11-t10 t12-t11 t13-f4 t13-t12")
	})
	t.Run("an ace opens a foundation, which no other card can", func(t *testing.T) {
		p := After(LuckierBoard("C-K D-K H-0 S-0", allHearts, allSpades), "t1-f3")
		assertPileIs(t, p, "f3: AH")
		assertMoveRefused(t, p, "t1-f4", solitaire.ErrWrongCard)
	})
	t.Run("a foundation climbs card by card, from any pile", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-K S-T", "KS JS", "QS")
		assertPileIs(t, After(p, "t1-f4 t2-f4"), "f4: AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS")
	})
	t.Run("a card may cross to another suit", func(t *testing.T) {
		p := LuckierBoard("C-T D-J H-K S-K", "KC QC JC", "KD QD")
		assertPileIs(t, After(p, "t1-t2"), "t2: KD QD JC")
	})
	t.Run("moves of both kinds mix freely", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-J S-T", "JS QS", "QH KS", "KH")
		assert.Equal(t, solitaire.Won, After(p, "t1-t3 t1-f4 t3-f4 t2-f4 t2-f3 t3-f3").Status())
	})
	t.Run("play brings in no card", func(t *testing.T) {
		p := Deal(Luckier, 1)
		assert.ElementsMatch(t, everyCard(p), everyCard(After(p, "t1-t7")))
	})
	t.Run("play stops when no card can move", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-J S-J", "QH KH", "QS KS")
		assertOnlyMoves(t, p, "")
		assertMoveRefused(t, p, "t1-t2", solitaire.ErrGameOver)
	})
}

func TestLuckierEndings(t *testing.T) {
	t.Run("the last king home wins", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-K S-Q", "KS")
		assert.Equal(t, solitaire.Playing, p.Status())
		assert.Equal(t, solitaire.Won, After(p, "t1-f4").Status())
	})
	t.Run("being stuck with cards in the tableau loses", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-Q S-J", "QS KS", "KH")
		assert.Equal(t, solitaire.Playing, p.Status())
		assert.Equal(t, solitaire.Lost, After(p, "t2-f3").Status())
	})
}

func TestLuckierEdgeCases(t *testing.T) {
	t.Run("not even a king fills an empty pile", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-Q S-J", "QS KS", "KH", "")
		assertMoveRefused(t, p, "t1-t3", solitaire.ErrNoRefill)
		assertOnlyMoves(t, p, "t2-f3")
	})
	t.Run("a run does not move as one, though its base would fit", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-Q S-T", "KS QS JS", "KH")
		assertMoveRefused(t, p, "t1-t2", solitaire.ErrWrongCard)
	})
	t.Run("there is nowhere to draw from or to park a card", func(t *testing.T) {
		p := Deal(Luckier, 1)
		assertMoveRefused(t, p, "s-t1", solitaire.ErrNoSuchPile)
		assertMoveRefused(t, p, "t1-c1", solitaire.ErrNoSuchPile)
	})
	t.Run("all four suits are equally good to build on", func(t *testing.T) {
		p := LuckierBoard("C-Q D-Q H-Q S-J", "QS", "KC", "KD", "KH", "KS")
		for _, m := range []string{"t1-t2", "t1-t3", "t1-t4", "t1-t5"} {
			assertMoveAllowed(t, p, m)
		}
	})
	t.Run("a stuck game is not dealt again", func(t *testing.T) {
		p := After(LuckierBoard("C-K D-K H-Q S-J", "QS KS", "KH"), "t2-f3")
		assertPileIs(t, p, "t1: QS KS")
		assertOnlyMoves(t, p, "")
	})
}

// The questions that the rules leave open, as docs/rules.md answers them.
func TestLuckierDecisions(t *testing.T) {
	t.Run("kings stay where they are dealt", func(t *testing.T) {
		shoe := Must(solitaire.NewShoe(1))
		shoe[12], shoe[39] = shoe[39], shoe[12] // the KC falls last on t1
		assertPileIs(t, Must(solitaire.DealShoe(Luckier, shoe)), "t1: AC AD AH KC")
	})
	t.Run("no card comes back from a foundation", func(t *testing.T) {
		assertMoveRefused(t, LuckierBoard("C-K D-K H-Q S-Q", "KH", "KS"), "f4-t1", solitaire.ErrNoSuchMove)
	})
	t.Run("an ace may go on a two instead of home", func(t *testing.T) {
		p := After(LuckierBoard("C-K D-K H-0 S-0", allHearts, allSpades), "t1-f3")
		assertMoveAllowed(t, p, "t2-t1")
	})
	t.Run("a king does not go on an ace", func(t *testing.T) {
		assertMoveRefused(t, LuckierBoard("C-K D-K H-Q S-0", "KH", allSpades), "t1-t2", solitaire.ErrWrongCard)
	})
	t.Run("a card that can only shuttle keeps the game going", func(t *testing.T) {
		p := LuckierBoard("C-K D-K H-J S-T", "JS KS QS", "QH KH")
		assertOnlyMoves(t, p, "t1-t2")
		assertOnlyMoves(t, After(p, "t1-t2"), "t2-t1")
		assert.Equal(t, solitaire.Playing, p.Status())
	})
	t.Run("a move can be undone", func(t *testing.T) {
		g := Must(solitaire.NewGame(Luckier, 1))
		assert.NoError(t, g.Play(Move("t1-t7")))
		assert.NoError(t, g.Undo())
		assert.True(t, g.Start() == g.Position())
	})
}

// The rules are written twice, to judge a move and to list them all, so these assertions ask both ways.

func assertMoveAllowed(t *testing.T, p solitaire.Position, text string) {
	t.Helper()
	_, err := p.Play(Move(text))
	assert.NoError(t, err, "%s in\n%v", text, p)
	assert.Contains(t, moveNames(p), text)
}

func assertMoveRefused(t *testing.T, p solitaire.Position, text string, why error) {
	t.Helper()
	_, err := p.Play(Move(text))
	assert.ErrorIs(t, err, why, "%s in\n%v", text, p)
	assert.NotContains(t, moveNames(p), text)
}

func assertOnlyMoves(t *testing.T, p solitaire.Position, moves string) {
	t.Helper()
	assert.Equal(t, moves, strings.Join(moveNames(p), " "), "in\n%v", p)
	for text := range strings.FieldsSeq(moves) {
		assertMoveAllowed(t, p, text)
	}
}

// assertPileIs takes a pile as it prints, such as "t3: 9D TS".
func assertPileIs(t *testing.T, p solitaire.Position, want string) {
	t.Helper()
	name, _, _ := strings.Cut(want, ":")
	assert.Equal(t, want, p.Pile(Must(solitaire.ParsePileID(name))).String())
}

func moveNames(p solitaire.Position) (list []string) {
	for _, m := range p.AppendMoves(nil) {
		list = append(list, m.String())
	}
	return list
}

func everyCard(p solitaire.Position) (all []solitaire.Card) {
	for pile := range p.Piles() {
		all = slices.AppendSeq(all, pile.Cards())
	}
	return all
}
