package solitaire_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// reach plays every move of every position, and knows nothing of keys or claims. It returns the fewest moves to each
// position that it met, and whether it met them all.
func reach(start solitaire.Position, stopAtAWin bool) (moves map[solitaire.Position]int, complete bool) {
	const mostPositions = 600
	open, moves := []solitaire.Position{start}, map[solitaire.Position]int{start: 0}
	for ; len(open) > 0 && len(moves) < mostPositions; open = open[1:] {
		for _, m := range open[0].AppendMoves(nil) {
			next := must(open[0].Play(m))
			if _, met := moves[next]; !met {
				open, moves[next] = append(open, next), moves[open[0]]+1
			}
			if stopAtAWin && next.Status() == solitaire.Won {
				return moves, false
			}
		}
	}
	return moves, len(open) == 0
}

// exhaustive is as plain as reach, but goes depth first, which finds far more wins.
func exhaustive(start solitaire.Position) solitaire.Verdict {
	const mostPositions = 3000
	open, seen := []solitaire.Position{start}, map[solitaire.Position]bool{start: true}
	for len(open) > 0 && len(seen) < mostPositions {
		p := open[len(open)-1]
		open = open[:len(open)-1]
		if p.Status() == solitaire.Won {
			return solitaire.Winnable
		}
		for _, m := range slices.Backward(p.AppendMoves(nil)) {
			if next := must(p.Play(m)); !seen[next] {
				open, seen[next] = append(open, next), true
			}
		}
	}
	if len(open) > 0 {
		return solitaire.Unknown
	}
	return solitaire.Unwinnable
}

func smallPatience(rng *rand.Rand) patience { return randomPatience(rng, 1, 2+rng.IntN(3), 4) }

func TestGeneralSolverAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	verdicts := map[solitaire.Verdict]int{}
	forSeeds(t, 800, func(t *rapid.T, rng *rand.Rand) {
		v := smallPatience(rng)
		p := wander(deal(v, rng.Uint64()), rng.IntN(4), rng)
		if want := exhaustive(p); want != solitaire.Unknown {
			require.Equal(t, want, checkedVerdict(t, p), "%+v\n%v", v, p)
			require.Equal(t, want, solitaire.ProveAlone(p, 100_000), "%+v\n%v", v, p)
			verdicts[want]++
		}
	})
	assert.Greater(t, min(verdicts[solitaire.Winnable], verdicts[solitaire.Unwinnable]), scaled(160))
}

// A false claim is a fault planted in the proof, and shows that the games of the test above can reveal one.
func TestSmallGamesRevealAnUnsoundShortcut(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves thousands of games")
	}
	t.Parallel()
	for _, fault := range []claim{allGoHome, suitsAreAlike} {
		rng, revealed := seeded(1), false
		for i := 0; i < 5000 && !revealed; i++ {
			v := smallPatience(rng)
			v.Claims = fault
			p := deal(v, rng.Uint64())
			solution, _ := solitaire.Solver{MaxWork: 2000}.Solve(t.Context(), p)
			revealed = solution.Verdict == solitaire.Unwinnable && exhaustive(p) == solitaire.Winnable
		}
		assert.True(t, revealed, "claim %d", fault)
	}
}

// lincolnWithUndo changes nothing that bears on a win, but is no longer the built-in game.
type lincolnWithUndo struct{ solitaire.LincolnGreens }

func (lincolnWithUndo) Name() string { return "Lincoln Greens with undo" }

func (v lincolnWithUndo) Layout() solitaire.Layout {
	l := v.LincolnGreens.Layout()
	l.NoUndo = false
	return l
}

func TestGeneralSolverWinsTheClassics(t *testing.T) {
	for _, c := range []struct {
		v           solitaire.Variant
		deals, wins uint64
	}{
		{Klondike{}, 10, 7}, {vegas, 10, 5}, {FreeCell{}, 10, 9}, {Spider{Suits: 1}, 3, 3},
		{yukon, 10, 6}, {canfield{}, 10, 4}, {fortyThieves, 6, 1}, {lincolnWithUndo{}, 50, 50},
	} {
		t.Run(c.v.Name(), func(t *testing.T) {
			t.Parallel()
			wins := uint64(0)
			for number := range c.deals {
				p := deal(c.v, number+1)
				if line := must(solitaire.Solver{MaxWork: 10_000}.Solve(t.Context(), p)).Moves; line != nil {
					requireWins(t, p, line)
					wins++
				}
			}
			assert.GreaterOrEqual(t, wins, c.wins)
		})
	}
}

func TestAWinHasNoMoveThatItCouldDoWithout(t *testing.T) {
	t.Parallel()
	for number := range uint64(scaled(10)) {
		p := deal(FreeCell{}, number)
		line := must(solitaire.Solver{MaxWork: 10_000}.Solve(t.Context(), p)).Moves
		for i := 1; i < len(line); i++ {
			if first, next := line[i-1], line[i]; next.From() == first.To() && next.Len() == first.Len() {
				_, err := p.Play(solitaire.NewRun(first.From(), next.To(), first.Len()))
				assert.Error(t, err, "deal %d: %v %v could be one move", number, first, next)
			}
			p = must(p.Play(line[i-1]))
		}
	}
}

