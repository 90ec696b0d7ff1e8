package ai

import "carrom/match"

// The ratings are sums of the leads that `make ratings` measures in the arena,
// with Medium put at 1500. docs/climb.md gives the boards behind them.
var (
	rungRatings  = [match.Rungs]float64{1047, 1192, 1300, 1441, 1554, 1685, 1862, 2020, 2118, 2271, 2380, 2503}
	levelRatings = map[match.Level]float64{match.Easy: 1265, match.Medium: 1500, match.Hard: 1862, match.Expert: rungRatings[match.Rungs-1]}
)

// Rating returns a level's or a rung's strength on the Elo scale, over single
// boards: a lead of 400 is odds of ten to one. It is 0 for an unknown level.
func Rating(l match.Level) float64 {
	if n, ok := l.Rung(); ok {
		return rungRatings[n-1]
	}
	return levelRatings[l]
}
