package engine_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"regexp"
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

func TestNoInternalSliceEscapes(t *testing.T) {
	setup := SetupOf(Deal(Luckier, 1))
	g := PlayRandomly(Must(solitaire.NewGameFrom(Must(solitaire.NewPosition(Luckier, setup)))), 3, Seeded(1))
	save := Must(json.Marshal(g))
	clear(setup[solitaire.Tableau.Pile(1)])
	clear(g.Moves())
	clear(solitaire.Variants())
	assert.Equal(t, save, Must(json.Marshal(g)))
	assert.Equal(t, Luckier, solitaire.Variants()[0])
}

func TestUndoTurnsADrawnCardFaceDown(t *testing.T) {
	g := Must(solitaire.NewGame(Golf{}, 1))
	require.NoError(t, g.Play(Move("s-w")))
	require.NoError(t, g.Undo())
	assert.True(t, g.Start() == g.Position())
	assert.ErrorIs(t, g.Undo(), solitaire.ErrNothingToUndo)
}

// The model is a list of moves and a list of undone ones for each copy, so copies that shared anything would show.
func TestCopiesOfAGamePlayUndoAndRedoApart(t *testing.T) {
	type modelled struct {
		game           *solitaire.Game
		played, undone []solitaire.Move
	}
	start := LuckierBoard("C-K D-T H-Q S-T", "JD KD QD", "JS KS QS", "KH")
	rapid.Check(t, func(t *rapid.T) {
		copies := []*modelled{{game: Must(solitaire.NewGameFrom(start))}}
		repeatedly := func(step func(c *modelled)) func(*rapid.T) {
			return func(t *rapid.T) {
				c := rapid.SampledFrom(copies).Draw(t, "copy")
				for range rapid.IntRange(1, 130).Draw(t, "times") {
					step(c)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"copy": func(t *rapid.T) {
				c := rapid.SampledFrom(copies).Draw(t, "copy")
				byValue := *c.game
				copies = append(copies, &modelled{&byValue, slices.Clone(c.played), slices.Clone(c.undone)},
					&modelled{c.game.Clone(), slices.Clone(c.played), slices.Clone(c.undone)})
			},
			"play": repeatedly(func(c *modelled) {
				moves := c.game.Position().AppendMoves(nil)
				m := moves[len(moves)-1-len(copies)%2*len(moves)/2]
				if m.To().Kind() == solitaire.Tableau && c.game.Play(m) == nil {
					c.played, c.undone = append(c.played, m), nil
				}
			}),
			"undo": repeatedly(func(c *modelled) {
				last := len(c.played) - 1
				require.Equal(t, last >= 0, c.game.Undo() == nil)
				if last >= 0 {
					c.played, c.undone = c.played[:last], append(c.undone, c.played[last])
				}
			}),
			"redo": repeatedly(func(c *modelled) {
				last := len(c.undone) - 1
				require.Equal(t, last >= 0, c.game.Redo() == nil)
				if last >= 0 {
					c.played, c.undone = append(c.played, c.undone[last]), c.undone[:last]
				}
			}),
		})
		for _, c := range copies {
			require.True(t, slices.Equal(c.played, c.game.Moves()))
			require.True(t, c.game.Position() == AfterLine(start, c.played))
		}
	})
}

func TestRedo(t *testing.T) {
	undone := func() *solitaire.Game {
		g := Must(solitaire.NewGameFrom(LuckierBoard("C-K D-K H-K S-Q", "KS")))
		Must(0, g.Play(Move("t1-f4")))
		Must(0, g.Undo())
		return g
	}
	t.Run("wins again", func(t *testing.T) {
		g := undone()
		require.Error(t, g.Play(Move("t1-t2")), "a refused move forgets nothing")
		require.NoError(t, g.Redo())
		assert.Equal(t, solitaire.Won, g.Position().Status())
		assert.ErrorIs(t, g.Redo(), solitaire.ErrNothingToRedo)
	})
	t.Run("is forgotten by a restart", func(t *testing.T) {
		g := undone()
		g.Restart()
		assert.ErrorIs(t, g.Redo(), solitaire.ErrNothingToRedo)
	})
	t.Run("is not saved", func(t *testing.T) {
		assert.ErrorIs(t, Must(solitaire.LoadGame(Must(json.Marshal(undone())))).Redo(), solitaire.ErrNothingToRedo)
	})
	t.Run("needs undo", func(t *testing.T) {
		assert.ErrorIs(t, Must(solitaire.NewGame(Lincoln, 1)).Redo(), solitaire.ErrNoUndo)
	})
}

func TestHistoryGivesEachMoveWithItsCardAndPositions(t *testing.T) {
	start := LincolnBoard(Lincoln, "2C 9H", "5S", "4H", "9D")
	g := Must(solitaire.NewGameFrom(start))
	Must(0, g.Play(Move("t1-w")))
	Must(0, g.Play(Move("s-w")))
	history := g.History()
	g.Restart()
	assert.Equal(t, []solitaire.Turn{
		{Move: Move("t1-w"), Card: Cards("4H")[0], Before: start, After: After(start, "t1-w")},
		{Move: Move("s-w"), Card: Cards("2C")[0], Before: After(start, "t1-w"), After: After(start, "t1-w s-w")},
	}, slices.Collect(history))
	for turn := range history {
		assert.Equal(t, Move("t1-w"), turn.Move)
		break
	}
}

func TestPrintingOrLoggingAGameShowsNeitherStockNorDeal(t *testing.T) {
	const want = "Lincoln Greens: playing, score 0, moves 1"
	g := Must(solitaire.NewGame(Lincoln, 987654321))
	Must(0, g.Play(Move("s-w")))
	for _, verb := range []string{"%v", "%+v", "%s"} {
		assert.Equal(t, want+want, fmt.Sprintf(verb+verb, g, *g))
	}
	var logged strings.Builder
	slog.New(slog.NewJSONHandler(&logged, nil)).Info("", "game", g)
	assert.Contains(t, logged.String(), `"game":"`+want+`"}`)
	assert.Equal(t, "no game", solitaire.Game{}.String())
}

// Games that differ only in what the player has not seen must print alike, but for addresses.
func TestNoVerbPrintsASecretOfAGame(t *testing.T) {
	type session struct {
		Exported solitaire.Game
		private  solitaire.Game
		pointer  *solitaire.Game
	}
	printed := func(g *solitaire.Game) (text string) {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q"} {
			for _, value := range []any{g, *g, session{*g, *g, g}, &session{*g, *g, g}} {
				text += fmt.Sprintf(verb, value)
			}
		}
		return regexp.MustCompile(`0x[0-9a-f]{6,}`).ReplaceAllString(text, "address")
	}
	for _, v := range []solitaire.Variant{Lincoln, Vegas, Spider{}} {
		dealt := Must(solitaire.NewGame(v, 987654321))
		other := Must(solitaire.NewGameFrom(dealt.Start().View().Sample(Seeded(1))))
		require.True(t, printed(dealt) == printed(other), "%s at the start", v.Name())
		draw := dealt.Position().AppendMoves(nil)
		draw = slices.DeleteFunc(draw, func(m solitaire.Move) bool { return m.From() != StockPile })
		for _, g := range []*solitaire.Game{dealt, other} {
			require.NoError(t, g.Play(draw[0]))
			require.Error(t, g.Play(solitaire.Move{}))
			if g.Undo() != nil {
				g.Restart()
			}
		}
		require.True(t, printed(dealt) == printed(other), "%s after a draw is taken back", v.Name())
	}
}

