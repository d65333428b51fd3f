package solitaire

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/bits"
	"slices"
)

// A Layout describes a variant's table. Write it with field names: later releases may add fields,
// whose zero values will keep today's meaning.
type Layout struct {
	// Decks is the number of 52-card decks, from 1 to 4.
	Decks int
	// Piles has one group for each kind of pile in the game, with at most 24 piles in all.
	Piles []PileGroup
	// Routes lists the kinds of move in the game. Any other is refused with ErrNoSuchMove.
	Routes []Route
	// Runs lists those of the Routes along which several face-up cards may move together, in order.
	// Check says which runs are legal.
	Runs []Route
	// FaceDown says how many of a pile's bottom cards are dealt face down, besides the stock's. Such a card turns up
	// when it comes to the top, and so a pile's top card is face up from the start.
	FaceDown map[PileID]int
	// Draw is the number of cards that a draw takes, or as many as are left. 0 means 1. On a waste they are turned
	// one after another. On the tableau, a draw of several is the move s-t1, and gives a card to each pile from t1 on.
	Draw int
	// Redeals is how often the first waste may be turned over into an empty stock, up to 100, or negative for no limit.
	// The move is w-s, which needs no route.
	Redeals int
	// NoUndo makes Game.Undo fail with ErrNoUndo.
	NoUndo bool
	// Shortcuts are optional. They speed up play and search.
	Shortcuts Shortcuts
}

// A PileGroup is all of a variant's piles of one kind.
type PileGroup struct {
	Kind Kind
	// Count is the number of piles. There can be only one stock.
	Count int
	// MaxCards is the most that a pile may hold, or 0 for no limit. The engine holds a position that is set up to
	// it, but in play that is up to the variant's Check, and CheckVariant reports a game that is dealt and played
	// past it. Boards and saves that show more, where play could have put them, are still read.
	MaxCards int
	// AceUp marks foundations that are built from the ace up in one suit. A position that is set up must
	// obey that, the solver trusts it, and its board text is the short "Foundations: H-2 C-0".
	AceUp bool
}

// A Route is a kind of move, such as from the tableau to a foundation.
type Route struct{ From, To Kind }

// Shortcuts are facts about a variant's rules that let the engine do less work. A false claim makes Status or
// Solve wrong; CheckVariant looks for one.
type Shortcuts struct {
	// Of is the variant that makes the claims. They hold only for variants of that very type,
	// so a variant that embeds this one and changes a rule does not inherit them.
	Of Variant
	// AnySuit says that the rules never look at a suit, so a Key leaves suits out.
	AnySuit bool
	// AnyOrder lists the kinds whose piles could trade places with no effect but on their names,
	// so a Key leaves their order out. The claim covers whether a row may be dealt, but not which pile gets which
	// card: while a row is to come, a Key keeps the tableau in order.
	AnyOrder []Kind
	// BuildsDown says that a card that is moved to the tableau goes only on an empty pile or on the next rank up.
	// Of a run, that is its first card, and a draw is no such move. [Table.AppendAllowed] then asks about far fewer
	// moves: it also trusts that a full cell takes no card, and an AceUp foundation only the next rank.
	BuildsDown bool
	// WinEmptiesPile says that a winning move always empties a pile, so Won need not be asked after the others.
	WinEmptiesPile bool
	// Safe, if set, says of a legal move that it can never turn a win into a loss. SafeMove returns such moves if
	// they go to a foundation. Where one cannot be taken back, the solver's proofs look at no other move.
	Safe func(Table, Move) bool
}

// A shortcutSet packs the Shortcuts and AceUp into a byte, so that a Table stays small. The bits of a kindSet, from
// the waste on, are AnyOrder.
type shortcutSet uint8

const (
	buildsDown     shortcutSet = 1 << 0
	aceUp          shortcutSet = 1 << 1
	anySuit        shortcutSet = 1 << 6
	winEmptiesPile shortcutSet = 1 << 7
)

func (s shortcutSet) anyOrder(k Kind) bool { return k > Stock && kindSet(s).has(k) }

// trusted returns what holds for v, which has all of the claims or none.
func (l Layout) trusted(v Variant) (set shortcutSet) {
	s := l.Shortcuts
	if baseType(s.Of) != baseType(v) {
		s = Shortcuts{}
	}
	add := func(fact shortcutSet, holds bool) {
		if holds {
			set |= fact
		}
	}
	for _, kind := range s.AnyOrder {
		add(1<<kind, kind.valid() && kind != Stock)
	}
	add(buildsDown, s.BuildsDown)
	add(aceUp, l.group(Foundation).AceUp)
	add(anySuit, s.AnySuit)
	add(winEmptiesPile, s.WinEmptiesPile)
	return set
}

// safeClaim returns a variant's Shortcuts.Safe, or nil if it has none that holds for it.
func safeClaim(v Variant) func(Table, Move) bool {
	if s := v.Layout().Shortcuts; baseType(s.Of) == baseType(v) {
		return s.Safe
	}
	return nil
}

// group returns the piles of a kind. Its Count is 0 if there are none.
func (l Layout) group(k Kind) PileGroup {
	if i := slices.IndexFunc(l.Piles, func(g PileGroup) bool { return g.Kind == k }); i >= 0 {
		return l.Piles[i]
	}
	return PileGroup{Kind: k}
}

