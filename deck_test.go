package solitaire_test

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

// documentedShoe follows the steps in docs/formats.md, with no help from the package.
func documentedShoe(decks int, deal uint64) (shoe solitaire.Shoe) {
	for range decks {
		for _, suit := range "CDHS" {
			for _, rank := range "A23456789TJQK" {
				shoe = append(shoe, Cards(string(rank)+string(suit))...)
			}
		}
	}
	var stream []byte
	for block := range uint64(len(shoe)) {
		sum := sha256.Sum256(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, deal), block))
		stream = append(stream, sum[:]...)
	}
	for i := len(shoe) - 1; i > 0; i, stream = i-1, stream[8:] {
		j := binary.BigEndian.Uint64(stream) % uint64(i+1)
		shoe[i], shoe[j] = shoe[j], shoe[i]
	}
	return shoe
}

func TestDealsFollowTheDocumentedSteps(t *testing.T) {
	for _, number := range []uint64{0, 1, 12345, 1 << 53, math.MaxUint64} {
		for v, shape := range map[solitaire.Variant]struct{ decks, columns, rows int }{Luckier: {1, 13, 4}, Lincoln: {4, 12, 12}} {
			t.Run(fmt.Sprint(v.Name(), " ", number), func(t *testing.T) {
				shoe, p := documentedShoe(shape.decks, number), Deal(v, number)
				for i, card := range shoe {
					if i < shape.columns*shape.rows {
						assert.Equal(t, card, p.Pile(solitaire.Tableau.Pile(i%shape.columns+1)).At(i/shape.columns))
					} else {
						assert.Equal(t, card, p.Pile(StockPile).At(len(shoe)-1-i))
					}
				}
				kept := slices.Clone(shoe)
				assert.True(t, p == Must(solitaire.DealShoe(v, shoe)))
				assert.Equal(t, kept, shoe)
			})
		}
	}
}

// assertUniform allows a chi-squared statistic five standard deviations either way.
func assertUniform[K comparable](t *testing.T, counts map[K]int, cells, samples int) {
	t.Helper()
	expected := float64(samples) / float64(cells)
	statistic := float64(cells-len(counts)) * expected
	for _, n := range counts {
		statistic += (float64(n) - expected) * (float64(n) - expected) / expected
	}
	assert.InDelta(t, float64(cells-1), statistic, 5*math.Sqrt(2*float64(cells-1)))
}

func TestShufflesAreUniform(t *testing.T) {
	const samples = 24_000
	for name, source := range map[string]rand.Source{"PCG": rand.NewPCG(1, 2), "ChaCha8": rand.NewChaCha8([32]byte{1})} {
		t.Run(name, func(t *testing.T) {
			orders := map[string]int{}
			for range samples {
				shoe := solitaire.Shoe(Cards("AS 2S 3S 4S 5S"))
				shoe.Shuffle(source)
				orders[fmt.Sprint(shoe)]++
			}
			assertUniform(t, orders, 120, samples)
		})
	}
}

func TestConsecutiveDealsAreUniformAndUnrelated(t *testing.T) {
	const deals = 15_000
	places, pairs := map[[2]int]int{}, map[[2]solitaire.Card]int{}
	last, corner := Deal(Luckier, 0), solitaire.Tableau.Pile(13)
	for number := range uint64(deals) {
		p, place := Deal(Luckier, number+1), 0
		for pile := range p.Piles() {
			for card := range pile.Cards() {
				places[[2]int{place, int(card)}]++
				place++
			}
		}
		pairs[[2]solitaire.Card{last.Pile(corner).Top(), p.Pile(corner).Top()}]++
		last = p
	}
	assertUniform(t, places, 52*52, 52*deals)
	assertUniform(t, pairs, 52*52, deals)
}

func TestUnpredictableShuffles(t *testing.T) {
	a, b := Must(solitaire.NewShoe(1)), Must(solitaire.NewShoe(1))
	a.Shuffle(nil)
	b.Shuffle(nil)
	assert.NotEqual(t, a, b)
	assert.ElementsMatch(t, a, b)
	assert.NotEqual(t, solitaire.SecretDeal(), solitaire.SecretDeal())
}

func TestBadShoes(t *testing.T) {
	for _, decks := range []int{-1, 0, 101, math.MaxInt} {
		t.Run(fmt.Sprint(decks, " decks"), func(t *testing.T) {
			_, err := solitaire.NewShoe(decks)
			assert.ErrorContains(t, err, "1 to 100 decks")
		})
	}
	deck := Must(solitaire.NewShoe(1))
	for want, shoe := range map[string]solitaire.Shoe{
		"missing AC":                 deck[1:],
		"too many of KS; missing AC": append(Cards("KS"), deck[1:]...),
		"value 0 is not a card":      append(solitaire.Shoe{solitaire.NoCard}, deck...),
	} {
		t.Run(want, func(t *testing.T) {
			_, err := solitaire.DealShoe(Luckier, shoe)
			assert.ErrorContains(t, err, want)
		})
	}
}

func TestANewShoeIsWholeDecksInOrder(t *testing.T) {
	deck := Must(solitaire.NewShoe(1))
	assert.EqualValues(t, Cards("AC 2C KC AD AH AS KS"), []solitaire.Card{deck[0], deck[1], deck[12], deck[13], deck[26], deck[39], deck[51]})
	assert.Equal(t, slices.Repeat(deck, 100), Must(solitaire.NewShoe(100)))
}

func TestAShoeAsJSON(t *testing.T) {
	held := solitaire.Shoe(Cards("AS TD"))
	assert.JSONEq(t, `["AS", "TD"]`, string(Must(json.Marshal(held))))

	t.Run("a list replaces the cards", func(t *testing.T) {
		shoe := slices.Clone(held)
		assert.NoError(t, json.Unmarshal([]byte(`["7H"]`), &shoe))
		assert.EqualValues(t, Cards("7H"), shoe)
	})
	for name, text := range map[string]string{"base64": `"BAU="`, "a null card": `["7H", null]`, "an unknown card": `["7H", "1X"]`} {
		t.Run(name+" changes nothing", func(t *testing.T) {
			shoe := slices.Clone(held)
			assert.Regexp(t, "a shoe is read from a list of cards|card 2 of the shoe: .* is not a card", json.Unmarshal([]byte(text), &shoe).Error())
			assert.Equal(t, held, shoe)
		})
	}
}

func TestAShoePrintsAsItsCards(t *testing.T) {
	shoe := solitaire.Shoe(Cards("AC TD"))
	assert.Equal(t, "[AC TD] [AC TD] [AC TD]", fmt.Sprintf("%s %v %+v", shoe, shoe, &shoe))
	var logged strings.Builder
	slog.New(slog.NewTextHandler(&logged, nil)).Info("", "shoe", shoe)
	slog.New(slog.NewJSONHandler(&logged, nil)).Info("", "shoe", shoe)
	assert.Contains(t, logged.String(), `shoe="[AC TD]"`)
	assert.Contains(t, logged.String(), `"shoe":["AC","TD"]`)
}
