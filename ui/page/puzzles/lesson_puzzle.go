package puzzles

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"carrom/coach/puzzle"
	"carrom/ui/words"
)

// lessonPuzzle is the source of a puzzle in a lesson.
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

func (c lessonPuzzle) tried(mark puzzle.Mark) (praise, banner string) {
	if mark == puzzle.Unsolved {
		return "", ""
	}
	c.record(c.puzzles[c.index].ID, mark)
	if mark == puzzle.Helped {
		return c.app.T("puzzle.helped"), ""
	}
	return c.app.T("puzzle.unaided"), ""
}

func (c lessonPuzzle) surround() surround {
	a, p := c.app, &c.puzzles[c.index]
	return surround{
		detail: words.Dotted(words.Lesson(a.Catalog, p.Lesson).Name, c.place(c.index)), keys: a.T("puzzle.keys"), mark: c.progress[p.ID],
		extra:  c.buttons(p.Lesson, c.index, c.moveTo),
		onward: a.T("puzzle.next"), onwardIcon: theme.NavigateNextIcon(), goOn: c.next,
	}
}
