package solitaire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/solitaire/solitaire/internal/packed"
	"github.com/solitaire/solitaire/internal/pasted"
	"github.com/solitaire/solitaire/internal/wording"
)

// maxStartBytes is over three times the longest board that is written. Reading a board allocates many times its length.
const maxStartBytes = 4 << 10

type saveJSON struct {
	header
	Deal  *string  `json:"deal,omitempty"` // a string, since JavaScript rounds numbers above 2^53
	Start string   `json:"start"`
	Moves []string `json:"moves"`
}

// MarshalJSON writes a save: the variant with its options, the start and the moves. Every later release will load it.
//
// A save holds the hidden cards and is not authenticated. Keep it from the player, and send a [View].
func (g Game) MarshalJSON() ([]byte, error) {
	h, err := headerFor(g.Start().Variant())
	if err != nil {
		return nil, fmt.Errorf("cannot save the game: %w", err)
	}
	moves := g.Moves()
	save := saveJSON{header: h, Start: g.Start().String(), Moves: make([]string, len(moves))}
	if number, ok := g.DealNumber(); ok {
		deal := strconv.FormatUint(number, 10)
		save.Deal = &deal
	}
	for i, m := range moves {
		save.Moves[i] = m.String()
	}
	return json.Marshal(save)
}

// MarshalBinary writes a compact save, for links and for encoding/gob. A numbered deal of a built-in game takes
// a byte a move and about 10 to 20 more. [LoadGame] reads it, and so will every later release.
//
// Like any save it gives away the hidden cards, and is not authenticated.
func (g Game) MarshalBinary() ([]byte, error) {
	start := g.Start()
	v := start.Variant()
	h, headerErr := headerFor(v)
	space, spaceErr := NewActionSpace(v)
	if err := cmp.Or(headerErr, spaceErr); err != nil {
		return nil, fmt.Errorf("cannot save the game: %w", err)
	}
	save := packed.Game{Number: packed.Outside, Name: []byte(h.Variant), Options: h.Options}
	save.Deal, save.Numbered = g.DealNumber()
	if !h.Outside {
		save.Number = uint8(slices.Index(Variants(), v) + 1)
	}
	for id := range start.table.ids {
		save.Start = append(save.Start, convertBytes[byte](start.cardsOf(id)))
	}
	if stock := start.table.stockState().bytes(); v.Layout().Redeals != 0 {
		save.Start = append(save.Start, stock[:])
	}
	for _, m := range g.Moves() {
		action, _ := space.Action(m)
		save.AddMove(int(action), space.Len())
	}
	return save.Encode(), nil
}

func convertBytes[To, From ~uint8](from []From) []To {
	to := make([]To, len(from))
	for i, b := range from {
		to[i] = To(b)
	}
	return to
}

// UnmarshalJSON loads a save of a built-in game, as [LoadGame] does. An error leaves g as it was, and so does null.
func (g *Game) UnmarshalJSON(data []byte) error {
	if g != nil && isNull(data) {
		return nil
	}
	return loadInto(g, "save", data, loadJSON)
}

// UnmarshalBinary loads the binary form of a built-in game; [LoadGame] also loads those of outside variants.
// An error leaves g as it was.
func (g *Game) UnmarshalBinary(data []byte) error { return loadInto(g, "save", data, loadBinary) }

// LoadGame reads a save, as JSON with or without a byte-order mark or in the binary form, and replays and checks
// every move. The save's variant must be built in, or have the name of one of the outside variants; its options
// come from the save.
//
// An error matches [ErrNewerFormat] or [ErrDamaged]. A save may have any number of moves; docs/formats.md gives
// the limits of its other parts.
func LoadGame(data []byte, outside ...Variant) (*Game, error) {
	loader := loadJSON
	if packed.IsMarked(data) {
		loader = loadBinary
	}
	g, err := loader(data, outside)
	if err != nil {
		return nil, cannotLoad("save", err)
	}
	return g, nil
}

