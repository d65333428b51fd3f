package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/coach"
)

// hint gives the expert's move, and as its reason, the next few that it means to make.
func (p *player) hint() error {
	const mostShown = 4
	if p.view().Status() != solitaire.Playing {
		return solitaire.ErrGameOver
	}
	hint, err := new(solitaire.ExpertBot).Hint(context.Background(), p.game)
	if err != nil {
		return err
	}
	tellEnding(p.out, p.game, coach.EndingAfter(hint))
	// The moves end where a new card would show, so playing them ahead gives nothing away.
	ahead, lead := p.game.Position(), "Try"
	if hint.Lost {
		lead = "To play on, try"
	}
	for _, move := range hint.Moves[:min(len(hint.Moves), mostShown)] {
		say(p.out, lead+" "+describe(ahead.View(), move))
		lead = "then"
		ahead, err = ahead.Play(move)
		if err != nil {
			return err
		}
	}
	if len(hint.Moves) > mostShown {
		fmt.Fprintf(p.out, "and so on, for %d moves in all.\n", len(hint.Moves))
	}
	return nil
}

// inOurWords rewords the refusal of a card's move, with the cards as the table draws them.
func inOurWords(err error, view solitaire.View) string {
	var refusal *solitaire.MoveError
	if !errors.As(err, &refusal) || refusal.Card == solitaire.NoCard {
		return err.Error()
	}
	card, rule := symbol(view, refusal.Card), coach.RuleOf(view, refusal)
	if target := view.Pile(refusal.Move.To()).Top(); target != solitaire.NoCard {
		return fmt.Sprintf("%s cannot go on %s: %s", card, symbol(view, target), rule)
	}
	return card + ": " + rule
}

func (p *player) solve() error {
	ctx, cancel := context.WithTimeout(context.Background(), p.patience)
	defer cancel()
	solution, err := solitaire.Solve(ctx, p.game.Position())
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	fmt.Fprintln(p.out, map[solitaire.Verdict]string{
		solitaire.Winnable:   "This game can be won.",
		solitaire.Unwinnable: "This game cannot be won.",
		solitaire.Unknown:    "This game is too hard to call.",
	}[solution.Verdict])
	return nil
}

func (p *player) tellPar() {
	par, err := coach.Par(context.Background(), p.game)
	if err != nil {
		par = fmt.Sprintf("No shortest win to compare: %v.", err)
	}
	say(p.out, par)
}

// review takes a game for over if a hint would.
func (p *player) review() error {
	ending := coach.EndingOf(p.view())
	if ending == "" && p.view().UnseenCount() > 0 {
		hint, err := new(solitaire.ExpertBot).Hint(context.Background(), p.game)
		if err != nil {
			return err
		}
		ending = coach.EndingAfter(hint)
	}
	review, err := coach.ReviewOf(context.Background(), p.game, ending)
	if err != nil {
		return err
	}
	if len(review.Chances) > 1 {
		fmt.Fprintf(p.out, "The chance of winning, from the deal to move %d:\n%s\n", p.game.Len(), bars(review.Chances))
	}
	say(p.out, review.Summary)
	for _, fork := range review.Forks {
		p.tellFork(fork)
	}
	return nil
}

func (p *player) tellFork(fork coach.Fork) {
	if fork.Played != (solitaire.Move{}) {
		say(p.out, fmt.Sprintf("At move %d you played %s.", fork.Moves+1, describe(fork.View, fork.Played)))
	}
	better := "To win: "
	if fork.Fall != "" {
		say(p.out, fork.Fall)
		better = "Better: "
	}
	if fork.Better != (solitaire.Move{}) {
		say(p.out, better+describe(fork.View, fork.Better)+".")
	}
}

// bars draws some evenly spaced percentages, with the first and the last among them.
func bars(chances []int) string {
	const mostBars = 72
	heights, line := []rune("▁▂▃▄▅▆▇█"), make([]rune, min(len(chances), mostBars))
	for i := range line {
		chance := chances[i*(len(chances)-1)/max(len(line)-1, 1)]
		line[i] = heights[min(chance*len(heights)/100, len(heights)-1)]
	}
	return string(line)
}
