package solitaire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/solitaire/solitaire/internal/jsonscan"
	"github.com/solitaire/solitaire/internal/packed"
	"github.com/solitaire/solitaire/internal/typed"
	"github.com/solitaire/solitaire/internal/wording"
)

// formatVersion is the newest version of saves and Views, and the one that is written.
const formatVersion = 1

// Every error in loading a save, a View or a binary form matches one of these under [errors.Is], and not the other.
var (
	// ErrNewerFormat means that a later release may read it. It has a higher version, or names a built-in game
	// or an option of one that this release lacks.
	ErrNewerFormat = errors.New("it is from a newer release")

	// ErrDamaged means that it cannot be read: it is cut off, altered, past a limit, or something else altogether.
	// It also matches if an outside variant was not passed to the loader, or lacks one of the stored options.
	ErrDamaged = errors.New("it is damaged")
)

// A loadError adds ErrNewerFormat or ErrDamaged to its cause, whose words it keeps.
type loadError struct{ kind, cause error }

// Error is clipped, since encoding/json and outside variants may repeat any amount of the input.
func (e *loadError) Error() string   { return wording.Clip(e.cause.Error(), 250) }
func (e *loadError) Unwrap() []error { return []error{e.kind, e.cause} }

func newer(cause error) error { return &loadError{ErrNewerFormat, cause} }

// cannotLoad puts down to damage whatever was not marked as newer.
func cannotLoad(what string, cause error) error {
	if !errors.Is(cause, ErrNewerFormat) {
		cause = &loadError{ErrDamaged, cause}
	}
	return fmt.Errorf("cannot load the %s: %w", what, cause)
}

func checkVersion(version, newest int) error {
	switch {
	case version > newest:
		return newer(fmt.Errorf("its version is %d, and this release reads up to version %d", version, newest))
	case version < 1:
		return errors.New("it has no valid version")
	}
	return nil
}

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
	name, _ := json.Marshal(h.Variant) // a string always marshals
	if _, err := jsonscan.Compact(name); err != nil {
		return header{}, fmt.Errorf("the name of %T is %w", v, err)
	}
	if _, err := jsonscan.Compact(h.Options); err != nil {
		return header{}, fmt.Errorf("the options of %s are %w", h.Variant, err)
	}
	if back, err := withOptions(v, h.Options); err != nil || !reflect.DeepEqual(back, v) {
		return header{}, fmt.Errorf("the options of %s do not survive JSON: export the fields of %T, "+
			"or give it MarshalJSON and UnmarshalJSON methods", h.Variant, v)
	}
	return h, nil
}

// readDocument returns the rules of a save or a View, and its other fields, not yet decoded.
// It looks at the version first, since a newer one may differ in anything.
func readDocument(data []byte, outside []Variant, fields ...string) (r rules, doc jsonscan.Object, err error) {
	whole, err := jsonscan.Parse(strings.TrimPrefix(typed.DecodeUTF16(string(data)), typed.ByteOrderMark))
	if err != nil {
		return r, doc, fmt.Errorf("it is cut off or damaged: %w", err)
	}
	if doc, err = whole.Object(append(fields, "version", "variant", "outside", "options")...); err != nil {
		return r, doc, err
	}
	var h header
	if err := jsonscan.Decode(doc, "version", &h.Version); err != nil {
		return r, doc, err
	}
	if err := cmp.Or(
		checkVersion(h.Version, formatVersion),
		jsonscan.Decode(doc, "variant", &h.Variant),
		jsonscan.Decode(doc, "outside", &h.Outside),
		jsonscan.Decode(doc, "options", &h.Options),
	); err != nil {
		return r, doc, err
	}
	r, err = h.rules(outside)
	return r, doc, err
}

// rules returns the rules that the header names, for reading back what was played under them.
func (h header) rules(outside []Variant) (rules, error) {
	model, err := h.findVariant(outside)
	if err != nil {
		return rules{}, err
	}
	v, err := withOptions(model, h.Options)
	if err != nil {
		err = fmt.Errorf("the options of %s: %w", h.Variant, err)
		// If they decode once unknown fields are skipped, then a later release may have added those.
		if !h.Outside && json.Unmarshal(h.Options, reflect.New(baseType(model)).Interface()) == nil {
			err = newer(err)
		}
		return rules{}, err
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
	if h.Variant == "" {
		return nil, errors.New("its variant is missing")
	}
	candidates := Variants()
	if h.Outside {
		candidates = outside
	}
	for _, v := range candidates {
		if nameOf(v) != h.Variant || builtIn(v) == h.Outside {
			continue
		}
		if found != nil && baseType(found) != baseType(v) {
			return nil, fmt.Errorf("both %T and %T are named %s", found, v, h.Variant)
		}
		found = v
	}
	switch {
	case found != nil:
		return found, nil
	case h.Outside:
		return nil, fmt.Errorf("unknown variant %s: pass it to LoadGame or LoadView", wording.Quote(h.Variant))
	}
	return nil, newer(fmt.Errorf("unknown variant %s: it may be from a later release", wording.Quote(h.Variant)))
}

// withOptions returns a new variant of the model's type. The model's own options play no part.
func withOptions(model Variant, options json.RawMessage) (Variant, error) {
	fresh := reflect.New(baseType(model))
	if len(options) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(options))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(fresh.Interface()); err != nil {
			return nil, jsonscan.PlainError("options", err)
		}
	}
	if reflect.TypeOf(model).Kind() != reflect.Pointer {
		fresh = fresh.Elem()
	}
	return fresh.Interface().(Variant), nil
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

// noJSON is embedded in types that have no stored form, which would otherwise marshal silently to {}.
type noJSON struct{}

// MarshalJSON always fails: the type has no stored form.
func (noJSON) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails: the type has no stored form.
func (noJSON) UnmarshalJSON([]byte) error { return errNoJSON }

var errNoJSON = errors.New("this type has no JSON form: use a Game or a View")
