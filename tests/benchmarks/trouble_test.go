package benchmarks_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
)

// troubledPositions are games of Lincoln Greens that random plays have left in doubt. Each line of the file has a
// deal, and the number of such moves. Nothing was fitted to them.
func troubledPositions() (positions []solitaire.Position) {
	for line := range strings.Lines(string(Must(os.ReadFile("../../testdata/lincoln-trouble.txt")))) {
		var number uint64
		var moves int
		Must(fmt.Sscan(line, &number, &moves))
		g := carelessGame(Lincoln, number, 0, rand.New(rand.NewPCG(number, 1)))
		positions = append(positions, AfterLine(g.Start(), g.Moves()[:moves]))
	}
	return positions
}

// BenchmarkTrouble has the zero ExpertBot take over a game in trouble. With -benchtime 500x it plays each once.
func BenchmarkTrouble(b *testing.B) {
	positions, won := troubledPositions(), 0.0
	for i := 0; b.Loop(); i++ {
		g := GameOf(positions[i%len(positions)], "")
		if Must(solitaire.Runner{}.Play(b.Context(), g, &solitaire.ExpertBot{})) == solitaire.EndWon {
			won++
		}
	}
	b.ReportMetric(100*won/float64(b.N), "%won")
}
