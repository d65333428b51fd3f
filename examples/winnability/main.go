// Winnability solves a range of deals on all cores, and estimates the share that can be won.
// Ctrl-C stops it early, with the figures so far.
//
//	go run ./examples/winnability -game luckier -deals 100000
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"time"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/catalog"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := run(ctx, os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "winnability:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out, progress io.Writer) error {
	flags := flag.NewFlagSet("winnability", flag.ExitOnError)
	name := flags.String("game", "luckier", catalog.Names)
	var first, deals uint64 = 1, 2000
	solver := solitaire.Solver{MaxWork: 2_000_000}
	flags.Func("first", "first deal `number` (default 1)", decimal(&first))
	flags.Func("deals", "how many `deals` to solve (default 2000)", decimal(&deals))
	flags.Func("work", "most `states` to search for a deal (default 2000000)", func(text string) (err error) {
		solver.MaxWork, err = strconv.ParseInt(text, 10, 64)
		return errors.Unwrap(err)
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag: try -help", flags.Arg(0))
	}
	variant, err := catalog.Named(*name)
	if err != nil {
		return err
	}

	var counts counts
	started := time.Now()
	reported := started
	err = solveRange(ctx, solver, variant, first, deals, func(v solitaire.Verdict) {
		counts[v]++
		if time.Since(reported) > time.Second {
			reported = time.Now()
			fmt.Fprintf(progress, "\r%d of %d deals ", counts.total(), deals)
		}
	})
	if reported != started {
		fmt.Fprintln(progress)
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(out, "Stopped early.")
	} else if err != nil {
		return err
	}
	low, high := counts.interval()
	fmt.Fprintf(out, "%s: %d deals from %d, in %v\n", variant.Name(), counts.total(), first, time.Since(started).Round(time.Millisecond))
	fmt.Fprintf(out, "%d winnable, %d unwinnable, %d undecided\n", counts[solitaire.Winnable], counts[solitaire.Unwinnable], counts[solitaire.Unknown])
	fmt.Fprintf(out, "95%% interval: %.3f%% to %.3f%% winnable\n", 100*low, 100*high)
	return nil
}

// decimal reads a flag in base ten, since the flag package would take 010 for 8.
func decimal(n *uint64) func(string) error {
	return func(text string) (err error) {
		*n, err = strconv.ParseUint(text, 10, 64)
		return errors.Unwrap(err) // the flag package quotes the text itself
	}
}

// solveRange reports each verdict on the caller's goroutine. A deal that is interrupted is reported as Unknown:
// leaving it out would bias the figures toward the quick deals.
func solveRange(ctx context.Context, solver solitaire.Solver, v solitaire.Variant, first, deals uint64, report func(solitaire.Verdict)) error {
	type result struct {
		verdict solitaire.Verdict
		err     error
	}
	results := make(chan result)
	solve := func(deal uint64) {
		var solution solitaire.Solution
		game, err := solitaire.NewGame(v, deal)
		if err == nil {
			solution, err = solver.Solve(ctx, game.Position())
		}
		results <- result{solution.Verdict, err}
	}
	var failure error
	for begun, running := uint64(0), 0; ; running-- {
		for ; running < runtime.GOMAXPROCS(0) && begun < deals && failure == nil; begun, running = begun+1, running+1 {
			go solve(first + begun)
		}
		if running == 0 {
			return failure
		}
		r := <-results
		if failure == nil {
			failure = r.err
		}
		report(r.verdict)
	}
}

type counts [solitaire.Unwinnable + 1]uint64

func (c counts) total() uint64 {
	return c[solitaire.Winnable] + c[solitaire.Unwinnable] + c[solitaire.Unknown]
}

// interval counts the undecided deals as lost for its low end, and as won for its high end.
func (c counts) interval() (low, high float64) {
	low, _ = solitaire.Tally{Games: c.total(), Won: c[solitaire.Winnable]}.Interval()
	_, high = solitaire.Tally{Games: c.total(), Won: c[solitaire.Winnable] + c[solitaire.Unknown]}.Interval()
	return low, high
}
