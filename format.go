package solitaire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/solitaire/solitaire/internal/wording"
)

// This file is what every stored form shares: a header that gives its version and variant, and the errors of loading.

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

// limit bounds the bytes of the name and of the options, each by itself.
func (h header) limit() int {
	if h.Outside {
		return maxOutsideBytes
	}
	return maxFieldBytes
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
	h.Options, err = json.Marshal(v)
	if err != nil {
		return header{}, fmt.Errorf("the options of %s: %w", h.Variant, err)
	}
	if name, _ := json.Marshal(h.Variant); max(len(name), len(h.Options)) > h.limit() {
		return header{}, fmt.Errorf("the name or the options of %T are past the limit of %d bytes", v, h.limit())
	}
	if back, err := withOptions(v, h.Options); err != nil || !reflect.DeepEqual(back, v) {
		return header{}, fmt.Errorf("the options of %s do not survive JSON: export the fields of %T, "+
			"or give it MarshalJSON and UnmarshalJSON methods", h.Variant, v)
	}
	return h, nil
}

// Decoding can allocate over a hundred times its input, so a field's length is checked first.
const (
	maxFieldBytes   = 32 << 10 // for the library's own fields, whose sizes it knows
	maxOutsideBytes = 1 << 20  // for what an outside variant writes, only to refuse a hopeless input quickly
)

// A document is the fields of a save or a View, not yet decoded.
type document map[field]json.RawMessage

// A field is the name of a part of a document, read in any letter case. Every unknown name reads as "", so that
// no input can make a document hold many.
type field string

const (
	saveFields = "version variant outside options moves deal start"
	allFields  = saveFields + " status score piles unseen redeals seenStock"
)

func fieldAmong(fields string, name []byte) field {
	for known := range strings.FieldsSeq(fields) {
		if bytes.EqualFold(name, []byte(known)) {
			return field(known)
		}
	}
	return ""
}

func (f *field) UnmarshalText(name []byte) error {
	*f = fieldAmong(allFields, name)
	return nil
}

// decodeField leaves dst alone if the field is absent. White space does not count towards the limit.
func decodeField[T any](doc document, name field, dst *T, limit int) error {
	if doc[name] == nil {
		return nil
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, doc[name]); err != nil {
		return fmt.Errorf("its field %q is not JSON: %w", name, err)
	}
	if compact.Len() > limit {
		return fmt.Errorf("its field %q is past the limit of %d bytes", name, limit)
	}
	return plainError(name, json.Unmarshal(compact.Bytes(), dst))
}

// plainError words a mismatch of types within a field, without the names of Go's types.
func plainError(name field, err error) error {
	var mismatch *json.UnmarshalTypeError
	if !errors.As(err, &mismatch) {
		return err
	}
	path := strings.TrimSuffix(string(name)+"."+mismatch.Field, ".")
	if number, isNumber := strings.CutPrefix(mismatch.Value, "number "); isNumber {
		return fmt.Errorf("%s cannot be the number %s", path, wording.Quote(number))
	}
	return fmt.Errorf("%s cannot be a JSON %s", path, mismatch.Value)
}

// loadInto is the work of an Unmarshal method: it loads data of a built-in game, and leaves dst alone if that fails.
func loadInto[T Game | View](dst *T, what string, data []byte, load func([]byte, []Variant) (*T, error)) error {
	if dst == nil {
		return fmt.Errorf("cannot load a %s into a nil %T", what, dst)
	}
	loaded, err := load(data, nil)
	if err != nil {
		return cannotLoad(what, err)
	}
	*dst = *loaded
	return nil
}

func isNull(data []byte) bool { return string(bytes.TrimSpace(data)) == "null" }

// readDocument returns the rules of a save or a View, and its fields.
// It looks at the version first, since a newer one may differ in anything.
func readDocument(data []byte, outside []Variant) (r rules, doc document, err error) {
	var notAnObject *json.UnmarshalTypeError
	switch err := json.Unmarshal(data, &doc); {
	case errors.As(err, &notAnObject):
		return r, doc, errors.New("it is not a JSON object")
	case err != nil:
		return r, doc, fmt.Errorf("it is cut off or damaged: %w", err)
	}
	var h header
	versionErr := decodeField(doc, "version", &h.Version, maxFieldBytes)
	outsideErr := decodeField(doc, "outside", &h.Outside, maxFieldBytes)
	if err := cmp.Or(
		versionErr, checkVersion(h.Version, formatVersion), outsideErr,
		decodeField(doc, "variant", &h.Variant, h.limit()),
		decodeField(doc, "options", &h.Options, h.limit()),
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
			return nil, plainError("options", err)
		}
	}
	if reflect.TypeOf(model).Kind() != reflect.Pointer {
		fresh = fresh.Elem()
	}
	return fresh.Interface().(Variant), nil
}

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
