package number

import (
	"flag"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestUnsigned(t *testing.T) {
	for text, want := range map[string]uint64{
		"0": 0, "000": 0, "0_0": 0, "10": 10, "010": 10, "0089": 89, "0_10": 10, "01_000": 1000, "1_000": 1000,
		"0x10": 16, "0X010": 16, "0o10": 8, "0b10": 2, "018446744073709551615": math.MaxUint64,
	} {
		t.Run(text, func(t *testing.T) {
			n, err := Parse[uint64](text)
			require.NoError(t, err)
			assert.Equal(t, want, n)
		})
	}
}

func TestSigned(t *testing.T) {
	for text, want := range map[string]int64{"010": 10, "+010": 10, "-010": -10, "-0x10": -16} {
		t.Run(text, func(t *testing.T) {
			n, err := Parse[int64](text)
			require.NoError(t, err)
			assert.Equal(t, want, n)
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, text := range []string{"", "ten", "1.5", "-1", "0_", "0__1", "00x10"} {
		t.Run(text, func(t *testing.T) {
			_, err := Parse[uint64](text)
			assert.EqualError(t, err, "not a whole number from 0 up")
		})
	}
	_, err := Parse[int64]("ten")
	assert.EqualError(t, err, "not a whole number")
	_, err = Parse[uint64]("18446744073709551616")
	assert.EqualError(t, err, "value out of range")
}

func TestFlag(t *testing.T) {
	var usage strings.Builder
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(&usage)
	deals := Flag[uint64](flags, "deals", 100, "`number` of deals")
	require.Error(t, flags.Parse([]string{"-deals", "ten"}))
	assert.EqualValues(t, 100, *deals)
	assert.Contains(t, usage.String(), "number of deals (default 100)")
	require.NoError(t, flags.Parse([]string{"-deals", "010"}))
	assert.EqualValues(t, 10, *deals)
}
