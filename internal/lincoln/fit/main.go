// Fit finds the weights of the Lincoln Greens expert's judge, starting from none. From the module's root:
//
//	go run ./internal/lincoln/fit -out internal/lincoln/weights.txt
//
// In each round the judge plays some games. For every position in them it looks a draw ahead, and is then moved
// toward what it saw there. Wins and losses so work their way back, round by round, to the start of the game.
// The games are dealt by a shuffle of its own, so no numbered deal is among them.
package main

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"sync"

	"github.com/solitaire/solitaire/internal/lincoln"
)

func main() {
	rounds := flag.Int("rounds", 2500, "how many rounds to play")
	out := flag.String("out", "weights.txt", "the `file` to write")
	flag.Parse()
	if err := os.WriteFile(*out, format(fit(*rounds, os.Stderr)), 0o644); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

const (
	gamesInRound   = 32
	lessonsKept    = 50_000
	batchesInRound = 16
	batchSize      = 128
	firstRate      = 0.4 // the step of a weight, which falls evenly to nothing
)

func fit(rounds int, progress io.Writer) *lincoln.Weights {
	rng := rand.New(rand.NewPCG(1, 1))
	net := newNetwork(rng)
	var lessons []lincoln.Lesson
	for round := range rounds {
		lessons = append(lessons, play(lincoln.NewJudge(net.weights()), round)...)
		lessons = lessons[max(0, len(lessons)-lessonsKept):]
		var miss float32
		for range batchesInRound {
			batch := make([]lincoln.Lesson, batchSize)
			for i := range batch {
				batch[i] = lessons[rng.IntN(len(lessons))]
			}
			miss += net.learn(batch, firstRate*float32(rounds-round)/float32(rounds))
		}
		if round%100 == 0 {
			fmt.Fprintf(progress, "round %d: the judge misses by %.2f bits\n", round, miss/batchesInRound/lincoln.CostScale)
		}
	}
	return net.weights()
}

func play(judge *lincoln.Judge, round int) []lincoln.Lesson {
	var games [gamesInRound][]lincoln.Lesson
	var group sync.WaitGroup
	for game := range games {
		group.Add(1)
		go func() {
			defer group.Done()
			games[game] = lincoln.Lessons(judge, rand.New(rand.NewPCG(uint64(round), uint64(game))))
		}()
	}
	group.Wait()
	return slices.Concat(games[:]...)
}

func format(w *lincoln.Weights) (text []byte) {
	for _, feature := range w {
		for _, weight := range feature {
			text = fmt.Appendf(text, " %4d", weight)
		}
		text = append(text, '\n')
	}
	return text
}
