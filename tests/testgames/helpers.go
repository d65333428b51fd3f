package testgames

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var (
	Luckier solitaire.Variant = solitaire.LuckierThirteen{}
	Lincoln solitaire.Variant = solitaire.LincolnGreens{}
	Strict  solitaire.Variant = solitaire.LincolnGreens{StrictDraw: true}

	StockPile = solitaire.Stock.Pile(1)
	WastePile = solitaire.Waste.Pile(1)
)

func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func Cards(text string) (list []solitaire.Card) {
	for word := range strings.FieldsSeq(text) {
		list = append(list, Must(solitaire.ParseCard(word)))
	}
	return list
}

func Move(text string) (m solitaire.Move) {
	Must(0, m.UnmarshalText([]byte(text)))
	return m
}

func After(p solitaire.Position, moves string) solitaire.Position {
	for text := range strings.FieldsSeq(moves) {
		p = Must(p.Play(Move(text)))
	}
	return p
}

func PileLines(count int, piles []string) string {
	return ": " + strings.Join(piles, "\n: ") + strings.Repeat("\n:", count-len(piles)) + "\n"
}

func LuckierBoard(foundations string, piles ...string) solitaire.Position {
	return Must(solitaire.ParsePosition(Luckier, "Foundations: "+foundations+"\n"+PileLines(13, piles)))
}

func LincolnBoard(v solitaire.Variant, stock, top string, columns ...string) solitaire.Position {
	return Must(solitaire.ParsePosition(v, "Stock: "+stock+"\nWaste: ... "+top+"\n"+PileLines(12, columns)))
}

func PlayRandomly(g *solitaire.Game, moves int, rng *rand.Rand) *solitaire.Game {
	for range moves {
		if legal := g.Position().AppendMoves(nil); len(legal) > 0 {
			Must(0, g.Play(legal[rng.IntN(len(legal))]))
		}
	}
	return g
}

func Solved(p solitaire.Position) solitaire.Solution {
	return Must(solitaire.Solve(context.Background(), p))
}

// CheckedVerdict solves a position, and replays the line if it is a win.
func CheckedVerdict(t require.TestingT, p solitaire.Position) solitaire.Verdict {
	solution := Solved(p)
	if solution.Verdict == solitaire.Winnable {
		RequireWins(t, p, solution.Moves)
	} else {
		require.Empty(t, solution.Moves)
	}
	return solution.Verdict
}

func KnownBoards(name string) []LabelledBoard {
	return ReadBoards(InRepo("testdata/" + name))
}

func RequireWins(t require.TestingT, start solitaire.Position, line []solitaire.Move) {
	p, seen := start, map[solitaire.Position]bool{}
	for _, m := range line {
		seen[p] = true
		p = Must(p.Play(m))
		require.False(t, seen[p], "the line repeats a position of\n%v", start)
	}
	require.Equal(t, solitaire.Won, p.Status(), "the line does not win\n%v", start)
}

// ForSeeds runs a property on about Scaled(n) cases, in the 100 batches that rapid seeds.
func ForSeeds(t *testing.T, n int, property func(t *rapid.T, rng *rand.Rand)) {
	rapid.Check(t, func(t *rapid.T) {
		Batch(rapid.Uint64().Draw(t, "seed"), n, func(rng *rand.Rand) { property(t, rng) })
	})
}

func AfterLine(p solitaire.Position, line []solitaire.Move) solitaire.Position {
	for _, m := range line {
		p = Must(p.Play(m))
	}
	return p
}

func GameOf(start solitaire.Position, moves string) *solitaire.Game {
	g := Must(solitaire.NewGameFrom(start))
	for text := range strings.FieldsSeq(moves) {
		Must(0, g.Play(Move(text)))
	}
	return g
}

func NewExpert() solitaire.Bot { return solitaire.NewExpertBot(1) }

// Shuttler moves a card between the first two piles for ever.
func Shuttler() solitaire.Bot {
	m := Move("t2-t1")
	return solitaire.BotFunc(func(context.Context, solitaire.View) (solitaire.Move, error) {
		m = solitaire.NewMove(m.To(), m.From())
		return m, nil
	})
}

func ErrorOf[T any](_ T, err error) error { return err }

func Coach(work int64) *solitaire.ExpertBot { return &solitaire.ExpertBot{MaxWork: work} }

