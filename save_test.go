package solitaire_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The files in testdata/format1 were written by the first release. They must never be regenerated.
func TestFormat1StillOpens(t *testing.T) {
	saves := must(filepath.Glob("testdata/format1/*.save.json"))
	require.Len(t, saves, 5)
	for _, name := range saves {
		beside := func(ending string) []byte { return must(os.ReadFile(strings.Replace(name, "save.json", ending, 1))) }
		g, err := solitaire.LoadGame(beside("save.json"), Golf{})
		require.NoError(t, err, name)
		assert.Equal(t, string(beside("board.txt")), g.Position().String(), name)
		assert.True(t, g.Position().View() == must(solitaire.LoadView(beside("view.json"), Golf{})), name)
		assert.JSONEq(t, string(beside("save.json")), string(must(json.Marshal(g))), name)
		assert.JSONEq(t, string(beside("view.json")), string(must(json.Marshal(g.Position().View()))), name)
	}
}

func TestDealNumbersSurviveJavaScript(t *testing.T) {
	save := must(json.Marshal(must(solitaire.NewGame(lincoln, math.MaxUint64))))
	assert.Contains(t, string(save), `"deal":"18446744073709551615"`)
	number, ok := must(solitaire.LoadGame(save)).DealNumber()
	assert.True(t, ok)
	assert.Equal(t, uint64(math.MaxUint64), number)
	_, ok = must(solitaire.LoadGame(must(json.Marshal(must(solitaire.NewGameFrom(deal(lincoln, 0))))))).DealNumber()
	assert.False(t, ok)
}

func TestBrokenSavesNameTheCauseAndChangeNothing(t *testing.T) {
	g := must(solitaire.NewGame(strict, 7))
	require.NoError(t, g.Play(move("s-w")))
	save := string(must(json.Marshal(g)))
	change := func(old, new string) string { return strings.Replace(save, old, new, 1) }
	for want, broken := range map[string]string{
		"cut off":                            save[:len(save)/2],
		"version is 2":                       change(`"version":1`, `"version":2,"options":7,"variant":[]`),
		"no valid version":                   "null",
		`unknown variant "Lincoln Reds`:      change("Greens", "Reds"),
		`unknown field "jokers"`:             change(`{"strictDraw"`, `{"jokers":2,"strictDraw"`),
		"has the options of Lincoln Greens":  change("true", "false"),
		`unknown field "seed"`:               change(`"deal"`, `"seed"`),
		"start is not deal 8":                change(`"7"`, `"8"`),
		`"-7" is not a deal number`:          change(`"7"`, `"-7"`),
		`its start: line 1: "XX"`:            change("Stock: ", "Stock: XX "),
		`move 2, "t1-t2": cards do not move`: change(`"s-w"`, `"s-w","t1-t2"`),
		`move 1, "draw"`:                     change(`"s-w"`, `"draw"`),
		"deal cannot be a JSON number":       change(`"7"`, "7"),
		"no list of moves":                   change(`,"moves":["s-w"]`, ""),
		"it is a View":                       string(must(json.Marshal(g.Position().View()))),
	} {
		assert.ErrorContains(t, g.UnmarshalJSON([]byte(broken)), want)
		assert.Equal(t, save, string(must(json.Marshal(g))))
	}
	for _, marked := range []string{"\ufeff" + save, asUTF16(save)} {
		assert.True(t, g.Position() == must(solitaire.LoadGame([]byte(marked))).Position())
	}
}

func TestAMillionMoves(t *testing.T) {
	g := must(solitaire.NewGameFrom(luckierBoard("C-K D-K H-Q S-J", "KS QS", "KH")))
	there, back := move("t1-t2"), move("t2-t1")
	for range scaled(500_000) {
		must(0, g.Play(there))
		must(0, g.Play(back))
	}
	assert.Len(t, must(solitaire.LoadGame(must(g.MarshalJSON()))).Moves(), 2*scaled(500_000))
}

func FuzzLoad(f *testing.F) {
	for _, name := range must(filepath.Glob("testdata/format1/*.json")) {
		f.Add(must(os.ReadFile(name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := solitaire.LoadGame(data, Golf{}); err == nil {
			require.True(t, g.Position() == must(solitaire.LoadGame(must(json.Marshal(g)), Golf{})).Position())
		}
		if v, err := solitaire.LoadView(data, Golf{}); err == nil {
			require.True(t, v == must(solitaire.LoadView(must(json.Marshal(v)), Golf{})))
		}
	})
}

// namedGolf takes any name, even that of a built-in game. Its zero value has no valid layout.
type namedGolf struct {
	Golf
	Called string
	Decks  int
	secret int
}

func (n namedGolf) Name() string { return n.Called }

func (n namedGolf) Layout() solitaire.Layout {
	l := n.Golf.Layout()
	l.Decks = n.Decks
	return l
}

func TestNoSaveLoadsUnderOtherRules(t *testing.T) {
	type hidden struct{ Golf }
	for _, v := range []solitaire.Variant{topsyTurvy{}, struct{ solitaire.Variant }{strict}, &struct{ *Golf }{&Golf{}}, struct{ hidden }{}} {
		_, err := json.Marshal(must(solitaire.NewGame(v, 1)))
		assert.ErrorContains(t, err, "Name method of its own")
		_, err = json.Marshal(deal(v, 1).View())
		assert.ErrorContains(t, err, "Name method of its own")
	}
	_, err := json.Marshal(must(solitaire.NewGame(namedGolf{Called: "Mine", Decks: 1, secret: 3}, 1)))
	assert.ErrorContains(t, err, "do not survive JSON")

	save := must(json.Marshal(must(solitaire.NewGame(Golf{Wrap: true}, 1))))
	assert.Equal(t, Golf{Wrap: true}, must(solitaire.LoadGame(save, FreeCell{}, nil, Golf{})).Position().Variant())
	assert.ErrorContains(t, json.Unmarshal(save, new(solitaire.Game)), `unknown variant "Golf"`)
	_, err = solitaire.LoadGame(save, Golf{}, namedGolf{Called: "Golf"})
	assert.ErrorContains(t, err, "are named Golf")
}

// A game that is built in later must not take over the saves of an outside variant of the same name.
func TestOutsideVariantsHaveTheirOwnNames(t *testing.T) {
	mine, model := namedGolf{Called: luckier.Name(), Decks: 1}, namedGolf{Called: luckier.Name()}
	for _, v := range []solitaire.Variant{mine, luckier} {
		save := must(json.Marshal(must(solitaire.NewGame(v, 1))))
		assert.Equal(t, v, must(solitaire.LoadGame(save, model, luckier)).Position().Variant())
		_, err := solitaire.LoadGame(save)
		assert.Equal(t, v == luckier, err == nil)
	}
}
