// Package packed lays out the bytes of a game's binary form, which docs/formats.md specifies. It knows no rules.
//
// Deal 7 of Lincoln Greens, after one draw:
//
//	f5 53   01        02     01        07    01 00   d5 e0 f6 09
//	mark    version   game   numbered  deal  moves   checksum
package packed

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/bits"
)

// mark begins the form. Its first byte is in no UTF-8 text and no byte-order mark.
const mark = "\xf5S"

// Version is the version that is written, and the only one that Decode reads.
const Version = 1

// Outside is the number of every game that is not built in.
const Outside = 0

// A Game is the parts of the form.
type Game struct {
	Number   uint8  // of a built-in game, or Outside
	Name     []byte // of an outside variant
	Options  []byte // of an outside variant, as JSON
	Numbered bool
	Deal     uint64
	Start    [][]byte // each pile's cards, if HasStart
	Moves    []byte   // as AddMove writes them
}

// HasStart reports whether the start is written. A built-in game's deals never change, so their numbers are enough.
func (g Game) HasStart() bool { return g.Number == Outside || !g.Numbered }

// Encode returns the bytes of the form.
func (g Game) Encode() []byte {
	data := append([]byte(mark), Version, g.Number)
	if g.Number == Outside {
		data = appendBlock(appendBlock(data, g.Name), g.Options)
	}
	if g.Numbered {
		data = binary.AppendUvarint(append(data, 1), g.Deal)
	} else {
		data = append(data, 0)
	}
	if g.HasStart() {
		data = append(data, byte(len(g.Start)))
		for _, pile := range g.Start {
			data = appendBlock(data, pile)
		}
	}
	data = appendBlock(data, g.Moves)
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func appendBlock(data, block []byte) []byte {
	return append(binary.AppendUvarint(data, uint64(len(block))), block...)
}

// A move is stored as its number among all the actions of its game, in as few big-endian bytes as fit them all.
func bytesPerMove(actions int) int { return (bits.Len(uint(max(actions, 2)-1)) + 7) / 8 }

// AddMove appends a move of a game that has the given number of actions.
func (g *Game) AddMove(action, actions int) {
	for i := bytesPerMove(actions) - 1; i >= 0; i-- {
		g.Moves = append(g.Moves, byte(action>>(8*i)))
	}
}

// CutMove takes off the first move and returns it, or -1 if it lacks some of its bytes.
func (g *Game) CutMove(actions int) (action int) {
	for range bytesPerMove(actions) {
		if len(g.Moves) == 0 {
			return -1
		}
		action, g.Moves = action<<8|int(g.Moves[0]), g.Moves[1:]
	}
	return action
}

// IsMarked reports whether data begins as a binary form does.
func IsMarked(data []byte) bool { return bytes.HasPrefix(data, []byte(mark)) }

var errBroken = errors.New("it is cut off or damaged")

// Decode splits the form into its parts, which share data's memory. Of another version it returns only the number.
// Every version ends in the same checksum, so that a damaged version byte can be told from a newer one.
func Decode(data []byte) (g Game, version int, err error) {
	end := len(data) - crc32.Size
	switch {
	case !IsMarked(data):
		return Game{}, 0, errors.New("it is cut off, or is not the binary form of a game")
	case end <= len(mark) || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]):
		return Game{}, 0, errBroken
	case data[len(mark)] != Version:
		return Game{}, int(data[len(mark)]), nil
	}
	r := reader{rest: bytes.NewBuffer(data[len(mark)+1 : end])}
	g.Number = r.byte()
	if g.Number == Outside {
		g.Name, g.Options = r.block(), r.block()
	}
	numbered := r.byte()
	g.Numbered = numbered == 1
	if g.Numbered {
		g.Deal = r.number()
	}
	if g.HasStart() {
		for range r.byte() {
			g.Start = append(g.Start, r.block())
		}
	}
	g.Moves = r.block()
	if r.broken || r.rest.Len() > 0 || numbered > 1 {
		return Game{}, 0, errBroken
	}
	return g, Version, nil
}

// A reader notes when it runs out of bytes, so that its caller need ask only once.
type reader struct {
	rest   *bytes.Buffer
	broken bool
}

func (r *reader) byte() byte {
	b, err := r.rest.ReadByte()
	r.broken = r.broken || err != nil
	return b
}

func (r *reader) number() uint64 {
	number, err := binary.ReadUvarint(r.rest)
	r.broken = r.broken || err != nil
	return number
}

func (r *reader) block() []byte {
	size, left := r.number(), uint64(r.rest.Len())
	r.broken = r.broken || size > left
	return r.rest.Next(int(min(size, left)))
}
