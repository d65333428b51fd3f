package formats_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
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

func asUTF16(order binary.AppendByteOrder, text string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		encoded = order.AppendUint16(encoded, unit)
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
		"UTF-16":              asUTF16(binary.LittleEndian, cleanBoard),
		"big-endian UTF-16":   asUTF16(binary.BigEndian, edited("KD", "🃎")),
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
		"playing cards":       edited("KH QH JH AD", "🂾 🂽 🂻 🃁", "H-T", "🂺"),
		"symbol first":        edited("KC QC JC TC", "♣K ♣\ufe0fq ♧J ♣10", "C-9", "♣9"),
		"run together":        edited("KH QH JH AD", "KhQ♥🂻♦A", "TD JD", "10dJd", "H-T C-9", "Th9c"),
		"fence":               "```text\n" + cleanBoard + "```\n",
		"fence under a title": "Can this be won?\n\n~~~\n" + pysol + "~~~\n\n",
		"fence over a title":  "```\nTuesday\n" + pysol + "```",
		"fence on the piles":  "```" + strings.TrimSpace(cleanBoard) + "```",
		"rules":               "=====\nTuesday\n-------\n" + edited("D-0\n", "D-0\n---\n") + "\n\n====================\n\n",
		"Found":               edited("Foundations:", "Freecell:\nFound:"),
		"Decks":               edited("Foundations:", "Decks:", "D-0\n", "D-0\nFreecell: - -\n"),
	}
}

func assertReads(t *testing.T, want solitaire.Position, typed string) {
	t.Helper()
	p, err := solitaire.ParsePosition(want.Variant(), typed)
	require.NoError(t, err)
	assert.Equal(t, want.String(), p.String())
}

// assertRefused takes boards by what their errors must hold.
func assertRefused(t *testing.T, v solitaire.Variant, boards map[string]string) {
	for want, typed := range boards {
		t.Run(want, func(t *testing.T) {
			p, err := solitaire.ParsePosition(v, typed)
			assert.ErrorContains(t, err, want)
			assert.Zero(t, p)
		})
	}
}

func TestBoardsAsTyped(t *testing.T) {
	for name, typed := range typedBoards() {
		t.Run(name, func(t *testing.T) {
			p, err := solitaire.ParsePosition(Luckier, typed)
			require.NoError(t, err)
			assert.Equal(t, cleanBoard, p.String())
		})
	}
	start := Deal(Luckier, 1)
	_, piles, _ := strings.Cut(start.String(), "\n")
	assert.True(t, start == Must(solitaire.ParsePosition(Luckier, "Deal 1\n\n"+strings.ReplaceAll(piles, ": ", "")+"\n")))
	assert.Equal(t, solitaire.Won, Must(solitaire.ParsePosition(Luckier, "Founds: H-K C-K D-K S-K\n"+strings.Repeat("\n", 13))).Status())
}

func TestBrokenBoardsNameTheFault(t *testing.T) {
	bare := edited("\n: ", "\n", "\n:", "\n")
	assertRefused(t, Luckier, map[string]string{
		`line 4: "1X" in "QC1X" is not a card`:                edited("QC", "QC1X"),
		`line 4: "QС" (with non-ASCII U+0421) is not a card`:  edited("QC", "Q\u0421"),
		`line 4: "🃜" is not a card`:                           edited("QC", "🃜"),
		"line 16: the board ended at line 15":                 cleanBoard + "====\n:\n",
		"line 201: a board has at most 200 lines":             strings.Repeat(":\n", 300),
		"found 5 foundation piles, but":                       edited("D-0", strings.Repeat("D-0 ", 30)),
		`line 1, "♥K ♥X", was read as a title`:                "♥K ♥X\n" + PileLines(12, []string{"AS"}),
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
		"line 2: t1 has 17 cards, but can hold only 16, unless play builds on it, and KS cannot go on KH": "Founds: C-9 D-9 H-9 S-8\n" +
			PileLines(13, []string{"9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS"}),
	})
}