func (l Layout) check() error {
	if l.Decks < 1 || l.Decks > maxDecks {
		return fmt.Errorf("a variant has 1 to %d decks, not %d", maxDecks, l.Decks)
	}
	var kinds kindSet
	piles := 0
	for _, g := range l.Piles {
		if err := g.check(); err != nil {
			return err
		}
		if kinds.has(g.Kind) {
			return fmt.Errorf("the layout has two groups of %v piles", g.Kind)
		}
		kinds.add(g.Kind)
		piles += g.Count
	}
	if piles < 1 || piles > maxPiles {
		return fmt.Errorf("a variant has 1 to %d piles, not %d", maxPiles, piles)
	}
	if len(l.Routes) == 0 {
		return errors.New("the layout has no routes, so no card could move")
	}
	for _, r := range l.Routes {
		if !kinds.has(r.From) || !kinds.has(r.To) {
			return fmt.Errorf("the route from %v to %v needs piles that the layout lacks", r.From, r.To)
		}
		if r.To == Stock {
			return errors.New("no route may lead to the stock: set Redeals to turn the waste over")
		}
	}
	return cmp.Or(l.checkRuns(), l.checkFaceDown(), l.checkDraw(), l.checkRedeals())
}

func (l Layout) checkRuns() error {
	for _, r := range l.Runs {
		switch {
		case !slices.Contains(l.Routes, r):
			return fmt.Errorf("the layout's Runs has the route from %v to %v, but Routes does not", r.From, r.To)
		case r.From == Stock:
			return errors.New("no run can leave the stock: set Draw to take several cards")
		case r.From == Cell || r.To == Cell:
			return errors.New("a cell holds one card, so no run can go to or from one")
		}
	}
	return nil
}

func (l Layout) checkFaceDown() error {
	for _, id := range slices.SortedFunc(maps.Keys(l.FaceDown), comparePiles) {
		switch group, cards := l.group(id.Kind()), l.FaceDown[id]; {
		case id == PileID{} || id.Number() > group.Count:
			return fmt.Errorf("the layout's FaceDown names the pile %v, which it lacks", id)
		case cards < 0 || cards >= l.Decks*deckSize:
			return fmt.Errorf("%s cannot have %d cards face down", describe(id), cards)
		case cards == 0:
		case id.Kind() == Stock:
			return errors.New("the stock is always face down, so FaceDown must leave it out")
		case id.Kind() == Cell || group.AceUp || !l.leadsFrom(id.Kind()):
			return fmt.Errorf("%s cannot have face-down cards: they need a pile that cards leave, and no cell or AceUp foundation", describe(id))
		case id == redealMove().From() && l.Redeals != 0:
			return errors.New("a waste that is redealt cannot have face-down cards")
		}
	}
	return nil
}

func (l Layout) checkDraw() error {
	switch {
	case l.Draw < 0 || l.Draw > l.Decks*deckSize:
		return fmt.Errorf("a draw cannot take %d cards", l.Draw)
	case l.Draw <= 1:
	case !l.leadsFrom(Stock):
		return fmt.Errorf("a draw of %d cards needs a route from the stock", l.Draw)
	case slices.Contains(l.Routes, Route{Stock, Foundation}) || slices.Contains(l.Routes, Route{Stock, Cell}):
		return fmt.Errorf("a draw of %d cards can go only to a waste or the tableau", l.Draw)
	case slices.Contains(l.Routes, Route{Stock, Tableau}) && l.Draw > l.group(Tableau).Count:
		return fmt.Errorf("a row of %d cards needs as many tableau piles, not %d", l.Draw, l.group(Tableau).Count)
	}
	return nil
}

func (l Layout) checkRedeals() error {
	switch {
	case l.Redeals > mostRedeals:
		return fmt.Errorf("a variant has up to %d redeals, not %d: a negative number means no limit", mostRedeals, l.Redeals)
	case l.Redeals != 0 && (l.group(Waste).Count == 0 || !l.leadsFrom(Stock)):
		return errors.New("redeals need a waste, and a stock with a route from it")
	}
	return nil
}

func (l Layout) leadsFrom(k Kind) bool {
	return slices.ContainsFunc(l.Routes, func(r Route) bool { return r.From == k })
}

// leadsTo reports whether play can add cards to piles of a kind.
func (l Layout) leadsTo(k Kind) bool {
	return k == Stock && l.Redeals != 0 || slices.ContainsFunc(l.Routes, func(r Route) bool { return r.To == k })
}

// faceDownKinds returns the kinds of pile, besides the stock, that may have face-down cards.
func (l Layout) faceDownKinds() (kinds kindSet) {
	for id, cards := range l.FaceDown {
		if cards > 0 {
			kinds.add(id.Kind())
		}
	}
	return kinds
}

func (g PileGroup) check() error {
	switch {
	case !g.Kind.valid():
		return fmt.Errorf("%d is not a kind of pile", uint8(g.Kind))
	case g.Count < 1 || g.Count > maxPiles:
		return fmt.Errorf("a group has 1 to %d piles, not %d %v piles", maxPiles, g.Count, g.Kind)
	case g.Kind == Stock && g.Count > 1:
		return fmt.Errorf("a variant has one stock at most, not %d", g.Count)
	case g.MaxCards < 0 || g.Kind == Cell && g.MaxCards > 1:
		return fmt.Errorf("MaxCards cannot be %d for a %v pile", g.MaxCards, g.Kind)
	case g.AceUp && g.Kind != Foundation:
		return fmt.Errorf("AceUp is for foundations, not %v piles", g.Kind)
	}
	return nil
}

// limit returns the most cards that one of the piles may be set up with.
func (g PileGroup) limit() int {
	switch {
	case g.Kind == Cell:
		return 1
	case g.MaxCards == 0:
		return maxCards
	}
	return g.MaxCards
}

type kindSet uint8

func (s *kindSet) add(k Kind)     { *s |= 1 << k }
func (s *kindSet) remove(k Kind)  { *s &^= 1 << k }
func (s kindSet) first() Kind     { return Kind(bits.TrailingZeros8(uint8(s))) }
func (s kindSet) has(k Kind) bool { return s>>k&1 != 0 }
