package solitaire_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestGeneralSolverAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	verdicts := map[solitaire.Verdict]int{}
	ForSeeds(t, 400, func(t *rapid.T, rng *rand.Rand) {
		v := SmallPatience(rng)
		p := Wander(Deal(v, rng.Uint64()), rng.IntN(4), rng)
		if want := Exhaustive(p); want != solitaire.Unknown {
			require.Equal(t, want, CheckedVerdict(t, p), "%+v\n%v", v, p)
			require.Equal(t, want, solitaire.ProveAlone(p, 100_000), "%+v\n%v", v, p)
			verdicts[want]++
		}
	})
	assert.Greater(t, min(verdicts[solitaire.Winnable], verdicts[solitaire.Unwinnable]), Scaled(80))
}

func TestAWinIsFoundWhereTheLikelyMovesCannotWin(t *testing.T) {
	// The hunt takes no card back from a foundation, but the jack of hearts has to wait on the queen of spades.
	v := Patience{Title: "Back", Decks: 1, Ranks: 13, Piles: 2, Build: OtherColour, KingsOnly: true, Back: true}
	p := Must(solitaire.ParsePosition(v, "Foundations: C-K D-Q H-9 S-Q\n: KS QH TH JH\n: KH KD"))
	assert.Equal(t, solitaire.Unwinnable, solitaire.HuntAlone(p, 1000))
	assert.Equal(t, solitaire.Winnable, CheckedVerdict(t, p))
}

// Both queens may safely come down from their foundations, but only because they can go back. A proof that took such
// a move for final would try no other, and never send a king home.
func TestASafeMoveThatCanBeTakenBackHidesNoOther(t *testing.T) {
	v := Patience{Title: "Back", Decks: 1, Ranks: 13, Piles: 1, Build: AnySuit, Back: true, Claims: TheTruth}
	p := Must(solitaire.ParsePosition(v, "Foundations: C-Q D-K H-K S-Q\n: KC KS"))
	assert.Equal(t, solitaire.Winnable, solitaire.ProveAlone(p, 1000))
}

// onlyShuttles reports whether every move of the positions within reach can be taken straight back, or only turns a
// stock that has been seen.
func onlyShuttles(start solitaire.Position, within map[solitaire.Position]int) bool {
	for p := range within {
		for _, m := range p.AppendMoves(nil) {
			next := Must(p.Play(m))
			back, err := next.Play(solitaire.NewRun(m.To(), m.From(), m.Len()))
			turns := p.Variant().Layout().Redeals != 0 && (m == Move("s-w") || m == Move("w-s"))
			if turns && next.View().UnseenCount() < p.View().UnseenCount() || !turns && (err != nil || back != p) {
				return false
			}
		}
	}
	return start.Status() == solitaire.Playing
}

func TestAnOutsideGameIsStalledIfNoLineGains(t *testing.T) {
	t.Parallel()
	stalled := map[bool]int{} // by whether every move can be taken back
	ForSeeds(t, 1200, func(t *rapid.T, rng *rand.Rand) {
		p := Wander(Deal(SmallPatience(rng), rng.Uint64()), rng.IntN(30), rng)
		within, complete := Reach(p, false)
		if !complete || p.Status() != solitaire.Playing {
			return
		}
		gains, wins, unseen := false, false, len(p.View().AppendUnseen(nil))
		for other := range within {
			wins = wins || other.Status() == solitaire.Won
			gains = gains || other.Score() > p.Score() || len(other.View().AppendUnseen(nil)) < unseen
		}
		require.Equal(t, !gains || onlyShuttles(p, within), p.Stalled(), "\n%v", p)
		require.Equal(t, p.Stalled(), p.View().Stalled(), "\n%v", p)
		if p.Stalled() {
			require.False(t, wins, "\n%v", p)
			stalled[onlyShuttles(p, within)]++
		}
	})
	assert.Greater(t, min(stalled[true], stalled[false]), Scaled(3))
}

func TestAMoveIsNotReversibleIfTheWayBackEndsElsewhere(t *testing.T) {
	// The queen can go back to its pile, but the king under it has been turned up by then.
	v := Patience{Title: "Peek", Decks: 1, Ranks: 13, Piles: 2, Down: [13]int{2}, Build: AnySuit, KingsOnly: true}
	const board = "Foundations: C-K D-K H-T S-J\n: <JH> %s QH\n: QS KS"
	assert.False(t, Must(solitaire.ParsePosition(v, fmt.Sprintf(board, "<KH>"))).Stalled())
	assert.True(t, Must(solitaire.ParsePosition(v, fmt.Sprintf(board, "KH"))).Stalled())
}

