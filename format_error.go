package solitaire

import (
	"errors"
	"fmt"

	"github.com/solitaire/solitaire/internal/wording"
)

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