func TestBlankLinesThatCouldBeEitherEndAreRefused(t *testing.T) {
	_, piles, _ := strings.Cut(Deal(Luckier, 1).String(), "\n")
	twelve := strings.Replace(strings.ReplaceAll(piles, ": ", ""), "\n", " ", 1)
	_, err := solitaire.ParsePosition(Luckier, "\n"+twelve+"\n")
	assert.ErrorContains(t, err, "found 12 tableau piles")
	assert.Zero(t, Must(solitaire.ParsePosition(Luckier, "\n"+twelve)).Pile(solitaire.Tableau.Pile(1)).Len())
	assert.Zero(t, Must(solitaire.ParsePosition(Luckier, twelve+"\n")).Pile(solitaire.Tableau.Pile(13)).Len())
}

func TestDotsInTheWaste(t *testing.T) {
	columns := PileLines(12, []string{"4H"})
	p := Must(solitaire.ParsePosition(Lincoln, "Stock: 6D KC\nWaste: ... 2H 5S\n"+columns))
	assert.Equal(t, 205, p.Pile(WastePile).Len())
	assert.Equal(t, Cards("AC 2H 5S"), []solitaire.Card{p.Pile(WastePile).At(0), p.Pile(WastePile).At(203), p.Pile(WastePile).Top()})
	assert.Equal(t, "6D", After(p, "s-w").Pile(WastePile).Top().String())
	assert.True(t, p == Must(solitaire.ParsePosition(Lincoln, "waste …2h,5s\ntalon 6d kc\n"+columns)))
	assertReads(t, p, "Stock 6DKC\nWaste: ... 2H5S\n"+columns)
	assertRefused(t, Lincoln, map[string]string{
		"missing AC AC AC AC AD":           "Waste: 5S\n" + columns,
		"a View's board":                   Deal(Lincoln, 1).View().String(),
		"no line gives the stock":          "Draw 6DKC\nWaste: ... 5S\n" + columns,
		"top card of the waste":            "Waste: ...\n" + columns,
		`line 1: "..." is not a card`:      "Stock: ... 5S\n" + columns,
		"too many of 4H":                   "Waste: ... 4H 4H 4H 4H\n" + columns,
		"line 2: found 2 stock piles":      "Stock: 2C\nStock: 3C\nWaste: ... 5S\n" + columns,
		"found 1 tableau piles":            "Waste: ... 5S\n4H" + strings.Repeat("\n", 12),
		"Lincoln Greens has no foundation": cleanBoard,
	})
}

func TestATitleThatSpellsCardsIsStillATitle(t *testing.T) {
	start := Deal(Luckier, 1)
	_, piles, _ := strings.Cut(strings.ReplaceAll(start.String(), "\n: ", "\n"), "\n")
	for _, title := range []string{
		"Acts", "🂡🂮", "♠A game", "Found: on the bus", "Found:", "Decks: 1", "Freecell: deal 5", "Hearts-5",
		"Testing 1 2 3", "1/2/3", "2024: mine", "# 1 2 3 4 5 6 7 8 9 10 11 12 13",
	} {
		t.Run(title, func(t *testing.T) { assertReads(t, start, title+"\n"+piles) })
	}
	assertReads(t, start, strings.ReplaceAll(piles, " ", "")) // here the first line is needed as a pile
}

func TestACountOfRedealsNeverPassesForATitle(t *testing.T) {
	board := strings.Replace(LateVegas, "Redeals: 2\n", "", 1)
	for _, line := range []string{
		"Redeals: 0 left", "Redeal: 1", "Redeals = 1", "redeals=1", "Redeals:", "Redeals - 1", "Redeal 1", "Redeals left 1",
		"Re-deals: 1", "**Redeals:** 1", "Redeals used: 1 of 2", "Number of redeals: 1", "1 redeal left", "No redeals remaining",
		"Redals: 1", "Redal 1", "Reedels left = one", "1 redael left", "Re deals 1", "Redea1s: 1", "R\u0435deals: 1",
	} {
		t.Run(line, func(t *testing.T) {
			assert.Regexp(t, `^line 1: .* as in "Redeals: 1"$`, ErrorOf(solitaire.ParsePosition(Vegas, line+"\n"+board)))
			assert.Regexp(t, `^line 11: .* as in "Redeals: 1"$`, ErrorOf(solitaire.ParsePosition(Vegas, board+line)))
		})
	}
	for _, phrase := range []string{"Number of redeals: 1", "No redeals remaining"} {
		assertReads(t, VegasBoard(LateVegas), phrase+"\n"+LateVegas) // which has the count on a line of its own
		assertReads(t, Deal(Luckier, 1), phrase+"\n"+Deal(Luckier, 1).String())
	}
	for _, title := range []string{"Redeals are for cowards", "Redeal of game 5", "Klondike, 2 redeals", "Deal: 1", "One more"} {
		t.Run(title, func(t *testing.T) { assertReads(t, VegasBoard(LateVegas), title+"\n"+board) })
	}
}