// A misListed game lists other moves than those that its Check allows.
type misListed struct {
	Patience
	Extra     string
	NeverHome bool
}

func (v misListed) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	dst = slices.DeleteFunc(v.Patience.AppendMoves(dst, t), func(m solitaire.Move) bool {
		return v.NeverHome && m.To().Kind() == solitaire.Foundation
	})
	if v.Extra != "" {
		dst = append(dst, Move(v.Extra))
	}
	return dst
}

func TestAFaultyListOfMovesIsNamed(t *testing.T) {
	rules, board := Patience{Title: "Sorted", Decks: 1, Ranks: 13, Piles: 4, Cells: 4}, ""
	for _, suit := range "CDHS" {
		board += ": " + KingToAce(suit) + "\n"
	}
	for want, v := range map[string]misListed{
		"lists the move t24-w, but refuses it": {Patience: rules, Extra: "t24-w"},
		"allows a win that its AppendMoves":    {Patience: rules, NeverHome: true}, // which the hunt finds by asking Check
	} {
		p := Must(solitaire.ParsePosition(v, board))
		_, err := solitaire.Solver{}.Shortest(t.Context(), p)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, solitaire.Winnable, solitaire.HuntAlone(p, 500))
	}
}

func TestStalledAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	stalled := 0
	ForSeeds(t, 3000, func(t *rapid.T, rng *rand.Rand) {
		p := Wander(LuckierEndgame(6+rng.IntN(24), rng), rng.IntN(25), rng)
		if plain, err := solitaire.NewPosition(PlainLuckier{}, SetupOf(p)); err == nil {
			if within, complete := Reach(plain, false); complete {
				require.Equal(t, onlyShuttles(plain, within), p.Stalled(), "\n%v", p)
			}
		}
		if p.View().Stalled() {
			require.Equal(t, solitaire.Playing, p.Status())
			require.Equal(t, solitaire.Unwinnable, Solved(p).Verdict)
			stalled++
		}
	})
	assert.Greater(t, stalled, Scaled(200))
	assert.False(t, Deal(Lincoln, 1).Stalled())
}

// A watched game notes each table that its rules are asked about, and cannot be dealt.
type watched struct {
	Patience
	asked *map[solitaire.Table]bool
}

func (watched) Deal(solitaire.Shoe) solitaire.Setup { panic("a puzzle has no deal") }

func (v watched) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	(*v.asked)[t] = true
	return v.Patience.Check(t, m)
}

func (v watched) Won(t solitaire.Table) bool {
	(*v.asked)[t] = true
	return v.Patience.Won(t)
}

func (v watched) Score(t solitaire.Table) int {
	(*v.asked)[t] = true
	return v.Patience.Score(t)
}

func TestTheRulesAreAskedOnlyAboutWhatCanArise(t *testing.T) {
	t.Parallel()
	searched := 0
	ForSeeds(t, 150, func(t *rapid.T, rng *rand.Rand) {
		asked := map[solitaire.Table]bool{}
		v := watched{SmallPatience(rng), &asked}
		p := Must(solitaire.ParsePosition(v, Deal(v.Patience, rng.Uint64()).String()))
		within, complete := Reach(p, false)
		if !complete {
			return
		}
		canArise := maps.Clone(asked)
		for other := range within {
			canArise[other.Table()] = true
		}
		clear(asked)
		solitaire.HuntAlone(p, 300)
		Solved(p)
		if len(p.View().AppendUnseen(nil)) == 0 {
			FollowToTheEnd(t, &solitaire.ExpertBot{MaxWork: 300}, p)
		}
		for table := range asked {
			require.True(t, canArise[table], "\n%v", p)
		}
		FollowToTheEnd(t, &solitaire.ExpertBot{MaxWork: 300}, p)
		for table := range asked { // samples can give any top card, but never a blank one
			for id, top := range table.Tops(solitaire.Tableau) {
				require.Equal(t, table.Len(id) == 0, top == solitaire.NoCard, "\n%v", p)
			}
		}
		searched++
	})
	assert.Greater(t, searched, Scaled(25))
}

// golfAgain may turn its waste over, any number of times.
type golfAgain struct{ Golf }

func (v golfAgain) Layout() solitaire.Layout {
	l := v.Golf.Layout()
	l.Redeals, l.Shortcuts = -1, solitaire.Shortcuts{}
	return l
}

func (v golfAgain) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if m.To() == StockPile {
		return solitaire.Refusal{}
	}
	return v.Golf.Check(t, m)
}

func (v golfAgain) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, v.Check)
}

