package words

import (
	"carrom/coach/puzzle"
	"carrom/translations"
)

// LessonWords is what is said of a lesson.
type LessonWords struct{ Name, Technique, Goal string }

// Lesson returns a lesson's name, how its stroke is made, and what its puzzles ask.
func Lesson(c *translations.Catalog, l puzzle.Lesson) LessonWords {
	keys := map[puzzle.Lesson]LessonWords{
		puzzle.Straight:      {"lesson.straight", "lesson.straight-how", "puzzle.goal-coin"},
		puzzle.Cut:           {"lesson.cut", "lesson.cut-how", "puzzle.goal-coin"},
		puzzle.Soft:          {"lesson.soft", "lesson.soft-how", "puzzle.goal-soft"},
		puzzle.AlongFrame:    {"lesson.frame", "lesson.frame-how", "puzzle.goal-coin"},
		puzzle.Rebound:       {"lesson.rebound", "lesson.rebound-how", "puzzle.goal-coin"},
		puzzle.BehindLine:    {"lesson.behind", "lesson.behind-how", "puzzle.goal-coin"},
		puzzle.CoinOnCoin:    {"lesson.combination", "lesson.combination-how", "puzzle.goal-any"},
		puzzle.QueenAndCover: {"lesson.queen", "lesson.queen-how", "puzzle.goal-queen"},
		puzzle.Finish:        {"lesson.finish", "lesson.finish-how", "puzzle.goal-finish"},
	}[l]
	return LessonWords{c.T(keys.Name), c.T(keys.Technique), c.T(keys.Goal)}
}
