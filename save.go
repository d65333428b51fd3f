package solitaire

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/solitaire/solitaire/internal/wording"
)

type saveJSON struct {
	header
	Deal  *string  `json:"deal,omitempty"` // a string, since JavaScript rounds numbers above 2^53
	Start string   `json:"start"`
	Moves []string `json:"moves"`
}

// MarshalJSON writes a save: the variant with its options, the start and the moves. Every later release will load it.
//
// A save holds the hidden cards and is not authenticated. Keep it from the player, and send a [View].
func (g Game) MarshalJSON() ([]byte, error) {
	h, err := headerFor(g.start.Variant())
	if err != nil {
		return nil, fmt.Errorf("cannot save the game: %w", err)
	}
	save := saveJSON{header: h, Start: g.start.String(), Moves: make([]string, len(g.Moves()))}
	if g.numbered {
		deal := strconv.FormatUint(g.deal, 10)
		save.Deal = &deal
	}
	for i, m := range g.Moves() {
		save.Moves[i] = m.String()
	}
	return json.Marshal(save)
}

// UnmarshalJSON loads a save of a built-in game, as [LoadGame] does. An error leaves g as it was.
func (g *Game) UnmarshalJSON(data []byte) error {
	if g == nil {
		return errors.New("cannot load into a nil *Game")
	}
	loaded, err := LoadGame(data)
	if err == nil {
		*g = *loaded
	}
	return err
}

// LoadGame reads a save, with or without a byte-order mark, and replays and checks every move.
// The save's variant must be built in, or have the name of one of the outside variants; its options come from the save.
func LoadGame(data []byte, outside ...Variant) (*Game, error) {
	g, err := loadGame(plainJSON(data), outside)
	if err != nil {
		return nil, fmt.Errorf("cannot load the save: %w", err)
	}
	return g, nil
}

func loadGame(data []byte, outside []Variant) (*Game, error) {
	r, err := readHeader(data, outside)
	if err != nil {
		return nil, err
	}
	var save saveJSON
	if err := unmarshalKnownFields(data, &save); err != nil {
		if _, viewErr := loadView(data, outside); viewErr == nil {
			return nil, errors.New("it is a View, which lacks the hidden cards and the moves")
		}
		return nil, err
	}
	if save.Moves == nil {
		return nil, errors.New("it has no list of moves")
	}
	start, err := r.parseBoard(save.Start)
	if err != nil {
		return nil, fmt.Errorf("its start: %w", err)
	}
	g := &Game{start: start, now: start, numbered: save.Deal != nil}
	if g.numbered {
		if g.deal, err = strconv.ParseUint(*save.Deal, 10, 64); err != nil {
			return nil, fmt.Errorf("%s is not a deal number", wording.Quote(*save.Deal))
		}
		if dealt, err := r.dealNumber(g.deal); err != nil || dealt != start {
			return nil, fmt.Errorf("its start is not deal %d", g.deal)
		}
	}
	for i, text := range save.Moves {
		m, err := parseExactMove(text)
		if err == nil {
			err = g.Play(m)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d, %s: %w", i+1, wording.Quote(text), err)
		}
	}
	return g, nil
}