func loadJSON(data []byte, outside []Variant) (*Game, error) {
	data = pasted.UTF8(data)
	r, doc, err := readDocument(data, outside)
	switch {
	case err != nil:
		return nil, err
	case doc["piles"] != nil && doc["start"] == nil:
		return nil, errors.New("it is a View, which lacks the hidden cards and the moves")
	}
	for name := range doc {
		if fieldAmong(saveFields, []byte(name)) == "" { // the document has forgotten the name, so it is read again
			return nil, json.Unmarshal(data, new(map[saveField]json.RawMessage))
		}
	}
	if !bytes.HasPrefix(doc["moves"], []byte("[")) {
		return nil, errors.New("it has no list of moves")
	}
	g, err := r.startFromJSON(doc)
	if err != nil {
		return nil, err
	}
	var moves []savedMove
	if err := json.Unmarshal(doc["moves"], &moves); err != nil {
		return nil, fmt.Errorf("move %d, %w", len(moves), err)
	}
	for i, saved := range moves {
		if err := g.replay(i+1, saved.move); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// A saveField refuses the first name that a save does not have. A json.Decoder would make an error for each.
type saveField struct{}

func (*saveField) UnmarshalText(name []byte) error {
	if fieldAmong(saveFields, name) == "" {
		return fmt.Errorf("unknown field %s", wording.Quote(string(name)))
	}
	return nil
}

// A savedMove stops the reading of a list at the first item that is no move. With a plain Move, encoding/json would
// go on, and make an error for each.
type savedMove struct{ move Move }

func (s *savedMove) UnmarshalJSON(item []byte) error {
	text, err := strconv.Unquote(string(item)) // which knows every escape that a move could have
	if err != nil {
		text = string(item)
	}
	s.move, err = parseExactMove(text)
	return err
}

func (r rules) startFromJSON(doc document) (*Game, error) {
	var save saveJSON
	if err := cmp.Or(decodeField(doc, "deal", &save.Deal, maxFieldBytes), decodeField(doc, "start", &save.Start, maxFieldBytes)); err != nil {
		return nil, err
	}
	if len(save.Start) > maxStartBytes {
		return nil, fmt.Errorf("its start is %d bytes long, and the limit is %d", len(save.Start), maxStartBytes)
	}
	start, err := r.parseBoard(save.Start)
	if err != nil {
		return nil, fmt.Errorf("its start: %w", err)
	}
	if save.Deal == nil {
		return NewGameFrom(start)
	}
	deal, err := strconv.ParseUint(*save.Deal, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("%s is not a deal number", wording.Quote(*save.Deal))
	}
	return r.matchDeal(deal, start)
}

// matchDeal starts a numbered deal, which must give the start that was saved with it.
func (r rules) matchDeal(deal uint64, start Position) (*Game, error) {
	g, err := r.newGame(deal)
	if err != nil || g.Start() != start {
		return nil, fmt.Errorf("its start is not deal %d", deal)
	}
	return g, nil
}

func (g *Game) replay(number int, m Move) error {
	if err := g.Play(m); err != nil {
		return fmt.Errorf("move %d, %q: %w", number, m, err)
	}
	return nil
}

func loadBinary(data []byte, outside []Variant) (*Game, error) {
	save, version, err := packed.Decode(data)
	if err := cmp.Or(err, checkVersion(version, packed.Version)); err != nil {
		return nil, err
	}
	r, err := rulesFromBinary(save, outside)
	if err != nil {
		return nil, err
	}
	g, err := r.startFromBinary(save)
	if err != nil {
		return nil, err
	}
	space := r.actionSpace()
	for number := 1; len(save.Moves) > 0; number++ {
		m, ok := space.Move(Action(save.CutMove(space.Len())))
		if !ok {
			return nil, fmt.Errorf("move %d is not one that %s has", number, r.name)
		}
		if err := g.replay(number, m); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func rulesFromBinary(save packed.Game, outside []Variant) (rules, error) {
	if save.Number == packed.Outside {
		h := header{Variant: string(save.Name), Outside: true}
		if err := decodeField(document{"options": save.Options}, "options", &h.Options, h.limit()); err != nil {
			return rules{}, err
		}
		return h.rules(outside)
	}
	if int(save.Number) > len(Variants()) {
		return rules{}, newer(fmt.Errorf("unknown variant number %d: it may be from a later release", save.Number))
	}
	r, err := rulesOf(Variants()[save.Number-1])
	return r.inPlay(), err
}

func (r rules) startFromBinary(save packed.Game) (*Game, error) {
	if !save.HasStart() {
		return r.newGame(save.Deal)
	}
	ids, a := slices.Collect(r.blank.table.ids), arrangement{piles: Setup{}, faceDown: map[PileID]int{}}
	if last := len(save.Start) - 1; r.Redeals != 0 {
		if last < 0 || len(save.Start[last]) != 2 || save.Start[last][1] > 1 {
			return nil, errors.New("its start does not end with the state of the stock")
		}
		a.stock, save.Start = stockStateOf([2]byte(save.Start[last])), save.Start[:last]
	}
	if len(save.Start) != len(ids) {
		return nil, fmt.Errorf("its start has %d piles, but %s has %d", len(save.Start), r.name, len(ids))
	}
	for i, id := range ids {
		a.piles[id] = convertBytes[Card](save.Start[i])
		a.faceDown[id] = unmarkFaceDown(a.piles[id])
	}
	start, err := r.position(a)
	switch {
	case err != nil:
		return nil, fmt.Errorf("its start: %w", err)
	case save.Numbered:
		return r.matchDeal(save.Deal, start)
	}
	return NewGameFrom(start)
}
