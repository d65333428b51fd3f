package lincoln

import "math/bits"

// This file has the two scales for a chance of losing. Both are integers, so as to be the same on every machine.

// A risk is a chance of losing, in parts of 2^30.
type risk int64

const sureLoss risk = 1 << 30

// A cost is the base-2 logarithm of the odds of losing, times costScale. An even game costs 0, and one that is won
// eight times for each loss costs -3 * costScale.
type cost int32

const costScale = 1024

func (c cost) risk() risk {
	const even = 20 // odds of 1 are scaled up to 2^even, so as to need no fractions
	odds := risk(exp2(min(max(c+even*costScale, 0), 30*costScale)))
	return sureLoss * odds / (odds + 1<<even)
}

func (r risk) cost() cost { return log2(int64(r)) - log2(int64(sureLoss-r)) }

// log2 and exp2 go in straight lines between the powers of two. Anything below 1 counts as 1.
func log2(n int64) cost {
	n = max(n, 1)
	whole := bits.Len64(uint64(n)) - 1
	return cost(whole-1)*costScale + cost(n*costScale>>whole)
}

func exp2(c cost) int64 { return int64(costScale+c%costScale) << (c / costScale) / costScale }
