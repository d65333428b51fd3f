package solitaire_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// followToTheEnd fails if the bot repeats a position, or plays on and on.
func followToTheEnd(t require.TestingT, bot solitaire.Bot, p solitaire.Position) (won bool) {
	for seen := map[solitaire.Position]bool{}; p.Status() == solitaire.Playing; {
		require.False(t, seen[p] || len(seen) > 1000, "after %d moves\n%v", len(seen), p)
		seen[p] = true
		m, err := bot.Choose(context.Background(), p.View())
		if errors.Is(err, solitaire.ErrResign) {
			break
		}
		p = must(p.Play(must(m, err)))
	}
	return p.Status() == solitaire.Won
}

func TestFollowingTheExpertEndsInAnyLayout(t *testing.T) {
	t.Parallel()
	won := 0
	forSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		v := randomPatience(rng, 1, 2+rng.IntN(5), 6)
		t.Logf("%+v", v)
		if followToTheEnd(t, &solitaire.ExpertBot{MaxWork: 1 + rng.Int64N(1<<rng.IntN(10))}, deal(v, rng.Uint64())) {
			won++
		}
	})
	assert.Greater(t, won, scaled(60))
}

func TestTheExpertBeatsGreedAtTheClassics(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for v, deals := range map[solitaire.Variant]uint64{Klondike{DrawThree: true}: 10, FreeCell{}: 4, Spider{Suits: 1}: 2, yukon: 4, lincolnWithUndo{}: 2} {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			wins := uint64(0)
			for number := range deals {
				if followToTheEnd(t, &solitaire.ExpertBot{MaxWork: 50_000}, deal(v, number+1)) {
					wins++
				}
			}
			greedy := must(solitaire.Runner{MaxMoves: 300}.Simulate(t.Context(), v, 1, deals, func() solitaire.Bot { return solitaire.NewGreedyBot(1) }))
			assert.GreaterOrEqual(t, wins, max(greedy.Won, (deals+3)/4), fmt.Sprint("the greedy bot won ", greedy.Won))
		})
	}
}

// scoredFreeform counts the cards on the first pile of the tableau.
type scoredFreeform struct{ freeform }

func (scoredFreeform) Score(t solitaire.Table) int { return t.Len(solitaire.Tableau.Pile(1)) }

func TestFollowingTheExpertEndsUnderAnyRules(t *testing.T) {
	t.Parallel()
	forSeeds(t, 30, func(t *rapid.T, rng *rand.Rand) {
		v := scoredFreeform{randomFreeform(rng)}
		v.layout.Shortcuts = solitaire.Shortcuts{}
		t.Logf("%+v", v)
		assert.False(t, followToTheEnd(t, &solitaire.ExpertBot{MaxWork: 1 + rng.Int64N(300)}, deal(v, rng.Uint64())))
	})
}

func TestHintsDoNotGoRoundARingOfThreeMoves(t *testing.T) {
	v := patience{Title: "Ring", Decks: 1, Ranks: 13, Piles: 2, Cells: 1, Build: otherColour, Back: true}
	p := must(solitaire.ParsePosition(v, "Foundations: C-9 D-9 H-Q S-Q\n: KC JD JC TD QC\n: KS TC KH QD KD"))
	assert.Equal(t, solve(p).Verdict == solitaire.Winnable, followToTheEnd(t, solitaire.NewExpertBot(1), p))
}

// spiderEnding has six suits home, ten cards to draw, and the given piles.
func spiderEnding(stock string, piles ...string) solitaire.Position {
	board := "Stock: " + stock + "\n"
	for _, suit := range "CCDDHS" {
		board += "Foundation: " + kingToAce(suit) + "\n"
	}
	return must(solitaire.ParsePosition(Spider{Suits: 1}, board+"Foundation:\nFoundation:\n"+pileLines(10, piles)))
}

