package solitaire

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/solitaire/solitaire/internal/search"
	"github.com/solitaire/solitaire/internal/wording"
)

// A Difficulty grades a winnable position by how often an imperfect player wins it. About a third of the winnable
// deals have each grade; docs/frontends.md has the method. A later release may grade a position differently.
type Difficulty uint8

// The grades, in order. The zero Difficulty is none of them.
const (
	Easy Difficulty = iota + 1
	Medium
	Hard
)

func difficultyNames() wording.Enum[Difficulty] {
	return wording.Enum[Difficulty]{What: "difficulty", Names: []string{"", "easy", "medium", "hard"}}
}

// String returns "easy", "medium" or "hard".
func (d Difficulty) String() string { return difficultyNames().Name(d) }

// MarshalText writes the difficulty as String does, and the zero Difficulty as no text.
func (d Difficulty) MarshalText() ([]byte, error) { return difficultyNames().Marshal(d) }

// UnmarshalText reads what MarshalText writes, in any letter case.
func (d *Difficulty) UnmarshalText(text []byte) error {
	return wording.UnmarshalText(d, text, difficultyNames().Parse)
}

// Rate grades a position of a built-in game. It returns the zero Difficulty, and no error, if Solve finds no win.
// Like Solve it sees the stock. For an outside variant the error matches [errors.ErrUnsupported].
func (s Solver) Rate(ctx context.Context, p Position) (Difficulty, error) {
	if err := s.check(p); err != nil {
		return 0, err
	}
	game, hasGrades := tacticsFor(p.variant).(grader)
	if !hasGrades {
		return 0, fmt.Errorf("only the built-in games have difficulties, and %s is not one: %w", p.variant.Name(), errors.ErrUnsupported)
	}
	if solution, err := s.Solve(ctx, p); solution.Verdict != Winnable {
		return 0, err
	}
	grade := game.grade(ctx, p)
	if err := search.Poll(ctx); err != nil {
		return 0, err
	}
	return grade, nil
}

// gradeFor grades a position that an imperfect player won a number of times. Each game has its own two bounds,
// which cut its winnable deals into thirds.
func gradeFor(wins, easyFrom, mediumFrom int) Difficulty {
	switch {
	case wins >= easyFrom:
		return Easy
	case wins >= mediumFrom:
		return Medium
	}
	return Hard
}

// RatedDeal returns a deal number, counting up from first, that can be won and that [Solver.Rate] gives the
// difficulty. It takes milliseconds, since it skips any deal that is slow to decide. After the largest number comes 0.
//
// A later release may return another number: store the result, not the argument.
func (s Solver) RatedDeal(ctx context.Context, v Variant, first uint64, d Difficulty) (uint64, error) {
	const (
		statesPerDeal = 3000
		mostDeals     = 2000 // far more than it takes, unless the limits allow no win to be found
	)
	if d < Easy || d > Hard {
		return 0, fmt.Errorf("%d is not a difficulty: choose Easy, Medium or Hard", uint8(d))
	}
	s.MaxWork = min(cmp.Or(s.MaxWork, statesPerDeal), statesPerDeal)
	for i := range uint64(mostDeals) {
		g, err := NewGame(v, first+i)
		if err != nil {
			return 0, err
		}
		if grade, err := s.Rate(ctx, g.Start()); err != nil {
			return 0, err
		} else if grade == d {
			return first + i, nil
		}
	}
	return 0, fmt.Errorf("found no %v deal among %d: the solver's limits are too low", d, mostDeals)
}
