package solitaire_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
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
	switch rng := Seeded(number); {
	case kind == "endgame" && v == Luckier:
		return Must(solitaire.NewGameFrom(LuckierEndgame(2+rng.IntN(12), rng))), nil
	case kind == "endgame":
		return Must(solitaire.NewGameFrom(LincolnEndgame(v, rng))), nil
	case kind == "deal":
		return Must(solitaire.NewGame(v, number)), nil
	}
	const mostDeals = 200
	for i := range uint64(mostDeals) {
		g := Must(solitaire.NewGame(v, number+i))
		if win := Must(solitaire.Solver{MaxWork: 2000}.Solve(context.Background(), g.Position())).Moves; len(win) > 0 {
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
		for _, card := range Must(solitaire.NewShoe(g.Start().Variant().Layout().Decks)) {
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
					require.True(t, m.From() == StockPile || was.Len() > 0 && (gap == 1 || gap == 12), "a played card is one rank away")
				}
			}
		}
	})
}

func TestPlayAcceptsExactlyTheListedMoves(t *testing.T) {
	piles := []solitaire.PileID{{}, StockPile, WastePile, solitaire.Waste.Pile(2), solitaire.Cell.Pile(1)}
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
		Wander(first, 20, Seeded(1))
		_, _ = first.Key(), first.View()
		require.Equal(t, text, first.String())

		for _, want := range slices.Backward(positions) {
			require.True(t, want == g.Position())
			err := g.Undo()
			if first.Variant() != Luckier {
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
		require.True(t, p == Must(solitaire.ParsePosition(p.Variant(), p.String())))
		require.True(t, p.View() == Must(solitaire.LoadView(Must(p.View().MarshalJSON()))))
		loaded := Must(solitaire.LoadGame(Must(g.MarshalJSON())))
		require.True(t, p == loaded.Position() && g.Start() == loaded.Start() && slices.Equal(g.Moves(), loaded.Moves()))
		for _, m := range p.AppendMoves(nil) {
			require.Equal(t, m, Must(p.ParseMove(m.String())))
		}
	})
}

func TestNothingShowsTheOrderOfTheStock(t *testing.T) {
	forPlayedGames(t, func(t *rapid.T, g *solitaire.Game, positions []solitaire.Position) {
		p := rapid.SampledFrom(positions).Draw(t, "position")
		setup := SetupOf(p)
		solitaire.Shoe(setup[StockPile]).Shuffle(Seeded(1))
		other := Must(solitaire.NewPosition(p.Variant(), setup))

		require.True(t, p.View() == other.View())
		require.Equal(t, p.AppendMoves(nil), other.AppendMoves(nil))
		for _, text := range []string{"s", "s-w", "s-t1", "s-s", "t1-s", "w-s", "s f", "1"} {
			require.Equal(t, refusal(p, text), refusal(other, text))
		}
		sample := p.View().Sample(Seeded(2))
		require.True(t, sample == other.View().Sample(Seeded(2)))
		require.True(t, sample.View() == p.View())
		require.ElementsMatch(t, setup[StockPile], p.View().AppendUnseen(nil))
		require.ElementsMatch(t, setup[StockPile], SetupOf(sample)[StockPile])
		require.True(t, slices.IsSorted(p.View().AppendUnseen(nil)))
		if len(setup[StockPile]) > 15 {
			require.False(t, sample == p.View().Sample(Seeded(3)), "samples vary")
		}
	})
}

// refusal returns the text of the error that a typed move gets, if any.
func refusal(p solitaire.Position, typed string) string {
	if err := TryTyped(p, typed); err != nil {
		return err.Error()
	}
	return ""
}

func TestMoveTreesHaveTheKnownSizes(t *testing.T) {
	var lines func(p solitaire.Position, depth int) int
	lines = func(p solitaire.Position, depth int) (n int) {
		if depth == 0 {
			return 1
		}
		for _, m := range p.AppendMoves(nil) {
			n += lines(Must(p.Play(m)), depth-1)
		}
		return n
	}
	for _, b := range KnownBoards("move-trees.txt") {
		game, depth, want := b.Labels[0], b.Labels[1], b.Labels[2]
		t.Run(game+" to depth "+depth, func(t *testing.T) {
			p := Must(solitaire.ParsePosition(Must(solitaire.VariantNamed(game)), b.Text))
			assert.Equal(t, Must(strconv.Atoi(want)), lines(p, Must(strconv.Atoi(depth))), b.Text)
		})
	}
}
func TestMain(m *testing.M) { Main(m) }

// A model is either game in strings and slices, written from the rules alone, for the engine to be compared with.
type model struct {
	lincoln, strict bool
	piles           map[string][]string // by name, top card last
}

func modelOf(p solitaire.Position) model {
	m := model{lincoln: p.Variant() != Luckier, strict: p.Variant() == Strict, piles: map[string][]string{}}
	for pile := range p.Piles() {
		m.piles[pile.ID().String()] = []string{}
		for card := range pile.Cards() {
			m.piles[pile.ID().String()] = append(m.piles[pile.ID().String()], card.String())
		}
	}
	return m
}

func names(prefix string, count int) (list []string) {
	for i := range count {
		list = append(list, fmt.Sprint(prefix, i+1))
	}
	return list
}

func (m model) columns() []string {
	if m.lincoln {
		return names("t", 12)
	}
	return names("t", 13)
}

// top returns rank 0 for an empty pile.
func (m model) top(name string) (rank int, suit byte) {
	pile := m.piles[name]
	if len(pile) == 0 {
		return 0, 0
	}
	return 1 + strings.IndexByte("A23456789TJQK", pile[len(pile)-1][0]), pile[len(pile)-1][1]
}

func (m model) inTableau() (n int) {
	for _, name := range m.columns() {
		n += len(m.piles[name])
	}
	return n
}

func (m model) score() int {
	if m.lincoln {
		return 144 - m.inTableau()
	}
	return 52 - m.inTableau()
}

func (m model) moves() (moves []string) {
	switch {
	case m.inTableau() == 0:
		return nil
	case m.lincoln:
		return m.lincolnMoves()
	}
	for _, from := range m.columns() {
		rank, suit := m.top(from)
		if rank == 0 {
			continue
		}
		for _, to := range names("f", 4) {
			if r, s := m.top(to); r == 0 && rank == 1 || r > 0 && rank == r+1 && suit == s {
				moves = append(moves, from+"-"+to)
			}
		}
		for _, to := range m.columns() {
			if r, _ := m.top(to); r == rank+1 {
				moves = append(moves, from+"-"+to)
			}
		}
	}
	return moves
}

func (m model) lincolnMoves() (moves []string) {
	onWaste, _ := m.top("w")
	for _, from := range m.columns() {
		if rank, _ := m.top(from); rank > 0 && onWaste > 0 && slices.Contains([]int{-12, -1, 1, 12}, rank-onWaste) {
			moves = append(moves, from+"-w")
		}
	}
	if len(m.piles["s"]) > 0 && !(m.strict && len(moves) > 0) {
		moves = append(moves, "s-w")
	}
	return moves
}

func (m model) status() solitaire.Status {
	switch {
	case m.inTableau() == 0:
		return solitaire.Won
	case len(m.moves()) == 0:
		return solitaire.Lost
	}
	return solitaire.Playing
}

func (m model) play(move string) {
	from, to, _ := strings.Cut(move, "-")
	last := len(m.piles[from]) - 1
	m.piles[to], m.piles[from] = append(m.piles[to], m.piles[from][last]), m.piles[from][:last]
}
