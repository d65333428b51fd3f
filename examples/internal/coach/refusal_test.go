package coach

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
	"github.com/solitaire/solitaire/examples/games/freecell"
)

func TestTooLongARunIsToldHowManyCardsMayMove(t *testing.T) {
	for board, want := range map[string]string{
		"Freecells: KC KD KH KS\n: TH 9S 8H 7S\n: JC\n: QC TC 9C\n: QD JD\n: QH JH 9H\n: QS JS TS 8S\n: TD\n: 9D":     " (at most 1 card)",
		"Freecells: KC KD - -\n: TH 9S 8H 7S\n: JC\n: QC TC 9C\n: QD JD\n: QH JH 9H\n: QS JS TS 8S\n: KH TD\n: KS 9D": " (at most 3 cards)",
		"Freecells: KC KD KH KS\n: TH 9S 8H 7S\n: JC\n: QC TC 9C\n: QD JD\n: QH JH 9H\n: QS JS TS 8S\n: TD 9D\n:":     " (at most 2 cards)",
	} {
		position, err := solitaire.ParsePosition(freecell.FreeCell{}, "Foundations: C-8 D-8 H-7 S-6\n"+board)
		require.NoError(t, err)
		_, err = position.Play(solitaire.NewRun(solitaire.Tableau.Pile(1), solitaire.Tableau.Pile(2), 4))
		var refusal *solitaire.MoveError
		require.ErrorAs(t, err, &refusal)
		assert.Equal(t, tooLongARun+want, RuleOf(position.View(), refusal))
	}
}
