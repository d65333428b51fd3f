package main

import (
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/internal/catalog"
	"github.com/solitaire/solitaire/examples/internal/coach"
	"github.com/solitaire/solitaire/examples/internal/deal"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReview(t *testing.T) {
	// The queen needs the king of hearts, so sending that home loses.
	board := writeBoard(t, "C-K D-K H-Q S-T", "KS JS QS", "KH")
	assert.Contains(t, play(t, "review", "-board", board), "this game can still be won")
	assert.Contains(t, play(t, "kh f\nreview", "-board", board), "Move 1 lost the game.\n"+
		"At move 1 you played t2-f3 (king of hearts to the foundation).\n"+
		"To win: t1-t2 (queen of spades on king of hearts).\n>")
	assert.Contains(t, play(t, "review", "-board", writeBoard(t, "C-K D-K H-K S-J", "QS KS")), "could never be won")
}

func TestReviewWaitsWhileCardsAreHidden(t *testing.T) {
	assert.Contains(t, play(t, "d\nreview", "-game", "klondike", "-deal", "1"), "must wait until the game is over")
}

func TestAHintSaysWhatItLeadsTo(t *testing.T) {
	board := writeBoard(t, "C-K D-K H-Q S-T", "KS JS QS", "KH")
	assert.Regexp(t, `Try t1-t2 \(queen of spades on king of hearts\)\nthen t1-f4 \(jack of spades to the foundation\)\n(then .*\n){2}and so on, for 5 moves in all`,
		play(t, "hint", "-board", board))
	assert.Contains(t, play(t, "hint", "-game", "lincoln", "-deal", "1"), "Try s-w (draw)\n>", "nothing follows a new card")
}

func TestADeadlockIsMarkedAtOnce(t *testing.T) {
	board := writeBoard(t, "C-K D-K H-J S-T", "JS KS", "QS", "KH QH")
	assert.Contains(t, play(t, "", "-board", board), " J♠!  Q♠*  K♥\n K♠!       Q♥*\n\nThis game cannot be won\nThe king of spades lies on the jack")
	assert.NotContains(t, play(t, "", "-deal", "5"), "!")
}

func TestAWinIsSetBesideTheShortest(t *testing.T) {
	board := writeBoard(t, "C-K D-K H-Q S-J", "KS QS", "KH")
	assert.Contains(t, play(t, "1 2\nqs f\nkh f\nks f", "-board", board), "in 4 moves.\nThe shortest win takes 3, which is 1 fewer.\n>")
	assert.Contains(t, play(t, "finish", "-board", board), "in 3 moves.\nNo win is shorter.\n>")
	assert.NotContains(t, play(t, "qs f", "-board", board), "short")
	assert.Contains(t, play(t, "d\n1", "-game", "lincoln", "-board", writeLincoln(t, "3C 8C", "5S", "4H")), "with every card in sight, takes 1")
}

func TestAPlayerWhoIsStuckIsOfferedTheReview(t *testing.T) {
	game, err := solitaire.NewGame(solitaire.LuckierThirteen{}, 5)
	require.NoError(t, err)
	var screen strings.Builder
	tellEnding(&screen, game, coach.Stuck)
	assert.Regexp(t, `not proved lost.*\nPlay on, or type "review"`, screen.String())
}

func TestFollowingHintsEndsEveryGameWithAReview(t *testing.T) {
	for _, c := range [][2]string{{"luckier", "7"}, {"klondike-3-pass", "2"}, {"klondike-threes", "10"}} {
		t.Run(c[0]+" "+c[1], func(t *testing.T) {
			t.Parallel()
			variant, err := catalog.Named(c[0])
			require.NoError(t, err)
			game, _, err := deal.Numbered(variant, c[1])
			require.NoError(t, err)
			var screen strings.Builder
			p := player{game: game, out: &screen, auto: true}
			for game.Position().Status() == solitaire.Playing {
				screen.Reset()
				require.NoError(t, p.do("hint"))
				hinted, ok := strings.CutPrefix(screen.String(), "Try ")
				if !ok {
					break
				}
				require.NoError(t, p.do(strings.Fields(hinted)[0]))
			}
			p.show()
			assert.Regexp(t, `You won!|ype "review"`, screen.String())
			assert.NoError(t, p.do("review"))
		})
	}
}
