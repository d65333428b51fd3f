package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/solitaire/solitaire"
)

var errNoFile = errors.New("give a file name after the command")

func readFile(name string) ([]byte, error) {
	if name == "" {
		return nil, errNoFile
	}
	return os.ReadFile(name)
}

func readBoard(v solitaire.Variant, name string) (*solitaire.Game, error) {
	board, err := readFile(name)
	if err != nil {
		return nil, err
	}
	position, err := solitaire.ParsePosition(v, string(board))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return solitaire.NewGameFrom(position)
}

func readSave(name string) (*solitaire.Game, error) {
	save, err := readFile(name)
	if err != nil {
		return nil, err
	}
	return solitaire.LoadGame(save)
}

// writeSave renames a finished file into place, so that a failure leaves any earlier save whole.
func writeSave(game *solitaire.Game, name string) error {
	if name == "" {
		return errNoFile
	}
	save, err := json.Marshal(game)
	if err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(name), ".solitaire-*")
	if err == nil {
		defer os.Remove(temp.Name())
		_, err = temp.Write(append(save, '\n'))
		err = errors.Join(err, temp.Sync(), temp.Close())
	}
	if err == nil {
		err = os.Rename(temp.Name(), name)
	}
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", name, err)
	}
	return nil
}
