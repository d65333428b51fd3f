package formats_test

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBrokenViewsNameTheCauseAndChangeNothing(t *testing.T) {
	view := LincolnBoard(Lincoln, "2C 9H", "5S", "4H").View()
	sent := string(Must(json.Marshal(view)))
	change := func(old, new string) string { return strings.Replace(sent, old, new, 1) }
	for want, broken := range map[string]string{
		"cut off":                             sent[:100],
		"version is 3":                        change(`"version":1`, `"version":3`),
		"missing 9H":                          change(`"unseen":["2C","9H"]`, `"unseen":["2C"]`),
		"2 cards face down":                   change(`"faceDown":2`, `"faceDown":3`),
		"status is won":                       change("playing", "won"),
		"score is 1,":                         change(`"score":143`, `"score":1`),
		"not the legal":                       change(`"move":"t1-w"`, `"move":"t2-w"`),
		"found 0 piles":                       change(`"piles"`, `"heaps"`),
		"piles cannot be a JSON object":       change(`"piles":`, `"piles":{},"heaps":`),
		`score cannot be the number "1.5"`:    change(`"score":143`, `"score":1.5`),
		`its field "moves" is past the limit`: change(`"moves":[`, `"moves":[`+strings.Repeat("{},", 11_000)),
		"it is a save":                        string(Must(json.Marshal(Must(solitaire.NewGame(Lincoln, 1))))),
		"load it with LoadGame":               string(Must(Must(solitaire.NewGame(Lincoln, 1)).MarshalBinary())),
	} {
		t.Run(want, func(t *testing.T) {
			got := view
			err := got.UnmarshalJSON([]byte(broken))
			assert.ErrorContains(t, err, want)
			assertLoadError(t, err, want == "version is 3")
			assert.True(t, got == view)
		})
	}
	assert.True(t, view == Must(solitaire.LoadView([]byte("\ufeff"+sent))))
	assert.NotContains(t, string(Must(json.Marshal(LuckierBoard("C-K D-K H-K S-K", "").View()))), "null")
}

// Whatever is done to the fields that tell of hidden cards, a View is refused or else is the one that they describe.
func TestAViewLoadsOnlyAsWhatItSays(t *testing.T) {
	var docs []map[string]any
	for _, moves := range []string{"", "s-w s-w", "s-w s-w w-s", "s-w s-w w-s s-w", "t1-t2x2 s-w s-w w-s"} {
		var doc map[string]any
		require.NoError(t, json.Unmarshal(Must(After(VegasBoard(LateVegas), moves).View().MarshalJSON()), &doc))
		docs = append(docs, doc)
	}
	load := func(doc map[string]any) error {
		sent := Must(json.Marshal(doc))
		view, err := solitaire.LoadView(sent, Vegas)
		if err == nil {
			assert.JSONEq(t, string(sent), string(Must(view.MarshalJSON())))
		} else {
			assertLoadError(t, err, false)
		}
		return err
	}
	for _, doc := range docs {
		for _, other := range docs {
			for field, value := range other {
				mixed := maps.Clone(doc)
				mixed[field] = value
				_ = load(mixed)
			}
		}
	}
	halfSeen := maps.Clone(docs[2])
	seen, unseen := halfSeen["seenStock"].([]any), halfSeen["unseen"].([]any)
	halfSeen["seenStock"], halfSeen["unseen"] = seen[1:], append(unseen, seen[0])
	assert.ErrorContains(t, load(halfSeen), "both seen and unseen")
}

// assertLoadError checks that an error is short, and matches just one of the two errors of loading.
func assertLoadError(t *testing.T, err error, newer bool) {
	t.Helper()
	require.Error(t, err)
	assert.Equal(t, newer, errors.Is(err, solitaire.ErrNewerFormat), err)
	assert.Equal(t, !newer, errors.Is(err, solitaire.ErrDamaged), err)
	assert.Less(t, len(err.Error()), 300)
}

func TestUnmarshalStoresWhatItLoadsAndNullChangesNothing(t *testing.T) {
	type record struct {
		Game solitaire.Game
		View solitaire.View
	}
	g := PlayInTurn(Must(solitaire.NewGame(Lincoln, 1)), 9)
	var got record
	for _, data := range [][]byte{Must(json.Marshal(record{*g, g.Position().View()})), []byte(`{"Game":null,"View": null}`)} {
		require.NoError(t, json.Unmarshal(data, &got))
		assertSameGame(t, g, &got.Game)
		assert.True(t, g.Position().View() == got.View)
	}
	assertLoadError(t, ErrorOf(solitaire.LoadGame([]byte("null"))), false)
	assertLoadError(t, ErrorOf(solitaire.LoadView([]byte("null"))), false)
}

func TestAViewMayHaveUnknownFieldsOfAnySize(t *testing.T) {
	view := Deal(Lincoln, 1).View()
	sent := strings.Replace(string(Must(json.Marshal(view))), "{", `{"picture":"`+strings.Repeat("x", 1<<20)+`",`, 1)
	assert.True(t, view == Must(solitaire.LoadView([]byte(sent))))
}

