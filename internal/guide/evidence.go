package guide

// This file turns what the rules said of some pairs of cards into a guess at all pairs.

// Evidence has what the rules said of laying one card on another. Pairs are taken to be alike if their ranks differ by
// as much, and their suits are as close. So 7H on 8S speaks for 2C on 3D, but not for 7C on 8S, nor for 8H on 7S.
type Evidence [2*rankCount - 1][closenessCount]struct{ allowed, refused int32 }

// How close the suits of two cards are.
const (
	sameSuit = iota
	sameColour
	otherColour
	closenessCount
)

// classOf returns the indexes of a pair in Evidence.
func classOf(card, on uint8) (rise, closeness int) {
	const clubsAndSpades = suitCount - 1 // as are diamonds and hearts, they are the suits that add up to this
	rise = rankOf(card) - rankOf(on) + rankCount - 1
	switch a, b := card%suitCount, on%suitCount; {
	case a == b:
		return rise, sameSuit
	case a+b == clubsAndSpades:
		return rise, sameColour
	}
	return rise, otherColour
}

// Note records an answer. It ignores one about no card, which is 0.
func (e *Evidence) Note(card, on uint8, allowed bool) {
	if card != 0 && on != 0 {
		rise, closeness := classOf(card, on)
		e[rise][closeness].allowed += count(allowed)
		e[rise][closeness].refused += count(!allowed)
	}
}

// Consistent reports whether the two cards alone seem to decide: pairs that were ever allowed nearly always were.
func (e *Evidence) Consistent() bool {
	var allowed, refused int32
	for _, classes := range e {
		for _, class := range classes {
			allowed, refused = allowed+class.allowed, refused+class.refused*count(class.allowed > 0)
		}
	}
	return 4*refused <= allowed
}

// Relation returns the pairs that seem to be allowed. Those of which nothing is known go by the pairs with the same
// ranks, and if mayWrap, then by those that are as far apart round the corner: a king on an ace, as an ace on a two.
func (e *Evidence) Relation(mayWrap bool) Relation {
	return relationOf(func(card, on uint8) bool {
		rise, closeness := classOf(card, on)
		allowed, known := e.judge(rise, closeness)
		if !known && mayWrap && rise != rankCount-1 {
			allowed, _ = e.judge((rise+rankCount)%(2*rankCount), closeness)
		}
		return allowed
	})
}

func (e *Evidence) judge(rise, closeness int) (allowed, known bool) {
	classes := &e[rise]
	if class := classes[closeness]; class.allowed+class.refused > 0 {
		return class.allowed > 0, true
	}
	for _, class := range classes {
		allowed, known = allowed || class.allowed > 0, known || class.allowed+class.refused > 0
	}
	return allowed, known
}

// Exceeds reports whether some pair was allowed that a relation lacks.
func (e *Evidence) Exceeds(r *Relation) bool {
	return relationOf(func(card, on uint8) bool {
		rise, closeness := classOf(card, on)
		return e[rise][closeness].allowed > 0 && !r.holds(card, on)
	}) != Relation{}
}

// Joins returns the pairs that fit and seem to move together, given evidence of those that did. Few runs are seen, so
// a pair of one suit is taken to join, and so is any pair where those of one suit do not fit.
func (e *Evidence) Joins(fits *Relation, anySuit bool) Relation {
	return relationOf(func(card, on uint8) bool {
		rise, closeness := classOf(card, on)
		inSuit := on - on%suitCount + card%suitCount
		return fits.holds(card, on) && (anySuit || e[rise][closeness].allowed > 0 || closeness == sameSuit || !fits.holds(card, inSuit))
	})
}

func relationOf(related func(card, on uint8) bool) (r Relation) {
	for card := uint8(suitCount); rankOf(card) <= king; card++ {
		for on := uint8(suitCount); rankOf(on) <= king; on++ {
			if related(card, on) {
				r.Add(card, on)
			}
		}
	}
	return r
}
