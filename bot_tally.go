package solitaire

import "math"

// A Tally sums up games. Won, Lost, Resigned, Stalled and MoveLimit count each [Ending], and add up to Games.
type Tally struct {
	Games      uint64 `json:"games"`
	Won        uint64 `json:"won"`
	Lost       uint64 `json:"lost"`
	Resigned   uint64 `json:"resigned"`
	Stalled    uint64 `json:"stalled"`
	MoveLimit  uint64 `json:"moveLimit"`
	TotalScore int64  `json:"totalScore"`
}

// Add returns the tally of both sets of games.
func (t Tally) Add(other Tally) Tally {
	return Tally{t.Games + other.Games, t.Won + other.Won, t.Lost + other.Lost, t.Resigned + other.Resigned,
		t.Stalled + other.Stalled, t.MoveLimit + other.MoveLimit, t.TotalScore + other.TotalScore}
}

// WinRate returns the share of games won, from 0 to 1, or 0 if there are no games.
func (t Tally) WinRate() float64 { return float64(min(t.Won, t.Games)) / float64(max(t.Games, 1)) }

// MeanScore returns the mean final score, or 0 if there are no games.
func (t Tally) MeanScore() float64 { return float64(t.TotalScore) / float64(max(t.Games, 1)) }

// Interval returns the 95% Wilson score interval of the win rate, which stays sound near 0 and 1.
func (t Tally) Interval() (low, high float64) {
	if t.Games == 0 {
		return 0, 1
	}
	const z = 1.959963984540054
	n, rate := float64(t.Games), t.WinRate()
	centre, spread := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	// Rounding must not push an end past the rate, or out of range.
	return max(0, min(rate, (centre-spread)/scale)), min(1, max(rate, (centre+spread)/scale))
}

func tallyOf(ending Ending, score int) Tally {
	t := Tally{Games: 1, TotalScore: int64(score)}
	switch ending {
	case EndWon:
		t.Won++
	case EndLost:
		t.Lost++
	case EndResigned:
		t.Resigned++
	case EndStalled:
		t.Stalled++
	case EndMoveLimit:
		t.MoveLimit++
	}
	return t
}