func TestEmptyPilesAreFilledToAllowADraw(t *testing.T) {
	t.Parallel()
	const stock = "KH JH TH 9H 7H 6H 4H 3H 2H AH"
	for name, p := range map[string]solitaire.Position{
		"sending the run home leaves too few cards": spiderEnding(stock, "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", "QH", "8H", "5H"),
		"runs must be spread over eight piles":      spiderEnding(stock, "KS QS JS TS 9S 8S 7S 6S 5H", "QH 8H 5S 4S 3S 2S AS"),
	} {
		assert.Equal(t, solitaire.Winnable, must(solitaire.Solver{MaxWork: 5000}.Solve(t.Context(), p)).Verdict, name)
		assert.True(t, followToTheEnd(t, &solitaire.ExpertBot{MaxWork: 50_000}, p), name)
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

func (acesUp) Deal(shoe solitaire.Shoe) solitaire.Setup { return solitaire.Setup{stock: shoe} }

func (acesUp) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	card, allowed := t.Top(m.From()), m.From() == stock || m.To().Kind() == solitaire.Tableau && t.Len(m.To()) == 0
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
	noBuilding := patience{Title: "No building", Decks: 1, Ranks: 13, Piles: 4, Cells: 2, Dealt: [13]int{2, 2, 2, 2}, Draw: 1}
	for _, v := range []solitaire.Variant{acesUp{}, Golf{}, noBuilding} {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			meanScore := func(newBot func() solitaire.Bot) float64 {
				return must(solitaire.Runner{MaxMoves: 300}.Simulate(t.Context(), v, 1, 20, newBot)).MeanScore()
			}
			assert.Greater(t,
				meanScore(func() solitaire.Bot { return &solitaire.ExpertBot{MaxWork: 5000} }),
				meanScore(func() solitaire.Bot { return solitaire.NewGreedyBot(1) }))
		})
	}
}

// A watched game notes each table that its rules are asked about, and cannot be dealt.
type watched struct {
	patience
	asked *map[solitaire.Table]bool
}

func (watched) Deal(solitaire.Shoe) solitaire.Setup { panic("a puzzle has no deal") }

func (v watched) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	(*v.asked)[t] = true
	return v.patience.Check(t, m)
}

func (v watched) Won(t solitaire.Table) bool {
	(*v.asked)[t] = true
	return v.patience.Won(t)
}

func (v watched) Score(t solitaire.Table) int {
	(*v.asked)[t] = true
	return v.patience.Score(t)
}

func TestTheRulesAreAskedOnlyAboutWhatCanArise(t *testing.T) {
	t.Parallel()
	searched := 0
	forSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		asked := map[solitaire.Table]bool{}
		v := watched{smallPatience(rng), &asked}
		p := must(solitaire.ParsePosition(v, deal(v.patience, rng.Uint64()).String()))
		within, complete := reach(p, false)
		if !complete {
			return
		}
		canArise := maps.Clone(asked)
		for other := range within {
			canArise[other.Table()] = true
		}
		clear(asked)
		solitaire.HuntAlone(p, 300)
		solve(p)
		if len(p.View().AppendUnseen(nil)) == 0 {
			followToTheEnd(t, &solitaire.ExpertBot{MaxWork: 300}, p)
		}
		for table := range asked {
			require.True(t, canArise[table], "\n%v", p)
		}
		followToTheEnd(t, &solitaire.ExpertBot{MaxWork: 300}, p)
		for table := range asked { // samples can give any top card, but never a blank one
			for id, top := range table.Tops(solitaire.Tableau) {
				require.Equal(t, table.Len(id) == 0, top == solitaire.NoCard, "\n%v", p)
			}
		}
		searched++
	})
	assert.Greater(t, searched, scaled(50))
}

// golfAgain may turn its waste over, any number of times.
type golfAgain struct{ Golf }

func (v golfAgain) Layout() solitaire.Layout {
	l := v.Golf.Layout()
	l.Redeals, l.Shortcuts = -1, solitaire.Shortcuts{}
	return l
}

func (v golfAgain) Check(t solitaire.Table, m solitaire.Move) solitaire.Refusal {
	if m.To() == stock {
		return solitaire.Refusal{}
	}
	return v.Golf.Check(t, m)
}

func (v golfAgain) AppendMoves(dst []solitaire.Move, t solitaire.Table) []solitaire.Move {
	return t.AppendAllowed(dst, v.Check)
}

func TestTheHuntDrawsWhereCardsArePlayedOntoARedealtWaste(t *testing.T) {
	assert.Equal(t, solitaire.Winnable, solitaire.HuntAlone(deal(golfAgain{Golf{Wrap: true}}, 2), 5000))
}
