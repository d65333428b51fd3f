package solitaire

import "slices"

// LincolnGreens is Golf with four decks. The last card of a column goes on the waste if it is one rank away
// from the card there, with king and ace as neighbours. The stock is turned once, and there is no undo.
type LincolnGreens struct {
	// StrictDraw allows a draw only when no card of the tableau can be played.
	StrictDraw bool `json:"strictDraw"`
}

const (
	lincolnColumns = 12
	lincolnRows    = 12
	lincolnTableau = lincolnColumns * lincolnRows
	lincolnStock   = 64
)

// Name returns "Lincoln Greens", or "Lincoln Greens (strict draw)".
func (v LincolnGreens) Name() string {
	if v.StrictDraw {
		return "Lincoln Greens (strict draw)"
	}
	return "Lincoln Greens"
}

// Layout describes four decks, a stock, a waste and 12 columns.
func (v LincolnGreens) Layout() Layout {
	return Layout{
		Decks: 4,
		Piles: []PileGroup{
			{Kind: Stock, Count: 1, MaxCards: lincolnStock},
			{Kind: Waste, Count: 1},
			{Kind: Tableau, Count: lincolnColumns, MaxCards: lincolnRows},
		},
		Routes:    []Route{{From: Tableau, To: Waste}, {From: Stock, To: Waste}},
		NoUndo:    true,
		Shortcuts: Shortcuts{Of: v, AnySuit: true, WinEmptiesPile: true},
	}
}

// Deal goes round the columns 12 times. The rest of the shoe is the stock, to be drawn in the same order.
func (LincolnGreens) Deal(shoe Shoe) Setup {
	setup, stock := Setup{}, Stock.Pile(1)
	for i, card := range shoe[:min(lincolnTableau, len(shoe))] {
		column := Tableau.Pile(i%lincolnColumns + 1)
		setup[column] = append(setup[column], card)
	}
	for i := len(shoe) - 1; i >= lincolnTableau; i-- {
		setup[stock] = append(setup[stock], shoe[i])
	}
	return setup
}

// Check allows a draw, and a card one rank away from the top of the waste.
func (v LincolnGreens) Check(t Table, m Move) Refusal {
	top := t.Top(Waste.Pile(1))
	switch drawing := m.draws(); {
	case drawing && v.StrictDraw && len(appendPlays(make([]Move, 0, maxPiles), &t)) > 0:
		return Refusal{Err: ErrDrawTooSoon}
	case !drawing && top == NoCard:
		return Refusal{Err: ErrWrongCard, Rule: "draw a card to start it"}
	case !drawing && !neighboursOf(top.Rank()).has(t.Top(m.From()).Rank()):
		return Refusal{Err: ErrWrongCard, Rule: "play one rank higher or lower"}
	}
	return Refusal{}
}

// AppendMoves lists the playable columns from t1 on, and then the draw.
func (v LincolnGreens) AppendMoves(dst []Move, t Table) []Move {
	moves := appendPlays(dst, &t)
	if mustPlay := v.StrictDraw && len(moves) > len(dst); t.CardsIn(Stock) > 0 && !mustPlay {
		moves = append(moves, NewMove(Stock.Pile(1), Waste.Pile(1)))
	}
	return moves
}

// Won reports whether the tableau is clear, whatever the stock still holds.
func (LincolnGreens) Won(t Table) bool { return t.CardsIn(Tableau) == 0 }

// Score counts the cards cleared from the tableau, up to 144.
func (LincolnGreens) Score(t Table) int { return lincolnTableau - t.CardsIn(Tableau) }

// A rankSet has a bit for each rank. Bit 0, the rank of an empty pile, is among no rank's neighbours.
type rankSet uint32

func (s rankSet) count(r Rank) int { return int(s >> (r % 32) & 1) }
func (s rankSet) has(r Rank) bool  { return s.count(r) != 0 }

// neighboursOf returns the ranks one above and one below, with king and ace as neighbours.
// Rank 0, which is that of an empty pile, has no neighbours.
func neighboursOf(r Rank) rankSet {
	const aceToKing rankSet = 1<<(King+1) - 1<<Ace
	s := 1 << (r % 32) & aceToKing
	beside, roundTheCorner := s<<1|s>>1, s<<(King-Ace)|s>>(King-Ace)
	return (beside | roundTheCorner) & aceToKing
}

// appendPlays appends the moves from the columns to the waste. It writes every column's move but steps past only the
// legal ones, since a branch here could not be predicted.
func appendPlays(dst []Move, t *Table) []Move {
	tops, wanted, n := t.topsOf(Tableau), neighboursOf(t.Top(Waste.Pile(1)).Rank()), len(dst)
	dst = slices.Grow(dst, len(tops))[:n+len(tops)]
	m := NewMove(Tableau.Pile(1), Waste.Pile(1))
	for _, card := range tops {
		dst[n] = m
		n += wanted.count(card.Rank())
		m = m.fromNextPile()
	}
	return dst[:n]
}
