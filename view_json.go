package solitaire

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/solitaire/solitaire/internal/jsonscan"
	"github.com/solitaire/solitaire/internal/packed"
)

type viewJSON struct {
	header
	Status Status     `json:"status"`
	Score  int        `json:"score"`
	Piles  []pileJSON `json:"piles"`
	Moves  []moveJSON `json:"moves"`
	Unseen []Card     `json:"unseen"`
}

type moveJSON struct {
	Move Move   `json:"move"`
	From PileID `json:"from"`
	To   PileID `json:"to"`
}

// toJSON leaves the header empty. Its lists are never nil, so that a browser never gets null.
func (v View) toJSON() viewJSON {
	doc := viewJSON{Status: v.Status(), Score: v.Score(), Moves: []moveJSON{}, Unseen: v.AppendUnseen([]Card{})}
	for pile := range v.Piles() {
		doc.Piles = append(doc.Piles, pile.toJSON())
	}
	for _, m := range v.AppendMoves(nil) {
		doc.Moves = append(doc.Moves, moveJSON{m, m.From(), m.To()})
	}
	return doc
}

// MarshalJSON writes the variant, status, score, piles, legal moves and unseen cards, as docs/formats.md describes.
func (v View) MarshalJSON() ([]byte, error) {
	h, err := headerFor(v.Variant())
	if err != nil {
		return nil, fmt.Errorf("cannot write the view: %w", err)
	}
	doc := v.toJSON()
	doc.header = h
	return json.Marshal(doc)
}

// UnmarshalJSON loads a View of a built-in game, as [LoadView] does. An error leaves v as it was, and so does null.
func (v *View) UnmarshalJSON(data []byte) error {
	if v == nil {
		return errors.New("cannot load into a nil *View")
	}
	if jsonscan.IsNull(data) {
		return nil
	}
	loaded, err := LoadView(data)
	if err == nil {
		*v = loaded
	}
	return err
}

// LoadView reads a View's JSON, with or without a byte-order mark, and checks it against the rules.
// It finds the variant as [LoadGame] does, and has the same limits and errors.
func LoadView(data []byte, outside ...Variant) (View, error) {
	v, err := loadView(data, outside)
	if err != nil {
		return View{}, cannotLoad("view", err)
	}
	return v, nil
}

var errSaveAsView = errors.New("it is a save: load it with LoadGame")

func loadView(data []byte, outside []Variant) (View, error) {
	if _, isBinary := packed.VersionOf(data); isBinary {
		return View{}, errSaveAsView
	}
	r, fields, err := readDocument(data, outside, "status", "score", "piles", "moves", "unseen", "start")
	if err != nil {
		return View{}, err
	}
	if fields.Has("start") && !fields.Has("piles") {
		return View{}, errSaveAsView
	}
	var doc viewJSON
	if err := cmp.Or(
		jsonscan.Decode(fields, "status", &doc.Status),
		jsonscan.Decode(fields, "score", &doc.Score),
		jsonscan.Decode(fields, "piles", &doc.Piles),
		jsonscan.Decode(fields, "moves", &doc.Moves),
		jsonscan.Decode(fields, "unseen", &doc.Unseen),
	); err != nil {
		return View{}, err
	}
	if found, wanted := len(doc.Piles), len(slices.Collect(r.blank.table.ids)); found != wanted {
		return View{}, fmt.Errorf("found %d piles, but %s has %d", found, r.name, wanted)
	}
	setup := Setup{}
	for _, pile := range doc.Piles {
		setup[pile.Name] = pile.Cards
	}
	if len(doc.Unseen) > 0 {
		setup[Stock.Pile(1)] = doc.Unseen
	}
	p, err := r.position(setup)
	if err != nil {
		return View{}, err
	}
	return p.View(), doc.checkAgainst(p.View().toJSON())
}

// checkAgainst compares the fields that follow from the cards with what the rules make of those cards.
func (doc viewJSON) checkAgainst(want viewJSON) error {
	for i, pile := range doc.Piles {
		if w := want.Piles[i]; pile.Name != w.Name || pile.Kind != w.Kind || pile.FaceDown != w.FaceDown || !slices.Equal(pile.Cards, w.Cards) {
			return fmt.Errorf("pile %d should be %v, of kind %v, with %d cards face down", i+1, w.Name, w.Kind, w.FaceDown)
		}
	}
	switch {
	case doc.Status != want.Status:
		return fmt.Errorf("its status is %v, but the cards make it %v", doc.Status, want.Status)
	case doc.Score != want.Score:
		return fmt.Errorf("its score is %d, but the cards make it %d", doc.Score, want.Score)
	case !slices.Equal(doc.Moves, want.Moves):
		return errors.New("its moves are not the legal ones")
	}
	return nil
}
