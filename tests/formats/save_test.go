package formats_test

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The files in testdata/format1 were written by the first release. They must never be regenerated.
func TestFormat1StillOpens(t *testing.T) {
	saves := Must(filepath.Glob("../../testdata/format1/*.save.json"))
	require.Len(t, saves, 5)
	for _, name := range saves {
		beside := func(ending string) []byte { return Must(os.ReadFile(strings.Replace(name, "save.json", ending, 1))) }
		g, err := solitaire.LoadGame(beside("save.json"), Golf{})
		require.NoError(t, err, name)
		assert.Equal(t, string(beside("board.txt")), g.Position().String(), name)
		assert.True(t, g.Position().View() == Must(solitaire.LoadView(beside("view.json"), Golf{})), name)
		assert.JSONEq(t, string(beside("save.json")), string(Must(json.Marshal(g))), name)
		assert.JSONEq(t, string(beside("view.json")), string(Must(json.Marshal(g.Position().View()))), name)
	}
}

func TestDealNumbersSurviveJavaScript(t *testing.T) {
	save := Must(json.Marshal(Must(solitaire.NewGame(Lincoln, math.MaxUint64))))
	assert.Contains(t, string(save), `"deal":"18446744073709551615"`)
	number, ok := Must(solitaire.LoadGame(save)).DealNumber()
	assert.True(t, ok)
	assert.Equal(t, uint64(math.MaxUint64), number)
	_, ok = Must(solitaire.LoadGame(Must(json.Marshal(Must(solitaire.NewGameFrom(Deal(Lincoln, 0))))))).DealNumber()
	assert.False(t, ok)
}

func TestBrokenSavesNameTheCauseAndChangeNothing(t *testing.T) {
	g := Must(solitaire.NewGame(Strict, 7))
	require.NoError(t, g.Play(Move("s-w")))
	save := string(Must(json.Marshal(g)))
	change := func(old, new string) string { return strings.Replace(save, old, new, 1) }
	for want, broken := range map[string]string{
		"cut off":               save[:len(save)/2],
		"version is 2":          change(`"version":1`, `"version":2,"options":7,"variant":[]`),
		"no valid version":      "{}",
		"not a JSON object":     "[]",
		"variant is missing":    change(`"variant"`, `"game"`),
		`unknown field "piles"`: change(`"deal"`, `"piles"`),
		"options.strictDraw cannot be a JSON string": change("true", `"yes"`),
		"version cannot be a JSON string":            change("1", `"1"`),
		"the limit is 4096":                          change("Stock: ", "Stock: "+strings.Repeat(" ", 4096)),
		`its field "options" is past the limit`:      change("true", `"`+strings.Repeat("x", 1<<15)+`"`),
		"version is 9":                               change(`"version":1`, `"version":9,"options":"`+strings.Repeat("x", 1<<15)+`"`),
		`unknown variant "Lincoln Reds`:              change("Greens", "Reds"),
		`unknown field "jokers"`:                     change(`{"strictDraw"`, `{"jokers":2,"strictDraw"`),
		"has the options of Lincoln Greens":          change("true", "false"),
		`unknown field "seed"`:                       change(`"deal"`, `"seed"`),
		"start is not deal 8":                        change(`"7"`, `"8"`),
		`"-7" is not a deal number`:                  change(`"7"`, `"-7"`),
		`its start: line 1: "XX"`:                    change("Stock: ", "Stock: XX "),
		`move 2, "t1-t2": cards do not move`:         change(`"s-w"`, `"s-w","t1-t2"`),
		`move 1, "draw"`:                             change(`"s-w"`, `"draw"`),
		"deal cannot be a JSON number":               change(`"7"`, "7"),
		"no list of moves":                           change(`,"moves":["s-w"]`, ""),
		"it is a View":                               string(Must(json.Marshal(g.Position().View()))),
	} {
		t.Run(want, func(t *testing.T) {
			err := g.UnmarshalJSON([]byte(broken))
			assert.ErrorContains(t, err, want)
			newer := []string{"version is 2", "version is 9", `unknown variant "Lincoln Reds`, `unknown field "jokers"`}
			assertLoadError(t, err, slices.Contains(newer, want))
			assert.Equal(t, save, string(Must(json.Marshal(g))))
		})
	}
	assert.ErrorIs(t, g.UnmarshalJSON([]byte(change("s-w", "t1-t2"))), solitaire.ErrIllegalMove)
}

