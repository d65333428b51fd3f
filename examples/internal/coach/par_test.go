package coach

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
)

func TestAParClaimsOnlyWhatIsProved(t *testing.T) {
	win := func(moves, atLeast int) solitaire.Solution {
		return solitaire.Solution{Verdict: solitaire.Winnable, Moves: make([]solitaire.Move, moves), AtLeast: atLeast}
	}
	for _, c := range []struct {
		shortest solitaire.Solution
		hidden   bool
		want     string
	}{
		{win(80, 80), false, "No win is shorter."},
		{win(82, 80), false, "No win is shorter."},
		{win(80, 70), false, "A short search found no shorter win."},
		{solitaire.Solution{}, false, "A short search found no shorter win."},
		{win(70, 70), false, "The shortest win takes 70, which is 10 fewer."},
		{win(70, 60), false, "The shortest win found takes 70, which is 10 fewer."},
		{win(70, 60), true, "The shortest win found, with every card in sight, takes 70, which is 10 fewer."},
	} {
		assert.Equal(t, c.want, compareWin(80, c.shortest, c.hidden))
	}
}
