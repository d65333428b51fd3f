package solitaire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
)

// formatVersion is the newest version of saves and Views, and the one that is written.
const formatVersion = 1

// A header begins every save and View, and says which rules the rest is under.
type header struct {
	Version int             `json:"version"`
	Variant string          `json:"variant"`
	Options json.RawMessage `json:"options"`
}

// headerFor refuses a variant that would come back as other rules.
func headerFor(v Variant) (header, error) {
	if v == nil {
		return header{}, errNoPosition
	}
	h := header{Version: formatVersion, Variant: v.Name()}
	if _, err := findVariant(h.Variant, []Variant{v}); err != nil {
		return header{}, err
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
		return rules{}, fmt.Errorf("it is cut off or damaged: %w", err)
	}
	switch {
	case stamp.Version > formatVersion:
		return rules{}, fmt.Errorf("its version is %d, and this release reads up to version %d", stamp.Version, formatVersion)
	case stamp.Version < 1:
		return rules{}, errors.New("it has no valid version")
	}
	var h header
	if err := json.Unmarshal(data, &h); err != nil {
		return rules{}, err
	}
	model, err := findVariant(h.Variant, outside)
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

// findVariant looks among the built-in variants and the outside ones. Types that share a name are an error:
// that is how a variant that embeds another, and inherits its name, is kept from passing for it.
func findVariant(name string, outside []Variant) (found Variant, err error) {
	for _, v := range slices.Concat(Variants(), outside) {
		r, err := rulesOf(v)
		switch {
		case err != nil:
			return nil, err
		case r.name != name:
			continue
		case found != nil && baseType(found) != baseType(v):
			return nil, fmt.Errorf("both %T and %T are named %s: give each a Name method of its own", found, v, name)
		}
		found = r.blank.Variant()
	}
	if found == nil {
		return nil, fmt.Errorf("unknown variant %s: pass outside variants to LoadGame or LoadView", quote(name))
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
	return decoder.Decode(dst)
}

// plainJSON undoes what Windows editors do to a file.
func plainJSON(data []byte) []byte {
	return bytes.TrimPrefix([]byte(decodeUTF16(string(data))), []byte(byteOrderMark))
}
