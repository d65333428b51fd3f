package lincoln

// A timing says, for each rank, how many cards must have been drawn in all before a card of that rank can be
// played next. With 5 on the waste and J 2 to come, it is 0 for 4 and 6, 1 for 10 and Q, 2 for A and 3, and never
// for the rest.
//
// Fewer is never worse: a player can draw the difference later and follow any line of one who has drawn more.
// So all the ways to one tableau merge into one state, with the least of their timings for each rank. That does
// not hold under a strict draw, where those draws might be refused.
//
// It has a byte for each rank, eight to a word, so that they are worked on together.
type timing struct{ low, high uint64 }

const (
	never    = 127
	eachByte = 0x0101010101010101
	topBits  = 128 * eachByte
)

func neverTiming() timing { return timing{never * eachByte, never * eachByte} }

func (t timing) of(r Rank) uint8 {
	word := t.low
	if r >= 8 {
		word = t.high
	}
	return uint8(word >> (r % 8 * 8))
}

// neighbourBytes returns a mask of the entries for the ranks that can be played on a card.
func neighbourBytes(waste Rank) timing {
	var words [2]uint64
	for r := ace; r <= king; r++ {
		if adjacent(r, waste) {
			words[r/8] |= 0xff << (r % 8 * 8)
		}
	}
	return timing{words[0], words[1]}
}

// with returns the timing with the masked entries set to a number.
func (t timing) with(mask timing, drawn uint8) timing {
	all := uint64(drawn) * eachByte
	return timing{t.low&^mask.low | all&mask.low, t.high&^mask.high | all&mask.high}
}

func (t timing) least(other timing) timing {
	return timing{leastBytes(t.low, other.low), leastBytes(t.high, other.high)}
}

// leastBytes compares bytes below 128. Where a's is not the less, a + 128 - b keeps its top bit, and that bit is
// spread over the byte to pick b's.
func leastBytes(a, b uint64) uint64 {
	pickB := ((a | topBits) - b) & topBits >> 7 * 0xff
	return a&^pickB | b&pickB
}
