package solitaire

import "math/bits"

// A cardSet has a bit for each card, and so four bits for each rank. A set of whole ranks serves as a set of ranks.
type cardSet uint64

const (
	allCards = cardSet(1)<<(highestCard+1) - 1<<lowestCard
	allClubs = 0x1111111111111111 // the lowest bit of each rank

	oneRank = suitCount // the shift from a card to the next of its suit
)

func setOf(c Card) cardSet { return 1 << (c % 64) }

// ranksFrom returns the cards of the ranks from low to high.
func ranksFrom(low, high Rank) cardSet { return 1<<(oneRank*(high+1)) - 1<<(oneRank*low) }

func (s cardSet) has(c Card) bool { return s&setOf(c) != 0 }
func (s cardSet) lowest() Card    { return Card(bits.TrailingZeros64(uint64(s))) }
func (s cardSet) size() int       { return bits.OnesCount64(uint64(s)) }

// A suitSet has a bit for each suit, clubs first.
type suitSet uint8

const allSuits suitSet = 1<<suitCount - 1

func suitOf(c Card) suitSet { return 1 << (c % suitCount) }

func (s cardSet) suits(r Rank) suitSet { return suitSet(s>>(oneRank*r%64)) & allSuits }
