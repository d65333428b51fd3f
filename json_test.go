package solitaire_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/solitaire/solitaire"
	"github.com/stretchr/testify/assert"
)

func TestBrokenViewsNameTheCauseAndChangeNothing(t *testing.T) {
	view := lincolnBoard(lincoln, "2C 9H", "5S", "4H").View()
	sent := string(must(json.Marshal(view)))
	change := func(old, new string) string { return strings.Replace(sent, old, new, 1) }
	for want, broken := range map[string]string{
		"cut off":           sent[:100],
		"version is 3":      change(`"version":1`, `"version":3`),
		"missing 9H":        change(`"unseen":["2C","9H"]`, `"unseen":["2C"]`),
		"2 cards face down": change(`"faceDown":2`, `"faceDown":3`),
		"status is won":     change("playing", "won"),
		"score is 1,":       change(`"score":143`, `"score":1`),
		"not the legal":     change(`"move":"t1-w"`, `"move":"t2-w"`),
		"found 0 piles":     change(`"piles"`, `"heaps"`),
	} {
		got := view
		assert.ErrorContains(t, got.UnmarshalJSON([]byte(broken)), want)
		assert.True(t, got == view)
	}
	assert.True(t, view == must(solitaire.LoadView([]byte("\ufeff"+sent))))
	assert.NotContains(t, string(must(json.Marshal(luckierBoard("C-K D-K H-K S-K", "").View()))), "null")
}

func TestNothingUnmarshalsSilentlyToTheWrongValue(t *testing.T) {
	assert.Error(t, json.Unmarshal([]byte(`"ASKD"`), new(solitaire.Shoe)))
	assert.Error(t, json.Unmarshal([]byte(`["AS",null]`), new(solitaire.Shoe)))
	assert.Error(t, json.Unmarshal(must(json.Marshal(deal(luckier, 1).Pile(solitaire.Tableau.Pile(1)))), new(solitaire.Pile)))
	assert.Error(t, json.Unmarshal(must(json.Marshal(deal(luckier, 1).View())), new(solitaire.Position)))
}