func TestAMisspeltLabelNeverPassesForATitle(t *testing.T) {
	for _, v := range []solitaire.Variant{Luckier, Lincoln, Vegas, FreeCell{}} {
		p := Deal(v, 1)
		refuses := func(line, meant string) {
			err := ErrorOf(solitaire.ParsePosition(v, line+"\n"+p.String()))
			assert.Regexp(t, `^line 1: .* as in "`+meant, err, "%q in %s", line, v.Name())
		}
		for label, value := range map[string]string{"Redeals": "1", "Stock": "KcQc", "Waste": "... 🂡", "Foundations": "♥2♣A", "Freecells": "- -"} {
			for i := 1; i < len(label)-1; i++ {
				before, letter, after := label[:i], label[i:i+1], label[i+1:]
				for _, slip := range []string{before + after, before + "x" + after, before + letter + letter + after, before + after[:1] + letter + after[1:]} {
					for _, sign := range []string{": ", " = ", "=", " "} {
						if slip != label {
							refuses(slip+sign+value, label)
						}
					}
				}
			}
		}
		refuses("Stok: 24", "Stock")
		refuses("Stock (sen): KcQc", "Stock .seen")
		for _, title := range []string{
			"Deal: 12", "Deals: 12", "Game #5", "FreeCell 617", "FreeCell - 617", "Freecell: 617", "Stuck...", "Stuck: help",
			"Stuck at move 12", "Round: 3", "Clock: 5", "Redeal", "Results: 5", "Waste of time", "# Redals: 1",
		} {
			assertReads(t, p, title+"\n"+p.String())
		}
	}
}

func TestSquareBracketsThatCouldMeanFaceDownAreRefused(t *testing.T) {
	with := func(pile string) string { return strings.Replace(LateVegas, ": <KH> <9H> QH JS", pile, 1) }
	for _, pile := range []string{": [KH] [9H] QH JS", "[KH 9H] QH JS", "t1:[KH][9H]QHJS", ": <KH> [9H] QH JS", ": KH 9H [QH JS]", "[[KH], [9H], QH, JS]"} {
		assert.ErrorContains(t, ErrorOf(solitaire.ParsePosition(Vegas, with(pile))), "line 5: square brackets round only some cards are ambiguous", pile)
	}
	for _, pile := range []string{": [<KH> <9H> QH JS]", `[["<KH>", "<9H>", "QH", "JS"],`, "[t1]: <KH> <9H> QH JS", "[<KH>] [<9H>] [QH] [JS]"} {
		assertReads(t, VegasBoard(LateVegas), with(pile))
	}
	assertReads(t, VegasBoard(LateVegas), strings.Replace(LateVegas, "KC TH JD", "[KC TH JD]", 1))
	assertReads(t, Must(solitaire.ParsePosition(Luckier, cleanBoard)), edited("KH QH", "[KH] QH"))
}

// asExport writes a position as PySolFC writes Golf, and returns the position that this text means.
func asExport(p solitaire.Position) (string, solitaire.Position) {
	lines := strings.SplitN(p.String(), "\n", 3)
	talon, top, meant := "", "-", p
	if p.Pile(StockPile).Len() > 0 {
		talon = strings.Replace(lines[0], "Stock", "Talon", 1) + "\n"
	}
	if p.Pile(WastePile).Len() > 0 {
		top = p.Pile(WastePile).Top().String()
		meant = Must(solitaire.ParsePosition(p.Variant(), lines[0]+"\nWaste: ... "+top+"\n"+lines[2]))
	}
	return talon + "Foundations: " + top + "\n" + strings.NewReplacer(": ", "", ":", "").Replace(lines[2]), meant
}

