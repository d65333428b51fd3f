package solitaire

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"

	"github.com/solitaire/solitaire/internal/boardtext"
	"github.com/solitaire/solitaire/internal/wording"
)

const maxBoardBytes = 64 << 10

// ParsePosition reads a board as [Position.String] prints it, as people type or paste it, or as Freecell Solver,
// PySolFC and Black Hole Solver write it; docs/formats.md lists the forms. It accepts what [NewPosition] would,
// and also a pile that play has built past its MaxCards.
// An error names the line and the word, the wrong cards, or the number of piles. The limit is 64 KiB of text.
func ParsePosition(v Variant, board string) (Position, error) {
	r, err := rulesOf(v)
	if err != nil {
		return Position{}, err
	}
	if len(board) > maxBoardBytes {
		return Position{}, fmt.Errorf("the board is %d bytes long, and the limit is %d", len(board), maxBoardBytes)
	}
	return r.parseBoard(board)
}

func (r rules) parseBoard(text string) (p Position, err error) {
	board, err := boardtext.Split(text, r.group(Tableau).Count)
	if err != nil {
		return Position{}, err
	}
	for _, reading := range board.Readings() {
		reader := boardReader{rules: r, Board: reading, stock: r.blank.table.stockState()}
		p, err = reader.read()
		if err == nil {
			break
		}
	}
	return p, err
}

// A boardReader gathers piles from the lines of a board.
type boardReader struct {
	rules
	boardtext.Board
	piles       [Tableau + 1][]boardPile // by Kind
	cards       census                   // of the piles
	stock       stockState
	redealsLine int  // or 0
	restLine    int  // the line of the waste that takes every unlisted card, or 0
	isExport    bool // of Golf, with the top of the waste under the label "Foundations"
}

type boardPile struct {
	line, faceDown int
	cards          []Card
}

func (b *boardReader) read() (Position, error) {
	for _, line := range b.Lines {
		if err := b.readLine(line); err != nil {
			return Position{}, fmt.Errorf("line %d: %w", line.Number, err)
		}
	}
	if err := b.Title.CheckNotLabel(b.Redeals != 0 && b.redealsLine == 0); err != nil {
		return Position{}, fmt.Errorf("line %d: %w", b.Title.Number, err)
	}
	b.addBlankPiles()
	b.addUnlistedCards()
	if err := b.checkComplete(); err != nil {
		return Position{}, b.BlameTitle(err)
	}
	a := arrangement{Setup{}, map[PileID]int{}, b.stock}
	for kind := Stock; kind.valid(); kind++ {
		for i, pile := range b.piles[kind] {
			id := kind.Pile(i + 1)
			if err := cmp.Or(b.checkPlayedPile(id, pile.cards), b.checkTurned(id, pile.faceDown, len(pile.cards))); err != nil {
				return Position{}, fmt.Errorf("line %d: %w", pile.line, err)
			}
			a.piles[id], a.faceDown[id] = pile.cards, pile.faceDown
		}
	}
	return b.inPlay().position(a)
}

func (b *boardReader) readLine(line boardtext.Line) error {
	if line.Label == boardtext.Redeals {
		return b.readRedeals(line)
	}
	kind := [...]Kind{
		boardtext.Unlabelled: Tableau, boardtext.Tableau: Tableau, boardtext.Stock: Stock, boardtext.SeenStock: Stock,
		boardtext.Waste: Waste, boardtext.Foundations: Foundation, boardtext.Cells: Cell,
	}[line.Label]
	switch group, next := b.group(kind), len(b.piles[kind])+1; {
	case line.Pile != 0 && line.Pile != next:
		return fmt.Errorf("this is pile %d, but it is labelled %v", next, Tableau.Pile(line.Pile))
	case kind == Cell && group.Count == 0 && strings.Trim(strings.Join(line.Words, ""), boardtext.None) == "":
		return nil // Freecell Solver shows this line in every game
	case kind == Foundation && group.Count == 0 && b.group(Waste).Count == 1:
		return b.readGolfTop(line)
	case kind != Tableau && group.Count == 0:
		return fmt.Errorf("%s has no %v", b.name, kind)
	case kind == Cell || group.AceUp:
		return b.readTops(kind, line)
	case kind == Waste && b.restLine == 0 && len(line.Words) > 0 && line.Words[0] == boardtext.Dots:
		b.restLine, line.Words = line.Number, line.Words[1:]
		if len(line.Words) == 0 {
			return fmt.Errorf("the top card of the waste must follow %q", boardtext.Dots)
		}
	}
	return b.readPile(kind, line)
}

