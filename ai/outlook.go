package ai

import (
	"math"

	"carrom/match"
	"carrom/rules"
)

// familyPar is the par of an eye for players like the Medium bot.
const familyPar = 0.7

// Outlook estimates each side's chance of winning the game, between family
// players of equal skill. The chances add up to 1, and are indexed by side. It
// searches nothing, and takes microseconds.
func Outlook(p *match.Position) []float64 {
	chances := make([]float64, p.Rules.Sides())
	if p.Over() {
		for side := range chances {
			if p.Winners[side] {
				chances[side] = 1
			}
		}
		return shares(chances)
	}
	scores, variance := forecast(p)
	for side := range chances {
		chances[side] = math.Exp(min(max((scores[side]-scores[0])/math.Sqrt(variance), -50), 50))
	}
	return shares(chances)
}

func shares(weights []float64) []float64 {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}

// swing is how much each thing that is still to come adds to the variance of a game.
type swing struct {
	board, piece float64 // this board, and each piece on it
	margin       float64 // that the winner alone scores it, in a game of several
	laterBoard   float64
	pace         float64 // the points that the leader gains in a board
}

// forecast returns the scores to expect when this board ends, and a measure of
// how much can still change before the game does. Its constants are set so
// that the outlook holds in games between Medium bots.
func forecast(p *match.Position) (scores [rules.MaxPlayers]float64, variance float64) {
	// Where every coin scores for someone, a lead is steady and the game soon over.
	doubt := swing{board: 0.8, piece: 0.45, laterBoard: 12, pace: 21 / float64(p.Rules.Sides())}
	if rivalCoins(&p.State, 0) != 0 {
		doubt = swing{board: 3, piece: 0.6, margin: 10, laterBoard: 36, pace: 3.5}
	}
	variance = doubt.board + doubt.piece*float64(p.Left.Len())
	top := 0.0
	for side := range p.Rules.Sides() {
		scores[side] = float64(p.Scores[side]) + progress(p, side)
		top = max(top, scores[side])
	}
	if p.Rules.Length == rules.Match {
		later := max(0, min(float64(p.Rules.MostBoards()-p.Board), (float64(p.Rules.Target())-top)/doubt.pace))
		variance += doubt.margin + doubt.laterBoard*later
	}
	return scores, variance
}

// progress is how far a side has got on this board, in coins.
func progress(p *match.Position, side int) float64 {
	chance, trouble := newEye(p.Rules, familyPar).prospects(&p.State, &p.Layout, nextSeat(&p.State, side))
	perPoint := coinsPerPoint(p.Rules)
	points := holding(&p.State, side, perPoint)
	if side == p.Shooter() {
		points += chance
	}
	queen := perPoint * float64(p.QueenWorth(side))
	if rivalCoins(&p.State, side) != 0 {
		points -= trouble - 0.6*float64((p.Left&(p.CoinsOf(side)|rules.TheQueen)).Len())
		if p.Rules.Length == rules.OneBoard {
			queen = 0 // her points do not decide who wins the board
		}
	}
	switch p.Queen {
	case rules.Queen{State: rules.Covered, Side: side}:
		points += queen
	case rules.Queen{State: rules.Waiting, Side: side}:
		points += queen * chance
	}
	return points
}
