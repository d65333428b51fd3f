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
				g, positions := drawGame(t, v)
				for i, m := range g.Moves() {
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

// drawGame draws a start and then each move, so that rapid can shrink a failure to the moves that matter.
func drawGame(t *rapid.T, v solitaire.Variant) (*solitaire.Game, []solitaire.Position) {
	g, opening := drawOpening(t, v)
	t.Logf("the start is\n%v", g.Start())
	positions := []solitaire.Position{g.Start()}
	play := func(m solitaire.Move) {
		t.Logf("move %d is %v", len(positions), m)
		require.NoError(t, g.Play(m))
		positions = append(positions, g.Position())
	}
	for _, m := range opening {
		play(m)
	}
	// A step is a few moves, since rapid takes too few steps to get through a stock one card at a time. A choice
	// wraps round the legal moves, so it still names one after the moves before it have been shrunk away.
	choices := rapid.SliceOfN(rapid.IntRange(0, 63), 1, 6)
	t.Repeat(map[string]func(*rapid.T){
		"play": func(t *rapid.T) {
			for _, choice := range choices.Draw(t, "choices") {
				if legal := g.Position().AppendMoves(nil); len(legal) > 0 {
					play(legal[choice%len(legal)])
				}
			}
		},
	})
	return g, positions
}

// drawOpening returns a new game and the moves to begin it with. Random play from a deal hardly ever wins, and
// seldom ends, so some games are endgames and some follow the solver. Failures shrink toward the endgames.
func drawOpening(t *rapid.T, v solitaire.Variant) (*solitaire.Game, []solitaire.Move) {
	kind := rapid.SampledFrom([]string{"endgame", "deal", "solved deal"}).Draw(t, "start")
	number := rapid.Uint64().Draw(t, "number")
	// This is drawn for every kind, so that shrinking the kind leaves the later draws in place.
	percent := min(100, rapid.IntRange(0, 200).Draw(t, "percent of the win to play"))
	switch rng := seeded(number); {
	case kind == "endgame" && v == luckier:
		return must(solitaire.NewGameFrom(luckierEndgame(2+rng.IntN(12), rng))), nil
	case kind == "endgame":
		return must(solitaire.NewGameFrom(lincolnEndgame(v, rng))), nil
	case kind == "deal":
		return must(solitaire.NewGame(v, number)), nil
	}
	const mostDeals = 200
	for i := range uint64(mostDeals) {
		g := must(solitaire.NewGame(v, number+i))
		if win := must(solitaire.Solver{MaxWork: 2000}.Solve(context.Background(), g.Position())).Moves; len(win) > 0 {
			return g, win[:len(win)*percent/100]
		}
	}
	panic("no deal is easy to win")
}

func TestEngineAgreesWithTheModel(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		m, played := modelOf(g.Start()), g.Moves()
		for i, p := range positions {
			require.Equal(t, m.moves(), moveNames(p))
			require.Equal(t, m.status(), p.Status())
			require.Equal(t, m.score(), p.Score())
			require.True(t, maps.EqualFunc(m.piles, modelOf(p).piles, slices.Equal), "the cards differ in\n%v", p)
			if i < len(played) {
				m.play(played[i].String())
			}
		}
	})
}

func TestCardConservation(t *testing.T) {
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

func TestEmptyPilesNeverRefill(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		var emptied []solitaire.PileID
		for _, p := range positions {
			for pile := range p.Piles() {
				if slices.Contains(emptied, pile.ID()) {
					require.Zero(t, pile.Len(), "%v is refilled in\n%v", pile.ID(), p)
				} else if pile.ID().Kind() == solitaire.Tableau && pile.Len() == 0 {
					emptied = append(emptied, pile.ID())
				}
			}
		}
		// Play keeps to the listed moves, so try the others too.
		last := g.Position()
		for from := range last.Piles() {
			for _, to := range emptied {
				_, err := last.Play(solitaire.NewMove(from.ID(), to))
				require.Error(t, err, "%v can refill %v in\n%v", from.ID(), to, last)
			}
		}
	})
}

func TestPilesChangeOnlyAsTheRulesSay(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		for i, m := range g.Moves() {
			for was := range positions[i].Piles() {
				is := positions[i+1].Pile(was.ID())
				switch grew := is.Len() > was.Len(); was.ID().Kind() {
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
			err := g.Undo()
			if first.Variant() != luckier {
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
		game, depth, want := b.Labels[0], b.Labels[1], b.Labels[2]
		t.Run(game+" to depth "+depth, func(t *testing.T) {
			p := must(solitaire.ParsePosition(must(solitaire.VariantNamed(game)), b.Text))
			assert.Equal(t, must(strconv.Atoi(want)), lines(p, must(strconv.Atoi(depth))), b.Text)
		})
	}
}