// readPile reads a line that is one pile.
func (b *boardReader) readPile(kind Kind, line boardtext.Line) error {
	cards, faceDown, err := line.Cards()
	switch {
	case err != nil && line.Label == boardtext.Unlabelled:
		return cmp.Or(line.CheckNotLabel(true), err)
	case err != nil:
		return err
	case line.PartlyBracketed() && b.faceDownKinds().has(kind):
		return errors.New("square brackets round only some cards are ambiguous: write a face-down card as <5S>, and a face-up one as 5S")
	case kind == Stock:
		slices.Reverse(cards)
		b.stock.seen = line.Label == boardtext.SeenStock
		return cmp.Or(b.checkStock(b.stock), b.add(kind, boardPile{line.Number, 0, convertBytes[Card](cards)}))
	case faceDown > 0 && line.Number == b.restLine:
		return fmt.Errorf("no face-down card can follow %q", boardtext.Dots)
	}
	return b.add(kind, boardPile{line.Number, faceDown, convertBytes[Card](cards)})
}

func (b *boardReader) readRedeals(line boardtext.Line) error {
	left, err := strconv.ParseInt(line.Words[0], 10, 8)
	switch {
	case err != nil:
		return fmt.Errorf("%s is not a number of redeals: give 0 to %d, or leave the line out", wording.Quote(line.Words[0]), mostRedeals)
	case b.redealsLine != 0:
		return fmt.Errorf("line %d has given the redeals already", b.redealsLine)
	}
	b.stock.redeals, b.redealsLine = int8(left), line.Number
	return b.checkStock(b.stock)
}

// readGolfTop reads the line on which a Golf export gives the top of the waste.
func (b *boardReader) readGolfTop(line boardtext.Line) error {
	b.isExport = true
	word := strings.Join(line.Words, " ")
	if word == boardtext.None {
		return b.add(Waste, boardPile{line: line.Number})
	}
	top, err := ParseCard(word)
	switch {
	case err != nil:
		return fmt.Errorf(`%s has no foundation, so this line must be the top of the waste or "-", but %w`, b.name, err)
	case len(b.piles[Tableau]) > 0: // perhaps the stock, wrapped or without its label
		return fmt.Errorf("the columns of a Golf export go under this line, but line %d reads as one", b.piles[Tableau][0].line)
	}
	b.restLine = line.Number
	return b.add(Waste, boardPile{line: line.Number, cards: []Card{top}})
}

// readTops reads a line that has a word for each pile: cells, or foundations that rise from the ace in one suit.
func (b *boardReader) readTops(kind Kind, line boardtext.Line) error {
	tops, err := line.Tops()
	for i := 0; i < len(tops) && err == nil; i++ {
		var pile []Card
		for top, rank := Card(tops[i]), Ace; rank <= top.Rank(); rank++ {
			if kind == Foundation || rank == top.Rank() {
				pile = append(pile, NewCard(rank, top.Suit()))
			}
		}
		err = b.add(kind, boardPile{line: line.Number, cards: pile})
	}
	return err
}

func (b *boardReader) add(kind Kind, pile boardPile) error {
	b.piles[kind] = append(b.piles[kind], pile)
	b.cards.add(pile.cards)
	if found, wanted := len(b.piles[kind]), b.group(kind).Count; found > wanted && kind != Tableau {
		return fmt.Errorf("found %d %v piles, but %s has %d", found, kind, b.name, wanted)
	}
	return nil
}

