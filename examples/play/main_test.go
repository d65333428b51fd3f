package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/spider"
	"github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/examples/internal/deal"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patient keeps the clock out of the tests.
func patient() preferences { return preferences{patience: time.Hour} }

func play(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, run(args, strings.NewReader(input), &out, patient()))
	return out.String()
}

// unwrapped is for messages with a file name, whose length decides where their lines break.
func unwrapped(screen string) string { return strings.ReplaceAll(screen, "\n", " ") }

func lastBoard(screen string) string {
	board := screen[strings.LastIndex(screen, ", score"):]
	return board[:strings.LastIndex(board, "\n\n")]
}

func writeBoard(t *testing.T, foundations string, piles ...string) string {
	file := filepath.Join(t.TempDir(), "board.txt")
	board := "Foundations: " + foundations + "\n: " + strings.Join(piles, "\n: ") + strings.Repeat("\n:", 13-len(piles))
	require.NoError(t, os.WriteFile(file, []byte(board), 0o600))
	return file
}

func TestEachGameCanBePlayedToAWinIn80Columns(t *testing.T) {
	for _, v := range catalog.All() {
		t.Run(v.Name(), func(t *testing.T) {
			t.Parallel()
			if s, ok := v.(spider.Spider); ok && s.Suits > 1 {
				t.Skip("it is slow to solve, and is drawn as the game with one suit is")
			}
			if _, ok := v.(solitaire.LincolnGreens); ok && testing.Short() {
				t.Skip("its review takes seconds")
			}
			game, err := deal.WinnableFrom(t.Context(), v, 1, 0)
			require.NoError(t, err)
			number, _ := game.DealNumber()
			solution, err := solitaire.Solve(context.Background(), game.Position())
			require.NoError(t, err)
			var typed strings.Builder
			for _, move := range solution.Moves {
				fmt.Fprintln(&typed, move)
			}
			screen := play(t, "help\nmoves\n"+typed.String()+"moves\nhint\nhistory\nreview", "-game", v.Name(), "-deal", fmt.Sprint(number))
			assert.Contains(t, screen, "You won!")
			assert.Contains(t, screen, "There are no legal moves.")
			assert.Contains(t, screen, "the game is over")
			assert.Regexp(t, `You won(, so no move went wrong)?\.`, screen)
			assert.Contains(t, screen, fmt.Sprintf("You cleared the table in %d moves.", len(solution.Moves)))
			for line := range strings.Lines(screen + play(t, "", "-game", v.Name(), "-deal", "18446744073709551615")) {
				assert.LessOrEqual(t, utf8.RuneCountInString(line), 80, line)
			}
		})
	}
}

func TestErrorsFit80Columns(t *testing.T) {
	screen := play(t, "new 99999999999999999999999\n"+strings.Repeat("dance ", 20), "-deal", "5")
	assert.Contains(t, screen, "is not a deal number")
	for line := range strings.Lines(strings.ReplaceAll(screen, "> ", "")) {
		assert.LessOrEqual(t, utf8.RuneCountInString(strings.TrimSuffix(line, "\n")), 80, line)
	}
}

func TestKlondikeFinishesThroughItsStock(t *testing.T) {
	board := filepath.Join(t.TempDir(), "board.txt")
	require.NoError(t, os.WriteFile(board, []byte("Foundations: C-K D-K H-K S-T\nStock:\nWaste: JS QS KS"+strings.Repeat("\n:", 7)), 0o600))
	assert.Regexp(t, `(?s)type "finish".*You won!.*\(draw\)`, play(t, "finish\nhistory", "-game", "klondike", "-board", board))
}

