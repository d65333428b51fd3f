package lincoln

import (
	"math/bits"
	"sync"
)

// This file proves a game lost by counting. Take a chain of ranks two apart, such as 4 6 8. Each of its cards in
// the tableau needs a card of its own to be played on: a 3, 5, 7 or 9 from the tableau, the stock or the top of
// the waste. If those offers are fewer than the needs, the game is lost in whatever order the cards come.

// A balance holds offers minus needs for every chain of up to longestChain ranks, a byte to a chain. It is the
// sum of what each card adds, and a word's eight chains are added and tested at once. With 128 added to each,
// a chain is short when its top bit is clear:
//
//	chain          4    5   4 6
//	to start     128  128  128
//	a 4 needs     -1    0   -1
//	a 6 needs      0    0   -1
//	a 5 offers    +1    0   +1
//	sum          128  128  127   one 5 cannot take both
//
// Four decks keep every sum within its byte.
type balance [(longestChain*rankCount + 7) / 8]uint64

const longestChain = 6

// exchange takes one balance out of b and puts another in.
func (b *balance) exchange(out, in *balance) {
	for i := range b {
		b[i] += in[i] - out[i]
	}
}

// isShort reports whether a chain has too few offers in the sum of three balances.
func isShort(a, b, c *balance) bool {
	enough := uint64(topBits)
	for i := range a {
		enough &= topBits + a[i] + b[i] + c[i]
	}
	return enough != topBits
}

// nearShortages counts, in the sum of three balances, the chains with fewer than 1, than 2 and than 4 offers to spare.
func nearShortages(a, b, c *balance) int32 {
	count := 0
	for i := range a {
		sum := topBits + a[i] + b[i] + c[i]
		count += bits.OnesCount64(^(sum-eachByte)&topBits | ^(sum-2*eachByte)&topBits>>1 | ^(sum-4*eachByte)&topBits>>2)
	}
	return int32(count)
}

// rankTables is never written once built.
type rankTables struct {
	need, offer [king + 1]balance // a 1 for each chain that a card of the rank belongs to, or is an offer to
	neighbours  [king + 1]timing
}

var tables = sync.OnceValue(func() *rankTables {
	t := new(rankTables)
	for r := range t.neighbours {
		t.neighbours[r] = neighbourBytes(Rank(r))
	}
	for chain := range longestChain * rankCount {
		word, one := chain/8, uint64(1)<<(chain%8*8)
		r := ace + Rank(chain%rankCount)
		t.offer[rankBelow(r)][word] += one
		for range chain/rankCount + 1 {
			t.need[r][word] += one
			t.offer[rankAbove(r)][word] += one
			r = rankAbove(rankAbove(r))
		}
	}
	return t
})
