package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/solitaire/solitaire"
)

func solver() solitaire.Solver { return solitaire.Solver{MaxWork: 2_000_000} }

// newExpert gives up a little strength for hints that come at once.
func newExpert() *solitaire.ExpertBot {
	expert := solitaire.NewExpertBot(1)
	expert.MaxWork = 50_000
	return expert
}

// hint gives the expert's move, and as its reason, the next few that it means to make.
func (p *player) hint() error {
	const mostShown = 4
	plan, err := p.expert.Plan(context.Background(), p.view())
	if errors.Is(err, solitaire.ErrResign) {
		return errors.New("no move helps")
	} else if err != nil {
		return err
	}
	// A plan ends where a new card would show, so playing it ahead gives nothing away.
	ahead := p.game.Position()
	for i, move := range plan[:min(len(plan), mostShown)] {
		lead := "then"
		if i == 0 {
			lead = "Try"
		}
		fmt.Fprintln(p.out, lead, describe(ahead.View(), move))
		ahead, err = ahead.Play(move)
		if err != nil {
			return err
		}
	}
	if len(plan) > mostShown {
		fmt.Fprintf(p.out, "and so on, for %d moves in all.\n", len(plan))
	}
	return nil
}

// inOurWords rewords the refusal of a card's move, with the cards as the table draws them.
func inOurWords(err error, view solitaire.View) string {
	var refusal *solitaire.MoveError
	if !errors.As(err, &refusal) || refusal.Card == solitaire.NoCard {
		return err.Error()
	}
	if target := view.Pile(refusal.Move.To()).Top(); target != solitaire.NoCard {
		return fmt.Sprintf("%s cannot go on %s: %s", symbol(refusal.Card), symbol(target), refusal.Rule)
	}
	return fmt.Sprintf("%s: %s", symbol(refusal.Card), refusal.Rule)
}

func (p *player) solve() error {
	ctx, cancel := context.WithTimeout(context.Background(), p.patience)
	defer cancel()
	solution, err := solver().Solve(ctx, p.game.Position())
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

func (p *player) review() error {
	if _, isLincoln := p.view().Variant().(solitaire.LincolnGreens); isLincoln {
		return p.reviewChances() // with hindsight, a sound move that was unlucky would get the blame
	}
	if view := p.view(); hidesCards(view) && view.Status() == solitaire.Playing && !view.Stalled() {
		return errors.New("a review sees the hidden cards, so it must wait until the game is over")
	}
	// A review makes many searches. If time runs out, what it has proved still holds.
	ctx, cancel := context.WithTimeout(context.Background(), p.patience)
	defer cancel()
	review, err := solver().Review(ctx, p.game)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	fmt.Fprintln(p.out, explain(review, p.game))
	return nil
}

func hidesCards(view solitaire.View) bool { return len(view.AppendUnseen(nil)) > 0 }

// explain words a review, and claims no more than it proves.
func explain(review solitaire.Review, game *solitaire.Game) string {
	moves, winnable, lost := game.Moves(), review.LastWinnable, review.FirstLost
	switch {
	case game.Position().Status() == solitaire.Won:
		return "You won, so no move went wrong."
	case winnable == len(moves):
		return "Nothing has gone wrong: this game can still be won."
	case lost == 0:
		return "This game could never be won, whatever you played."
	case winnable < 0 && lost < 0:
		return "It is too hard to tell whether this game could ever be won."
	case winnable < 0:
		return fmt.Sprintf("The game was lost by move %d. It is too hard to tell if it could ever be won.", lost)
	}

	view := viewAfter(game, winnable)
	var verdict string
	switch {
	case lost < 0:
		verdict = fmt.Sprintf("The game could be won before move %d. After that it is too hard to call.", winnable+1)
	case lost > winnable+1:
		verdict = fmt.Sprintf("One of moves %d to %d lost the game. It is too hard to tell which.", winnable+1, lost)
	default:
		verdict = fmt.Sprintf("Move %d of %d lost the game.", lost, len(moves))
	}
	text := fmt.Sprintf("%s\nAt move %d you played %s.\nYou could have won with %s.",
		verdict, winnable+1, describe(view, moves[winnable]), describe(view, review.Moves[0]))
	if hidesCards(view) {
		text += "\nThat win may depend on cards that you could not see."
	}
	return text
}

func viewAfter(game *solitaire.Game, moves int) solitaire.View {
	for turn := range game.History() {
		if moves == 0 {
			return turn.Before.View()
		}
		moves--
	}
	return game.Position().View()
}
