// Package pasted undoes what editors, other programs and the clipboard do to text. It knows nothing of the rules.
package pasted

import (
	"encoding/binary"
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
	// Not utf16.Decode, whose growing list of runes would allocate ten times the text.
	var decoded strings.Builder
	decoded.Grow(len(text) / 2 * 3)
	for rest := []byte(text); len(rest) > 0; rest = rest[2:] {
		r := rune(order.Uint16(rest))
		if len(rest) >= 4 {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(rest[2:]))); pair != unicode.ReplacementChar {
				r, rest = pair, rest[2:]
			}
		}
		decoded.WriteRune(r)
	}
	return decoded.String()
}

// IsGap reports white space, and the invisible characters that come with pasted text.
func IsGap(r rune) bool {
	const endOfFile = '\x1a' // as DOS editors mark it
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == endOfFile
}
