package solitaire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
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
		return nil, fmt.Errorf("unknown variant %s: %s", quote(h.Variant), advice)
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
	return bytes.TrimPrefix([]byte(decodeUTF16(string(data))), []byte(byteOrderMark))
}
