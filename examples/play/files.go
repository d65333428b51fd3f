package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/catalog"
)

const (
	maxBoardBytes = 64 << 10 // as much as ParsePosition reads
	maxSaveBytes  = 64 << 20 // over six million moves
)

var errNoFile = errors.New("give a file name after the command")

// fileNamed reads a name as a shell would: it may be in quotes, and may start with ~/ for the home folder.
// A file that has the very name typed comes first.
func fileNamed(typed string) string {
	if _, err := os.Lstat(typed); err == nil {
		return typed
	}
	name := typed
	if last := len(name) - 1; last > 0 && name[0] == name[last] && (name[0] == '"' || name[0] == '\'') {
		name = name[1:last]
	}
	if home, err := os.UserHomeDir(); err == nil && len(name) > 1 && name[0] == '~' && os.IsPathSeparator(name[1]) {
		return filepath.Join(home, name[2:])
	}
	return name
}

// readFile stops at the limit, since a device or a pipe has no size to check and may never end.
func readFile(name string, limit int) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d KiB", limit>>10)
	}
	return data, err
}

func readBoard(v solitaire.Variant, name string) (*solitaire.Game, error) {
	board, err := readFile(name, maxBoardBytes)
	if err != nil {
		return nil, fileError("read", name, err)
	}
	position, err := solitaire.ParsePosition(v, string(board))
	if err != nil {
		return nil, fileError("read", name, err)
	}
	return solitaire.NewGameFrom(position)
}

func readSave(name string) (*solitaire.Game, error) {
	game, err := loadSave(name)
	return game, fileError("resume", name, err)
}

func loadSave(name string) (*solitaire.Game, error) {
	save, err := readFile(name, maxSaveBytes)
	if err != nil {
		return nil, err
	}
	return solitaire.LoadGame(save, catalog.Outside()...)
}

// writeSave makes a new file or replaces an earlier save, at the far end of any symbolic link.
func writeSave(game *solitaire.Game, name string) error {
	save, err := json.Marshal(game)
	if err != nil {
		return err
	}
	save = append(save, '\n')
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = create(name, save)
	} else if err == nil {
		err = checkReplaceable(name, info.Mode())
		if err == nil {
			err = replace(name, save, info.Mode())
		}
	}
	return fileError("save to", name, err)
}

// create leaves no half-written file, which the next try would refuse to replace.
func create(name string, data []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	err = writeAndClose(file, data)
	if err != nil {
		if target, err := filepath.EvalSymlinks(name); err == nil {
			os.Remove(target)
		}
	}
	return err
}

func checkReplaceable(name string, mode fs.FileMode) error {
	switch {
	case mode.IsDir():
		return errors.New("it is a directory")
	case !mode.IsRegular():
		return errors.New("it is not an ordinary file")
	case mode&0o200 == 0:
		return errors.New("it is read-only")
	}
	// A rename asks only the directory's permission, so ask the file's here.
	file, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	file.Close()
	if _, err := loadSave(name); err != nil {
		return errors.New("it exists, and is not a save that this program can load")
	}
	return nil
}

// replace renames a finished file into place, so that a failure leaves the earlier one whole.
func replace(name string, data []byte, mode fs.FileMode) error {
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(target), ".solitaire-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	err = cmp.Or(temp.Chmod(mode), writeAndClose(temp, data))
	if err != nil {
		return err
	}
	return os.Rename(temp.Name(), target)
}

func writeAndClose(file *os.File, data []byte) error {
	_, err := file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// fileError names the player's file in place of the path that failed, which may be a temporary one.
func fileError(action, name string, err error) error {
	switch err.(type) {
	case nil:
		return nil
	case *fs.PathError, *os.LinkError:
		err = errors.Unwrap(err)
	}
	if name == "" {
		return errNoFile
	}
	return fmt.Errorf("cannot %s %s: %w", action, printable(name), err)
}

// printable quotes and shortens a name that would upset or flood the terminal.
func printable(name string) string {
	unprintable := func(r rune) bool { return !unicode.IsGraphic(r) || r == unicode.ReplacementChar }
	if len(name) > 1024 || strings.ContainsFunc(name, unprintable) {
		return fmt.Sprintf("%.200q", name)
	}
	return name
}
