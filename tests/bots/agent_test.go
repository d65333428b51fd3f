package bots_test

import (
	"slices"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestActionMasksMatchTheLegalMoves(t *testing.T) {
	for _, v := range append(solitaire.Variants(), FreeCell{}) {
		space := Must(solitaire.NewActionSpace(v))
		for moves := range 60 {
			p := Wander(Deal(v, 1), 3*moves, Seeded(1))
			var legal []solitaire.Move
			for i, allowed := range space.AppendMask(nil, p.View()) {
				m, _ := space.Move(solitaire.Action(i))
				if action, ok := space.Action(m); !ok || action != solitaire.Action(i) {
					t.Fatalf("action %d is %v, which is action %d", i, m, action)
				}
				if allowed {
					legal = append(legal, m)
				}
			}
			require.ElementsMatch(t, p.AppendMoves(nil), legal)
		}
		_, ok := space.Move(solitaire.Action(space.Len()))
		assert.False(t, ok)
		_, ok = space.Action(Move("f1-t1"))
		assert.False(t, ok)
	}
}

// documentedVector follows docs/bots.md, with no help from the space.
func documentedVector(v solitaire.View, suits bool, capacity map[solitaire.Kind]int) (vector []float32) {
	decks, sorts := v.Variant().Layout().Decks, 13
	sortOf := func(c solitaire.Card) int { return int(c.Rank()) - 1 }
	if suits {
		sorts, sortOf = 52, func(c solitaire.Card) int { return 4*(int(c.Rank())-1) + int(c.Suit()) - 1 }
	}
	oneHot := func(size, hot int) {
		for i := 1; i <= size; i++ {
			vector = append(vector, map[bool]float32{true: 1}[i == hot])
		}
	}
	for pile := range v.Piles() {
		kind := pile.ID().Kind()
		vector = append(vector, float32(pile.Len())/float32(capacity[kind]))
		places := map[solitaire.Kind]int{solitaire.Waste: 1, solitaire.Foundation: 1, solitaire.Cell: 1, solitaire.Tableau: capacity[kind]}[kind]
		for depth := range places {
			switch card := pile.At(pile.Len() - 1 - depth); {
			case depth >= 16:
				vector = append(vector, float32(max(sortOf(card)+1, 0))/float32(sorts))
			case suits:
				oneHot(13, int(card.Rank()))
				oneHot(4, int(card.Suit()))
			default:
				oneHot(13, int(card.Rank()))
			}
		}
	}
	if capacity[solitaire.Stock] > 0 {
		unseen := make([]float32, sorts)
		for _, card := range v.AppendUnseen(nil) {
			unseen[sortOf(card)] += 1 / float32(decks*52/sorts)
		}
		vector = append(vector, unseen...)
	}
	return vector
}

// suitedGolf inherits no claim that suits do not matter.
type suitedGolf struct{ Golf }

// Trained models depend on the layout, so this test must never change to suit the code.
func TestObservationsHaveTheDocumentedLayout(t *testing.T) {
	type capacities = map[solitaire.Kind]int
	open := capacities{solitaire.Foundation: 52, solitaire.Cell: 1, solitaire.Tableau: 52}
	golf := capacities{solitaire.Stock: 64, solitaire.Waste: 208, solitaire.Tableau: 12}
	tall := LuckierBoard("C-7 D-7 H-7 S-7", "8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH KS", "KC KD KH JS QC QD QH QS")
	for _, c := range []struct {
		name     string
		start    solitaire.Position
		suits    bool
		capacity capacities
		length   int
	}{
		{"Luckier Thirteen", Deal(Luckier, 1), true, open, 4089},
		{"a pile of more than 16", After(tall, "t2-t1"), true, open, 4089},
		{"Lincoln Greens", Deal(Lincoln, 1), false, golf, 1912},
		{"a stock whose suits matter", Deal(PlainLincoln{}, 1), true, golf, 2531},
		{"one deck whose suits matter", Deal(suitedGolf{}, 1), true, capacities{solitaire.Stock: 52, solitaire.Waste: 52, solitaire.Tableau: 5}, 673},
		{"cells", Deal(FreeCell{}, 1), true, open, 2616},
	} {
		t.Run(c.name, func(t *testing.T) {
			space, dirty := Must(solitaire.NewObservationSpace(c.start.Variant())), slices.Repeat([]float32{9}, 5000)
			require.Equal(t, c.length, space.Len())
			for moves := range 20 {
				view := Wander(c.start, 7*moves, Seeded(1)).View()
				require.Equal(t, append([]float32{9}, documentedVector(view, c.suits, c.capacity)...), space.AppendView(dirty[:1], view))
			}
		})
	}
}

func TestASpaceTakesAViewOfAnotherVariant(t *testing.T) {
	for _, v := range solitaire.Variants() {
		for _, view := range []solitaire.View{{}, Deal(FreeCell{}, 1).View(), Deal(Golf{}, 1).View(), Deal(Luckier, 1).View()} {
			observations, actions := Must(solitaire.NewObservationSpace(v)), Must(solitaire.NewActionSpace(v))
			assert.Len(t, observations.AppendView(nil, view), observations.Len())
			assert.Len(t, actions.AppendMask(nil, view), actions.Len())
		}
	}
}
