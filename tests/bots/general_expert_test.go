package bots_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestFollowingTheExpertEndsInAnyLayout(t *testing.T) {
	t.Parallel()
	won := 0
	ForSeeds(t, 150, func(t *rapid.T, rng *rand.Rand) {
		v := RandomPatience(rng, 1, 2+rng.IntN(5), 6)
		t.Logf("%+v", v)
		if FollowToTheEnd(t, &solitaire.ExpertBot{MaxWork: 1 + rng.Int64N(1<<rng.IntN(10))}, Deal(v, rng.Uint64())) {
			won++
		}
	})
	assert.Greater(t, won, Scaled(30))
}

func TestTheExpertBeatsGreedAtTheClassics(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for v, deals := range map[solitaire.Variant]int{Klondike{DrawThree: true}: 6, FreeCell{}: 4, Spider{Suits: 1}: 2, Yukon: 2, LincolnWithUndo{}: 1} {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			wins, deals := uint64(0), uint64(Scale(deals))
			for number := range deals {
				if FollowToTheEnd(t, &solitaire.ExpertBot{MaxWork: 50_000}, Deal(v, number+1)) {
					wins++
				}
			}
			greedy := Must(solitaire.Runner{MaxMoves: 300}.Simulate(t.Context(), v, 1, deals, func() solitaire.Bot { return solitaire.NewGreedyBot(1) }))
			assert.GreaterOrEqual(t, wins, max(greedy.Won, (deals+3)/4), fmt.Sprint("the greedy bot won ", greedy.Won))
		})
	}
}

// scoredFreeform counts the cards on the first pile of the tableau.
type scoredFreeform struct{ Freeform }

func (scoredFreeform) Score(t solitaire.Table) int { return t.Len(solitaire.Tableau.Pile(1)) }

func TestFollowingTheExpertEndsUnderAnyRules(t *testing.T) {
	t.Parallel()
	ForSeeds(t, 30, func(t *rapid.T, rng *rand.Rand) {
		v := scoredFreeform{RandomFreeform(rng)}
		v.Plan.Shortcuts = solitaire.Shortcuts{}
		t.Logf("%+v", v)
		assert.False(t, FollowToTheEnd(t, &solitaire.ExpertBot{MaxWork: 1 + rng.Int64N(300)}, Deal(v, rng.Uint64())))
	})
}

func TestHintsDoNotGoRoundARingOfThreeMoves(t *testing.T) {
	v := Patience{Title: "Ring", Decks: 1, Ranks: 13, Piles: 2, Cells: 1, Build: OtherColour, Back: true}
	p := Must(solitaire.ParsePosition(v, "Foundations: C-9 D-9 H-Q S-Q\n: KC JD JC TD QC\n: KS TC KH QD KD"))
	assert.Equal(t, Solved(p).Verdict == solitaire.Winnable, FollowToTheEnd(t, solitaire.NewExpertBot(1), p))
}

// spiderEnding has six suits home, ten cards to draw, and the given piles.
func spiderEnding(stock string, piles ...string) solitaire.Position {
	board := "Stock: " + stock + "\n"
	for _, suit := range "CCDDHS" {
		board += "Foundation: " + KingToAce(suit) + "\n"
	}
	return Must(solitaire.ParsePosition(Spider{Suits: 1}, board+"Foundation:\nFoundation:\n"+PileLines(10, piles)))
}

func TestEmptyPilesAreFilledToAllowADraw(t *testing.T) {
	t.Parallel()
	const stock = "KH JH TH 9H 7H 6H 4H 3H 2H AH"
	for name, p := range map[string]solitaire.Position{
		"sending the run home leaves too few cards": spiderEnding(stock, "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", "QH", "8H", "5H"),
		"runs must be spread over eight piles":      spiderEnding(stock, "KS QS JS TS 9S 8S 7S 6S 5H", "QH 8H 5S 4S 3S 2S AS"),
	} {
		assert.Equal(t, solitaire.Winnable, Must(solitaire.Solver{MaxWork: 5000}.Solve(t.Context(), p)).Verdict, name)
		assert.True(t, FollowToTheEnd(t, &solitaire.ExpertBot{MaxWork: 50_000}, p), name)
	}
}

// acesUp deals rows of four. A card is discarded while a higher one of its suit shows, and aces are high.
type acesUp struct{}

func (acesUp) Name() string { return "Aces Up" }

func (acesUp) Layout() solitaire.Layout {
	const stock, waste, tableau = solitaire.Stock, solitaire.Waste, solitaire.Tableau
	return solitaire.Layout{
		Decks: 1, Draw: 4,
		Piles:  []solitaire.PileGroup{{Kind: stock, Count: 1}, {Kind: waste, Count: 1}, {Kind: tableau, Count: 4}},
		Routes: []solitaire.Route{{From: stock, To: tableau}, {From: tableau, To: waste}, {From: tableau, To: tableau}},
	}
}

func (acesUp) Deal(shoe solitaire.Shoe) solitaire.Setup { return solitaire.Setup{StockPile: shoe} }

func (acesUp) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	card, allowed := t.Top(m.From()), m.From() == StockPile || m.To().Kind() == solitaire.Tableau && t.Len(m.To()) == 0
	for _, other := range t.Tops(solitaire.Tableau) {
		beats := card.Rank() != solitaire.Ace && (other.Rank() == solitaire.Ace || other.Rank() > card.Rank())
		allowed = allowed || m.To().Kind() == solitaire.Waste && other.Suit() == card.Suit() && beats
	}
	if !allowed {
		return solitaire.Refusal{Err: solitaire.ErrWrongCard}
	}
	return solitaire.Refusal{}
}

func (v acesUp) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, v.Check)
}

func (v acesUp) Won(t solitaire.Table) bool { return v.Score(t) == 48 }
func (acesUp) Score(t solitaire.Table) int  { return t.CardsIn(solitaire.Waste) }

func TestTheExpertOutscoresGreedInGamesThatAreSeldomWon(t *testing.T) {
	noBuilding := Patience{Title: "No building", Decks: 1, Ranks: 13, Piles: 4, Cells: 2, Dealt: [13]int{2, 2, 2, 2}, Draw: 1}
	for _, v := range []solitaire.Variant{acesUp{}, Golf{}, noBuilding} {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			meanScore := func(newBot func() solitaire.Bot) float64 {
				return Must(solitaire.Runner{MaxMoves: 300}.Simulate(t.Context(), v, 1, uint64(Scale(20)), newBot)).MeanScore()
			}
			assert.Greater(t,
				meanScore(func() solitaire.Bot { return &solitaire.ExpertBot{MaxWork: 5000} }),
				meanScore(func() solitaire.Bot { return solitaire.NewGreedyBot(1) }))
		})
	}
}