func TestCommands(t *testing.T) {
	open := writeBoard(t, "C-K D-K H-J S-T", "KS JS QS", "KH QH")
	stalled := writeBoard(t, "C-K D-T H-J S-K", "JD KD QD", "QH KH")
	lost := writeBoard(t, "C-K D-K H-K S-J", "QS KS")
	choice := writeBoard(t, "C-K D-K H-J S-T", "QH", "KS QS JS", "KH")
	for _, c := range []struct{ board, input, want string }{
		{open, "moves", "t2-f3 (queen of hearts to the foundation)"},
		{open, "1 2", "Q♠ cannot go on Q♥: build down by one rank"},
		{open, "1 5", "an empty pile cannot be filled"},
		{open, "draw", "has no stock"},
		{open, "dance", `"dance" is not a pile`},
		{open, "undo", "no move to undo"},
		{open, "hint", "Try t2-f3"},
		{open, "solve", "can be won"},
		{lost, "solve", "cannot be won"},
		{open, "auto", "score 48"},
		{open, "2\nquit\n2", "score 48"},
		{stalled, "hint", "This game cannot be won"},
		{stalled, "", "Only back-and-forth moves"},
		{lost, "auto always", `type "auto" or "auto off"`},
		{lost, "", "No moves left"},
		{lost, "save", "give a file name"},
		{lost, "board " + stalled, "Only back-and-forth moves"},
		{lost, "resume " + stalled, "cannot load the save"},
		{open, "qh f", "score 48"},
		{open, "QS KH", "Q♠: the card to go on is not on top"},
		{open, "redo", "no move to redo"},
		{open, "history", "No move has been played."},
		{open, "2\nqs kh\nhistory", "  1.  Q♥  t2-f3 (queen of hearts to the foundation)\n  2.  Q♠  t1-t2 (queen of spades on king of hearts)\n"},
		{choice, "1", "say which move"},
		{choice, "tap 1", "score 48"},
		{choice, "tap 9", "empty"},
		{choice, "tap", "not a pile"},
		{open, "finish", "cannot finish by itself"},
		{choice, "", `type "finish"`},
		{choice, "finish", "You won!"},
		{choice, "finish\nfinish", "the game is over"},
		{open, "new 010", "deal 10,"},
		{open, "new brutal", `"brutal" is not easy, medium, hard or a deal number`},
	} {
		command, _, _ := strings.Cut(c.input, " ")
		t.Run(command, func(t *testing.T) { assert.Contains(t, play(t, c.input, "-board", c.board), c.want, c.input) })
	}
	assert.Contains(t, play(t, "solve", "-game", "lincoln", "-deal", "1"), "can be won")
	assert.Contains(t, play(t, "d\nundo", "-game", "lincoln"), "does not allow undo")
	start := lastBoard(play(t, "", "-board", open))
	assert.Equal(t, start, lastBoard(play(t, "2\nundo", "-board", open)))
	assert.Equal(t, start, lastBoard(play(t, "auto\nauto off\nrestart", "-board", open)))
	assert.Equal(t, lastBoard(play(t, "2", "-board", open)), lastBoard(play(t, "2\nundo\nredo", "-board", open)))
}

func TestAutomaticMovesAreUndoneAndRedoneWithThePlayers(t *testing.T) {
	after := func(input string) string { return lastBoard(play(t, "auto\n"+input, "-deal", "5")) }
	assert.Contains(t, after(""), "score 3")
	assert.Contains(t, after("1 13"), "score 4")
	assert.Equal(t, after(""), after("1 13\nundo"))
	assert.Equal(t, after("1 13"), after("1 13\nundo\nredo"))
	assert.Contains(t, after("auto off\n1 13"), "score 3")
}

func TestSpiderIsShownAndTypedInItsOwnSuits(t *testing.T) {
	screen := play(t, "1 8\nd\nmoves\nhistory\n1 f", "-game", "spider", "-deal", "1")
	assert.NotRegexp(t, "[♣♦♥]|clubs|diamonds|hearts", screen)
	assert.NotRegexp(t, "[♣♦]|clubs|diamonds", play(t, "d\nmoves", "-game", "spider-two", "-deal", "1"))
	game, err := solitaire.NewGame(spider.Spider{Suits: 1}, 1)
	require.NoError(t, err)
	view := game.Position().View()
	for _, move := range view.AppendMoves(nil) {
		if move.From().Kind() == solitaire.Stock {
			continue
		}
		typed := symbol(view, view.Pile(move.From()).Top()) + " " + symbol(view, view.Pile(move.To()).Top())
		if read, err := parseMove(view, typed); err == nil {
			assert.Equal(t, move, read, typed)
		} else {
			assert.ErrorIs(t, err, solitaire.ErrAmbiguousMove)
			assert.ErrorContains(t, err, move.String())
		}
	}
}

func TestPlayableCardsAreMarked(t *testing.T) {
	screen := play(t, "", "-board", writeBoard(t, "C-K D-K H-J S-T", "KS JS QS", "KH QH"))
	assert.Contains(t, screen, "\n K♠   K♥\n J♠   Q♥*\n Q♠\n")
	assert.Contains(t, play(t, "", "-game", "lincoln"), "stock [64 cards]* waste [   ]\n")
}