func assertSameGame(t *testing.T, want, got *solitaire.Game) {
	t.Helper()
	assert.Equal(t, string(Must(json.Marshal(want))), string(Must(json.Marshal(got))))
	assert.True(t, want.Position() == got.Position())
}

func TestSavesAsEdited(t *testing.T) {
	g := PlayInTurn(Must(solitaire.NewGame(Strict, 7)), 5)
	save := string(Must(json.Marshal(g)))
	for name, text := range map[string]string{
		"byte-order mark":   "\ufeff" + save,
		"UTF-16":            asUTF16(binary.LittleEndian, save),
		"big-endian UTF-16": asUTF16(binary.BigEndian, save),
		"indented":          string(Must(json.MarshalIndent(g, "\r", strings.Repeat(" ", 1<<15)))),
		"capitals":          strings.NewReplacer("moves", "Moves", "s-w", "S-W").Replace(save),
		"escapes":           strings.NewReplacer("moves", `\u006doves`, "s-w", `s\u002dw`).Replace(save),
	} {
		t.Run(name, func(t *testing.T) { assertSameGame(t, g, Must(solitaire.LoadGame([]byte(text), Golf{}))) })
	}
}

// The files in testdata/binary1 hold the games of testdata/format1. They must never be regenerated.
func TestBinaryVersion1StillOpens(t *testing.T) {
	forms := Must(filepath.Glob("../../testdata/binary1/*.hex"))
	require.Len(t, forms, 5)
	for _, name := range forms {
		t.Run(filepath.Base(name), func(t *testing.T) {
			save := Must(os.ReadFile("../../testdata/format1/" + strings.TrimSuffix(filepath.Base(name), "hex") + "save.json"))
			g, form := Must(solitaire.LoadGame(save, Golf{})), readHex(name)
			assertSameGame(t, g, Must(solitaire.LoadGame(form, Golf{})))
			assert.Equal(t, form, Must(g.MarshalBinary()))
		})
	}
}

func readHex(name string) []byte {
	return Must(hex.DecodeString(strings.Join(strings.Fields(string(Must(os.ReadFile(name)))), "")))
}

// wideCell is FreeCell with 16 columns, and so 448 actions.
type wideCell struct{ FreeCell }

func (wideCell) Name() string { return "Wide Cell" }

func (w wideCell) Layout() solitaire.Layout {
	l := w.FreeCell.Layout()
	l.Piles[2].Count = 16
	return l
}

func TestBinaryFormReadsBack(t *testing.T) {
	require.Greater(t, Must(solitaire.NewActionSpace(wideCell{})).Len(), 256)
	for _, v := range append(solitaire.Variants(), &solitaire.LincolnGreens{}, Golf{Wrap: true}, FreeCell{}, wideCell{}) {
		t.Run(v.Name(), func(t *testing.T) {
			numbered := PlayRandomly(Must(solitaire.NewGame(v, math.MaxUint64)), 150, Seeded(1))
			fromBoard := PlayRandomly(Must(solitaire.NewGameFrom(Wander(Deal(v, 2), 5, Seeded(2)))), 150, Seeded(3))
			for _, g := range []*solitaire.Game{numbered, fromBoard, Must(solitaire.NewGame(v, 0))} {
				assertSameGame(t, g, Must(solitaire.LoadGame(Must(g.MarshalBinary()), v)))
			}
			if slices.Contains(solitaire.Variants(), v) {
				assert.LessOrEqual(t, len(Must(numbered.MarshalBinary())), len(numbered.Moves())+21)
			}
		})
	}
}

