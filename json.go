package solitaire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/solitaire/solitaire/internal/typed"
	"github.com/solitaire/solitaire/internal/wording"
)

// formatVersion is the newest version of saves and Views, and the one that is written.
const formatVersion = 1

// A header begins every save and View, and says which rules the rest is under.
type header struct {
	Version int    `json:"version"`
	Variant string `json:"variant"`
	// Outside keeps outside variants' names apart from those of built-in games, including any added later.
	Outside bool            `json:"outside,omitempty"`
	Options json.RawMessage `json:"options"`
}

// headerFor refuses a variant that would come back as other rules.
func headerFor(v Variant) (header, error) {
	if v == nil {
		return header{}, errNoPosition
	}
	h := header{Version: formatVersion, Variant: v.Name(), Outside: !builtIn(v)}
	if inheritsName(v) {
		return header{}, fmt.Errorf("%T has the name of a variant that it embeds: give it a Name method of its own", v)
	}
	var err error
	if h.Options, err = json.Marshal(v); err != nil {
		return header{}, fmt.Errorf("the options of %s: %w", h.Variant, err)
	}
	if back, err := withOptions(v, h.Options); err != nil || !reflect.DeepEqual(back, v) {
		return header{}, fmt.Errorf("the options of %s do not survive JSON: export the fields of %T, "+
			"or give it MarshalJSON and UnmarshalJSON methods", h.Variant, v)
	}
	return h, nil
}

// readHeader returns the rules of a save or a View. It looks at the version first, since a newer one may differ in anything.
func readHeader(data []byte, outside []Variant) (rules, error) {
	var stamp struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(data, &stamp); err != nil {
		return rules{}, fmt.Errorf("it is cut off or damaged: %w", plainJSONError(err))
	}
	switch {
	case stamp.Version > formatVersion:
		return rules{}, fmt.Errorf("its version is %d, and this release reads up to version %d", stamp.Version, formatVersion)
	case stamp.Version < 1:
		return rules{}, errors.New("it has no valid version")
	}
	var h header
	if err := json.Unmarshal(data, &h); err != nil {
		return rules{}, plainJSONError(err)
	}
	model, err := h.findVariant(outside)
	if err != nil {
		return rules{}, err
	}
	v, err := withOptions(model, h.Options)
	if err != nil {
		return rules{}, fmt.Errorf("the options of %s: %w", h.Variant, err)
	}
	r, err := rulesOf(v)
	if err == nil && r.name != h.Variant {
		err = fmt.Errorf("it names %s, but has the options of %s", h.Variant, r.name)
	}
	return r.inPlay(), err
}

// inheritsName reports whether a variant embeds another of the same name, for which it could be mistaken.
func inheritsName(v Variant) bool {
	value := reflect.Indirect(reflect.ValueOf(v))
	for i := 0; value.Kind() == reflect.Struct && i < value.NumField(); i++ {
		field := value.Field(i)
		if !field.CanInterface() {
			field = reflect.Zero(field.Type())
		}
		if inner, ok := field.Interface().(Variant); ok && value.Type().Field(i).Anonymous && nameOf(inner) == v.Name() {
			return true
		}
	}
	return false
}

// nameOf returns "" for a variant that is nil, or too empty to name itself.
func nameOf(v Variant) string {
	defer func() { _ = recover() }()
	return v.Name()
}

// findVariant returns a value of the type that the header names.
func (h header) findVariant(outside []Variant) (found Variant, err error) {
	candidates, advice := Variants(), "it may be from a later release"
	if h.Outside {
		candidates, advice = outside, "pass it to LoadGame or LoadView"
	}
	for _, v := range candidates {
		if h.Variant == "" || nameOf(v) != h.Variant || builtIn(v) == h.Outside {
			continue
		}
		if found != nil && baseType(found) != baseType(v) {
			return nil, fmt.Errorf("both %T and %T are named %s", found, v, h.Variant)
		}
		found = v
	}
	if found == nil {
		return nil, fmt.Errorf("unknown variant %s: %s", wording.Quote(h.Variant), advice)
	}
	return found, nil
}

// withOptions returns a new variant of the model's type. The model's own options play no part.
func withOptions(model Variant, options json.RawMessage) (Variant, error) {
	fresh := reflect.New(baseType(model))
	if len(options) > 0 {
		if err := unmarshalKnownFields(options, fresh.Interface()); err != nil {
			return nil, err
		}
	}
	if reflect.TypeOf(model).Kind() != reflect.Pointer {
		fresh = fresh.Elem()
	}
	return fresh.Interface().(Variant), nil
}

func unmarshalKnownFields[T any](data []byte, dst T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return plainJSONError(decoder.Decode(dst))
}

// plainJSONError words a mismatch of types without the names of this package's internals.
func plainJSONError(err error) error {
	var mismatch *json.UnmarshalTypeError
	if errors.As(err, &mismatch) {
		return fmt.Errorf("%s cannot be a JSON %s", cmp.Or(mismatch.Field, "the whole"), mismatch.Value)
	}
	return err
}

// plainJSON undoes what Windows editors do to a file.
func plainJSON(data []byte) []byte {
	return bytes.TrimPrefix([]byte(typed.DecodeUTF16(string(data))), []byte(typed.ByteOrderMark))
}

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

// UnmarshalJSON loads a View of a built-in game, as [LoadView] does. An error leaves v as it was.
func (v *View) UnmarshalJSON(data []byte) error {
	if v == nil {
		return errors.New("cannot load into a nil *View")
	}
	loaded, err := LoadView(data)
	if err == nil {
		*v = loaded
	}
	return err
}

// LoadView reads a View's JSON, with or without a byte-order mark, and checks it against the rules.
// It finds the variant as [LoadGame] does.
func LoadView(data []byte, outside ...Variant) (View, error) {
	v, err := loadView(plainJSON(data), outside)
	if err != nil {
		return View{}, fmt.Errorf("cannot load the view: %w", err)
	}
	return v, nil
}

func loadView(data []byte, outside []Variant) (View, error) {
	r, err := readHeader(data, outside)
	if err != nil {
		return View{}, err
	}
	var doc viewJSON
	if err := json.Unmarshal(data, &doc); err != nil {
		return View{}, plainJSONError(err)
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

// noJSON is embedded in types that have no stored form, which would otherwise marshal silently to {}.
type noJSON struct{}

// MarshalJSON always fails: the type has no stored form.
func (noJSON) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails: the type has no stored form.
func (noJSON) UnmarshalJSON([]byte) error { return errNoJSON }

var errNoJSON = errors.New("this type has no JSON form: use a Game or a View")
