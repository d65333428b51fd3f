package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/solitaire/solitaire"
)

// A record is how each of a bot's games ended.
type record struct {
	bot     string
	endings []solitaire.Ending // from the first deal on, with zero for a game that did not end
}

func (r *record) set(index uint64, ending solitaire.Ending) {
	for uint64(len(r.endings)) <= index {
		r.endings = append(r.endings, 0)
	}
	r.endings[index] = ending
}

func (r record) won(index int) bool {
	return index < len(r.endings) && r.endings[index] == solitaire.EndWon
}

func (r record) lost(index int) bool {
	return index < len(r.endings) && r.endings[index] != 0 && !r.won(index)
}

// beat counts the deals that this bot won and the other lost.
func (r record) beat(other record) (deals int) {
	for i := range r.endings {
		if r.won(i) && other.lost(i) {
			deals++
		}
	}
	return deals
}

// A contest is the bots' records over the same deals of one game.
type contest struct {
	game    string
	records []record
}

// printPairs compares each two bots. Deals that both won or both lost say nothing of which is better.
func printPairs(table io.Writer, contests []contest) {
	fmt.Fprintln(table, "\ngame\tA\tB\tonly A won\tonly B won\tp (sign test)")
	for _, c := range contests {
		for i, a := range c.records {
			for _, b := range c.records[i+1:] {
				onlyA, onlyB := a.beat(b), b.beat(a)
				fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%d\t%s\n", c.game, a.bot, b.bot, onlyA, onlyB, formatP(signTest(onlyA, onlyB)))
			}
		}
	}
	fmt.Fprintln(table, "p is the chance of so uneven a split between two equally good bots.")
}

func formatP(p float64) string {
	if p < 0.0001 {
		return "<0.0001"
	}
	return fmt.Sprintf("%.4f", p)
}

// signTest returns the exact chance that a+b tosses of a fair coin split at least as unevenly as a to b, either way.
func signTest(a, b int) float64 {
	tosses, fewer := a+b, min(a, b)
	// The largest term comes from logarithms, since the factorials and the power of two would overflow.
	term := math.Exp(logFactorial(tosses) - logFactorial(a) - logFactorial(b) - float64(tosses)*math.Ln2)
	tail := 0.0
	for heads := fewer; heads >= 0 && tail+term > tail; heads-- {
		tail += term
		term *= float64(heads) / float64(tosses-heads+1)
	}
	return min(1, 2*tail)
}

func logFactorial(n int) float64 {
	log, _ := math.Lgamma(float64(n) + 1)
	return log
}

// printLosses lists the deals that a bot did not win, each with the command that plays it.
func printLosses(table io.Writer, contests []contest, bot string, first uint64) {
	fmt.Fprintf(table, "\n%s's ending\twon by\tto play the deal\n", bot)
	for _, c := range contests {
		for _, r := range c.records {
			for i, ending := range r.endings {
				if r.bot == bot && r.lost(i) {
					fmt.Fprintf(table, "%v\t%s\tgo run ./examples/play -game %q -deal %d\n", ending, c.winners(i), c.game, first+uint64(i))
				}
			}
		}
	}
}

func (c contest) winners(index int) string {
	var bots []string
	for _, r := range c.records {
		if r.won(index) {
			bots = append(bots, r.bot)
		}
	}
	return cmp.Or(strings.Join(bots, ","), "-")
}