func TestTheHuntDrawsWhereCardsArePlayedOntoARedealtWaste(t *testing.T) {
	assert.Equal(t, solitaire.Winnable, solitaire.HuntAlone(Deal(golfAgain{Golf{Wrap: true}}, 2), 5000))
}

// A fussy game has an endless talon, and rules that look at it, as few real games do.
type fussy struct {
	Patience
	Strict bool           // the talon cannot be turned while its card could go home
	Gap    int            // cards leave the tableau only while the waste has a multiple of this
	Prize  solitaire.Card // if any, it also wins by being on top of the waste
}

func (v fussy) Won(t solitaire.Table) bool {
	return v.Prize != solitaire.NoCard && t.Top(solitaire.Waste.Pile(1)) == v.Prize || v.Patience.Won(t)
}

func (v fussy) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	refused := m.From().Kind() == solitaire.Tableau && t.CardsIn(solitaire.Waste)%v.Gap != 0
	for home := range t.Tops(solitaire.Foundation) {
		turns := m.From() == StockPile || m.To() == StockPile
		refused = refused || v.Strict && turns && v.Patience.Check(t, solitaire.NewMove(solitaire.Waste.Pile(1), home)).Err == nil
	}
	if refused {
		return solitaire.Refusal{Err: solitaire.ErrWrongCard}
	}
	return v.Patience.Check(t, m)
}

func (v fussy) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, v.Check)
}

func TestLeafingThroughTheTalonMissesNothing(t *testing.T) {
	t.Parallel()
	verdicts, stalled := map[solitaire.Verdict]int{}, 0
	ForSeeds(t, 500, func(t *rapid.T, rng *rand.Rand) {
		v := fussy{Strict: rng.IntN(3) == 0, Gap: 1 + rng.IntN(3)}
		for v.Redeals >= 0 {
			v.Patience = SmallPatience(rng)
		}
		if rng.IntN(3) == 0 {
			v.Prize = solitaire.NewCard(solitaire.Ace+solitaire.Rank(rng.IntN(3)), solitaire.Spades)
		}
		p := Wander(Deal(v, rng.Uint64()), rng.IntN(20), rng)
		want := Exhaustive(p)
		if want == solitaire.Unknown || p.Status() != solitaire.Playing {
			return
		}
		require.Equal(t, want, solitaire.ProveAlone(p, 100_000), "%+v\n%v", v, p)
		require.Equal(t, want, CheckedVerdict(t, p), "%+v\n%v", v, p)
		verdicts[want]++
		if p.Stalled() {
			require.Equal(t, solitaire.Unwinnable, want, "%+v\n%v", v, p)
			stalled++
		}
	})
	assert.Greater(t, min(verdicts[solitaire.Winnable], verdicts[solitaire.Unwinnable], stalled), Scaled(30))
}

// With one card on the waste, draws of three never bring the talon back to how it is.
func TestAWinByTurningTheTalonIsFound(t *testing.T) {
	rules := Patience{Title: "Prize", Decks: 1, Ranks: 13, Piles: 1, Draw: 3, Redeals: -1, Build: OtherColour}
	v := fussy{Patience: rules, Gap: 1, Prize: solitaire.NewCard(solitaire.King, solitaire.Spades)}
	p := Must(solitaire.ParsePosition(v, "Stock (seen): 7S 8S KS 9S TS JS\nWaste: QS\nFoundations: C-K D-K H-K S-4\n: 5S 6S"))
	assert.Equal(t, solitaire.Winnable, solitaire.ProveAlone(p, 100))
	assert.False(t, p.Stalled())
}

func TestTheSearchesMoveCardsAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	ForSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		for _, v := range []solitaire.Variant{RandomPatience(rng, 1+rng.IntN(2), 13, 10), RandomFreeform(rng)} {
			for turn := range PlayRandomly(Must(solitaire.NewGame(v, rng.Uint64())), 30, rng).History() {
				require.True(t, solitaire.SearchesMoveAlike(turn.Before, turn.Move), "%v in\n%v", turn.Move, turn.Before)
			}
		}
	})
}

func TestTheExpertGivesNoMoveThatTheRulesRefuse(t *testing.T) {
	v := misListed{Patience: Patience{Title: "Careless", Decks: 1, Ranks: 13, Piles: 2, Down: [13]int{1}, Build: AnySuit}, Extra: "t1-t2"}
	p := Must(solitaire.ParsePosition(v, "Foundations: C-K D-K H-K S-T\n: <JS> KS\n: QS"))
	_, err := Coach(0).Choose(t.Context(), p.View())
	assert.ErrorContains(t, err, "t1-t2")
	_, err = Coach(0).Hint(t.Context(), GameOf(p, ""))
	assert.ErrorContains(t, err, "t1-t2")
}
