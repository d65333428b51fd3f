package testgames

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solitaire/solitaire"
)

// Must returns the value, and panics if there is an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Deal returns the start of a numbered deal.
func Deal(v solitaire.Variant, number uint64) solitaire.Position {
	return Must(solitaire.NewGame(v, number)).Position()
}

// SetupOf returns a position's piles.
func SetupOf(p solitaire.Position) solitaire.Setup {
	setup := solitaire.Setup{}
	for pile := range p.Piles() {
		setup[pile.ID()] = slices.Collect(pile.Cards())
	}
	return setup
}

// Under returns the same cards under other rules.
func Under(v solitaire.Variant, p solitaire.Position) solitaire.Position {
	return Must(solitaire.NewPosition(v, SetupOf(p)))
}

// Wander plays up to the given number of moves at random.
func Wander(p solitaire.Position, moves int, rng *rand.Rand) solitaire.Position {
	for range moves {
		if legal := p.AppendMoves(nil); len(legal) > 0 {
			p = Must(p.Play(legal[rng.IntN(len(legal))]))
		}
	}
	return p
}

// Solve returns what the solver finds within a number of states, or by default for 0.
func Solve(p solitaire.Position, states int64) solitaire.Solution {
	return Must(solitaire.Solver{MaxWork: states}.Solve(context.Background(), p))
}

// A LabelledBoard is a "# label" line and the board under it.
type LabelledBoard struct {
	Labels []string
	Text   string
}

// ReadBoards reads a file of boards with blank lines between them. Its first block says where they are from.
func ReadBoards(file string) (boards []LabelledBoard) {
	for _, block := range strings.Split(strings.TrimSpace(string(Must(os.ReadFile(file)))), "\n\n")[1:] {
		head, board, _ := strings.Cut(block, "\n")
		boards = append(boards, LabelledBoard{strings.Fields(head)[1:], board + "\n"})
	}
	return boards
}

// InRepo returns the way to a file of the repository from the folder in which a test runs.
func InRepo(name string) string {
	folder := Must(os.Getwd())
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
	}
	return filepath.Join(folder, name)
}
