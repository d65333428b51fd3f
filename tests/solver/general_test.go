package solver_test

import (
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// A false claim is a fault planted in the proof, and shows that the games of the test above can reveal one.
func TestSmallGamesRevealAnUnsoundShortcut(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves thousands of games")
	}
	t.Parallel()
	for _, fault := range []Claim{AllGoHome, SuitsAreAlike} {
		rng, revealed := Seeded(1), false
		for i := 0; i < 5000 && !revealed; i++ {
			v := SmallPatience(rng)
			v.Claims = fault
			p := Deal(v, rng.Uint64())
			solution, _ := solitaire.Solver{MaxWork: 2000}.Solve(t.Context(), p)
			revealed = solution.Verdict == solitaire.Unwinnable && Exhaustive(p) == solitaire.Winnable
		}
		assert.True(t, revealed, "claim %d", fault)
	}
}

func TestGeneralSolverWinsTheClassics(t *testing.T) {
	for _, c := range []struct {
		v           solitaire.Variant
		deals, wins uint64
	}{
		{Klondike{}, 10, 7}, {Vegas, 10, 5}, {FreeCell{}, 10, 9}, {Spider{Suits: 1}, 3, 3},
		{Yukon, 10, 6}, {Canfield{}, 10, 4}, {FortyThieves, 6, 1}, {LincolnWithUndo{}, 50, 50},
	} {
		t.Run(c.v.Name(), func(t *testing.T) {
			t.Parallel()
			wins := uint64(0)
			for number := range c.deals {
				p := Deal(c.v, number+1)
				if line := Must(solitaire.Solver{MaxWork: 10_000}.Solve(t.Context(), p)).Moves; line != nil {
					RequireWins(t, p, line)
					wins++
				}
			}
			assert.GreaterOrEqual(t, wins, c.wins)
		})
	}
}

func TestAWinHasNoMoveThatItCouldDoWithout(t *testing.T) {
	t.Parallel()
	for number := range uint64(Scaled(10)) {
		p := Deal(FreeCell{}, number)
		line := Must(solitaire.Solver{MaxWork: 10_000}.Solve(t.Context(), p)).Moves
		for i := 1; i < len(line); i++ {
			if first, next := line[i-1], line[i]; next.From() == first.To() && next.Len() == first.Len() {
				_, err := p.Play(solitaire.NewRun(first.From(), next.To(), first.Len()))
				assert.Error(t, err, "deal %d: %v %v could be one move", number, first, next)
			}
			p = Must(p.Play(line[i-1]))
		}
	}
}

func TestHardFreeCellDealsAreWonWithLittleWork(t *testing.T) {
	t.Parallel()
	for number, trap := range map[uint32]string{454: "a great many positions look good and are lost", 1941: "no line of likely moves wins"} {
		assert.Equal(t, solitaire.Winnable, Must(solitaire.Solver{MaxWork: 50_000}.Solve(t.Context(), Microsoft(number))).Verdict, trap)
	}
}

func TestTheShortestWinInAnyLayoutIsThatOfBreadthFirstSearch(t *testing.T) {
	t.Parallel()
	compared := 0
	ForSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		p := Wander(Deal(SmallPatience(rng), rng.Uint64()), rng.IntN(10), rng)
		distances, _ := Reach(p, true)
		for end, fewest := range distances {
			if end.Status() != solitaire.Won {
				continue
			}
			exact := Must(solitaire.Solver{}.Shortest(t.Context(), p))
			require.Equal(t, [2]int{fewest, fewest}, [2]int{exact.AtLeast, len(exact.Moves)}, "\n%v", p)
			if rough := Must(solitaire.Solver{MaxWork: 1 + rng.Int64N(exact.Work+1)}.Shortest(t.Context(), p)); rough.Verdict == solitaire.Winnable {
				require.LessOrEqual(t, rough.AtLeast, fewest, "\n%v", p)
				RequireWins(t, p, rough.Moves)
			}
			compared++
		}
	})
	assert.Greater(t, compared, Scaled(30))
}
