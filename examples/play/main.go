// Play is a terminal frontend for the built-in games. It knows no rules: it draws a View and passes on what is typed.
//
//	go run ./examples/play -game lincoln -deal 7
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/number"
)

func main() {
	color := isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if err := run(os.Args[1:], os.Stdin, os.Stdout, color); err != nil {
		fmt.Fprintln(os.Stderr, "play:", err)
		os.Exit(1)
	}
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

func run(args []string, in io.Reader, out io.Writer, color bool) error {
	flags := flag.NewFlagSet("play", flag.ExitOnError)
	name := flags.String("game", "luckier", "luckier, lincoln or lincoln-strict")
	deal := number.Flag[uint64](flags, "deal", 0, "deal `number` (default a random one)")
	winnable := flags.Bool("winnable", false, "skip ahead to the first deal that can be won")
	board := flags.String("board", "", "start from the board in this `file`")
	resume := flags.String("resume", "", "go on with the game saved in this `file`")
	if err := flags.Parse(args); err != nil {
		return err
	}
	numbered := false
	flags.Visit(func(f *flag.Flag) { numbered = numbered || f.Name == "deal" })
	if !numbered {
		*deal = solitaire.SecretDeal()
	}
	variant, err := solitaire.VariantNamed(*name)
	if err != nil {
		return err
	}

	var game *solitaire.Game
	switch {
	case flags.NArg() > 0:
		err = fmt.Errorf("%q is not a flag: try -help", flags.Arg(0))
	case *board != "" && *resume != "", *board+*resume != "" && (numbered || *winnable):
		err = errors.New("choose one of a deal, -board and -resume")
	case *board != "":
		game, err = readBoard(variant, *board)
	case *resume != "":
		game, err = readSave(*resume)
	default:
		game, err = newGame(variant, *deal, *winnable)
	}
	if err != nil {
		return err
	}
	player := player{game: game, out: out, color: color, expert: solitaire.NewExpertBot(1)}
	return player.loop(in)
}

func newGame(v solitaire.Variant, deal uint64, winnable bool) (game *solitaire.Game, err error) {
	if winnable {
		if deal, err = solver().WinnableDeal(context.Background(), v, deal); err != nil {
			return nil, err
		}
	}
	return solitaire.NewGame(v, deal)
}

// solver gives up after a few seconds, which is as long as a player will wait.
func solver() solitaire.Solver { return solitaire.Solver{MaxWork: 2_000_000} }