// addBlankPiles takes blank lines for empty piles, as PySolFC writes them. It is wary where the waste takes the
// unlisted cards, since a stray blank line could then pass for a pile that was left out.
func (b *boardReader) addBlankPiles() {
	takesUnlisted := b.restLine != 0
	if takesUnlisted && !b.isExport {
		return
	}
	for _, place := range b.BlankPiles(b.group(Tableau).Count, takesUnlisted) {
		b.piles[Tableau] = slices.Insert(b.piles[Tableau], place, boardPile{})
	}
}

func (b *boardReader) addUnlistedCards() {
	for i, waste := range b.piles[Waste] {
		if waste.line == b.restLine {
			unlisted := b.cards.appendMissing(nil, b.Decks)
			b.cards.add(unlisted)
			b.piles[Waste][i].cards = append(unlisted, waste.cards...)
		}
	}
}

// checkComplete makes sure that the board accounts for every pile and card.
func (b *boardReader) checkComplete() error {
	if found, wanted := len(b.piles[Tableau]), b.group(Tableau).Count; found != wanted {
		advice := `write an empty one as ":"`
		if b.isExport {
			advice = `write each empty one as ":", or as a blank line with none to spare`
		}
		return fmt.Errorf("found %d tableau piles, but %s has %d (%s)", found, b.name, wanted, advice)
	}
	// The waste would swallow the cards of a mistyped line that passed for a title.
	for _, group := range b.Piles {
		if b.restLine != 0 && b.Title.Number != 0 && len(b.piles[group.Kind]) == 0 {
			return fmt.Errorf("no line gives the %v, which needs one under a title even if it is empty", group.Kind)
		}
	}
	return b.cards.check(b.Decks)
}

// String returns the board text that [ParsePosition] reads: a line for each pile, with the playable card last.
// It shows the stock, with the next card first, and other face-down cards as "<5S>".
// docs/formats.md has the details.
func (p Position) String() string {
	if p.variant == nil {
		return ""
	}
	var board strings.Builder
	line := func(label, cards string) { board.WriteString(strings.TrimSpace(label+": "+cards) + "\n") }
	layout := p.variant.Layout()
	if layout.Redeals > 0 {
		line("Redeals", strconv.Itoa(p.table.Redeals()))
	}
	slices.Reverse(p.cardsOf(Stock.Pile(1)))
	for pile := range p.Piles() {
		switch id := pile.id; {
		case id.Kind() == Stock && p.table.stockState().seen:
			line("Stock (seen)", pile.cardsText())
		case id.Kind() == Stock:
			line("Stock", pile.cardsText())
		case id.Kind() == Waste:
			line("Waste", pile.cardsText())
		case id.Kind() == Foundation && !layout.group(Foundation).AceUp:
			line("Foundation", pile.cardsText())
		case id == Foundation.Pile(1):
			line("Foundations", foundationsText(&p.table))
		case id == Cell.Pile(1):
			line("Freecells", cellsText(&p.table))
		case id.Kind() == Tableau:
			line("", pile.cardsText())
		}
	}
	return board.String()
}

// LogValue gives log/slog the board of the [View], which leaves out the unseen cards. The text handler still prints
// them for a Position inside a struct, slice or map, since it uses String there.
func (p Position) LogValue() slog.Value { return slog.StringValue(p.View().String()) }

// foundationsText gives each empty foundation the first suit that is in least use.
func foundationsText(t *Table) string {
	var uses [Spades + 1]int
	for _, top := range t.Tops(Foundation) {
		uses[top.Suit()]++
	}
	var entries []string
	for _, top := range t.Tops(Foundation) {
		suit, height := top.Suit(), top.Rank().String()
		if top == NoCard {
			suit, height = Clubs+Suit(slices.Index(uses[Clubs:], slices.Min(uses[Clubs:]))), "0"
			uses[suit]++
		}
		entries = append(entries, suit.String()+"-"+height)
	}
	return strings.Join(entries, " ")
}

func cellsText(t *Table) string {
	first, end := t.slots(Cell)
	return strings.ReplaceAll(wording.Join(t.tops[first:end], " "), NoCard.String(), boardtext.None)
}
