package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/solitaire/solitaire"
)

const help = `3 7          move the top card of pile 3 onto pile 7
3 f          move it to a foundation
3            make that pile's one sensible move
draw, d      turn a card from the stock
moves        list the legal moves
hint         ask the expert, who cannot see the stock
solve        ask whether the game can still be won
auto         play the cards that are safe to send to the foundations
undo         take back a move, if the rules allow it
restart      start this deal again
save FILE    save the game
resume FILE  go on with a saved game
board FILE   start from a board in a text file
help, quit
`

type player struct {
	game   *solitaire.Game
	expert solitaire.Bot
	out    io.Writer
	color  bool
}

func (p *player) loop(in io.Reader) error {
	p.show()
	fmt.Fprintln(p.out, `Type a move, or "help".`)
	for lines := bufio.NewReader(in); ; {
		fmt.Fprint(p.out, "> ")
		line, err := lines.ReadString('\n')
		if line == "" {
			fmt.Fprintln(p.out)
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
		line = strings.TrimSpace(line)
		if strings.EqualFold(line, "quit") || strings.EqualFold(line, "q") {
			return nil
		}
		before := p.game.Position()
		if err := p.do(line); err != nil {
			fmt.Fprintln(p.out, err)
		} else if line == "" || p.game.Position() != before {
			p.show()
		}
	}
}

func (p *player) show() { draw(p.out, p.game, p.color) }

func (p *player) do(line string) error {
	command, file, _ := strings.Cut(line, " ")
	file = strings.TrimSpace(file)
	switch strings.ToLower(command) {
	case "":
	case "help", "?":
		fmt.Fprint(p.out, help)
	case "moves":
		p.listMoves()
	case "hint":
		return p.hint()
	case "solve":
		return p.solve()
	case "auto":
		return p.playSafeMoves()
	case "undo":
		return p.game.Undo()
	case "restart":
		p.game.Restart()
	case "save":
		if err := writeSave(p.game, file); err != nil {
			return err
		}
		fmt.Fprintln(p.out, "Saved to", file)
	case "resume":
		return p.switchTo(readSave(file))
	case "board":
		return p.switchTo(readBoard(p.game.Position().Variant(), file))
	default:
		move, err := p.game.Position().ParseMove(line)
		if err != nil {
			return err
		}
		return p.game.Play(move)
	}
	return nil
}

func (p *player) switchTo(game *solitaire.Game, err error) error {
	if err == nil {
		p.game = game
	}
	return err
}

func (p *player) listMoves() {
	view := p.game.Position().View()
	for _, move := range view.AppendMoves(nil) {
		fmt.Fprintln(p.out, describe(view, move))
	}
	if view.Status() != solitaire.Playing {
		fmt.Fprintln(p.out, "There are no legal moves.")
	}
}

func (p *player) hint() error {
	view := p.game.Position().View()
	move, err := p.expert.Choose(context.Background(), view)
	if errors.Is(err, solitaire.ErrResign) {
		return errors.New("no move helps")
	}
	if err == nil {
		fmt.Fprintln(p.out, "Try", describe(view, move))
	}
	return err
}

func (p *player) solve() error {
	solution, err := solver().Solve(context.Background(), p.game.Position())
	if err == nil {
		fmt.Fprintln(p.out, map[solitaire.Verdict]string{
			solitaire.Winnable:   "This game can be won.",
			solitaire.Unwinnable: "This game cannot be won.",
			solitaire.Unknown:    "This game is too hard to call.",
		}[solution.Verdict])
	}
	return err
}

func (p *player) playSafeMoves() error {
	move, ok := p.game.Position().SafeMove()
	if !ok {
		return errors.New("no card is safe to send to a foundation")
	}
	for ; ok; move, ok = p.game.Position().SafeMove() {
		if err := p.game.Play(move); err != nil {
			return err
		}
	}
	return nil
}