func TestALoggedPositionOrTurnShowsOnlyWhatThePlayerSees(t *testing.T) {
	g := GameOf(LincolnBoard(Lincoln, "JC 9D 8D", "5S", "4H"), "s-w")
	hidden := regexp.MustCompile(`Stock: [^\\]*\w[CDHS]`)
	turn, p := slices.Collect(g.History())[0], g.Position()
	for _, value := range []any{p, &p, turn, &turn} {
		var text, asJSON strings.Builder
		slog.New(slog.NewTextHandler(&text, nil)).Info("", "it", value)
		slog.New(slog.NewJSONHandler(&asJSON, nil)).Info("", "it", value)
		for _, logged := range []string{text.String(), asJSON.String()} {
			assert.Contains(t, logged, strconv.Quote(p.View().String()))
			assert.NotRegexp(t, hidden, logged)
		}
	}
}

func TestAGamesPositionKeepsItsHiddenCards(t *testing.T) {
	ForSeeds(t, 100, func(t *rapid.T, rng *rand.Rand) {
		start := Deal(RandomFreeform(rng), rng.Uint64())
		g, line := GameOf(start, ""), []solitaire.Position{start}
		for range 200 {
			p := line[len(line)-1]
			require.True(t, p == g.Position(), "\n%v\n%v", p, g.Position())
			if moves := p.AppendMoves(nil); len(moves) > 0 && rng.IntN(4) > 0 {
				m := moves[rng.IntN(len(moves))]
				Must(0, g.Play(m))
				line = append(line, Must(p.Play(m)))
			} else if g.Undo() == nil {
				line = line[:len(line)-1]
			}
		}
	})
}

func TestNoMovesAreAnEmptyListInJSON(t *testing.T) {
	undone := PlayInTurn(Must(solitaire.NewGame(Luckier, 1)), 1)
	require.NoError(t, undone.Undo())
	for _, g := range []*solitaire.Game{nil, Must(solitaire.NewGame(Luckier, 1)), undone} {
		assert.Equal(t, "[]", string(Must(json.Marshal(g.Moves()))))
	}
}

func TestTheAccessorsForetellWhatTheCallsDo(t *testing.T) {
	for _, v := range []solitaire.Variant{Luckier, Lincoln, Vegas} {
		g, rng := Must(solitaire.NewGame(v, 1)), Seeded(1)
		for range 300 {
			view := g.Position().View()
			require.Len(t, view.AppendUnseen(nil), view.UnseenCount())
			require.Len(t, g.Moves(), g.Len())
			require.Equal(t, g.Clone().Undo() == nil, g.CanUndo())
			require.Equal(t, g.Clone().Redo() == nil, g.CanRedo())
			if rng.IntN(2) == 0 || g.Undo() != nil {
				PlayRandomly(g, 1, rng)
			}
		}
	}
}