func TestGolfExports(t *testing.T) {
	positions := map[string]solitaire.Position{
		"won":                       LincolnBoard(Lincoln, "", "5S", ""),
		"empty columns at each end": LincolnBoard(Lincoln, "2C", "5S", "", "", "4H 3H", "", "9D"),
	}
	for _, v := range []solitaire.Variant{Lincoln, Golf{}} {
		for _, moves := range []int{0, 1, 20, 300} {
			positions[fmt.Sprint(v.Name(), " after ", moves)] = Wander(Deal(v, 3), moves, Seeded(1))
		}
	}
	for name, p := range positions {
		t.Run(name, func(t *testing.T) {
			export, want := asExport(p)
			assertReads(t, want, export)
			assertReads(t, want, "\n```\n"+strings.ReplaceAll(export, "\n", "\r\n")+"```\n\n")
			assertReads(t, want, "[START BOARD]\n"+export+"[END BOARD]\n\n")
		})
	}
}

func TestAGolfExportSwallowsNoMistake(t *testing.T) {
	const columns = "4H 3H\n\n9D\n2D\n3D\n4D\n5D\n"
	assertReads(t, Must(solitaire.ParsePosition(Golf{}, "Stock: 2C\nWaste: ... 5S\n: 4H 3H\n:\n: 9D\n: 2D\n: 3D\n: 4D\n: 5D")),
		"Tuesday\nTalon: 2C\n\nFoundations: 5S\n\n"+columns+"\n\n")
	lacking := "Talon: 2C\nFoundations: 5S\n" + strings.Replace(columns, "9D\n", "", 1)
	assertRefused(t, Golf{}, map[string]string{
		"found 5 tableau piles":                            lacking,
		"as a blank line with none to spare":               lacking + "\n\n",
		`line 1: "Tallon: 2C" could be a miswritten label`: "Tallon: 2C\nFoundations: 5S\n" + columns,
		"no line gives the stock":                          "Draw: 2C3C\nFoundations: 5S\n" + columns,
		"but line 2 reads as one":                          "Talon: 2C\n3C\nFoundations: 5S\n" + columns,
		`line 3: "9X" is not a card`:                       "Foundations: 5S\n4H\n9X\n",
		"missing AC":                                       "Talon: 2C\nFoundations: -\n" + columns,
		`or "-", but "5S 6S" is not a card`:                "Foundations: 5S 6S\n" + columns,
		"line 2: found 2 waste piles":                      "Waste: 6S\nFoundations: 5S\n" + columns,
		"too many of 4H":                                   "Foundations: 4H\n" + columns,
	})
}

func TestABoardLaidOutInColumnsIsRefused(t *testing.T) {
	for _, v := range []solitaire.Variant{Luckier, Lincoln, Golf{}, FreeCell{}} {
		top, rows, _ := strings.Cut(Deal(v, 1).String(), "\n:")
		heading := func(format string) (line string) {
			for pile := range Deal(v, 1).Piles() {
				if pile.ID().Kind() == solitaire.Tableau {
					line += fmt.Sprintf(format, pile.ID().Number())
				}
			}
			return line + "\n"
		}
		for name, above := range map[string]string{
			"numbers":               heading("%d ") + top,
			"names":                 heading("t%d\t") + top,
			"words":                 heading("Pile %d,") + top,
			"labels":                heading("%d: ") + top,
			"hashes":                heading("#%d ") + top,
			"only a few":            "1 2 3\n" + top,
			"under a title":         "Tuesday\n" + heading("%d ") + top,
			"under the other piles": top + "\n" + heading("%d "),
			"Markdown":              heading("| **%d** ") + strings.Repeat("|---", 13),
			"the terminal":          "Golf, deal 1, score 0\n\nstock [16 cards]  waste [ 5♠]\n\n" + heading("%5d"),
		} {
			t.Run(v.Name()+"/"+name, func(t *testing.T) {
				_, err := solitaire.ParsePosition(v, above+"\n:"+rows)
				assert.ErrorContains(t, err, "laid out in columns: put each pile on one line")
			})
		}
	}
}

// holeGolf plays Golf onto a foundation, which is not AceUp, and which play takes past its MaxCards.
type holeGolf struct{ Golf }

func (holeGolf) Name() string { return "Hole Golf" }

func (holeGolf) Layout() solitaire.Layout {
	return solitaire.Layout{
		Decks: 1,
		Piles: []solitaire.PileGroup{
			{Kind: solitaire.Waste, Count: 1}, {Kind: solitaire.Foundation, Count: 2, MaxCards: 1}, {Kind: solitaire.Tableau, Count: 1},
		},
		Routes: []solitaire.Route{{From: solitaire.Tableau, To: solitaire.Foundation}},
	}
}

