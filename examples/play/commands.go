package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/solitaire/solitaire"
)

const help = `3 7, 7h 8c   move a card onto another, naming their piles or the cards
3 7 x4       move a run of four; or name its first card, as above
3 f, 7h f    move it to a foundation, or with c, to a cell
3, 7h        make its one sensible move; * marks the cards that can move
tap 3        move it without being asked where; a foundation comes first
draw, d      draw from the stock, or turn the waste over if the rules allow it
moves        list the legal moves
hint         ask the expert, who cannot see the face-down cards
solve        ask whether the game can still be won
review       find the move that lost; in Lincoln Greens, the costliest moves
auto         play the moves that need no thought, from now until "auto off"
finish       play out a game that needs no more thought
undo, redo   take back a move or play it again, if the rules allow it
history      list the moves so far
restart      start this deal again
new          start another deal; also "new easy", "new hard" or "new 123",
             and in FreeCell "new microsoft 617"
save FILE    save the game, in a new file or over an earlier save
resume FILE  go on with a saved game
board FILE   start from a board in a text file
help, quit
`

// maxLineBytes is more than anyone types or pastes. A longer line may never end, so it stops the program.
const maxLineBytes = 1 << 20

type player struct {
	game   *solitaire.Game
	auto   bool // whether the moves that need no thought follow each of the player's
	dealer dealer
	out    io.Writer
	preferences
}

func (p *player) loop(in io.Reader) error {
	p.show()
	fmt.Fprint(p.out, "Type a move, or \"help\". A * marks each card that can move.\n> ")
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	for lines.Scan() {
		line := strings.TrimSpace(lines.Text())
		if strings.EqualFold(line, "quit") || strings.EqualFold(line, "q") {
			return nil
		}
		before := p.game.Position()
		err := p.do(line)
		if err != nil {
			say(p.out, inOurWords(err, p.view()))
		} else if line == "" || p.game.Position() != before {
			p.show()
		}
		if before.Status() != solitaire.Won && p.game.Position().Status() == solitaire.Won {
			p.tellPar()
		}
		fmt.Fprint(p.out, "> ")
	}
	fmt.Fprintln(p.out)
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line of input is longer than the limit of %d KiB", maxLineBytes>>10)
	}
	return lines.Err()
}

func (p *player) view() solitaire.View { return p.game.Position().View() }

func (p *player) show() { draw(p.out, p.game, p.color) }

func (p *player) do(line string) error {
	command, argument, _ := strings.Cut(line, " ")
	argument = strings.TrimSpace(argument)
	switch strings.ToLower(command) {
	case "":
	case "help", "?":
		fmt.Fprint(p.out, help)
	case "moves":
		p.listMoves()
	case "history":
		p.listHistory()
	case "hint":
		return p.hint()
	case "solve":
		return p.solve()
	case "review":
		return p.review()
	case "tap":
		return p.tap(argument)
	case "auto":
		return p.setAuto(argument)
	case "finish":
		return p.finish()
	case "undo":
		return p.undo()
	case "redo":
		err := p.game.Redo()
		return p.followUp(err)
	case "restart":
		p.game.Restart()
		return p.followUp(nil)
	case "new":
		return p.switchTo(p.dealer.named(p.view().Variant(), argument, p.out))
	case "save":
		return p.save(fileNamed(argument))
	case "resume":
		return p.switchTo(readSave(fileNamed(argument)))
	case "board":
		return p.switchTo(readBoard(p.view().Variant(), fileNamed(argument)))
	default:
		return p.play(parseMove(p.view(), line))
	}
	return nil
}

func (p *player) save(name string) error {
	err := writeSave(p.game, name)
	if err == nil {
		fmt.Fprintln(p.out, "Saved to", printable(name))
	}
	return err
}

func (p *player) switchTo(game *solitaire.Game, err error) error {
	if err == nil {
		p.game = game
	}
	return p.followUp(err)
}

func (p *player) play(move solitaire.Move, err error) error {
	if err != nil {
		return err
	}
	err = p.game.Play(move)
	return p.followUp(err)
}

func (p *player) tap(name string) error {
	pile, err := solitaire.ParsePileID(name)
	if err != nil {
		return fmt.Errorf(`%w: type "tap 3" for pile 3`, err)
	}
	return p.play(p.view().Tap(pile))
}

func (p *player) listMoves() {
	view := p.view()
	for _, move := range view.AppendMoves(nil) {
		say(p.out, describe(view, move))
	}
	if view.Status() != solitaire.Playing {
		fmt.Fprintln(p.out, "There are no legal moves.")
	}
}

func (p *player) listHistory() {
	played := 0
	for turn := range p.game.History() {
		played++
		const margin = "          " // as wide as the number and the card
		text := strings.ReplaceAll(wrap(describe(turn.Before.View(), turn.Move), lineWidth-len(margin)), "\n", "\n"+margin)
		fmt.Fprintf(p.out, "%3d. %s  %s\n", played, artist{view: p.view(), color: p.color}.face(turn.Card), text)
	}
	if played == 0 {
		fmt.Fprintln(p.out, "No move has been played.")
	}
}

// followUp makes the automatic moves that are due after a change, unless that failed.
func (p *player) followUp(err error) error {
	if err == nil && p.auto {
		p.game.AutoPlay()
	}
	return err
}

func (p *player) setAuto(argument string) error {
	switch strings.ToLower(argument) {
	case "", "on":
		p.auto = true
		fmt.Fprintln(p.out, `Cards now move by themselves when that is safe, until you type "auto off".`)
	case "off":
		p.auto = false
		fmt.Fprintln(p.out, "Cards now stay until you move them.")
	default:
		return errors.New(`type "auto" or "auto off"`)
	}
	return p.followUp(nil)
}

// undo goes a move at a time for a player who makes the safe ones by hand, since TakeBack would take those for automatic.
func (p *player) undo() error {
	if p.auto {
		return p.game.TakeBack()
	}
	return p.game.Undo()
}

func (p *player) finish() error {
	switch {
	case p.view().Status() != solitaire.Playing:
		return solitaire.ErrGameOver
	case !finishesByItself(p.game):
		return errors.New("the game cannot finish by itself yet")
	}
	p.game.AutoPlay()
	return nil
}
