package solitaire_test

// Runs, face-down cards, draws of several cards and redeals, by example.

import (
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lateVegas can move a run from t1 to t2, which turns up the nine of hearts.
const lateVegas = `Stock: KC TH JD QS
Waste: TS
Redeals: 2
Foundations: C-Q D-T H-8 S-9
: <KH> <9H> QH JS
: KS
: KD QD
: JH
:
:
:
`

func vegasBoard(text string) solitaire.Position { return must(solitaire.ParsePosition(vegas, text)) }

func TestARunTurnsUpTheCardUnderIt(t *testing.T) {
	p := vegasBoard(lateVegas)
	table, first := p.Table(), solitaire.Tableau.Pile(1)
	assert.Equal(t, append(cards("JS QH"), 0, 0), []solitaire.Card{table.Under(first, 0), table.Under(first, 1), table.Under(first, 2), table.Under(first, -1)})
	assert.Equal(t, []int{2, 4, 2}, []int{table.FaceDown(first), table.FaceDown(stock), table.Redeals()})
	assert.Contains(t, p.View().String(), ": <??> <??> QH JS\n")
	assert.Contains(t, after(p, "t1-t2x2").String(), ": <KH> 9H\n: KS QH JS\n")
	assert.Equal(t, solitaire.NewMove(first, waste), solitaire.NewRun(first, waste, 1))
}

func TestARedealtStockIsFaceDownButKnown(t *testing.T) {
	p := after(vegasBoard(lateVegas), "s-w")
	assert.Equal(t, cards("TS KC TH JD"), setupOf(p)[waste])
	assert.Equal(t, cards("9H QS KH"), p.View().AppendUnseen(nil))
	p = after(p, "s-w w-s")
	assert.Contains(t, p.View().String(), "Stock (seen): TS KC TH JD QS\n")
	assert.Contains(t, p.String(), "Redeals: 1\n")
	assert.Equal(t, cards("9H KH"), p.View().AppendUnseen(nil))
	assert.Equal(t, solitaire.NoCard, p.View().Pile(stock).Top())
}

func TestRefusalsOfRunsAndRedeals(t *testing.T) {
	const round = "s-w s-w w-s "
	for _, c := range []struct {
		before, move string
		kind         error
		text         string
	}{
		{"", "t1-t3x2", solitaire.ErrWrongCard, "QH cannot go on QD: build down by one rank in the other colour"},
		{"", "t1-t2x3", solitaire.ErrEmptyPile, "3 cards of t1 cannot go on KS: the pile has too few cards face up"},
		{"", "t1-f4x2", solitaire.ErrNoSuchMove, "only one card can move that way"},
		{"", "s-wx3", solitaire.ErrNoSuchMove, "cannot draw: only one card can move that way"},
		{"", "w-s", solitaire.ErrNoRedeal, "cannot redeal: the stock is not empty"},
		{round + round + "s-w s-w", "w-s", solitaire.ErrNoRedeal, "cannot redeal: no redeals are left"},
	} {
		_, err := after(vegasBoard(lateVegas), c.before).Play(move(c.move))
		assert.ErrorIs(t, err, c.kind, c.move)
		assert.ErrorContains(t, err, c.text)
	}
	assert.ErrorContains(t, errorOf(deal(Spider{}, 1).Play(move("s-t2"))), "a draw deals a row, which starts at the first pile")
	for _, length := range []int{-1, 0, 1 << 20} {
		_, err := vegasBoard(lateVegas).Play(solitaire.NewRun(solitaire.Tableau.Pile(1), solitaire.Tableau.Pile(2), length))
		assert.ErrorIs(t, err, solitaire.ErrIllegalMove)
	}
}

func TestRunsAndRedealsAreTypedTappedAndDescribed(t *testing.T) {
	p := vegasBoard(lateVegas)
	drawn, first := after(p, "s-w s-w"), solitaire.Tableau.Pile(1)
	for _, typed := range []string{"1 2", "1 2 x2", "T1-T2X2", "qh ks", "qh"} {
		assert.Equal(t, move("t1-t2x2"), must(p.ParseMove(typed)), typed)
	}
	for _, typed := range []string{"redeal", "d", "s", "w s"} {
		assert.Equal(t, move("w-s"), must(drawn.ParseMove(typed)), typed)
	}
	assert.Equal(t, move("t1-t2x2"), must(p.View().Tap(first)), "the longest run")
	assert.Equal(t, move("t1-t3"), must(p.View().TapRun(first, 1)))
	assert.ErrorIs(t, errorOf(p.View().TapRun(first, 3)), solitaire.ErrEmptyPile)
	assert.ErrorIs(t, errorOf(p.View().TapRun(first, 0)), solitaire.ErrNoSuchMove)
	assert.Equal(t, move("w-s"), must(drawn.View().Tap(stock)))
	assert.Equal(t, "queen of hearts and 1 more on king of spades", p.View().Describe(move("t1-t2x2")))
	assert.Equal(t, "redeal", drawn.View().Describe(move("w-s")))
	assert.Equal(t, "draw", deal(Spider{}, 1).View().Describe(move("s-t1")))
}

func TestAStockThatOnlyGoesRoundIsStalled(t *testing.T) {
	v := patience{Title: "Round", Decks: 1, Ranks: 2, Piles: 1, Down: [13]int{1}, Draw: 1, Redeals: -1}
	board := func(stock string) solitaire.Position {
		return must(solitaire.ParsePosition(v, stock+"\nWaste:\nFoundations: C-K D-K H-J S-J\n: QH QS KS"))
	}
	assert.False(t, board("Stock: KH").Stalled(), "a draw shows a new card")
	assert.True(t, board("Stock (seen): KH").Stalled())
	assert.Equal(t, solitaire.EndStalled, must(solitaire.Runner{}.Play(t.Context(), gameOf(board("Stock: KH"), ""), solitaire.NewGreedyBot(1))))
}

func TestFinishWaitsUntilEveryCardIsUp(t *testing.T) {
	for pile, want := range map[string]bool{"KS QS": true, "<KS> QS": false} {
		_, ok := vegasBoard("Stock:\nWaste:\nFoundations: C-K D-K H-K S-J\n" + pileLines(7, []string{pile})).View().Finish()
		assert.Equal(t, want, ok, pile)
	}
}

func TestBoardsThatTheLayoutRulesOut(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"<9H> QH", "9H <QH>", "face down"},
		{"QH JS", "<QH> <JS>", "must be face up"},
		{"Redeals: 2", "Redeals: 3", "redeals"},
		{"Redeals: 2", "Redeals: many", "many"},
		{"Waste: TS", "Waste: <TS>", "face down"},
	} {
		_, err := solitaire.ParsePosition(vegas, strings.Replace(lateVegas, c.old, c.new, 1))
		require.Error(t, err, c.new)
		assert.Contains(t, strings.ReplaceAll(err.Error(), "face-down", "face down"), c.want)
	}
}
