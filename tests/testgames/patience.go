package testgames

// This file has variants that use runs, face-down cards, draws of several cards and redeals.

import (
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/solitaire/solitaire/examples/games/golf"
	"github.com/solitaire/solitaire/examples/games/klondike"
	"github.com/solitaire/solitaire/examples/games/spider"
)

type (
	FreeCell = freecell.FreeCell
	Golf     = golf.Golf
	Klondike = klondike.Klondike
	Spider   = spider.Spider
)

var (
	Vegas = Klondike{DrawThree: true, Passes: 3}

	Yukon = Patience{
		Title: "Yukon", Decks: 1, Ranks: 13, Piles: 7, Dealt: [13]int{1, 6, 7, 8, 9, 10, 11}, Down: [13]int{0, 1, 2, 3, 4, 5, 6},
		Build: OtherColour, Run: AnyCard, KingsOnly: true,
	}
	FortyThieves = Patience{
		Title: "Forty Thieves", Decks: 2, Ranks: 13, Piles: 10, Dealt: [13]int{4, 4, 4, 4, 4, 4, 4, 4, 4, 4}, Build: sameSuit, Draw: 1,
	}
)

// A Patience is any game of the family that builds foundations up in suit and the tableau down.
type Patience struct {
	Title        string
	Decks, Ranks int // the highest so many ranks are in play, and the rest start on the foundations
	Piles, Cells int
	Dealt, Down  [13]int // for each pile; the cards left over are the stock
	Build, Run   fit     // on a pile, and within a run
	KingsOnly    bool    // may fill an empty pile
	Back         bool    // cards may leave the foundations
	Draw         int
	Row          bool // a draw goes to the tableau
	WasteRuns    bool
	Redeals      int
	Claims       Claim
}

// A fit says which card may lie on which.
type fit int

const (
	noCard fit = iota
	AnyCard
	AnySuit // and one rank lower, as are the next two
	OtherColour
	sameSuit
	fitCount
)

func (f fit) allows(card, on solitaire.Card) bool {
	return f == AnyCard || card.Rank()+1 == on.Rank() &&
		(f == AnySuit || f == OtherColour && card.Color() != on.Color() || f == sameSuit && card.Suit() == on.Suit())
}

// A Claim is what a patience puts in its Shortcuts.
type Claim int

const (
	nothing       Claim = iota
	TheTruth            // that piles can trade places, and that it is safe to take a card back from a foundation for a moment
	AllGoHome           // falsely, that any move to a foundation is safe
	SuitsAreAlike       // falsely
)

func (v Patience) Name() string { return v.Title }

func (v Patience) Layout() solitaire.Layout {
	const stock, waste, foundation, cell, tableau = solitaire.Stock, solitaire.Waste, solitaire.Foundation, solitaire.Cell, solitaire.Tableau
	l := solitaire.Layout{Decks: v.Decks, Draw: v.Draw, Redeals: v.Redeals, FaceDown: map[solitaire.PileID]int{}, Shortcuts: v.shortcuts()}
	piles := func(kind solitaire.Kind, count int) {
		l.Piles = append(l.Piles, solitaire.PileGroup{Kind: kind, Count: count, AceUp: kind == foundation})
	}
	routes := func(list *[]solitaire.Route, wanted bool, from solitaire.Kind, targets ...solitaire.Kind) {
		for i := 0; wanted && i < len(targets); i++ {
			*list = append(*list, solitaire.Route{From: from, To: targets[i]})
		}
	}
	hasWaste := v.Draw > 0 && !v.Row
	if v.Draw > 0 {
		piles(stock, 1)
	}
	if hasWaste {
		piles(waste, 1)
	}
	piles(foundation, 4*v.Decks)
	if v.Cells > 0 {
		piles(cell, v.Cells)
	}
	piles(tableau, v.Piles)
	routes(&l.Routes, v.Row, stock, tableau)
	routes(&l.Routes, hasWaste, stock, waste)
	routes(&l.Routes, hasWaste, waste, foundation, tableau)
	routes(&l.Routes, v.Back, foundation, tableau)
	routes(&l.Routes, v.Cells > 0, cell, foundation, tableau)
	routes(&l.Routes, v.Cells > 0, tableau, cell)
	routes(&l.Routes, true, tableau, foundation, tableau)
	routes(&l.Runs, v.Run != noCard, tableau, tableau)
	routes(&l.Runs, v.WasteRuns, waste, tableau)
	for i := range v.Piles {
		l.FaceDown[tableau.Pile(i+1)] = v.Down[i]
	}
	return l
}

func (v Patience) shortcuts() solitaire.Shortcuts {
	s := solitaire.Shortcuts{Of: v, AnySuit: v.Claims == SuitsAreAlike}
	switch v.Claims {
	case TheTruth:
		s.AnyOrder = []solitaire.Kind{solitaire.Foundation, solitaire.Cell, solitaire.Tableau}
		s.Safe = func(_ solitaire.Table, m solitaire.Move) bool { return m.From().Kind() == solitaire.Foundation }
	case AllGoHome:
		s.Safe = func(_ solitaire.Table, m solitaire.Move) bool { return m.To().Kind() == solitaire.Foundation }
	}
	return s
}

func (v Patience) lowest() solitaire.Rank { return solitaire.Rank(14 - v.Ranks) }

