package boardtext

import (
	"fmt"
	"strings"

	"github.com/solitaire/solitaire/internal/cardtext"
	"github.com/solitaire/solitaire/internal/wording"
)

// hidden is how a View prints a face-down card.
const hidden = "??"

// Cards reads a line that is one pile, in the order written. The first faceDown of them were in angle brackets.
func (l Line) Cards() (cards []cardtext.Card, faceDown int, err error) {
	for _, word := range l.Words {
		for part := range strings.SplitAfterSeq(word, ">") { // as in "<5S><9H>KD"
			inner, opened := strings.CutPrefix(part, "<")
			inner, closed := strings.CutSuffix(inner, ">")
			if opened != closed || opened && inner == "" {
				return nil, 0, fmt.Errorf("%s is not a card: a face-down one is written as <5S>", wording.Quote(word))
			}
			if opened && faceDown < len(cards) {
				return nil, 0, fmt.Errorf("%s is face down, but lies on a card that is face up", wording.Quote(part))
			}
			cards, err = cardtext.Append(cards, inner)
			if inner == hidden {
				return nil, 0, fmt.Errorf("%w: a View's board hides the unseen cards, so it cannot be read back", err)
			} else if err != nil {
				return nil, 0, err
			}
			if opened {
				faceDown = len(cards)
			}
		}
	}
	return cards, faceDown, nil
}

// Piles reads a line that has a word for each pile: cells, or foundations that rise from the ace in one suit.
func (l Line) Piles() (piles [][]cardtext.Card, err error) {
	for _, word := range l.Words {
		tops, err := l.tops(word)
		if err != nil {
			return nil, err
		}
		if len(piles)+len(tops) > maxPiles {
			return nil, fmt.Errorf("it has more than %d piles", maxPiles)
		}
		for _, top := range tops {
			var pile []cardtext.Card
			for rank := cardtext.Rank(1); rank <= top.Rank; rank++ {
				if l.Label == Foundations || rank == top.Rank {
					pile = append(pile, cardtext.Card{Rank: rank, Suit: top.Suit})
				}
			}
			piles = append(piles, pile)
		}
	}
	return piles, nil
}

// tops gives the zero Card for an empty pile.
func (l Line) tops(word string) ([]cardtext.Card, error) {
	if top, ok := cardtext.Foundation(word); l.Label == Foundations && ok || l.Label == Cells && word == None {
		return []cardtext.Card{top}, nil
	}
	tops, err := cardtext.Append(nil, word)
	if err != nil && l.Label == Foundations {
		err = fmt.Errorf("%s is not a foundation, such as H-5 or C-0", wording.Quote(word))
	}
	return tops, err
}
