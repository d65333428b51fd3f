package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestEveryRefusalCarriesItsParts(t *testing.T) {
	open := LuckierBoard("C-K D-T H-J S-J", "KD JD", "QD", "KS QS", "QH KH").View()
	play := func(text string) error {
		return ErrorOf(LuckierBoard("C-K D-T H-J S-J", "KD JD", "QD", "KS QS", "QH KH").Play(Move(text)))
	}
	golf := LincolnBoard(Strict, "2C", "5S", "4H", "9D")
	for _, c := range []struct {
		name           string
		err, kind      error
		from, to, card string
		rule           string
	}{
		{"the wrong rank", play("t4-t2"), solitaire.ErrWrongCard, "t4", "t2", "KH", "build down by one rank"},
		{"an emptied pile", play("t4-t5"), solitaire.ErrNoRefill, "t4", "t5", "KH", "an empty pile cannot be filled"},
		{"no card", play("t5-t1"), solitaire.ErrEmptyPile, "t5", "t1", "", "the pile is empty"},
		{"no way out", play("f1-t1"), solitaire.ErrNoSuchMove, "f1", "t1", "KC", "cards do not leave this pile"},
		{"no route", ErrorOf(golf.Play(Move("t1-t2"))), solitaire.ErrNoSuchMove, "t1", "t2", "4H", "this game has no such move"},
		{"no pile", play("t1-c1"), solitaire.ErrNoSuchPile, "t1", "c1", "JD", "no such pile"},
		{"a draw, whose card stays hidden", ErrorOf(golf.Play(Move("s-w"))), solitaire.ErrDrawTooSoon, "s", "w", "", "no drawing while a card can be played"},
		{"a game that is over", ErrorOf(LincolnBoard(Lincoln, "", "5S", "9H").Play(Move("t1-w"))), solitaire.ErrGameOver, "t1", "w", "9H", "the game is over"},
		{"a tap with many targets", ErrorOf(open.Tap(solitaire.Tableau.Pile(4))), solitaire.ErrWrongCard, "t4", "", "KH", "the card has nowhere to go"},
		{"a tap with one target", ErrorOf(golf.View().Tap(solitaire.Tableau.Pile(2))), solitaire.ErrWrongCard, "t2", "w", "9D", "play one rank higher or lower"},
		{"a tap on no pile", ErrorOf(open.Tap(StockPile)), solitaire.ErrNoSuchPile, "s", "", "", "no such pile"},
		{"a typed card that is covered", ErrorOf(open.ParseMove("qh")), solitaire.ErrWrongCard, "", "", "QH", "the card is not on top of any pile"},
		{"a typed target that is covered", ErrorOf(open.ParseMove("qd ks")), solitaire.ErrWrongCard, "t2", "", "QD", "the card to go on is not on top of any pile"},
		{"a typed draw", ErrorOf(open.ParseMove("draw")), solitaire.ErrNoSuchMove, "", "", "", "there is no stock to draw from"},
		{"no position", ErrorOf(solitaire.View{}.ParseMove("1 2")), solitaire.ErrGameOver, "", "", "", "the game is over"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var refusal *solitaire.MoveError
			require.ErrorAs(t, c.err, &refusal)
			assert.ErrorIs(t, c.err, c.kind)
			assert.ErrorIs(t, c.err, solitaire.ErrIllegalMove)
			var sent map[string]string
			require.NoError(t, json.Unmarshal(Must(json.Marshal(refusal)), &sent))
			assert.Equal(t, map[string]string{"from": c.from, "to": c.to, "card": c.card, "rule": c.rule, "message": c.err.Error()}, sent)
		})
	}
}

func TestARefusalIsOfTheLikeliestMove(t *testing.T) {
	const tooLong = "too few cells and piles are free for so long a run"
	full := Must(solitaire.ParsePosition(FreeCell{}, "Foundations: C-9 D-9 H-8 S-6\nCells: KC KD KH KS\n"+
		PileLines(8, []string{"7S QC TS 9H 8S", "JS", "JD", "JH QD", "QH JC", "TC 9S", "TD QS", "TH"})))
	mixed := Must(solitaire.ParsePosition(Klondike{}, "Foundations: C-K D-K H-8 S-8\n"+
		PileLines(7, []string{"QS JH TH", "KH", "9S", "KS 9H", "QH TS JS"})))
	first := solitaire.Tableau.Pile(1)
	for _, c := range []struct {
		name, want string
		err        error
	}{
		{"a tap on the run", "TS cannot go on JD: " + tooLong, ErrorOf(full.View().TapRun(first, 3))},
		{"a tap on the pile", "TS cannot go on JD: " + tooLong, ErrorOf(full.View().Tap(first))},
		{"its first card, typed", "TS cannot go on JD: " + tooLong, TryTyped(full, "ts")},
		{"two piles, typed", "TS cannot go on JD: " + tooLong, ErrorOf(full.Play(Must(full.ParseMove("1 3"))))},
		{"a run that fits nowhere", "QC on t1 has nowhere to go", ErrorOf(full.View().TapRun(first, 4))},
		{"a single card", "8S on t1 has nowhere to go", ErrorOf(full.View().TapRun(first, 1))},
		{"cards that are no run", "QS cannot go on KH: a run goes down in alternating colours", ErrorOf(mixed.View().TapRun(first, 3))},
	} {
		t.Run(c.name, func(t *testing.T) { assert.EqualError(t, c.err, c.want) })
	}
}

