package coach_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// An ending has the ranks of a Lincoln Greens position, a byte to a card, with the stock's sorted.
type ending struct {
	columns [12]string
	stock   string
	waste   byte
	strict  bool
}

func endingOf(p solitaire.Position) ending {
	ranks := func(id solitaire.PileID) (list []byte) {
		for card := range p.Pile(id).Cards() {
			list = append(list, byte(card.Rank()))
		}
		return list
	}
	e := ending{waste: byte(p.Pile(solitaire.Waste.Pile(1)).Top().Rank()), strict: p.Variant() == Strict}
	e.stock = string(slices.Sorted(slices.Values(ranks(StockPile))))
	for i := range e.columns {
		e.columns[i] = string(ranks(solitaire.Tableau.Pile(i + 1)))
	}
	return e
}

// A bruteForce finds the best chance of a player who cannot see the stock, by trying every move and every draw.
type bruteForce map[ending]float64

func (known bruteForce) best(e ending) float64 {
	if e.columns == [12]string{} {
		return 1
	}
	if chance, ok := known[e]; ok {
		return chance
	}
	chance, canPlay := 0.0, false
	for i, column := range e.columns {
		if column == "" || e.waste == 0 {
			continue
		}
		top := column[len(column)-1]
		if gap := (top + 13 - e.waste) % 13; gap == 1 || gap == 12 {
			next := e
			next.columns[i], next.waste = column[:len(column)-1], top
			chance, canPlay = max(chance, known.best(next)), true
		}
	}
	if !canPlay || !e.strict {
		chance = max(chance, known.afterDraw(e))
	}
	known[e] = chance
	return chance
}

func (known bruteForce) afterDraw(e ending) float64 {
	var sum float64
	for i := range len(e.stock) {
		next := e
		next.stock, next.waste = e.stock[:i]+e.stock[i+1:], e.stock[i]
		sum += known.best(next)
	}
	return sum / float64(max(len(e.stock), 1))
}

func (known bruteForce) after(p solitaire.Position, m solitaire.Move) float64 {
	if m.From() == StockPile {
		return known.afterDraw(endingOf(p))
	}
	return known.best(endingOf(Must(p.Play(m))))
}

func TestLincolnEndgamesAgreeWithExhaustivePlay(t *testing.T) {
	for _, v := range []solitaire.Variant{Lincoln, Strict} {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			const rounding = 0.00101
			var lost, inDoubt int
			ForSeeds(t, 200, func(t *rapid.T, rng *rand.Rand) {
				var p solitaire.Position
				ctx, truth := context.Background(), bruteForce{}
				for tries := 0; tries < 4; { // to favour the few endgames that are in doubt
					p = LincolnEndgame(v, rng)
					if p.Status() != solitaire.Playing || p.Pile(StockPile).Len() > 8 {
						continue
					}
					truth, tries = bruteForce{}, tries+1
					if best := truth.best(endingOf(p)); 0 < best && best < 1 {
						break
					}
				}
				best, chance := truth.best(endingOf(p)), Must(Coach(0).Chance(ctx, p.View()))
				require.InDelta(t, best, chance, rounding, "\n%v", p)
				require.Equal(t, [2]bool{best == 0, best == 1}, [2]bool{chance == 0, chance == 1}, "\n%v", p)

				hint, at := hintFor(GameOf(p, ""), 0), p
				require.Equal(t, best == 0, hint.Lost, "\n%v", p)
				require.NotEmpty(t, hint.Moves)
				for _, m := range hint.Moves {
					require.InDelta(t, best, truth.after(at, m), 1e-7, "%v in\n%v", m, at)
					at = Must(at.Play(m))
				}

				g := PlayRandomly(GameOf(p, ""), 1, rng)
				note := Must(Coach(0).Annotate(ctx, g))[0]
				require.Equal(t, chance, note.Chance)
				require.InDelta(t, best-truth.after(p, g.Moves()[0]), note.Cost, 1.5*rounding, "%v in\n%v", g.Moves(), p)
				if best == 0 {
					lost++
				} else if best < 1 {
					inDoubt++
				}
			})
			assert.Greater(t, min(lost, inDoubt), Scaled(15))
		})
	}
}

// The 6 has no neighbour but the 5 on the waste, so playing the 4 loses.
func TestAHintKeepsTheOnlyChance(t *testing.T) {
	p := LincolnBoard(Lincoln, "AD 3D 6C 2H 9D JS JH TS", "5D", "KS 4S", "6H")
	assert.Equal(t, Move("t2-w"), hintFor(GameOf(p, ""), 0).Moves[0])
	assert.Equal(t, []solitaire.Annotation{{Chance: 0.5}}, Must(Coach(0).Annotate(t.Context(), GameOf(p, "t2-w"))))
	assert.Equal(t, 0.5, Must(Coach(0).Chance(t.Context(), After(p, "t2-w").View())))
	assert.Equal(t, []solitaire.Annotation{{Chance: 0.5, Cost: 0.5, Better: Move("t2-w")}}, Must(Coach(0).Annotate(t.Context(), GameOf(p, "t1-w"))))
}

func TestAHintSaysThatLincolnGreensIsLostLongBeforeTheEnd(t *testing.T) {
	for draws, lost := range map[int]bool{0: false, 30: false, 63: true} {
		g := GameOf(Deal(Lincoln, 1), strings.Repeat("s-w ", draws))
		hint := hintFor(g, 0)
		assert.Equal(t, lost, hint.Lost, "after %d draws", draws)
		assert.NotEmpty(t, hint.Moves, "a lost game still has cards to clear")
	}
}

func TestHintsAndChancesAgreeOnWhatIsLost(t *testing.T) {
	t.Parallel()
	lost := 0
	for number := range uint64(Scaled(60)) {
		p := carelessPosition(number + 1)
		hint := hintFor(GameOf(p, ""), 20_000)
		require.Equal(t, Must(Coach(20_000).Chance(t.Context(), p.View())) == 0, hint.Lost, "\n%v", p)
		if hint.Lost {
			lost++
			require.NotEqual(t, solitaire.Winnable, Solve(p, 20_000).Verdict, "\n%v", p)
		}
	}
	assert.Positive(t, lost)
}
