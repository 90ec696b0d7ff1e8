package progress

import (
	"slices"

	"carrom/match"
)

// botRating spaces the bots evenly.
func botRating(l match.Level) float64 {
	if rung, ok := l.Rung(); ok {
		return 850 + 150*float64(rung)
	}
	return 1100 + 450*float64(slices.Index(match.Levels(), l))
}