func allocatedBy(call func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	call()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestPaddingCostsLittleAndIsNotRepeated(t *testing.T) {
	g := Must(solitaire.NewGameFrom(LuckierBoard("C-K D-K H-Q S-J", "KS QS", "KH")))
	save, view := string(Must(json.Marshal(g))), string(Must(json.Marshal(g.Position().View())))
	// The padding goes after a piece of the document, and is a start, many of a unit, and an end.
	for name, pad := range map[string]struct{ doc, after, start, unit, end string }{
		"white space":         {save, `"options":{`, ``, ` `, ``},
		"lines of a start":    {save, `"start":"`, ``, `:\n`, ``},
		"words of a start":    {save, `"start":"`, ``, `1 `, ``},
		"variant":             {save, `"variant":"`, ``, "\xff", ``},
		"version":             {save, `"version":1`, ``, `0`, ``},
		"many versions":       {save, `{`, ``, `"\u0076ersion":"",`, ``},
		"many options":        {save, `"options":{`, ``, `"a":1,`, `"a":1`},
		"long option":         {save, `"options":{`, `"`, "\xff", `":1`},
		"long name":           {save, `{`, `"`, `語`, `":1,`},
		"names not in UTF-8":  {save, `{`, ``, `"` + strings.Repeat("\xff", 250) + `":0,`, ``},
		"a name not in UTF-8": {save, `{`, `"`, "\xff", `":1,`},
		"nesting":             {save, `"options":{`, `"a":`, `[`, ``},
		"numbers for moves":   {save, `"moves":[`, ``, `0,`, `0`},
		"long move":           {save, `"moves":[`, `"`, `\u0000`, `"`},
		"legal moves":         {save, `"moves":[`, ``, `"t1-t2","2-1",`, `"1-2"`},
		"escaped moves":       {save, `"moves":[`, ``, `"1\u002d2","2\u002d1",`, `"1-2"`},
		"piles":               {view, `"piles":[`, ``, `{},`, ``},
		"numbers for piles":   {view, `"piles":[`, ``, `0,`, ``},
		"cards":               {view, `"cards":[`, ``, `"",`, ``},
		"name in a pile":      {view, `"piles":[{`, `"`, "\xff", `":1,`},
		"unknown fields":      {view, `{`, ``, `"":0,`, ``},
	} {
		t.Run(name, func(t *testing.T) {
			for _, size := range []int{3500, 30_000, 200_000} { // just within each limit, and past them all
				padding := pad.start + strings.Repeat(pad.unit, size/len(pad.unit)) + pad.end
				text := strings.Replace(pad.doc, pad.after, pad.after+padding, 1)
				for _, data := range [][]byte{[]byte(text), []byte(asUTF16(binary.LittleEndian, text))} {
					var gameErr, viewErr error
					most := uint64(12 * len(data))
					if !utf8.Valid(data) {
						most *= 3
					}
					if size < 100_000 {
						most += 5 << 20
					}
					assert.Less(t, allocatedBy(func() { _, gameErr = solitaire.LoadGame(data) }), most, "%d bytes", size)
					assert.Less(t, allocatedBy(func() { _, viewErr = solitaire.LoadView(data) }), most, "%d bytes", size)
					assert.Less(t, max(len(fmt.Sprint(gameErr)), len(fmt.Sprint(viewErr))), 300)
				}
			}
		})
	}
}

func TestShoesFromJSON(t *testing.T) {
	shoe := solitaire.Shoe(Cards("KD"))
	assert.EqualError(t, shoe.UnmarshalJSON([]byte(`["AS",7]`)), `card 2 of the shoe: "7" is not a card`)
	assert.ErrorContains(t, shoe.UnmarshalJSON([]byte(`["AS"`)), "unexpected end")
	assert.Equal(t, solitaire.Shoe(Cards("KD")), shoe)
	require.NoError(t, json.Unmarshal([]byte(`[ "A\u2660", "", "\ud83c\udca1" ]`), &shoe))
	assert.Equal(t, solitaire.Shoe{Cards("AS")[0], solitaire.NoCard, Cards("AS")[0]}, shoe)
	require.NoError(t, json.Unmarshal([]byte(`null`), &shoe))
	assert.Nil(t, shoe)
}

func TestNothingUnmarshalsSilentlyToTheWrongValue(t *testing.T) {
	assert.Error(t, json.Unmarshal([]byte(`"ASKD"`), new(solitaire.Shoe)))
	assert.Error(t, json.Unmarshal([]byte(`["AS",null]`), new(solitaire.Shoe)))
	assert.Error(t, json.Unmarshal(Must(json.Marshal(Deal(Luckier, 1).Pile(solitaire.Tableau.Pile(1)))), new(solitaire.Pile)))
	assert.Error(t, json.Unmarshal(Must(json.Marshal(Deal(Luckier, 1).View())), new(solitaire.Position)))
}