func TestFoundationsThatAreNotAceUp(t *testing.T) {
	p := Must(solitaire.ParsePosition(holeGolf{}, "Waste: ... KS\nFoundations: 5S\n: 4S"))
	p = After(p, "t1-f1")
	assert.Contains(t, p.String(), "KS\nFoundation: 5S 4S\nFoundation:\n:\n")
	assertReads(t, p, p.String())
}

func TestCells(t *testing.T) {
	p := After(Deal(FreeCell{}, 1), "t1-c2")
	held := p.Pile(solitaire.Cell.Pile(2)).Top()
	assert.Contains(t, p.String(), fmt.Sprintf("\nFreecells: - %v - -\n", held))
	assertReads(t, p, strings.Replace(p.String(), "Freecells", "Freecell", 1))
	assertRefused(t, FreeCell{}, map[string]string{`"H-3" is not a card`: "Freecells: H-3", "found 5 cell piles": "FC - - - - -"})
}

func FuzzParsePosition(f *testing.F) {
	variants := []solitaire.Variant{Luckier, Lincoln, Golf{}, FreeCell{}}
	for _, typed := range typedBoards() {
		f.Add(uint8(0), typed)
	}
	for i, v := range variants {
		f.Add(uint8(i), Wander(Deal(v, 1), 9, Seeded(1)).String())
	}
	f.Add(uint8(1), "Waste: ... 5S\n"+PileLines(12, []string{"4H"}))
	export, _ := asExport(Wander(Deal(Golf{}, 1), 25, Seeded(1)))
	f.Add(uint8(2), export)
	f.Fuzz(func(t *testing.T, variant uint8, typed string) {
		v := variants[int(variant)%len(variants)]
		if p, err := solitaire.ParsePosition(v, typed); err == nil {
			require.True(t, p == Must(solitaire.ParsePosition(v, p.String())))
		}
	})
}

// A pile that is set up at the limit can still be built on, and the game must go on working.
func TestAPileBuiltPastItsLimit(t *testing.T) {
	tall := LuckierBoard("C-7 D-7 H-7 S-7", "8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH KS", "KC KD KH JS QC QD QH QS")
	p := After(tall, "t2-t1")
	require.Equal(t, 17, p.Pile(solitaire.Tableau.Pile(1)).Len())
	assert.True(t, p == Must(solitaire.LoadGame(Must(json.Marshal(Must(solitaire.NewGameFrom(p)))))).Position())
	assert.True(t, p.View() == Must(solitaire.LoadView(Must(json.Marshal(p.View())))))
	assertReads(t, p, p.String())
	assert.True(t, p == Must(solitaire.LoadGame(Must(Must(solitaire.NewGameFrom(p)).MarshalBinary()))).Position())
	_, err := solitaire.NewPosition(Luckier, SetupOf(p))
	assert.ErrorContains(t, err, "can hold only 16")
	assertRefused(t, Lincoln, map[string]string{
		"t1 has 13 cards, but can hold only 12": "Waste: ... 5S\n" + PileLines(12, []string{"KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"}),
	})
	assert.Equal(t, solitaire.Unwinnable, Solved(p).Verdict)
}

func TestRedealsAndFaceDownCardsAsTyped(t *testing.T) {
	with := func(old, new string) string { return strings.Replace(LateVegas, old, new, 1) }
	assertReads(t, VegasBoard(LateVegas), with("Redeals: 2", "redeals 2"))
	assertReads(t, VegasBoard(with("Stock:", "Stock (seen):")), with("Stock:", "stock (seen)"))
	assertRefused(t, Vegas, map[string]string{
		"line 3 has given the redeals already": LateVegas + "Redeals: 1",
		`"<KH" is not a card`:                  with("<KH>", "<KH"),
		`no face-down card can follow "..."`:   with("Waste: TS", "Waste: ... <2C> TS"),
	})
	assertRefused(t, Klondike{}, map[string]string{"has no limit on redeals": LateVegas})
	assertRefused(t, Luckier, map[string]string{"has no redeals": "Redeals: 1\n" + cleanBoard})
}
