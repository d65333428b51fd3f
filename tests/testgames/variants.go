package testgames

import (
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire"
)

func SmallPatience(rng *rand.Rand) Patience { return RandomPatience(rng, 1, 2+rng.IntN(3), 4) }

// LincolnWithUndo changes nothing that bears on a win, but is no longer the built-in game.
type LincolnWithUndo struct{ solitaire.LincolnGreens }

func (LincolnWithUndo) Name() string { return "Lincoln Greens with undo" }

func (v LincolnWithUndo) Layout() solitaire.Layout {
	l := v.LincolnGreens.Layout()
	l.NoUndo = false
	return l
}

// A Freeform game has any layout at all, and allows moves on a whim.
type Freeform struct{ Plan solitaire.Layout }

func (Freeform) Name() string              { return "Freeform" }
func (Freeform) Won(solitaire.Table) bool  { return false }
func (Freeform) Score(solitaire.Table) int { return 0 }

func (f Freeform) Layout() solitaire.Layout { return f.Plan }

func (f Freeform) Piles() (ids []solitaire.PileID) {
	for _, group := range f.Plan.Piles {
		for i := range group.Count {
			ids = append(ids, group.Kind.Pile(i+1))
		}
	}
	return ids
}

func (f Freeform) Deal(shoe solitaire.Shoe) solitaire.Setup {
	setup, ids := solitaire.Setup{}, slices.DeleteFunc(f.Piles(), func(id solitaire.PileID) bool { return id.Kind() == solitaire.Cell })
	for i, card := range shoe {
		setup[ids[i%len(ids)]] = append(setup[ids[i%len(ids)]], card)
	}
	return setup
}

func (Freeform) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if m.To().Kind() == solitaire.Cell && t.Len(m.To()) > 0 || (int(t.Top(m.From()))+t.Len(m.To())+m.Len())%3 == 0 {
		return solitaire.Refusal{Err: solitaire.ErrWrongCard}
	}
	return solitaire.Refusal{}
}

func (f Freeform) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, f.Check)
}

// RandomFreeform has a tableau, and up to three piles of each kind. Its Shortcuts are claimed at random too.
func RandomFreeform(rng *rand.Rand) Freeform {
	for {
		half := func() bool { return rng.IntN(2) == 0 }
		l := solitaire.Layout{Decks: 1 + rng.IntN(2), Shortcuts: solitaire.Shortcuts{Of: Freeform{}, AnySuit: half()}}
		for kind := solitaire.Stock; kind <= solitaire.Tableau; kind++ {
			if kind == solitaire.Tableau || rng.IntN(3) > 0 {
				l.Piles = append(l.Piles, solitaire.PileGroup{Kind: kind, Count: 1 + rng.IntN(min(int(kind), 3))})
			}
			if half() {
				l.Shortcuts.AnyOrder = append(l.Shortcuts.AnyOrder, kind)
			}
		}
		for _, from := range l.Piles {
			for _, to := range l.Piles {
				route := solitaire.Route{From: from.Kind, To: to.Kind}
				if to.Kind != solitaire.Stock && (rng.IntN(3) == 0 || route == solitaire.Route{From: solitaire.Stock, To: solitaire.Tableau}) {
					l.Routes = append(l.Routes, route)
					if from.Kind != solitaire.Stock && from.Kind != solitaire.Cell && to.Kind != solitaire.Cell && half() {
						l.Runs = append(l.Runs, route)
					}
				}
			}
		}
		l.FaceDown = map[solitaire.PileID]int{solitaire.Tableau.Pile(1): 3 * rng.IntN(2)}
		l.Draw, l.Redeals = rng.IntN(3), rng.IntN(4)-1
		if _, err := solitaire.NewGame(Freeform{l}, 1); err == nil {
			return Freeform{l}
		}
	}
}

const HardLuckierDeal = 116735

// LateVegas can move a run from t1 to t2, which turns up the nine of hearts.
const LateVegas = `Stock: KC TH JD QS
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

// BrokenGolf is Golf with the fault that it is named for.
type BrokenGolf struct {
	Golf
	Fault string
}

func (b BrokenGolf) Name() string {
	switch b.Fault {
	case "borrowed name":
		return b.Golf.Name()
	case "name is not UTF-8":
		return "Broken \xff"
	}
	return "Broken Golf"
}

func (b BrokenGolf) Layout() solitaire.Layout {
	l := b.Golf.Layout()
	l.Shortcuts.Of = b
	switch b.Fault {
	case "small waste":
		l.Piles[1].MaxCards = 3
	case "early win":
		l.Shortcuts.WinEmptiesPile = true
	case "favourite column", "scores a column":
		l.Shortcuts.AnyOrder = []solitaire.Kind{solitaire.Tableau}
	}
	return l
}

func (b BrokenGolf) Deal(shoe solitaire.Shoe) solitaire.Setup {
	switch b.Fault {
	case "loses a card":
		shoe = shoe[:51]
	case "reshuffles":
		shoe.Shuffle(nil)
	case "deal panics":
		panic("no cards")
	case "sorts":
		slices.Sort(shoe)
	}
	return b.Golf.Deal(shoe)
}

func (b BrokenGolf) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	refusal := b.Golf.Check(t, m)
	switch {
	case b.Fault == "lenient":
		return solitaire.Refusal{}
	case b.Fault == "no error":
		refusal.Err = nil
	case b.forbids(t, m), b.Fault == "harsh":
		refusal.Err = solitaire.ErrWrongCard
	}
	return refusal
}

func (b BrokenGolf) forbids(t solitaire.Table, m solitaire.Move) bool {
	return b.Fault == "no hearts" && t.Top(m.From()).Suit() == solitaire.Hearts ||
		b.Fault == "favourite column" && m.From() == solitaire.Tableau.Pile(1)
}

func (b BrokenGolf) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	moves := slices.DeleteFunc(b.Golf.AppendMoves(nil, t), func(m solitaire.Move) bool { return b.forbids(t, m) })
	switch b.Fault {
	case "drops dst":
		return moves
	case "repeats":
		dst = append(dst, moves...)
	case "panics":
		return moves[:99]
	}
	return append(dst, moves...)
}

func (b BrokenGolf) Score(t solitaire.Table) int {
	if b.Fault == "scores a column" {
		return -t.Len(solitaire.Tableau.Pile(1))
	}
	return b.Golf.Score(t)
}

func (b BrokenGolf) Won(t solitaire.Table) bool {
	return b.Golf.Won(t) || b.Fault == "early win" && b.Score(t) == 2
}

// TopsyTurvy embeds a built-in game and changes a rule: it is won once the first foundation holds the king of spades.
type TopsyTurvy struct{ solitaire.LuckierThirteen }

func (TopsyTurvy) Won(t solitaire.Table) bool {
	return t.Top(solitaire.Foundation.Pile(1)).String() == "KS"
}
