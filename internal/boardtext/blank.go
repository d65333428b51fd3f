package boardtext

import "slices"

// BlankPiles returns the places, from 0 and in order, of the empty piles that are written as blank lines.
// There are none unless they bring the tableau to the wanted number of piles, and in only one likely way.
// Spare blank lines under the last pile are dropped, unless exact is set, which allows none to spare.
func (b Board) BlankPiles(wanted int, exact bool) (places []int) {
	if slices.ContainsFunc(b.Lines, func(l Line) bool { return l.Label == Tableau }) {
		return nil // this board would write an empty pile as ":"
	}
	gaps, below := b.gaps()
	above, between := 0, 0
	if len(gaps) > 0 {
		above = gaps[0]
		for _, gap := range gaps[1:] {
			between += gap
		}
	}
	underLabel := len(b.Lines) > 0 && !b.Lines[0].IsTableau()

	// Blank lines between piles all count. Those at the ends must make up the rest.
	switch rest := wanted - len(gaps) - between; {
	case rest == 0 && above > 0:
		gaps[0], below = 0, 0
	case rest == above+below: // every blank line is a pile
	case rest < above || rest > above+below: // too many or too few
		return nil
	case above > 0 && !underLabel: // either end could be the margin
		return nil
	case rest > above && exact:
		return nil
	default:
		below = rest - above
	}

	place := 0
	for _, gap := range append(gaps, below) {
		for range gap {
			places = append(places, place)
			place++
		}
		place++ // the written pile under the gap
	}
	return places
}

// gaps counts the blank lines above each tableau pile, and below the last. Those above a label at the top are left out.
func (b Board) gaps() (abovePile []int, below int) {
	blanks := 0
	for _, line := range b.Lines {
		blanks += line.blanksAbove
		if line.IsTableau() {
			abovePile, blanks = append(abovePile, blanks), 0
		} else if len(abovePile) == 0 {
			blanks = 0
		}
	}
	return abovePile, blanks + b.blanksBelow
}
