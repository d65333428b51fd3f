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

// VersionOf returns the version of a binary form, and whether data begins as one.
func VersionOf(data []byte) (version int, ok bool) {
	if rest, marked := bytes.CutPrefix(data, []byte(mark)); marked && len(rest) > 0 {
		return int(rest[0]), true
	}
	return 0, false
}

var errBroken = errors.New("it is cut off or damaged")

// head is the size of the mark and the version.
const head = len(mark) + 1

// CheckSum fails if any byte is damaged. Every version ends in the same checksum, so that a damaged version byte
// can be told from a newer one.
func CheckSum(data []byte) error {
	if end := len(data) - crc32.Size; end < head || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return errBroken
	}
	return nil
}

// Decode splits the form into its parts, which share data's memory.
func Decode(data []byte) (g Game, err error) {
	if version, _ := VersionOf(data); version != Version || CheckSum(data) != nil {
		return Game{}, errBroken
	}
	r := reader{rest: bytes.NewBuffer(data[head : len(data)-crc32.Size])}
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
		return Game{}, errBroken
	}
	return g, nil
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
