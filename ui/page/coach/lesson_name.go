package coach

import (
	"carrom/coach/puzzle"
	"carrom/ui/shell"
)

// LessonName returns what a lesson is called.
func LessonName(a *shell.App, l puzzle.Lesson) string { return a.T(keysOf(l).name) }
