package solitaire_test

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// forPlayedGames generates games of each variant, and gives each to a property with the positions it passed through.
// It fails unless they include wins, losses and emptied piles.
func forPlayedGames(t *testing.T, property func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position)) {
	for _, v := range solitaire.Variants() {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			reached := map[string]int{}
			rapid.Check(t, func(t *rapid.T) {
				g := drawGame(t, v)
				positions := []solitaire.Position{g.Start()}
				for i, m := range g.Moves() {
					positions = append(positions, must(positions[i].Play(m)))
					if m.From().Kind() == solitaire.Tableau && positions[i+1].Pile(m.From()).Len() == 0 {
						reached["emptied pile"]++
					}
				}
				reached[g.Position().Status().String()]++
				property(t, g, positions)
			})
			for _, event := range []string{"won", "lost", "emptied pile"} {
				assert.Positive(t, reached[event], "no game reached: %s", event)
			}
		})
	}
}

// drawGame mixes random play with the solver's, since random play hardly ever wins, and adds endgames, which are often lost.
func drawGame(t *rapid.T, v solitaire.Variant) *solitaire.Game {
	number := rapid.Uint64().Draw(t, "deal")
	rng := seeded(rapid.Uint64().Draw(t, "seed"))
	g := must(solitaire.NewGame(v, number))
	switch rng.IntN(4) {
	case 0:
		g = must(solitaire.NewGame(v, must(solitaire.Solver{MaxWork: 2000}.WinnableDeal(context.Background(), v, number))))
		line := solve(g.Position()).Moves
		for _, m := range line[:len(line)-rng.IntN(2)*rng.IntN(len(line))] {
			must(0, g.Play(m))
		}
	case 1:
		if v == luckier {
			g = must(solitaire.NewGameFrom(luckierEndgame(2+rng.IntN(12), rng)))
		} else {
			g = must(solitaire.NewGameFrom(lincolnEndgame(v, rng)))
		}
	}
	return playRandomly(g, rng.IntN(150), rng)
}

func TestEngineAgreesWithTheModel(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		m, played := modelOf(g.Start()), g.Moves()
		for i, p := range positions {
			var listed []string
			for _, legal := range p.AppendMoves(nil) {
				listed = append(listed, legal.String())
			}
			require.Equal(t, m.moves(), listed)
			require.Equal(t, m.status(), p.Status())
			require.Equal(t, m.score(), p.Score())
			require.True(t, maps.EqualFunc(m.piles, modelOf(p).piles, slices.Equal), "the cards differ in\n%v", p)
			if i < len(played) {
				m.play(played[i].String())
			}
		}
	})
}

func TestCardsAreConserved(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		var want [256]int
		for _, card := range must(solitaire.NewShoe(g.Start().Variant().Layout().Decks)) {
			want[card]++
		}
		for _, p := range positions {
			var got [256]int
			for pile := range p.Piles() {
				for card := range pile.Cards() {
					got[card]++
				}
			}
			require.True(t, want == got, "wrong cards in\n%v", p)
		}
	})
}

func TestPilesChangeOnlyAsTheRulesSay(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		for i, m := range g.Moves() {
			for was := range positions[i].Piles() {
				is := positions[i+1].Pile(was.ID())
				switch grew := is.Len() > was.Len(); was.ID().Kind() {
				case solitaire.Tableau:
					require.False(t, was.Len() == 0 && grew, "an emptied pile stays empty")
				case solitaire.Stock:
					require.False(t, grew, "the stock only shrinks")
				case solitaire.Foundation:
					require.False(t, is.Len() < was.Len(), "a foundation never shrinks")
					require.True(t, is.Top() == solitaire.NewCard(solitaire.Rank(is.Len()), is.At(0).Suit()), "a foundation rises by suit")
				case solitaire.Waste:
					gap := (13 + is.Top().Rank() - was.Top().Rank()) % 13
					require.True(t, m.From() == stock || was.Len() > 0 && (gap == 1 || gap == 12), "a played card is one rank away")
				}
			}
		}
	})
}