func TestAGameGoesThroughGob(t *testing.T) {
	type record struct {
		Pointer     *solitaire.Game
		Value, Zero solitaire.Game
	}
	g := PlayInTurn(Must(solitaire.NewGame(Strict, 7)), 30)
	var stored bytes.Buffer
	var got record
	require.NoError(t, gob.NewEncoder(&stored).Encode(record{Pointer: g, Value: *g}))
	require.NoError(t, gob.NewDecoder(&stored).Decode(&got))
	assertSameGame(t, g, got.Pointer)
	assertSameGame(t, g, &got.Value)
}

func TestNoCutOrAlteredBinaryFormLoads(t *testing.T) {
	for _, name := range Must(filepath.Glob("../../testdata/binary1/*.hex")) {
		form := readHex(name)
		for i := range form {
			assertLoadError(t, ErrorOf(solitaire.LoadGame(form[:i], Golf{})), false)
			assertLoadError(t, new(solitaire.Game).UnmarshalBinary(form[:i]), false)
			altered := slices.Clone(form)
			altered[i] ^= 4
			assertLoadError(t, ErrorOf(solitaire.LoadGame(altered, Golf{})), false)
		}
		assertLoadError(t, ErrorOf(solitaire.LoadGame(append(form, 0), Golf{})), false)
	}
}

// sealed gives a body its mark and the right checksum.
func sealed(body string) []byte {
	form := []byte("\xf5S" + body)
	return binary.BigEndian.AppendUint32(form, crc32.ChecksumIEEE(form))
}

func bodyOf(form []byte) string { return string(form[2 : len(form)-crc32.Size]) }

func TestBrokenBinaryFormsNameTheCause(t *testing.T) {
	g := Must(solitaire.NewGame(Lincoln, 7))
	require.NoError(t, g.Play(Move("s-w")))
	require.Equal(t, sealed("\x01\x02\x01\x07\x01\x00"), Must(g.MarshalBinary()))
	golf := bodyOf(Must(Must(solitaire.NewGame(Golf{}, 7)).MarshalBinary()))
	wide := bodyOf(Must(Must(solitaire.NewGame(wideCell{}, 7)).MarshalBinary()))
	for want, body := range map[string]string{
		"version is 2":              "\x02",
		"no valid version":          "\x00",
		"unknown variant number 4":  "\x01\x04\x01\x07\x00",
		"cut off or damaged":        "\x01\x02\x01\x07\x02\x00",
		`move 1, "t1-w"`:            "\x01\x02\x01\x07\x01\x01",
		"move 2 is not one":         "\x01\x02\x01\x07\x02\x00\x0d",
		"move 1 is not one":         strings.TrimSuffix(wide, "\x00") + "\x01\x00",
		"its start has 1 piles":     "\x01\x02\x00\x01\x00\x00",
		"the value 1 is not a card": "\x01\x02\x00\x0e\x01\x01" + strings.Repeat("\x00", 14),
		"its start is not deal 8":   strings.Replace(golf, "}\x01\x07", "}\x01\x08", 1),
		`unknown variant "Wolf"`:    strings.Replace(golf, "Golf", "Wolf", 1),
		`unknown field "warp"`:      strings.Replace(golf, "wrap", "warp", 1),
		`"options" is not JSON`:     strings.Replace(golf, "}", "]", 1),
	} {
		t.Run(want, func(t *testing.T) {
			_, err := solitaire.LoadGame(sealed(body), Golf{}, wideCell{})
			assert.ErrorContains(t, err, want)
			assertLoadError(t, err, want == "version is 2" || want == "unknown variant number 4")
			assert.Error(t, g.UnmarshalBinary(sealed(body)))
			assert.Len(t, g.Moves(), 1)
		})
	}
}