// RandomLincolnGame plays a deal of Lincoln Greens at random, and draws when it need not at some moves in a hundred.
func RandomLincolnGame(v solitaire.Variant, number uint64, needless int) *solitaire.Game {
	g, rng := Must(solitaire.NewGame(v, number)), Seeded(number)
	for g.Position().Status() == solitaire.Playing {
		moves := g.Position().AppendMoves(nil)
		if last := len(moves) - 1; last > 0 && moves[last].From() == StockPile {
			if rng.IntN(100) < needless {
				moves = moves[last:]
			} else {
				moves = moves[:last]
			}
		}
		Must(0, g.Play(moves[rng.IntN(len(moves))]))
	}
	return g
}

// FollowToTheEnd fails if the bot repeats a position, or plays on and on.
func FollowToTheEnd(t require.TestingT, bot solitaire.Bot, p solitaire.Position) (won bool) {
	for seen := map[solitaire.Position]bool{}; p.Status() == solitaire.Playing; {
		require.False(t, seen[p] || len(seen) > 1000, "after %d moves\n%v", len(seen), p)
		seen[p] = true
		m, err := bot.Choose(context.Background(), p.View())
		if errors.Is(err, solitaire.ErrResign) {
			break
		}
		p = Must(p.Play(Must(m, err)))
	}
	return p.Status() == solitaire.Won
}

// Reach plays every move of every position, and knows nothing of keys or claims. It returns the fewest moves to each
// position that it met, and whether it met them all.
func Reach(start solitaire.Position, stopAtAWin bool) (moves map[solitaire.Position]int, complete bool) {
	const mostPositions = 600
	open, moves := []solitaire.Position{start}, map[solitaire.Position]int{start: 0}
	for ; len(open) > 0 && len(moves) < mostPositions; open = open[1:] {
		for _, m := range open[0].AppendMoves(nil) {
			next := Must(open[0].Play(m))
			if _, met := moves[next]; !met {
				open, moves[next] = append(open, next), moves[open[0]]+1
			}
			if stopAtAWin && next.Status() == solitaire.Won {
				return moves, false
			}
		}
	}
	return moves, len(open) == 0
}

// Exhaustive is as plain as Reach, but goes depth first, which finds far more wins.
func Exhaustive(start solitaire.Position) solitaire.Verdict {
	const mostPositions = 3000
	open, seen := []solitaire.Position{start}, map[solitaire.Position]bool{start: true}
	for len(open) > 0 && len(seen) < mostPositions {
		p := open[len(open)-1]
		open = open[:len(open)-1]
		if p.Status() == solitaire.Won {
			return solitaire.Winnable
		}
		for _, m := range slices.Backward(p.AppendMoves(nil)) {
			if next := Must(p.Play(m)); !seen[next] {
				open, seen[next] = append(open, next), true
			}
		}
	}
	if len(open) > 0 {
		return solitaire.Unknown
	}
	return solitaire.Unwinnable
}

func Microsoft(number uint32) solitaire.Position {
	return Must(solitaire.NewPosition(FreeCell{}, freecell.Microsoft(number)))
}

func KingToAce(suit rune) string {
	return strings.ReplaceAll("Kx Qx Jx Tx 9x 8x 7x 6x 5x 4x 3x 2x Ax", "x", string(suit))
}

// PlayInTurn picks moves by counting, so that it owes nothing to a random source.
func PlayInTurn(g *solitaire.Game, moves int) *solitaire.Game {
	for i := range moves {
		if legal := g.Position().AppendMoves(nil); len(legal) > 0 {
			Must(0, g.Play(legal[i%len(legal)]))
		}
	}
	return g
}

func PileHeights(p solitaire.Position, kind solitaire.Kind) (heights []int) {
	for pile := range p.Piles() {
		if pile.ID().Kind() == kind {
			heights = append(heights, pile.Len())
		}
	}
	return heights
}

func TryTyped(p solitaire.Position, typed string) error {
	m, err := p.ParseMove(typed)
	if err == nil {
		_, err = p.Play(m)
	}
	return err
}

// Countdown is a context that is cancelled once it has been asked a number of times.
type Countdown struct {
	context.Context
	Left int
}

func (c *Countdown) Err() error {
	c.Left--
	if c.Left < 0 {
		return context.Canceled
	}
	return nil
}

func VegasBoard(text string) solitaire.Position { return Must(solitaire.ParsePosition(Vegas, text)) }
