package solitaire_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/require"
)

var (
	luckier solitaire.Variant = solitaire.LuckierThirteen{}
	lincoln solitaire.Variant = solitaire.LincolnGreens{}
	strict  solitaire.Variant = solitaire.LincolnGreens{StrictDraw: true}

	stock = solitaire.Stock.Pile(1)
	waste = solitaire.Waste.Pile(1)

	scale = flag.Float64("scale", 1, "multiplies the number of cases, and the work of the exhaustive search on each")
)

// TestMain seeds rapid, so that a run can be repeated. Pass -rapid.seed=0 for fresh cases.
func TestMain(m *testing.M) {
	must(0, flag.Set("rapid.seed", "1"))
	must(0, flag.Set("rapid.nofailfile", "true"))
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// scaled returns how many cases to try: n, or a fifth under -short, as rapid does.
func scaled(n int) int {
	if testing.Short() {
		n /= 5
	}
	return int(float64(n) * *scale)
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func deal(v solitaire.Variant, number uint64) solitaire.Position {
	return must(solitaire.NewGame(v, number)).Position()
}

func cards(text string) (list []solitaire.Card) {
	for word := range strings.FieldsSeq(text) {
		list = append(list, must(solitaire.ParseCard(word)))
	}
	return list
}

func move(text string) (m solitaire.Move) {
	must(0, m.UnmarshalText([]byte(text)))
	return m
}

func after(p solitaire.Position, moves string) solitaire.Position {
	for text := range strings.FieldsSeq(moves) {
		p = must(p.Play(move(text)))
	}
	return p
}

func pileLines(count int, piles []string) string {
	return ": " + strings.Join(piles, "\n: ") + strings.Repeat("\n:", count-len(piles)) + "\n"
}

func luckierBoard(foundations string, piles ...string) solitaire.Position {
	return must(solitaire.ParsePosition(luckier, "Foundations: "+foundations+"\n"+pileLines(13, piles)))
}

func lincolnBoard(v solitaire.Variant, stock, top string, columns ...string) solitaire.Position {
	return must(solitaire.ParsePosition(v, "Stock: "+stock+"\nWaste: ... "+top+"\n"+pileLines(12, columns)))
}

func setupOf(p solitaire.Position) solitaire.Setup {
	setup := solitaire.Setup{}
	for pile := range p.Piles() {
		setup[pile.ID()] = slices.Collect(pile.Cards())
	}
	return setup
}

// under returns the same cards under other rules.
func under(v solitaire.Variant, p solitaire.Position) solitaire.Position {
	return must(solitaire.NewPosition(v, setupOf(p)))
}

func playRandomly(g *solitaire.Game, moves int, rng *rand.Rand) *solitaire.Game {
	for range moves {
		if legal := g.Position().AppendMoves(nil); len(legal) > 0 {
			must(0, g.Play(legal[rng.IntN(len(legal))]))
		}
	}
	return g
}

func wander(p solitaire.Position, moves int, rng *rand.Rand) solitaire.Position {
	return playRandomly(must(solitaire.NewGameFrom(p)), moves, rng).Position()
}

// luckierEndgame spreads about the given number of cards over a few piles, with the rest on the foundations.
func luckierEndgame(size int, rng *rand.Rand) solitaire.Position {
	heights := []int{13, 13, 13, 13}
	var left solitaire.Shoe
	for len(left) < size {
		suit := rng.IntN(4)
		if rng.IntN(3) > 0 { // level foundations leave whole ranks in play, and so make pins
			suit = slices.Index(heights, slices.Max(heights))
		}
		if heights[suit] > 0 {
			left = append(left, solitaire.NewCard(solitaire.Rank(heights[suit]), solitaire.Suit(suit+1)))
			heights[suit]--
		}
	}
	setup := solitaire.Setup{}
	for suit, place := range rng.Perm(4) {
		for rank := range heights[suit] {
			id := solitaire.Foundation.Pile(place + 1)
			setup[id] = append(setup[id], solitaire.NewCard(solitaire.Rank(rank+1), solitaire.Suit(suit+1)))
		}
	}
	left.Shuffle(rng)
	piles := min(13, size/5+1+rng.IntN(3))
	for i, card := range left {
		id := solitaire.Tableau.Pile(i%piles + 1)
		setup[id] = append(setup[id], card)
	}
	return must(solitaire.NewPosition(luckier, setup))
}

// lincolnEndgame leaves a few cards of a few neighbouring ranks in play, so that wins and losses are both common.
func lincolnEndgame(v solitaire.Variant, rng *rand.Rand) solitaire.Position {
	shoe := must(solitaire.NewShoe(4))
	shoe.Shuffle(rng)
	lowest, span := rng.IntN(13), 4+rng.IntN(6)
	columns, inTableau, inStock := 2+rng.IntN(5), 4+rng.IntN(13), rng.IntN(13)
	setup := solitaire.Setup{}
	for _, card := range shoe {
		id := waste
		switch wanted := (int(card.Rank())+lowest)%13 < span; {
		case wanted && inTableau > 0:
			id = solitaire.Tableau.Pile(12 - inTableau%columns)
			inTableau--
		case wanted && inStock > 0:
			id = stock
			inStock--
		}
		setup[id] = append(setup[id], card)
	}
	return must(solitaire.NewPosition(v, setup))
}

func solve(p solitaire.Position) solitaire.Solution {
	return must(solitaire.Solve(context.Background(), p))
}

func requireWins(t require.TestingT, start solitaire.Position, line []solitaire.Move) {
	p, seen := start, map[solitaire.Position]bool{}
	for _, m := range line {
		seen[p] = true
		p = must(p.Play(m))
		require.False(t, seen[p], "the line repeats a position of\n%v", start)
	}
	require.Equal(t, solitaire.Won, p.Status(), "the line does not win\n%v", start)
}

// A labelledBoard is a "# label" line and the board under it.
type labelledBoard struct {
	labels []string
	text   string
}

func readBoards(name string) (boards []labelledBoard) {
	text := strings.ReplaceAll(string(must(os.ReadFile("testdata/"+name))), "\r\n", "\n")
	for _, block := range strings.Split(strings.TrimSpace(text), "\n\n")[1:] { // the first block says where they are from
		head, board, _ := strings.Cut(block, "\n")
		boards = append(boards, labelledBoard{strings.Fields(head)[1:], board + "\n"})
	}
	return boards
}

// plainLuckier and plainLincoln have the rules of the built-in games, but are solved by the exhaustive search.
type (
	plainLuckier struct{ solitaire.LuckierThirteen }
	plainLincoln struct{ solitaire.LincolnGreens }
)

func (plainLuckier) Name() string { return "Plain Luckier" }
func (plainLincoln) Name() string { return "Plain Lincoln" }