func TestABinaryFormLoadsOnlyWithAPossibleStateOfTheStock(t *testing.T) {
	body := bodyOf(Must(Must(solitaire.NewGameFrom(VegasBoard(LateVegas))).MarshalBinary()))
	start, isLast := strings.CutSuffix(body, "\x02\x02\x00"+"\x00") // two redeals and unseen, then no moves
	require.True(t, isLast)
	for left := range 256 {
		for _, seen := range []byte{0, 1, 2, 128, 255} {
			form := sealed(start + string([]byte{2, byte(left), seen, 0}))
			if g, err := solitaire.LoadGame(form, Vegas); left <= 2 && seen <= 1 {
				require.Equal(t, form, Must(Must(g, err).MarshalBinary()))
			} else {
				assertLoadError(t, err, false)
			}
		}
	}
	head, _, _ := strings.Cut(body, "}")
	for _, broken := range []string{start + "\x00", start + "\x01\x02", start + "\x03\x02\x00\x00", head + "}\x00\x00"} {
		assert.ErrorContains(t, ErrorOf(solitaire.LoadGame(sealed(broken+"\x00"), Vegas)), "does not end with the state of the stock")
	}
}

func FuzzLoadBinary(f *testing.F) {
	for _, name := range Must(filepath.Glob("../../testdata/binary1/*.hex")) {
		f.Add(bodyOf(readHex(name)))
	}
	f.Add(bodyOf(Must(PlayInTurn(Must(solitaire.NewGame(wideCell{}, 1)), 9).MarshalBinary())))
	f.Fuzz(func(t *testing.T, body string) {
		if g, err := solitaire.LoadGame(sealed(body), Golf{}, wideCell{}); err != nil {
			assertLoadError(t, err, errors.Is(err, solitaire.ErrNewerFormat))
		} else {
			assertSameGame(t, g, Must(solitaire.LoadGame(Must(g.MarshalBinary()), Golf{}, wideCell{})))
		}
	})
}

// wordyGolf has an option of any size, and one that JSON may be unable to write.
type wordyGolf struct {
	Golf
	Note  string
	Bonus float64
	Table []int
	Named map[string]int
}

func (wordyGolf) Name() string { return "Wordy Golf" }

func TestNothingIsSavedThatCouldNotBeLoaded(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for want, v := range map[string]solitaire.Variant{
		"wordyGolf are past the limit": wordyGolf{Note: long},
		"unsupported value":            wordyGolf{Bonus: math.Inf(1)},
		"namedGolf are past the limit": namedGolf{Called: long, Decks: 1},
	} {
		t.Run(want, func(t *testing.T) {
			g := Must(solitaire.NewGame(v, 1))
			assert.ErrorContains(t, ErrorOf(g.MarshalJSON()), want)
			assert.ErrorContains(t, ErrorOf(g.MarshalBinary()), want)
		})
	}
}

func TestOptionsOfAnyLikelySizeAreSaved(t *testing.T) {
	long := strings.Repeat("x", 1_000_000)
	for name, v := range map[string]solitaire.Variant{
		"a long string": wordyGolf{Note: long},
		"a long list":   wordyGolf{Table: make([]int, 400_000)},
		"a long key":    wordyGolf{Named: map[string]int{long: 1}},
		"a long name":   namedGolf{Called: long[:100_000], Decks: 1},
	} {
		t.Run(name, func(t *testing.T) {
			g := Must(solitaire.NewGame(v, 1))
			for _, save := range [][]byte{Must(g.MarshalBinary()), Must(g.MarshalJSON())} {
				assert.True(t, reflect.DeepEqual(v, Must(solitaire.LoadGame(save, v)).Position().Variant()))
			}
			assert.NoError(t, ErrorOf(solitaire.LoadView(Must(g.Position().View().MarshalJSON()), v)))
		})
	}
}

// squareCell has 16 columns that give to each other and to one cell: 16 times 16 actions.
type squareCell struct{ FreeCell }

func (squareCell) Name() string { return "Square Cell" }

func (squareCell) Layout() solitaire.Layout {
	return solitaire.Layout{
		Decks:  1,
		Piles:  []solitaire.PileGroup{{Kind: solitaire.Cell, Count: 1}, {Kind: solitaire.Tableau, Count: 16}},
		Routes: []solitaire.Route{{From: solitaire.Tableau, To: solitaire.Cell}, {From: solitaire.Tableau, To: solitaire.Tableau}},
	}
}

