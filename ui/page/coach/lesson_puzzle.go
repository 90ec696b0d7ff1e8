package coach

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"carrom/coach/puzzle"
	"carrom/ui/words"
)

// lessonPuzzle is the course of a puzzle in a lesson.
type lessonPuzzle struct {
	*lessons
	page  *attempt
	index int
}

func (c lessonPuzzle) moveTo(index int) {
	c.index = index
	c.page.open(c, &c.puzzles[index])
}

func (c lessonPuzzle) next() {
	if next := c.index + 1; next < len(c.puzzles) && slices.Contains(c.listed, c.puzzles[next].Lesson) {
		c.moveTo(next)
	} else {
		c.app.Pages.Pop()
	}
}

// showed notes nothing: a later visit without help still earns the star.
func (lessonPuzzle) showed() {}

func (c lessonPuzzle) tried(mark puzzle.Mark) string {
	if mark == puzzle.Unsolved {
		return ""
	}
	if c.record(c.puzzles[c.index].ID, mark); mark == puzzle.Helped {
		return c.app.T("puzzle.helped")
	}
	return c.app.T("puzzle.unaided")
}

func (c lessonPuzzle) setting() setting {
	a, p := c.app, &c.puzzles[c.index]
	return setting{
		title: words.Lesson(a.Catalog, p.Lesson).Name, detail: c.place(c.index), keys: a.T("puzzle.keys"), mark: c.progress[p.ID],
		extra:  a.Card(c.buttons(p.Lesson, c.index, c.moveTo)),
		onward: a.T("puzzle.next"), onwardIcon: theme.NavigateNextIcon(), goOn: c.next,
	}
}
