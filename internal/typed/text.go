// Package typed undoes what editors, other programs and the clipboard do to text. It knows nothing of the rules.
package typed

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// ByteOrderMark is what some editors put at the start of a file.
const ByteOrderMark = "\ufeff"

// DecodeUTF16 converts the "Unicode" files of Windows, which begin with a byte-order mark, and leaves other text alone.
func DecodeUTF16(text string) string {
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

// IsGap reports white space, and the invisible characters that come with pasted text.
func IsGap(r rune) bool {
	const endOfFile = '\x1a' // as DOS editors mark it
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == endOfFile
}
