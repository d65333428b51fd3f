package variants_test

import (
	"encoding/json"
	"errors"
	"fmt"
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

func TestSoundVariantsConform(t *testing.T) {
	variants := append(solitaire.Variants(), Golf{}, &Golf{Wrap: true}, Yukon)
	if !testing.Short() {
		variants = append(variants, Canfield{}, FortyThieves)
	}
	for _, v := range variants {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			assert.NoError(t, solitaire.CheckVariant(v))
		})
	}
}

func TestAFalseClaimOfSafetyIsFound(t *testing.T) {
	t.Parallel()
	v := Patience{Title: "Rash", Decks: 1, Ranks: 5, Piles: 4, Dealt: [13]int{5, 5, 5, 5}, Build: AnySuit, KingsOnly: true, Claims: TheTruth}
	require.NoError(t, solitaire.CheckVariant(v))
	v.Claims = AllGoHome
	assert.ErrorContains(t, solitaire.CheckVariant(v), "so Safe is false")
}

func TestBrokenVariantsFail(t *testing.T) {
	require.NoError(t, solitaire.CheckVariant(BrokenGolf{}))
	for fault, want := range map[string]string{
		"small waste":       "outside the layout",
		"early win":         "WinEmptiesPile is false",
		"favourite column":  "AnyOrder is false",
		"scores a column":   "AnyOrder is false",
		"no hearts":         "AnySuit is false",
		"loses a card":      "dealt badly: wrong cards: missing",
		"deal panics":       "it panics: no cards",
		"reshuffles":        "dealt in two ways",
		"sorts":             "dealt alike",
		"lenient":           "AppendMoves does not list",
		"harsh":             "which is refused",
		"no error":          "returns no Err",
		"drops dst":         "must keep what is in dst",
		"repeats":           "twice",
		"panics":            "it panics",
		"borrowed name":     "give it a Name method of its own",
		"name is not UTF-8": "the save does not load",
	} {
		t.Run(fault, func(t *testing.T) {
			assert.ErrorContains(t, solitaire.CheckVariant(BrokenGolf{Fault: fault}), want)
		})
	}
}

func TestAFaultComesWithItsDealAndBoard(t *testing.T) {
	v := BrokenGolf{Fault: "drops dst"}
	assert.EqualError(t, solitaire.CheckVariant(v),
		"Broken Golf, deal 1: AppendMoves must keep what is in dst, and list the same moves each time\n"+Deal(v, 1).String())
}

func TestSolvingABrokenVariantFails(t *testing.T) {
	_, err := solitaire.Solve(t.Context(), Deal(BrokenGolf{Fault: "harsh"}, 1))
	assert.ErrorContains(t, err, "but refuses it")
}

// fickleGolf is Golf until one of its answers has been given a number of times, and then changes that answer.
type fickleGolf struct {
	Golf
	Answer string
}

// steadyAnswers counts down to the change. It is no field, since a variant's fields must survive a save.
var steadyAnswers int

func (f fickleGolf) changes(answer string) bool {
	if answer != f.Answer {
		return false
	}
	steadyAnswers--
	return steadyAnswers < 0
}

func (fickleGolf) Name() string { return "Fickle Golf" }

func (f fickleGolf) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if f.changes("check") {
		return solitaire.Refusal{Err: solitaire.ErrWrongCard}
	}
	return f.Golf.Check(t, m)
}

func (f fickleGolf) Won(t solitaire.Table) bool { return f.changes("won") || f.Golf.Won(t) }

func (f fickleGolf) Score(t solitaire.Table) int {
	if f.changes("score") {
		return -1
	}
	return f.Golf.Score(t)
}

func (f fickleGolf) MarshalJSON() ([]byte, error) {
	if f.changes("writing") {
		return nil, errors.New("cannot write the options")
	}
	return fmt.Appendf(nil, `{"Answer": %q}`, f.Answer), nil
}

func (f *fickleGolf) UnmarshalJSON(data []byte) error {
	type fields fickleGolf // without this method
	if err := json.Unmarshal(data, (*fields)(f)); err != nil || f.changes("reading") {
		return errors.New("cannot read the options")
	}
	return nil
}

// Which check sees a change depends on when it comes, so each case tries every moment in turn.
func TestVariantsThatChangeTheirAnswersFail(t *testing.T) {
	for answer, want := range map[string]string{
		"check":   "was listed, but is refused",
		"won":     "the board does not read back",
		"score":   "the moves or the score differ for the same View",
		"writing": "cannot write the view",
		"reading": "the View does not load",
	} {
		t.Run(answer, func(t *testing.T) {
			for moment := range 100 {
				steadyAnswers = moment
				if err := solitaire.CheckVariant(fickleGolf{Answer: answer}); err != nil && strings.Contains(err.Error(), want) {
					return
				}
			}
			assert.Fail(t, "no fault was reported as: "+want)
		})
	}
}

// naggingGolf never allows a draw, and words each refusal differently.
type naggingGolf struct {
	Golf
	refusals *int
}

func (n naggingGolf) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return append(dst, slices.DeleteFunc(n.Golf.AppendMoves(nil, t), func(m solitaire.Move) bool { return m.From() == StockPile })...)
}

func (n naggingGolf) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if m.From() != StockPile {
		return n.Golf.Check(t, m)
	}
	*n.refusals++
	return solitaire.Refusal{Err: solitaire.ErrDrawTooSoon, Rule: fmt.Sprintf("you were told %d times", *n.refusals)}
}

func TestARefusalToDrawMustDependOnlyOnTheView(t *testing.T) {
	v := naggingGolf{Golf: Golf{Wrap: true}, refusals: new(int)}
	assert.ErrorContains(t, solitaire.CheckVariant(v), "the refusal of s-w differs for the same View")
}

// claimsToBuildDown makes that claim of any patience, true or not.
type claimsToBuildDown struct{ Patience }

func (v claimsToBuildDown) Name() string { return "Claims to build down" }

func (v claimsToBuildDown) Layout() solitaire.Layout {
	l := v.Patience.Layout()
	l.Shortcuts.Of, l.Shortcuts.BuildsDown = v, true
	return l
}

func TestAFalseClaimToBuildDownIsCaught(t *testing.T) {
	v := Patience{Title: "Any", Decks: 1, Ranks: 4, Piles: 4, Dealt: [13]int{4, 4, 4, 4}, Build: AnyCard}
	assert.ErrorContains(t, solitaire.CheckVariant(claimsToBuildDown{v}), "BuildsDown is false")
}

func TestATrueClaimToBuildDownChangesNoListOfMoves(t *testing.T) {
	t.Parallel()
	ForSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		v, number := RandomPatience(rng, 1+rng.IntN(2), 2+rng.IntN(12), 8), rng.Uint64()
		if v.Build == AnyCard {
			return
		}
		claimed := claimsToBuildDown{v}
		v.Claims = 0
		plain, sieved := Deal(v, number), Deal(claimed, number)
		for range 60 {
			moves := plain.AppendMoves(nil)
			require.Equal(t, moves, sieved.AppendMoves(nil), "\n%v", plain)
			require.Equal(t, plain.Status(), sieved.Status())
			if len(moves) > 0 {
				m := moves[rng.IntN(len(moves))]
				plain, sieved = Must(plain.Play(m)), Must(sieved.Play(m))
			}
		}
	})
}
