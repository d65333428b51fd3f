package solitaire

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/solitaire/solitaire/internal/packed"
	"github.com/solitaire/solitaire/internal/pasted"
)

type viewJSON struct {
	header
	Status Status     `json:"status"`
	Score  int        `json:"score"`
	Piles  []pileJSON `json:"piles"`
	Moves  []moveJSON `json:"moves"`
	Unseen []Card     `json:"unseen"`

	// Only in a game with redeals.
	Redeals   *int8  `json:"redeals,omitempty"`
	SeenStock []Card `json:"seenStock,omitempty"`
}

type moveJSON struct {
	Move Move   `json:"move"`
	From PileID `json:"from"`
	To   PileID `json:"to"`
	// Cards is the length of a run, and is left out for any other move.
	Cards uint8 `json:"cards,omitempty"`
}

// toJSON leaves the header empty. Its lists are never nil, so that a browser never gets null.
func (v View) toJSON() viewJSON {
	doc := viewJSON{Status: v.Status(), Score: v.Score(), Moves: []moveJSON{}, Unseen: v.AppendUnseen([]Card{})}
	for pile := range v.Piles() {
		doc.Piles = append(doc.Piles, pile.toJSON())
	}
	for _, m := range v.AppendMoves(nil) {
		entry := moveJSON{Move: m, From: m.From(), To: m.To()}
		if m.isRun() {
			entry.Cards = uint8(m.Len())
		}
		doc.Moves = append(doc.Moves, entry)
	}
	if stock := v.table.stockState(); v.table.hasRedeals() {
		doc.Redeals = &stock.redeals
		if stock.seen {
			doc.SeenStock = v.cards[:v.table.CardsIn(Stock)]
		}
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
	if v != nil && isNull(data) {
		return nil
	}
	return loadInto(v, "view", data, loadView)
}

// LoadView reads a View's JSON, with or without a byte-order mark, and checks it against the rules.
// It finds the variant as [LoadGame] does, and has the same limits and errors.
func LoadView(data []byte, outside ...Variant) (View, error) {
	v, err := loadView(data, outside)
	if err != nil {
		return View{}, cannotLoad("view", err)
	}
	return *v, nil
}

func loadView(data []byte, outside []Variant) (*View, error) {
	r, fields, err := readDocument(pasted.UTF8(data), outside)
	switch {
	case packed.IsMarked(data) || err == nil && fields["start"] != nil && fields["piles"] == nil:
		return nil, errors.New("it is a save: load it with LoadGame")
	case err != nil:
		return nil, err
	case r.Redeals == 0: // in such a game these are unknown fields, which are skipped
		fields["redeals"], fields["seenStock"] = nil, nil
	}
	var doc viewJSON
	if err := cmp.Or(
		decodeField(fields, "status", &doc.Status, maxFieldBytes),
		decodeField(fields, "score", &doc.Score, maxFieldBytes),
		decodeField(fields, "piles", &doc.Piles, maxFieldBytes),
		decodeField(fields, "moves", &doc.Moves, r.movesLimit()),
		decodeField(fields, "unseen", &doc.Unseen, maxFieldBytes),
		decodeField(fields, "redeals", &doc.Redeals, maxFieldBytes),
		decodeField(fields, "seenStock", &doc.SeenStock, maxFieldBytes),
	); err != nil {
		return nil, err
	}
	if r.Redeals != 0 && doc.Redeals == nil {
		return nil, errors.New("it does not say how many redeals are left")
	}
	if found, wanted := len(doc.Piles), r.blank.table.pileTotal(); found != wanted {
		return nil, fmt.Errorf("found %d piles, but %s has %d", found, r.name, wanted)
	}
	p, err := r.position(doc.arrangement())
	if err != nil {
		return nil, err
	}
	v := p.View()
	return &v, doc.checkAgainst(v.toJSON())
}

// movesLimit allows for a game with runs, in which every card might go on every other pile.
func (r rules) movesLimit() int {
	if len(r.Runs) > 0 {
		return 64 * r.Decks * deckSize * maxPiles
	}
	return maxFieldBytes
}

// arrangement puts the unseen cards under the face-up ones, in any order, since a View forgets it.
func (doc viewJSON) arrangement() arrangement {
	a, unseen, stock := arrangement{piles: Setup{}, faceDown: map[PileID]int{}}, doc.Unseen, Stock.Pile(1)
	for _, pile := range doc.Piles {
		if n := min(max(pile.FaceDown, 0), len(unseen)); pile.Name != stock {
			a.piles[pile.Name], a.faceDown[pile.Name], unseen = slices.Concat(unseen[:n], pile.Cards), n, unseen[n:]
		}
	}
	if cards := slices.Concat(unseen, doc.SeenStock); len(cards) > 0 {
		a.piles[stock] = cards
	}
	if doc.Redeals != nil {
		a.stock = stockState{*doc.Redeals, len(doc.SeenStock) > 0}
	}
	return a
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
	case !slices.Equal(doc.SeenStock, want.SeenStock):
		return errors.New("its stock is both seen and unseen")
	case !slices.Equal(doc.Moves, want.Moves):
		return errors.New("its moves are not the legal ones")
	}
	return nil
}