func TestRunsFaceDownCardsAndRedeals(t *testing.T) {
	screen := lastBoard(play(t, "d", "-game", "klondike-3-pass", "-deal", "1"))
	assert.Regexp(t, `stock \[21 cards\]\* waste \[( .[♣♦♥♠]|10[♣♦♥♠]){3}\]`, screen)
	assert.Contains(t, screen, "redeals left: 2")
	assert.Equal(t, 21, strings.Count(screen, "##"))
	assert.Contains(t, lastBoard(play(t, strings.Repeat("d\n", 8), "-game", "klondike-3-pass", "-deal", "1")), "stock [0 cards]*")
	assert.Contains(t, lastBoard(play(t, strings.Repeat("d\n", 9), "-game", "klondike-3-pass", "-deal", "1")), "redeals left: 1")

	freeCell := func(input string) string { return lastBoard(play(t, input, "-game", "freecell", "-deal", "1")) }
	assert.Contains(t, freeCell(""), "9♠*", "the first card of a run")
	assert.NotEqual(t, freeCell(""), freeCell("8 4 x2"))
	assert.Equal(t, freeCell("8 4 x2"), freeCell("8 4"))
	assert.Equal(t, freeCell("8 4 x2"), freeCell("9s 4"))
}

func TestEveryListedNameFindsItsOwnGame(t *testing.T) {
	var found []solitaire.Variant
	for name := range strings.SplitSeq(strings.Replace(catalog.Names, " or ", ", ", 1), ", ") {
		v, err := catalog.Named(name)
		require.NoError(t, err)
		found = append(found, v)
	}
	assert.Equal(t, catalog.All(), found)
}

func lastDeal(t *testing.T, screen string) solitaire.Position {
	t.Helper()
	var deal uint64
	_, err := fmt.Sscanf(screen[strings.LastIndex(screen, ", deal "):], ", deal %d", &deal)
	require.NoError(t, err)
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, deal)
	require.NoError(t, err)
	return game.Position()
}

func TestDealsCanBeWonUnlessANumberIsGiven(t *testing.T) {
	assert.Contains(t, play(t, "solve"), "can be won")
	assert.Contains(t, play(t, "solve", "-deal", "1", "-winnable"), "can be won")
	assert.Contains(t, play(t, "new\nsolve", "-deal", "1"), "can be won")
	assert.Contains(t, play(t, "", "-deal", "1"), "deal 1,")
	assert.Contains(t, play(t, "", "-deal", "010"), "deal 10,")
	assert.Contains(t, play(t, "new 1", "-game", "lincoln-strict"), "(strict draw), deal 1,")
}

func TestDifficulty(t *testing.T) {
	for name, c := range map[string]struct {
		input, args string
		want        solitaire.Difficulty
	}{
		"flag":           {"", "-difficulty easy", solitaire.Easy},
		"from a number":  {"", "-difficulty medium -deal 1", solitaire.Medium},
		"kept by new":    {"new", "-difficulty hard", solitaire.Hard},
		"changed by new": {"new Easy", "-difficulty hard", solitaire.Easy},
	} {
		t.Run(name, func(t *testing.T) {
			grade, err := solitaire.Solver{}.Rate(t.Context(), lastDeal(t, play(t, c.input, strings.Fields(c.args)...)))
			require.NoError(t, err)
			assert.Equal(t, c.want, grade)
		})
	}
}

func TestLongLines(t *testing.T) {
	assert.Contains(t, play(t, strings.Repeat("x", 100_000)+"\nhelp"), "help, quit", "play goes on after a long paste")
	in := strings.NewReader(strings.Repeat("x", 2*maxLineBytes))
	assert.ErrorContains(t, run(nil, in, new(strings.Builder), patient()), "longer than the limit of 1024 KiB")
	assert.Positive(t, in.Len(), "the rest is not read")
}

func TestShowsColor(t *testing.T) {
	for name, c := range map[string]struct {
		goos string
		env  map[string]string
		want bool
	}{
		"linux":    {"linux", nil, true},
		"windows":  {"windows", map[string]string{"TERM": "xterm"}, false},
		"NO_COLOR": {"linux", map[string]string{"NO_COLOR": "1"}, false},
		"dumb":     {"darwin", map[string]string{"TERM": "dumb"}, false},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.want, showsColor(c.goos, func(key string) string { return c.env[key] }))
		})
	}
}

func TestColourOnlyWhenAsked(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(nil, strings.NewReader(""), &out, preferences{color: true}))
	assert.Contains(t, out.String(), "\x1b[31m A♥\x1b[0m")
	assert.NotContains(t, play(t, ""), "\x1b")
}

func TestBadArguments(t *testing.T) {
	for want, args := range map[string][]string{
		"no game is named": {"-game", "canasta"},
		"not a flag":       {"lincoln"},
		"choose one":       {"-deal", "1", "-board", "b.txt"},
		"choose one of":    {"-difficulty", "easy", "-resume", "s.json"},
		"missing.txt":      {"-board", filepath.Join(t.TempDir(), "missing.txt")},
	} {
		t.Run(want, func(t *testing.T) {
			assert.ErrorContains(t, run(args, strings.NewReader(""), new(strings.Builder), patient()), want)
		})
	}
}
