package solitaire_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const cleanBoard = `Foundations: H-T C-9 S-8 D-0
:
: KH QH JH AD
: KC QC JC TC
:
: KS QS JS TS 9S
: 2D 3D
: 4D 5D
: 6D 7D
: 8D 9D
: TD JD
: QD
: KD
:
`

func edited(pairs ...string) string {
	board := cleanBoard
	for i := 0; i < len(pairs); i += 2 {
		board = strings.ReplaceAll(board, pairs[i], pairs[i+1])
	}
	return board
}

func asUTF16(text string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

func typedBoards() map[string]string {
	pysol := edited("Foundations:", "Founds:", " D-0", "", "\n: ", "\n", "\n:", "\n")
	return map[string]string{
		"clean":               cleanBoard,
		"CRLF":                edited("\n", "\r\n"),
		"CR":                  edited("\n", "\r"),
		"byte-order mark":     "\ufeff" + cleanBoard,
		"UTF-16":              asUTF16(cleanBoard),
		"lower case":          strings.ToLower(cleanBoard),
		"10 for T":            edited("T", "10"),
		"symbols":             edited("H", "♥", "S", "♠\ufe0f", "C", "♧", "D", "♢"),
		"commas":              edited(" ", ", "),
		"semicolons":          edited(" ", ";"),
		"spreadsheet":         edited(" ", `","`, "\n", "\",,\n\""),
		"odd spaces":          edited(" ", "\u00a0\t\u200b"),
		"no space":            edited(": ", ":"),
		"double spaced":       edited("\n", "\n\n"),
		"comments":            "# mine\n" + edited("\n", " # 7H\n# more\n"),
		"title":               "\nGame: Tuesday's, at 10\n\n" + cleanBoard,
		"title like a label":  "Waste of time\n" + cleanBoard,
		"label with no colon": edited("Foundations:", "Foundations"),
		"top cards":           edited("H-T C-9 S-8", "10H 9C 8S"),
		"numbered piles":      edited(": KH", "t2: KH", ": KC", "3: KC"),
		"empty suit":          edited("D-0", "H-0"),
		"Freecell Solver":     "-=-=-=-=-=-\n\n" + edited("D-0\n", "D-0 \nFreecells:     \n", ":\n", ": \n"),
		"PySolFC":             pysol,
		"PySolFC in margins":  "\n\n" + pysol + "\n\n",
	}
}

func TestBoardsAsTyped(t *testing.T) {
	for name, typed := range typedBoards() {
		p, err := solitaire.ParsePosition(luckier, typed)
		if assert.NoError(t, err, name) {
			assert.Equal(t, cleanBoard, p.String(), name)
		}
	}
	start := deal(luckier, 1)
	_, piles, _ := strings.Cut(start.String(), "\n")
	assert.True(t, start == must(solitaire.ParsePosition(luckier, "Deal 1\n\n"+strings.ReplaceAll(piles, ": ", "")+"\n")))
	assert.Equal(t, solitaire.Won, must(solitaire.ParsePosition(luckier, "Founds: H-K C-K D-K S-K\n"+strings.Repeat("\n", 13))).Status())
}

func TestBrokenBoardsNameTheFault(t *testing.T) {
	bare := edited("\n: ", "\n", "\n:", "\n")
	for want, typed := range map[string]string{
		`line 4: "1X" is not a card`:                          edited("QC", "1X"),
		`line 1: "H-14" is not a foundation`:                  edited("H-T", "H-14"),
		"line 1: found 5 foundation piles":                    edited("D-0", "D-0 D-0"),
		"missing QC":                                          edited("QC ", ""),
		"too many of 9H; missing QC":                          edited("QC", "9H"),
		"found 14 tableau piles, but Luckier Thirteen has 13": cleanBoard + ":",
		"found 12 tableau piles":                              edited("KD\n:", "KD\n"),
		"found 10 tableau piles":                              strings.Replace(bare, "QD\n", "QD\n\n\n\n", 1),
		"line 15: Luckier Thirteen has no stock":              cleanBoard + "Stock: 2C",
		"line 1: Luckier Thirteen has no cell":                "Freecells: QC\n" + edited("QC ", ""),
		"line 3: this is pile 2, but it is labelled t3":       edited(": KH", "3: KH"),
		`line 2: "two" is not a card`:                         "title\ntwo titles\n" + cleanBoard,
		`line 1: "Lost" is not a card`:                        "Lost 7H\n" + cleanBoard,
		"no piles":                                            " \n# nothing\n",
		"the limit is 65536":                                  cleanBoard + strings.Repeat(" ", 1<<16),
		`xxxx"... is not a card`:                              edited("QC", strings.Repeat("x", 5000)),
		"line 2: t1 has 17 cards": "Founds: C-9 D-9 H-9 S-8\n" +
			pileLines(13, []string{"9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS"}),
	} {
		p, err := solitaire.ParsePosition(luckier, typed)
		assert.ErrorContains(t, err, want)
		assert.Zero(t, p)
	}
}

func TestBlankLinesThatCouldBeEitherEndAreRefused(t *testing.T) {
	_, piles, _ := strings.Cut(deal(luckier, 1).String(), "\n")
	twelve := strings.Replace(strings.ReplaceAll(piles, ": ", ""), "\n", " ", 1)
	_, err := solitaire.ParsePosition(luckier, "\n"+twelve+"\n")
	assert.ErrorContains(t, err, "found 12 tableau piles")
	assert.Zero(t, must(solitaire.ParsePosition(luckier, "\n"+twelve)).Pile(solitaire.Tableau.Pile(1)).Len())
	assert.Zero(t, must(solitaire.ParsePosition(luckier, twelve+"\n")).Pile(solitaire.Tableau.Pile(13)).Len())
}

func TestDotsInTheWaste(t *testing.T) {
	columns := pileLines(12, []string{"4H"})
	p := must(solitaire.ParsePosition(lincoln, "Stock: 6D KC\nWaste: ... 2H 5S\n"+columns))
	assert.Equal(t, 205, p.Pile(waste).Len())
	assert.Equal(t, cards("AC 2H 5S"), []solitaire.Card{p.Pile(waste).At(0), p.Pile(waste).At(203), p.Pile(waste).Top()})
	assert.Equal(t, "6D", after(p, "s-w").Pile(waste).Top().String())
	assert.True(t, p == must(solitaire.ParsePosition(lincoln, "waste …2h,5s\ntalon 6d kc\n"+columns)))
	for want, typed := range map[string]string{
		"missing AC AC AC AC AD": "Waste: 5S\n" + columns,
		"a View's board":         deal(lincoln, 1).View().String(),
		"line 1 has no card, so it was read as a title, and no line gives the stock": "Stock 6DKC\nWaste: ... 5S\n" + columns,
		"top card of the waste":            "Waste: ...\n" + columns,
		`line 1: "..." is not a card`:      "Stock: ... 5S\n" + columns,
		"too many of 4H":                   "Waste: ... 4H 4H 4H 4H\n" + columns,
		"line 2: found 2 stock piles":      "Stock: 2C\nStock: 3C\nWaste: ... 5S\n" + columns,
		"found 1 tableau piles":            "Waste: ... 5S\n4H" + strings.Repeat("\n", 12),
		"Lincoln Greens has no foundation": cleanBoard,
	} {
		_, err := solitaire.ParsePosition(lincoln, typed)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzParsePosition(f *testing.F) {
	variants := []solitaire.Variant{luckier, lincoln, Golf{}, FreeCell{}}
	for _, typed := range typedBoards() {
		f.Add(uint8(0), typed)
	}
	for i, v := range variants {
		f.Add(uint8(i), wander(deal(v, 1), 9, seeded(1)).String())
	}
	f.Add(uint8(1), "Waste: ... 5S\n"+pileLines(12, []string{"4H"}))
	f.Fuzz(func(t *testing.T, variant uint8, typed string) {
		v := variants[int(variant)%len(variants)]
		if p, err := solitaire.ParsePosition(v, typed); err == nil {
			require.True(t, p == must(solitaire.ParsePosition(v, p.String())))
		}
	})
}

// A pile that is set up at the limit can still be built on, and the game must go on working.
func TestAPileBuiltPastItsLimit(t *testing.T) {
	tall := luckierBoard("C-7 D-7 H-7 S-7", "8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH KS", "KC KD KH JS QC QD QH QS")
	p := after(tall, "t2-t1")
	require.Equal(t, 17, p.Pile(solitaire.Tableau.Pile(1)).Len())
	assert.True(t, p == must(solitaire.LoadGame(must(json.Marshal(must(solitaire.NewGameFrom(p)))))).Position())
	assert.True(t, p.View() == must(solitaire.LoadView(must(json.Marshal(p.View())))))
	assert.Equal(t, solitaire.Unwinnable, solve(p).Verdict)
}
