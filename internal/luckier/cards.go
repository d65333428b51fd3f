package luckier

import "math/bits"

// A Card is four times its rank plus its suit, from 0 to 3. The library numbers its cards in the same way.
type Card uint8

// NoCard lies under the last card of a pile.
const NoCard Card = 0

// A Rank runs from the ace, 1, to the king, 13.
type Rank uint8

const (
	ace, two, king Rank = 1, 2, 13

	suitCount = 4
	pileCount = 13
)

func (c Card) rank() Rank  { return Rank(c / suitCount) }
func (c Card) suit() uint8 { return uint8(c % suitCount) }

// A CardSet has a bit for each card, and so four bits for each rank. A set of whole ranks serves as a set of ranks.
// With the suits in the order spades, hearts, diamonds, clubs, this is 3S, 3C and AD:
//
//	rank    3    2    A   none
//	... 1001 0000 0010 0000
//
// Shifting by oneRank turns each card into the next of its suit.
type CardSet uint64

const (
	oneRank = suitCount

	allCards  = CardSet(1)<<(oneRank*(king+1)) - 1<<(oneRank*ace)
	hostRanks = allCards &^ (CardSet(allSuits) << (oneRank * ace)) // nothing sits on an ace
	allClubs  = 0x1111111111111111                                 // the lowest bit of each rank
)

func setOf(c Card) CardSet { return 1 << (c % 64) }

// ranksFrom returns the cards of the ranks from low to high.
func ranksFrom(low, high Rank) CardSet { return 1<<(oneRank*(high+1)) - 1<<(oneRank*low) }

// Has reports whether the card is in the set.
func (s CardSet) Has(c Card) bool { return s&setOf(c) != 0 }

func (s CardSet) lowest() Card { return Card(bits.TrailingZeros64(uint64(s))) }
func (s CardSet) size() int    { return bits.OnesCount64(uint64(s)) }

// all yields the cards, lowest first.
func (s CardSet) all(yield func(Card) bool) {
	for ; s != 0 && yield(s.lowest()); s &= s - 1 {
	}
}

// counts returns, in each rank's four bits, the number of cards of that rank: 1001 0000 0010 gives 0010 0000 0001.
func (s CardSet) counts() uint64 {
	pairs := uint64(s) - uint64(s)>>1&(5*allClubs)
	return pairs&(3*allClubs) + pairs>>2&(3*allClubs)
}

// roomy returns the ranks that have more hosts than there are guests of the rank below.
// For each rank at once it works out hosts + 7 - guests, which reaches 8, the top bit, only where there is room.
func roomy(hosts, guests CardSet) CardSet {
	surplus := hosts.counts() + 7*allClubs - (guests << oneRank).counts()
	return CardSet(surplus >> 3 & allClubs * uint64(allSuits))
}

// ranks returns the whole of each rank that has a card in s.
func (s CardSet) ranks() CardSet { return roomy(s, 0) }

// A suitSet has a bit for each suit, clubs lowest.
type suitSet uint8

const allSuits suitSet = 1<<suitCount - 1

func suitOf(c Card) suitSet { return 1 << c.suit() }

func (s CardSet) suits(r Rank) suitSet { return suitSet(s>>(oneRank*r%64)) & allSuits }
