package coach

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/klondike"
)

func draw() solitaire.Move {
	return solitaire.NewMove(solitaire.Stock.Pile(1), solitaire.Waste.Pile(1))
}

func afterDraws(t *testing.T, v solitaire.Variant, draws int) *solitaire.Game {
	game := newGame(t, v, 1)
	for range draws {
		require.NoError(t, game.Play(draw()))
	}
	return game
}

func TestASummaryClaimsOnlyWhatIsProved(t *testing.T) {
	for want, proved := range map[string]solitaire.Review{
		"could never be won":                        {LastWinnable: -1, FirstLost: 0},
		"could not tell whether":                    {LastWinnable: -1, FirstLost: -1},
		"already lost after move 5. A short search": {LastWinnable: -1, FirstLost: 5},
		"Move 1 lost":                               {LastWinnable: 0, FirstLost: 1},
		"before move 5, but not after move 9":       {LastWinnable: 4, FirstLost: 9},
		"before move 5. A short search could not ":  {LastWinnable: 4, FirstLost: -1},
		"can still be won":                          {LastWinnable: 9, FirstLost: -1},
	} {
		assert.Contains(t, summaryOf(proved, 9), want)
	}
}

func TestAMoveIsBlamedOnlyIfItIsProvedToLose(t *testing.T) {
	game := afterDraws(t, klondike.Klondike{}, 9)
	for firstLost, want := range map[int]bool{5: true, 6: false, -1: false} {
		proved := solitaire.Review{LastWinnable: 4, FirstLost: firstLost, Moves: []solitaire.Move{draw()}}
		assert.Equal(t, want, lastChanceOf(game, proved)[0].Blamed, firstLost)
	}
	assert.Equal(t, []Fork{{Moves: 9, View: game.Position().View(), Better: draw()}},
		lastChanceOf(game, solitaire.Review{LastWinnable: 9, FirstLost: -1, Moves: []solitaire.Move{draw()}}))
}

func TestAReviewThatSeesHiddenCardsWaitsAndThenSaysSo(t *testing.T) {
	game := newGame(t, klondike.Klondike{DrawThree: true}, 7)
	_, err := ReviewOf(t.Context(), game, "")
	assert.ErrorContains(t, err, "must wait until the game is over")
	review, err := ReviewOf(t.Context(), game, Stuck)
	require.NoError(t, err)
	assert.Contains(t, review.Summary, "sees the hidden cards")

	review, err = ReviewOf(t.Context(), newGame(t, solitaire.LuckierThirteen{}, 5), "")
	require.NoError(t, err)
	assert.Equal(t, "Nothing has gone wrong: this game can still be won.", review.Summary)
}
