package solitaire

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// This file undoes what editors and the clipboard do to text.

const byteOrderMark = "\ufeff"

// decodeUTF16 converts the "Unicode" files of Windows, which begin with a byte-order mark, and leaves other text alone.
func decodeUTF16(text string) string {
	var order binary.ByteOrder
	switch {
	case len(text)%2 != 0:
		return text
	case strings.HasPrefix(text, "\xff\xfe"):
		order = binary.LittleEndian
	case strings.HasPrefix(text, "\xfe\xff"):
		order = binary.BigEndian
	default:
		return text
	}
	units := make([]uint16, 0, len(text)/2)
	for pair := range slices.Chunk([]byte(text), 2) {
		units = append(units, order.Uint16(pair))
	}
	return string(utf16.Decode(units))
}

// isGap reports white space, and the invisible characters that come with pasted text.
func isGap(r rune) bool {
	const endOfFile = '\x1a' // as DOS editors mark it
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == endOfFile
}
