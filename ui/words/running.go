package words

import (
	"carrom/rules"
	"carrom/translations"
)

// Running writes each side's points as they stand in the middle of a board.
func Running(c *translations.Catalog, s *rules.State) string {
	points := make([]int, s.Rules.Sides())
	for side := range points {
		points[side] = s.Running(side)
	}
	return Scores(c, points)
}
