// Package pasted undoes what editors, other programs and the clipboard do to text. It knows nothing of the rules.
package pasted

import (
	"bytes"
	"encoding/binary"
	"unicode"
	"unicode/utf16"
)

// UTF8 converts the "Unicode" files of Windows, which are UTF-16 and begin with a byte-order mark. It drops the mark
// from those and from UTF-8, and leaves other text alone.
func UTF8(text []byte) []byte {
	var order binary.ByteOrder
	switch even := len(text)%2 == 0; {
	case even && bytes.HasPrefix(text, []byte("\xff\xfe")):
		order = binary.LittleEndian
	case even && bytes.HasPrefix(text, []byte("\xfe\xff")):
		order = binary.BigEndian
	default:
		return bytes.TrimPrefix(text, []byte("\ufeff"))
	}
	units := make([]uint16, len(text)/2)
	_, _ = binary.Decode(text, order, units) // the sizes match
	return []byte(string(utf16.Decode(units[1:])))
}

// IsGap reports white space, and the invisible characters that come with pasted text.
func IsGap(r rune) bool {
	const endOfFile = '\x1a' // as DOS editors mark it
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == endOfFile
}