func TestAWinIsFoundWhereTheLikelyMovesCannotWin(t *testing.T) {
	// The hunt takes no card back from a foundation, but the jack of hearts has to wait on the queen of spades.
	v := patience{Title: "Back", Decks: 1, Ranks: 13, Piles: 2, Build: otherColour, KingsOnly: true, Back: true}
	p := must(solitaire.ParsePosition(v, "Foundations: C-K D-Q H-9 S-Q\n: KS QH TH JH\n: KH KD"))
	assert.Equal(t, solitaire.Unwinnable, solitaire.HuntAlone(p, 1000))
	assert.Equal(t, solitaire.Winnable, checkedVerdict(t, p))
}

func microsoft(number uint32) solitaire.Position {
	return must(solitaire.NewPosition(FreeCell{}, freecell.Microsoft(number)))
}

func TestHardFreeCellDealsAreWonWithLittleWork(t *testing.T) {
	t.Parallel()
	for number, trap := range map[uint32]string{454: "a great many positions look good and are lost", 1941: "no line of likely moves wins"} {
		assert.Equal(t, solitaire.Winnable, must(solitaire.Solver{MaxWork: 50_000}.Solve(t.Context(), microsoft(number))).Verdict, trap)
	}
}

func TestTheShortestWinInAnyLayoutIsThatOfBreadthFirstSearch(t *testing.T) {
	t.Parallel()
	compared := 0
	forSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		p := wander(deal(smallPatience(rng), rng.Uint64()), rng.IntN(10), rng)
		distances, _ := reach(p, true)
		for end, fewest := range distances {
			if end.Status() != solitaire.Won {
				continue
			}
			exact := must(solitaire.Solver{}.Shortest(t.Context(), p))
			require.Equal(t, [2]int{fewest, fewest}, [2]int{exact.AtLeast, len(exact.Moves)}, "\n%v", p)
			if rough := must(solitaire.Solver{MaxWork: 1 + rng.Int64N(exact.Work+1)}.Shortest(t.Context(), p)); rough.Verdict == solitaire.Winnable {
				require.LessOrEqual(t, rough.AtLeast, fewest, "\n%v", p)
				requireWins(t, p, rough.Moves)
			}
			compared++
		}
	})
	assert.Greater(t, compared, scaled(30))
}

func TestAnOutsideGameIsStalledIfNoLineGains(t *testing.T) {
	t.Parallel()
	stalled := map[bool]int{} // by whether every move can be taken back
	forSeeds(t, 1200, func(t *rapid.T, rng *rand.Rand) {
		p := wander(deal(smallPatience(rng), rng.Uint64()), rng.IntN(30), rng)
		within, complete := reach(p, false)
		if !complete || p.Status() != solitaire.Playing {
			return
		}
		gains, wins, unseen := false, false, len(p.View().AppendUnseen(nil))
		for other := range within {
			wins = wins || other.Status() == solitaire.Won
			gains = gains || other.Score() > p.Score() || len(other.View().AppendUnseen(nil)) < unseen
		}
		require.Equal(t, !gains || solitaire.OnlyShuttles(p), p.Stalled(), "\n%v", p)
		require.Equal(t, p.Stalled(), p.View().Stalled(), "\n%v", p)
		if p.Stalled() {
			require.False(t, wins, "\n%v", p)
			stalled[solitaire.OnlyShuttles(p)]++
		}
	})
	assert.Greater(t, min(stalled[true], stalled[false]), scaled(3))
}

func TestAMoveIsNotReversibleIfTheWayBackEndsElsewhere(t *testing.T) {
	// The queen can go back to its pile, but the king under it has been turned up by then.
	v := patience{Title: "Peek", Decks: 1, Ranks: 13, Piles: 2, Down: [13]int{2}, Build: anySuit, KingsOnly: true}
	const board = "Foundations: C-K D-K H-T S-J\n: <JH> %s QH\n: QS KS"
	assert.False(t, solitaire.OnlyShuttles(must(solitaire.ParsePosition(v, fmt.Sprintf(board, "<KH>")))))
	assert.True(t, solitaire.OnlyShuttles(must(solitaire.ParsePosition(v, fmt.Sprintf(board, "KH")))))
}

// A misListed game lists other moves than those that its Check allows.
type misListed struct {
	patience
	Extra     string
	NeverHome bool
}

func (v misListed) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	dst = slices.DeleteFunc(v.patience.AppendMoves(dst, t), func(m solitaire.Move) bool {
		return v.NeverHome && m.To().Kind() == solitaire.Foundation
	})
	if v.Extra != "" {
		dst = append(dst, move(v.Extra))
	}
	return dst
}

func TestAFaultyListOfMovesIsNamed(t *testing.T) {
	rules, board := patience{Title: "Sorted", Decks: 1, Ranks: 13, Piles: 4, Cells: 4}, ""
	for _, suit := range "CDHS" {
		board += ": " + kingToAce(suit) + "\n"
	}
	for want, v := range map[string]misListed{
		"lists the move t24-w, but refuses it": {patience: rules, Extra: "t24-w"},
		"allows a win that its AppendMoves":    {patience: rules, NeverHome: true}, // which the hunt finds by asking Check
	} {
		p := must(solitaire.ParsePosition(v, board))
		_, err := solitaire.Solver{}.Shortest(t.Context(), p)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, solitaire.Winnable, solitaire.HuntAlone(p, 500))
	}
}

func kingToAce(suit rune) string {
	return strings.ReplaceAll("Kx Qx Jx Tx 9x 8x 7x 6x 5x 4x 3x 2x Ax", "x", string(suit))
}
