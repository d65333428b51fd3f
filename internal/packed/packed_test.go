package packed

import (
	"encoding/binary"
	"hash/crc32"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGameReadsBack(t *testing.T) {
	g := Game{Name: []byte("Golf"), Options: []byte("{}"), Numbered: true, Deal: 300, Start: [][]byte{{4, 5}, {}}}
	g.AddMove(258, 300)
	g.AddMove(1, 300)
	data := g.Encode()
	assert.Equal(t, "\xf5S\x01\x00\x04Golf\x02{}\x01\xac\x02\x02\x02\x04\x05\x00\x04\x01\x02\x00\x01", string(data[:len(data)-4]))
	back, version, err := Decode(data)
	require.NoError(t, err)
	assert.Equal(t, g, back)
	assert.Equal(t, Version, version)
	assert.Equal(t, []int{258, 0, -1}, []int{back.CutMove(300), back.CutMove(256), back.CutMove(257)})
}

func TestTheRightChecksumIsNotEnough(t *testing.T) {
	for name, body := range map[string]string{
		"nothing":         "",
		"no moves":        "\x01\x01\x07",
		"too few moves":   "\x01\x01\x07\x02\x00",
		"too many moves":  "\x01\x01\x07\x00\x00",
		"unknown flag":    "\x01\x02\x00\x00",
		"overlong number": "\x01\x01\xff\xff\xff\xff\xff\xff\xff\xff\xff\x7f\x00",
	} {
		t.Run(name, func(t *testing.T) {
			data := []byte(mark + "\x01" + body)
			_, _, err := Decode(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
			assert.ErrorIs(t, err, errBroken)
		})
	}
}