func TestPlayAcceptsExactlyTheListedMoves(t *testing.T) {
	piles := []solitaire.PileID{{}, stock, waste, solitaire.Waste.Pile(2), solitaire.Cell.Pile(1)}
	for i := range 14 {
		piles = append(piles, solitaire.Tableau.Pile(i+1), solitaire.Foundation.Pile(i%5+1))
	}
	forPlayedGames(t, func(t *rapid.T, _ *solitaire.Game, positions []solitaire.Position) {
		for i := len(positions) - 1; i >= 0; i -= 29 {
			p := positions[i]
			listed := p.AppendMoves(nil)
			require.Equal(t, len(listed) > 0, p.Status() == solitaire.Playing)
			for _, from := range piles {
				for _, to := range piles {
					m := solitaire.NewMove(from, to)
					if next, err := p.Play(m); (err == nil) != slices.Contains(listed, m) || (err != nil) != (next == p) {
						t.Fatalf("%v gives %v in\n%v", m, err, p)
					}
				}
			}
		}
	})
}

func TestPositionsNeverChangeAndUndoRestores(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		first := positions[0]
		text := first.String()
		wander(first, 20, seeded(1))
		_, _ = first.Key(), first.View()
		require.Equal(t, text, first.String())

		for _, want := range slices.Backward(positions) {
			require.True(t, want == g.Position())
			if err := g.Undo(); first.Variant() != luckier {
				require.ErrorIs(t, err, solitaire.ErrNoUndo)
				require.True(t, want == g.Position())
				break
			}
		}
		g.Restart()
		require.True(t, first == g.Position())
		require.Empty(t, g.Moves())
	})
}

func TestEverythingWrittenReadsBack(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, _ []solitaire.Position) {
		p := g.Position()
		require.True(t, p == must(solitaire.ParsePosition(p.Variant(), p.String())))
		require.True(t, p.View() == must(solitaire.LoadView(must(p.View().MarshalJSON()))))
		loaded := must(solitaire.LoadGame(must(g.MarshalJSON())))
		require.True(t, p == loaded.Position() && g.Start() == loaded.Start() && slices.Equal(g.Moves(), loaded.Moves()))
		for _, m := range p.AppendMoves(nil) {
			require.Equal(t, m, must(p.ParseMove(m.String())))
		}
	})
}

func TestNothingShowsTheOrderOfTheStock(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		p := rapid.SampledFrom(positions).Draw(t, "position")
		setup := setupOf(p)
		solitaire.Shoe(setup[stock]).Shuffle(seeded(1))
		other := must(solitaire.NewPosition(p.Variant(), setup))

		require.True(t, p.View() == other.View())
		require.Equal(t, p.AppendMoves(nil), other.AppendMoves(nil))
		for _, text := range []string{"s", "s-w", "s-t1", "s-s", "t1-s", "w-s", "s f", "1"} {
			require.Equal(t, refusal(p, text), refusal(other, text))
		}
		sample := p.View().Sample(seeded(2))
		require.True(t, sample == other.View().Sample(seeded(2)))
		require.True(t, sample.View() == p.View())
		require.ElementsMatch(t, setup[stock], p.View().AppendUnseen(nil))
		require.ElementsMatch(t, setup[stock], setupOf(sample)[stock])
		require.True(t, slices.IsSorted(p.View().AppendUnseen(nil)))
		if len(setup[stock]) > 15 {
			require.False(t, sample == p.View().Sample(seeded(3)), "samples vary")
		}
	})
}

// refusal returns the text of the error that a typed move gets, if any.
func refusal(p solitaire.Position, typed string) string {
	if err := tryTyped(p, typed); err != nil {
		return err.Error()
	}
	return ""
}

func tryTyped(p solitaire.Position, typed string) error {
	m, err := p.ParseMove(typed)
	if err == nil {
		_, err = p.Play(m)
	}
	return err
}

func TestMoveTreesHaveTheKnownSizes(t *testing.T) {
	var lines func(p solitaire.Position, depth int) int
	lines = func(p solitaire.Position, depth int) (n int) {
		if depth == 0 {
			return 1
		}
		for _, m := range p.AppendMoves(nil) {
			n += lines(must(p.Play(m)), depth-1)
		}
		return n
	}
	for _, b := range readBoards("move-trees.txt") {
		p := must(solitaire.ParsePosition(must(solitaire.VariantNamed(b.Labels[0])), b.Text))
		assert.Equal(t, must(strconv.Atoi(b.Labels[2])), lines(p, must(strconv.Atoi(b.Labels[1]))), b.Text)
	}
}
