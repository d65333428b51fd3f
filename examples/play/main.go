// Play is a terminal frontend for the built-in games, and those of examples/games.
// It knows no rules: it draws a View and passes on what is typed.
//
//	go run ./examples/play -difficulty easy
//	go run ./examples/play -game lincoln -deal 7
//	go run ./examples/play -game klondike
//	go run ./examples/play -microsoft 617
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/examples/internal/deal"
)

func main() {
	color := isTerminal(os.Stdout) && showsColor(runtime.GOOS, os.Getenv)
	err := run(os.Args[1:], os.Stdin, os.Stdout, preferences{color: color, patience: 10 * time.Second})
	if err != nil {
		fmt.Fprintln(os.Stderr, "play:", err)
		os.Exit(1)
	}
}

type preferences struct {
	color    bool
	patience time.Duration // as long as the player will wait for "solve", the one search that can take minutes
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// showsColor is never true on Windows, where a console may print the codes as text.
func showsColor(goos string, getenv func(string) string) bool {
	return goos != "windows" && getenv("NO_COLOR") == "" && getenv("TERM") != "dumb"
}

func run(args []string, in io.Reader, out io.Writer, prefs preferences) error {
	var dealer dealer
	flags := flag.NewFlagSet("play", flag.ExitOnError)
	name := flags.String("game", "luckier", wrap(catalog.Names, 50))
	var number uint64
	flags.Func("deal", "deal `number` (default a random one that can be won)", func(text string) (err error) {
		number, err = strconv.ParseUint(text, 10, 64) // flags.Uint64 would take 010 for 8
		return errors.Unwrap(err)
	})
	microsoft := flags.String("microsoft", "", "play the FreeCell deal that Microsoft gives this `number`")
	winnable := flags.Bool("winnable", false, "skip ahead to the first deal that can be won")
	flags.TextVar(&dealer.difficulty, "difficulty", dealer.difficulty, "skip ahead to a winnable deal of this `grade`: easy, medium or hard")
	board := flags.String("board", "", "start from the board in this `file`")
	resume := flags.String("resume", "", "go on with the game saved in this `file`")
	err := flags.Parse(args)
	if err != nil {
		return err
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	dealer.winnable = *winnable || !given["winnable"]
	if given["microsoft"] && !given["game"] {
		*name = "freecell"
	}
	variant, err := catalog.Named(*name)
	if err != nil {
		return err
	}

	var game *solitaire.Game
	switch search := *winnable || dealer.difficulty != 0; {
	case flags.NArg() > 0:
		err = fmt.Errorf("%q is not a flag: try -help", flags.Arg(0))
	case given["microsoft"] && (given["deal"] || search || *board+*resume != ""):
		err = errors.New("-microsoft names the deal, so it goes with no flag but -game")
	case given["microsoft"]:
		game, _, err = deal.Numbered(variant, deal.Microsoft+" "+*microsoft)
	case *board != "" && *resume != "", *board+*resume != "" && (given["deal"] || search):
		err = errors.New("choose one of a deal, -board and -resume")
	case *board != "":
		game, err = readBoard(variant, *board)
	case *resume != "":
		game, err = readSave(*resume)
	case !given["deal"]:
		game, err = dealer.random(variant, out)
	case search:
		game, err = deal.WinnableFrom(context.Background(), variant, number, dealer.difficulty)
	default:
		game, err = solitaire.NewGame(variant, number)
	}
	if err != nil {
		return err
	}
	player := player{game: game, dealer: dealer, out: out, preferences: prefs}
	return player.loop(in)
}