func (v Patience) Deal(shoe solitaire.Shoe) solitaire.Setup {
	setup := solitaire.Setup{}
	for i := range 4 * v.Decks {
		for rank, pile := solitaire.Ace, solitaire.Foundation.Pile(i+1); rank < v.lowest(); rank++ {
			setup[pile] = append(setup[pile], solitaire.NewCard(rank, solitaire.Clubs+solitaire.Suit(i%4)))
		}
	}
	shoe = slices.DeleteFunc(shoe, func(c solitaire.Card) bool { return c.Rank() < v.lowest() })
	for i, cards := range v.Dealt[:v.Piles] {
		setup[solitaire.Tableau.Pile(i+1)], shoe = shoe[:cards], shoe[cards:]
	}
	if len(shoe) > 0 {
		setup[StockPile] = shoe
	}
	return setup
}

func (v Patience) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	card, top, ok := t.Under(m.From(), m.Len()-1), t.Top(m.To()), true
	switch empty := top == solitaire.NoCard; {
	case m.From() == StockPile || m.To() == StockPile:
	case card.Rank() < v.lowest():
		ok = false
	case m.To().Kind() == solitaire.Cell:
		ok = empty
	case m.To().Kind() == solitaire.Foundation:
		ok = card.Rank() == top.Rank()+1 && (empty || card.Suit() == top.Suit())
	case empty:
		ok = !v.KingsOnly || card.Rank() == solitaire.King
	default:
		ok = v.Build.allows(card, top)
	}
	for n := 1; n < m.Len(); n++ {
		ok = ok && v.Run.allows(t.Under(m.From(), n-1), t.Under(m.From(), n))
	}
	if !ok {
		return solitaire.Refusal{Err: solitaire.ErrWrongCard}
	}
	return solitaire.Refusal{}
}

func (v Patience) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, v.Check)
}

func (v Patience) Won(t solitaire.Table) bool { return v.Score(t) == 52*v.Decks }

func (Patience) Score(t solitaire.Table) int { return t.CardsIn(solitaire.Foundation) }

// RandomPatience draws a layout and rules, with so many ranks in play.
func RandomPatience(rng *rand.Rand, decks, ranks, mostPiles int) Patience {
	oneIn := func(n int) bool { return rng.IntN(n) == 0 }
	v := Patience{
		Title: "Random", Decks: decks, Ranks: ranks, Piles: 1 + rng.IntN(mostPiles), Cells: rng.IntN(4) / 3, Draw: rng.IntN(4),
		Build: fit(rng.IntN(int(fitCount))), Run: fit(rng.IntN(int(fitCount))), KingsOnly: oneIn(2), Back: oneIn(3), Claims: Claim(rng.IntN(2)),
	}
	v.Row = v.Draw > 0 && v.Draw <= v.Piles && oneIn(3)
	if v.Draw > 0 && !v.Row {
		v.Redeals, v.WasteRuns = rng.IntN(4)-1, oneIn(4)
	}
	cards := 4 * ranks * decks
	if v.Draw > 0 {
		cards -= rng.IntN(cards * 2 / 3)
	}
	for range cards {
		v.Dealt[rng.IntN(v.Piles)]++
	}
	for i := 0; i < v.Piles && !oneIn(4); i++ {
		v.Down[i] = rng.IntN(v.Dealt[i] + 1)
	}
	return v
}

// Canfield keeps its reserve in a second waste. The rules cannot move a card by themselves, so while a column is
// empty they allow only the reserve's move into it.
type Canfield struct{}

var reserve = solitaire.Waste.Pile(2)

func (Canfield) Name() string { return "Canfield" }

func (Canfield) Layout() solitaire.Layout {
	l := Patience{Decks: 1, Piles: 4, Run: OtherColour, Draw: 3, Redeals: -1}.Layout()
	l.Piles[1].Count, l.Piles[2].AceUp, l.FaceDown[reserve] = 2, false, 12
	return l
}

func (Canfield) Deal(shoe solitaire.Shoe) solitaire.Setup {
	setup := solitaire.Setup{reserve: shoe[:13], solitaire.Foundation.Pile(1): shoe[13:14], StockPile: shoe[18:]}
	for i := range 4 {
		setup[solitaire.Tableau.Pile(i+1)] = shoe[14+i : 15+i]
	}
	return setup
}

func (c Canfield) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if !c.allows(&t, m) {
		return solitaire.Refusal{Err: solitaire.ErrWrongCard}
	}
	return solitaire.Refusal{}
}

func (Canfield) allows(t *solitaire.Table, m solitaire.Move) bool {
	card, top, first := t.Under(m.From(), m.Len()-1), t.Top(m.To()), solitaire.Foundation.Pile(1)
	for column := range t.Tops(solitaire.Tableau) {
		if t.Len(column) == 0 && t.Len(reserve) > 0 {
			return m == solitaire.NewMove(reserve, column)
		}
	}
	switch from, to := m.From().Kind(), m.To().Kind(); {
	case from == solitaire.Stock || to == solitaire.Stock:
		return m.To() != reserve
	case to == solitaire.Foundation && top == solitaire.NoCard:
		return int(card.Rank()) == (int(t.Top(first).Rank())+13-t.Len(first))%13+1 // the rank that the first began with
	case to == solitaire.Foundation:
		return card.Suit() == top.Suit() && card.Rank() == top.Rank()%13+1
	case top == solitaire.NoCard:
		return from == solitaire.Waste
	case from == solitaire.Tableau && m.Len() != t.Len(m.From()):
		return false
	}
	return card.Color() != top.Color() && card.Rank()%13+1 == top.Rank()
}

func (c Canfield) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, c.Check)
}

func (c Canfield) Won(t solitaire.Table) bool { return c.Score(t) == 52 }

func (Canfield) Score(t solitaire.Table) int { return t.CardsIn(solitaire.Foundation) }