func TestAMoveTakesTwoBytesOnlyPast256Actions(t *testing.T) {
	require.Equal(t, 256, Must(solitaire.NewActionSpace(squareCell{})).Len())
	for v, width := range map[solitaire.Variant]int{squareCell{}: 1, wideCell{}: 2} {
		g := Must(solitaire.NewGame(v, 1))
		before := len(Must(g.MarshalBinary()))
		require.NoError(t, g.Play(Move("t1-t16")))
		require.NoError(t, g.Play(Move("t16-t15")))
		assert.Len(t, Must(g.MarshalBinary()), before+2*width)
		assertSameGame(t, g, Must(solitaire.LoadGame(Must(g.MarshalBinary()), v)))
	}
}

func TestAMillionMoves(t *testing.T) {
	g := Must(solitaire.NewGameFrom(LuckierBoard("C-K D-K H-Q S-J", "KS QS", "KH")))
	there, back := Move("t1-t2"), Move("t2-t1")
	for range Scaled(500_000) {
		Must(0, g.Play(there))
		Must(0, g.Play(back))
	}
	for _, save := range [][]byte{Must(g.MarshalJSON()), Must(g.MarshalBinary())} {
		var loaded *solitaire.Game
		cost := allocatedBy(func() { loaded = Must(solitaire.LoadGame(save)) })
		assert.Less(t, cost, uint64(12*len(save)))
		assert.Len(t, loaded.Moves(), 2*Scaled(500_000))
	}
}

func FuzzLoad(f *testing.F) {
	for _, name := range Must(filepath.Glob("../../testdata/format1/*.json")) {
		f.Add(Must(os.ReadFile(name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := solitaire.LoadGame(data, Golf{}); err == nil {
			require.True(t, g.Position() == Must(solitaire.LoadGame(Must(json.Marshal(g)), Golf{})).Position())
		} else {
			assertLoadError(t, err, errors.Is(err, solitaire.ErrNewerFormat))
		}
		if v, err := solitaire.LoadView(data, Golf{}); err == nil {
			require.True(t, v == Must(solitaire.LoadView(Must(json.Marshal(v)), Golf{})))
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
	for _, v := range []solitaire.Variant{TopsyTurvy{}, struct{ solitaire.Variant }{Strict}, &struct{ *Golf }{&Golf{}}, struct{ hidden }{}} {
		_, err := json.Marshal(Must(solitaire.NewGame(v, 1)))
		assert.ErrorContains(t, err, "Name method of its own")
		_, err = json.Marshal(Deal(v, 1).View())
		assert.ErrorContains(t, err, "Name method of its own")
	}
	_, err := json.Marshal(Must(solitaire.NewGame(namedGolf{Called: "Mine", Decks: 1, secret: 3}, 1)))
	assert.ErrorContains(t, err, "do not survive JSON")

	save := Must(json.Marshal(Must(solitaire.NewGame(Golf{Wrap: true}, 1))))
	assert.Equal(t, Golf{Wrap: true}, Must(solitaire.LoadGame(save, FreeCell{}, nil, Golf{})).Position().Variant())
	assert.ErrorContains(t, json.Unmarshal(save, new(solitaire.Game)), `unknown variant "Golf"`)
	_, err = solitaire.LoadGame(save, Golf{}, namedGolf{Called: "Golf"})
	assert.ErrorContains(t, err, "are named Golf")
}

// A game that is built in later must not take over the saves of an outside variant of the same name.
func TestOutsideVariantsHaveTheirOwnNames(t *testing.T) {
	mine, model := namedGolf{Called: Luckier.Name(), Decks: 1}, namedGolf{Called: Luckier.Name()}
	for _, v := range []solitaire.Variant{mine, Luckier} {
		save := Must(json.Marshal(Must(solitaire.NewGame(v, 1))))
		assert.Equal(t, v, Must(solitaire.LoadGame(save, model, Luckier)).Position().Variant())
		_, err := solitaire.LoadGame(save)
		assert.Equal(t, v == Luckier, err == nil)
	}
}
