// Bots has the built-in bots play the same deals, prints a table of how they did, and compares them in pairs.
// Ctrl-C stops it early, with the figures so far.
//
//	go run ./examples/bots -game lincoln -deals 1000
//	go run ./examples/bots -game lincoln -lost greedy
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"text/tabwriter"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/catalog"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := run(ctx, os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "bots:", err)
		os.Exit(1)
	}
}

type entrant struct {
	name   string
	newBot func() solitaire.Bot
}

func entrants(seed uint64) []entrant {
	return []entrant{
		{"random", func() solitaire.Bot { return solitaire.NewRandomBot(seed) }},
		{"greedy", func() solitaire.Bot { return solitaire.NewGreedyBot(seed) }},
		{"expert", func() solitaire.Bot { return solitaire.NewExpertBot(seed) }},
	}
}

func run(ctx context.Context, args []string, out, progress io.Writer) error {
	flags := flag.NewFlagSet("bots", flag.ExitOnError)
	name := flags.String("game", "", catalog.Names+" (default the built-in games)")
	var first, deals, seed uint64 = 1, 100, 1
	flags.Func("first", "first deal `number` (default 1)", decimal(&first))
	flags.Func("deals", "how many `deals` each bot plays (default 100)", decimal(&deals))
	flags.Func("seed", "`seed` of the bots (default 1)", decimal(&seed))
	loser := flags.String("lost", "", "list the deals that this `bot` did not win: random, greedy or expert")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag: try -help", flags.Arg(0))
	}
	bots := entrants(seed)
	if *loser != "" && !slices.ContainsFunc(bots, func(e entrant) bool { return e.name == *loser }) {
		return fmt.Errorf("no bot is named %q: choose random, greedy or expert", *loser)
	}
	variants := solitaire.Variants()
	if *name != "" {
		variant, err := catalog.Named(*name)
		if err != nil {
			return err
		}
		variants = []solitaire.Variant{variant}
	}

	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	defer table.Flush()
	contests, err := playAll(ctx, variants, bots, first, deals, table, progress)
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	printPairs(table, contests)
	if *loser != "" {
		printLosses(table, contests, *loser, first)
	}
	return nil
}

// decimal reads a flag in base ten, since the flag package would take 010 for 8.
func decimal(n *uint64) func(string) error {
	return func(text string) (err error) {
		*n, err = strconv.ParseUint(text, 10, 64)
		return errors.Unwrap(err) // the flag package quotes the text itself
	}
}

// playAll writes a row for each game and bot. With an error it returns the contests so far.
func playAll(ctx context.Context, variants []solitaire.Variant, bots []entrant, first, deals uint64, table, progress io.Writer) ([]contest, error) {
	defer showProgress(progress, "")
	fmt.Fprintln(table, "game\tbot\tgames\twon\t95% interval\tmean score")
	contests := make([]contest, len(variants))
	var shown time.Time
	for i, variant := range variants {
		contests[i].game = variant.Name()
		for _, bot := range bots {
			record := record{bot: bot.name}
			runner := solitaire.Runner{
				Finished: func(game *solitaire.Game, ending solitaire.Ending) {
					deal, _ := game.DealNumber()
					record.set(deal-first, ending)
				},
				Progress: func(t solitaire.Tally) {
					if time.Since(shown) > time.Second/4 {
						shown = time.Now()
						showProgress(progress, fmt.Sprintf("%s, %s: %d of %d", variant.Name(), bot.name, t.Games, deals))
					}
				},
			}
			tally, err := runner.Simulate(ctx, variant, first, deals, bot.newBot)
			contests[i].records = append(contests[i].records, record)
			low, high := tally.Interval()
			fmt.Fprintf(table, "%s\t%s\t%d\t%.2f%%\t%.2f-%.2f%%\t%.1f\n",
				variant.Name(), bot.name, tally.Games, 100*tally.WinRate(), 100*low, 100*high, tally.MeanScore())
			if err != nil {
				return contests, err
			}
		}
	}
	return contests, nil
}

// showProgress writes over the line that it wrote last.
func showProgress(w io.Writer, line string) { fmt.Fprintf(w, "%-70s\r", line) }
