package engine_test

import (
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARunTurnsUpTheCardUnderIt(t *testing.T) {
	p := VegasBoard(LateVegas)
	table, first := p.Table(), solitaire.Tableau.Pile(1)
	assert.Equal(t, append(Cards("JS QH"), 0, 0), []solitaire.Card{table.Under(first, 0), table.Under(first, 1), table.Under(first, 2), table.Under(first, -1)})
	assert.Equal(t, []int{2, 4, 2}, []int{table.FaceDown(first), table.FaceDown(StockPile), table.Redeals()})
	assert.Contains(t, p.View().String(), ": <??> <??> QH JS\n")
	assert.Contains(t, After(p, "t1-t2x2").String(), ": <KH> 9H\n: KS QH JS\n")
	assert.Equal(t, solitaire.NewMove(first, WastePile), solitaire.NewRun(first, WastePile, 1))
}

func TestARedealtStockIsFaceDownButKnown(t *testing.T) {
	p := After(VegasBoard(LateVegas), "s-w")
	assert.Equal(t, Cards("TS KC TH JD"), SetupOf(p)[WastePile])
	assert.Equal(t, Cards("9H QS KH"), p.View().AppendUnseen(nil))
	p = After(p, "s-w w-s")
	assert.Contains(t, p.View().String(), "Stock (seen): TS KC TH JD QS\n")
	assert.Contains(t, p.String(), "Redeals: 1\n")
	assert.Equal(t, Cards("9H KH"), p.View().AppendUnseen(nil))
	assert.Equal(t, solitaire.NoCard, p.View().Pile(StockPile).Top())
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
		_, err := After(VegasBoard(LateVegas), c.before).Play(Move(c.move))
		assert.ErrorIs(t, err, c.kind, c.move)
		assert.ErrorContains(t, err, c.text)
	}
	assert.ErrorContains(t, ErrorOf(Deal(Spider{}, 1).Play(Move("s-t2"))), "a draw deals a row, which starts at the first pile")
	for _, length := range []int{-1, 0, 1 << 20} {
		_, err := VegasBoard(LateVegas).Play(solitaire.NewRun(solitaire.Tableau.Pile(1), solitaire.Tableau.Pile(2), length))
		assert.ErrorIs(t, err, solitaire.ErrIllegalMove)
	}
}

func TestRunsAndRedealsAreTypedTappedAndDescribed(t *testing.T) {
	p := VegasBoard(LateVegas)
	drawn, first := After(p, "s-w s-w"), solitaire.Tableau.Pile(1)
	for _, typed := range []string{"1 2", "1 2 x2", "T1-T2X2", "qh ks", "qh"} {
		assert.Equal(t, Move("t1-t2x2"), Must(p.ParseMove(typed)), typed)
	}
	for _, typed := range []string{"redeal", "d", "s", "w s"} {
		assert.Equal(t, Move("w-s"), Must(drawn.ParseMove(typed)), typed)
	}
	assert.Equal(t, Move("t1-t2x2"), Must(p.View().Tap(first)), "the longest run")
	assert.Equal(t, Move("t1-t3"), Must(p.View().TapRun(first, 1)))
	assert.ErrorIs(t, ErrorOf(p.View().TapRun(first, 3)), solitaire.ErrEmptyPile)
	assert.ErrorIs(t, ErrorOf(p.View().TapRun(first, 0)), solitaire.ErrNoSuchMove)
	assert.Equal(t, Move("w-s"), Must(drawn.View().Tap(StockPile)))
	assert.Equal(t, "queen of hearts and 1 more on king of spades", p.View().Describe(Move("t1-t2x2")))
	assert.Equal(t, "redeal", drawn.View().Describe(Move("w-s")))
	assert.Equal(t, "draw", Deal(Spider{}, 1).View().Describe(Move("s-t1")))
}

func TestAStockThatOnlyGoesRoundIsStalled(t *testing.T) {
	v := Patience{Title: "Round", Decks: 1, Ranks: 2, Piles: 1, Down: [13]int{1}, Draw: 1, Redeals: -1}
	board := func(stock string) solitaire.Position {
		return Must(solitaire.ParsePosition(v, stock+"\nWaste:\nFoundations: C-K D-K H-J S-J\n: QH QS KS"))
	}
	assert.False(t, board("Stock: KH").Stalled(), "a draw shows a new card")
	assert.True(t, board("Stock (seen): KH").Stalled())
	assert.Equal(t, solitaire.EndStalled, Must(solitaire.Runner{}.Play(t.Context(), GameOf(board("Stock: KH"), ""), solitaire.NewGreedyBot(1))))
}

func TestFinishWaitsUntilEveryCardIsUp(t *testing.T) {
	for pile, want := range map[string]bool{"KS QS": true, "<KS> QS": false} {
		_, ok := VegasBoard("Stock:\nWaste:\nFoundations: C-K D-K H-K S-J\n" + PileLines(7, []string{pile})).View().Finish()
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
		_, err := solitaire.ParsePosition(Vegas, strings.Replace(LateVegas, c.old, c.new, 1))
		require.Error(t, err, c.new)
		assert.Contains(t, strings.ReplaceAll(err.Error(), "face-down", "face down"), c.want)
	}
}
