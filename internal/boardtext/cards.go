package boardtext

import (
	"fmt"

	"github.com/solitaire/solitaire/internal/cardtext"
	"github.com/solitaire/solitaire/internal/wording"
)

// hidden is how a View prints a face-down card.
const hidden = "??"

// Cards reads a line that is one pile, in the order written.
func (l Line) Cards() (cards []cardtext.Card, err error) {
	for _, word := range l.Words {
		if cards, err = cardtext.Append(cards, word); word == hidden {
			return nil, fmt.Errorf("%w: a View's board hides the stock, so it cannot be read back", err)
		} else if err != nil {
			return nil, err
		}
	}
	return cards, nil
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
