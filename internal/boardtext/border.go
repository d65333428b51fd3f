package boardtext

import (
	"strings"

	"github.com/solitaire/solitaire/internal/pasted"
)

const fence = "```"

// isBorder reports a line that only frames a board: a Markdown fence, perhaps with a language, a rule such as "====",
// or the markers that Black Hole Solver prints.
func isBorder(text string) bool {
	text = strings.TrimFunc(text, pasted.IsGap)
	if strings.HasPrefix(text, fence) || strings.HasPrefix(text, "~~~") {
		language := strings.TrimLeft(text, "`~ ")
		return !strings.Contains(language, ":") && len(words(language)) <= 1
	}
	if strings.EqualFold(text, "[START BOARD]") || strings.EqualFold(text, "[END BOARD]") {
		return true
	}
	return len(text) >= 3 && strings.Trim(text, "=-_*") == ""
}

// trimFences removes a fence that shares its line with a pile, as chat programs allow.
func trimFences(text string) string {
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimFunc(text, pasted.IsGap), fence), fence)
}
