package guide

// laneWeights returns what each feature costs in each lane. There is a set for each of three ways to win.
// Only their proportions matter.
func (g *Guide) laneWeights() (w [Lanes]Weights) {
	switch {
	case g.Clears(): // as in Golf
		w[0] = Weights{uncleared: 55, bulk: 27, gaps: 16, pressure: 25, toDraw: -8}
		w[1] = Weights{uncleared: 5, bulk: 2, gaps: 3, pressure: 23, toDraw: -14}
		w[2] = Weights{uncleared: 71, bulk: 11, pressure: 42, toDraw: -77}
	case g.runsGoHome || !g.Foundation.Exists(): // runs are built on the tableau, as in Spider
		w[0] = Weights{
			left: 20, hidden: 60, hiddenDeep: 4, overLower: 10, overOwnSuit: 5, breaks: 45, blockingBreaks: 20, loose: 50,
			cellsUsed: 30, pilesUsed: 20, pilesLost: 20, inTalon: 20, inStock: 50, inWaste: 40, redealsLeft: -100, starved: 5000, steps: 4,
		}
		w[1], w[2] = w[0], w[0]
		w[1][hidden], w[1][breaks], w[1][inStock] = 20, 50, 20
	default: // cards go home one by one, as in Klondike
		w[0] = Weights{
			left: 40, hidden: 80, hiddenDeep: 4, overLower: 20, overOwnSuit: 10, breaks: 20, blockingBreaks: 20, overReady: 6, uneven: 4,
			cellsUsed: 30, pilesUsed: 20, pilesLost: 20, inTalon: 20, inStock: 40, inWaste: 40, redealsLeft: -100, starved: 5000, steps: 4,
		}
		w[1], w[2] = w[0], w[0]
		w[1][left], w[1][hidden], w[1][overReady], w[1][overOwnSuit], w[1][inTalon] = 16, 40, 12, 30, 30
	}
	return w
}