func TestATapSaysSoWheneverARunIsTooLong(t *testing.T) {
	found := 0
	ForSeeds(t, 300, func(t *rapid.T, rng *rand.Rand) {
		p := Wander(Deal(FreeCell{}, rng.Uint64()), 30, rng)
		table := p.Table()
		for from := range table.Tops(solitaire.Tableau) {
			for cards := 2; cards <= table.Len(from); cards++ {
				tooLong := false
				for to := range table.Tops(solitaire.Tableau) {
					tooLong = tooLong || strings.Contains(fmt.Sprint(ErrorOf(p.Play(solitaire.NewRun(from, to, cards)))), "too few cells")
				}
				if _, err := p.View().TapRun(from, cards); tooLong && err != nil {
					require.ErrorContains(t, err, "too few cells", "\n%v", p)
					found++
				}
			}
		}
	})
	assert.Greater(t, found, Scaled(10))
}

func TestARefusalAtTheFoundationsDoesNotMislead(t *testing.T) {
	for _, v := range []solitaire.Variant{Luckier, FreeCell{}, Klondike{}} {
		t.Run(v.Name(), func(t *testing.T) {
			piles := v.Layout().Piles
			p := Must(solitaire.ParsePosition(v, "Foundations: C-Q D-K H-0 S-K\n"+
				PileLines(piles[len(piles)-1].Count, []string{"KC", "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AH 2H"})))
			assert.EqualError(t, ErrorOf(p.Play(Move("t1-f3"))), "KC cannot go on f3: a foundation starts with an ace, but it can go on QC")
			assert.Equal(t, "king of clubs to an empty foundation", p.View().Describe(Move("t1-f3")))
			assert.Equal(t, "king of clubs on king of diamonds", p.View().Describe(Move("t1-f2")))
			assert.EqualError(t, ErrorOf(p.Play(Move("t2-f3"))), "2H cannot go on f3: a foundation starts with an ace")

			want := "cards do not leave the foundation"
			if v == (Klondike{}) {
				want = "cards do not move between foundations"
			}
			assert.EqualError(t, ErrorOf(p.Play(Move("f1-f3"))), want)
		})
	}
}

// The manual's table is a promise, so it must have just the rules that can be had, with their errors.
func TestTheManualListsEveryRuleOfTheBuiltInGames(t *testing.T) {
	assert.Equal(t, rulesListedIn("../../docs/frontends.md"), rulesGivenIn(
		Deal(Luckier, 1), Deal(Lincoln, 1), LuckierBoard("C-K D-T H-J S-J", "KD JD", "QD", "KS QS", "QH KH"),
		LincolnBoard(Strict, "2C", "5S", "4H", "9D"), LincolnBoard(Lincoln, "", "5S", "9H"),
	))
}

func TestTheManualListsEveryOtherRuleOfTheEngine(t *testing.T) {
	var positions []solitaire.Position
	for rng := Seeded(1); len(positions) < 60; {
		positions = append(positions, Wander(Deal(RandomFreeform(rng), 1), rng.IntN(300), rng))
	}
	given := rulesGivenIn(positions...)
	delete(given, solitaire.ErrWrongCard.Error()) // the game's own
	for rule := range rulesListedIn("../../docs/frontends.md") {
		delete(given, rule)
	}
	assert.Equal(t, rulesListedIn("../../docs/variants.md"), given)
}

func rulesListedIn(page string) map[string]string {
	listed := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| ([a-z ,]+) \\| `(Err\\w+)` \\|").FindAllStringSubmatch(string(Must(os.ReadFile(page))), -1) {
		listed[row[1]] = row[2]
	}
	return listed
}

// rulesGivenIn tries every way to be refused, and returns each rule with the name of its error.
func rulesGivenIn(positions ...solitaire.Position) map[string]string {
	kinds := map[error]string{
		solitaire.ErrWrongCard: "ErrWrongCard", solitaire.ErrNoRefill: "ErrNoRefill", solitaire.ErrDrawTooSoon: "ErrDrawTooSoon",
		solitaire.ErrGameOver: "ErrGameOver", solitaire.ErrEmptyPile: "ErrEmptyPile", solitaire.ErrNoSuchMove: "ErrNoSuchMove",
		solitaire.ErrNoSuchPile: "ErrNoSuchPile", solitaire.ErrNoRedeal: "ErrNoRedeal",
	}
	given := map[string]string{}
	note := func(err error) {
		if refusal := new(solitaire.MoveError); errors.As(err, &refusal) {
			given[refusal.Rule] = kinds[refusal.Unwrap()]
		}
	}
	words := strings.Fields("draw redeal s w f t c f1 f4 1 2 5 13 KS QS QH 4H 9D")
	for _, p := range positions {
		piles := []solitaire.PileID{{}, solitaire.Cell.Pile(1)}
		for pile := range p.Piles() {
			piles = append(piles, pile.ID())
		}
		for _, from := range piles {
			note(ErrorOf(p.View().Tap(from)))
			for cards := range 3 {
				note(ErrorOf(p.View().TapRun(from, cards)))
				for _, to := range piles {
					note(ErrorOf(p.Play(solitaire.NewRun(from, to, cards))))
				}
			}
		}
		for _, from := range words {
			for _, to := range append(words, "", "2 x2") {
				note(ErrorOf(p.ParseMove(from + " " + to)))
			}
		}
	}
	return given
}
