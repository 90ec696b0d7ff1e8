package puzzles

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/coach/puzzle"
	"carrom/player"
	"carrom/ui/kit"
	"carrom/ui/part/picture"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// lessons lists the puzzles, and keeps the player's progress.
type lessons struct {
	app      *shell.App
	listed   []puzzle.Lesson
	puzzles  []puzzle.Puzzle
	progress puzzle.Progress
	person   string // whose progress it is
	told     bool   // of a failure to save
}

func newLessons(a *shell.App, listed []puzzle.Lesson) *lessons {
	if len(listed) == 0 {
		listed = puzzle.Lessons()
	}
	return &lessons{app: a, listed: listed, person: a.People().Me().ID, progress: puzzle.Progress{}}
}

// Reload implements shell.Reloader. The puzzles open even if the marks cannot be read.
func (l *lessons) Reload() {
	a := l.app
	shell.Load(a, "puzzles.unread", puzzle.All, func(all []puzzle.Puzzle) {
		l.puzzles = all
		a.Rebuild()
	})
	shell.Load(a, "puzzles.unread", func() (puzzle.Progress, error) { return player.Puzzles.Of(a.Library, l.person) }, func(stored puzzle.Progress) {
		l.progress.Merge(stored)
		a.Rebuild()
	})
}

// of returns the indices of a lesson's puzzles.
func (l *lessons) of(lesson puzzle.Lesson) []int {
	var indices []int
	for i, p := range l.puzzles {
		if p.Lesson == lesson {
			indices = append(indices, i)
		}
	}
	return indices
}

// place says which of its lesson's puzzles one is.
func (l *lessons) place(index int) string {
	a, all := l.app, l.of(l.puzzles[index].Lesson)
	return a.T("puzzle.place", "N", a.Number(slices.Index(all, index)+1), "Total", a.Number(len(all)))
}

func (l *lessons) record(id string, mark puzzle.Mark) {
	l.progress[id] = max(l.progress[id], mark)
	marks := maps.Clone(l.progress)
	l.app.Do(func() error { return player.Puzzles.Add(l.app.Library, l.person, marks) }, func(err error) {
		if err != nil && !l.told {
			l.told = true
			l.app.Troubles.Complain(l.app.T("puzzles.unsaved"), err)
		}
	})
}

func (l *lessons) open(index int) {
	t := newAttempt(l.app)
	lessonPuzzle{l, t, 0}.moveTo(index)
	l.app.Pages.Push(t)
}

// Build implements shell.Page.
func (l *lessons) Build() fyne.CanvasObject {
	a := l.app
	if l.puzzles == nil {
		return a.Wide(a.Bar(a.T("puzzles.title")))
	}
	var cards []fyne.CanvasObject
	solved, count := 0, 0
	for _, lesson := range l.listed {
		card, n := l.card(lesson)
		cards, solved, count = append(cards, card), solved+n, count+len(l.of(lesson))
	}
	var next fyne.CanvasObject
	if solved == len(l.puzzles) {
		next = a.Note(a.T("puzzles.all-solved"))
	}
	if i := slices.IndexFunc(l.puzzles, func(p puzzle.Puzzle) bool {
		return l.progress[p.ID] == puzzle.Unsolved && slices.Contains(l.listed, p.Lesson)
	}); i >= 0 {
		next = a.Hero(a.T("puzzles.next"), words.Dotted(words.Lesson(a.Catalog, l.puzzles[i].Lesson).Name, l.place(i)), kit.Primary, func() { l.open(i) })
	}
	total := kit.Column(kit.Tight,
		a.Meter(a.Good, float64(solved)/float64(max(1, count))).Container,
		a.Caption(a.T("puzzles.solved", "N", a.Number(solved), "Total", a.Number(count))).Centred(),
	)
	return a.Wide(a.Bar(a.T("puzzles.title")), kit.Limit(shell.DocumentWidth, kit.Column(kit.Margin, next, total)), kit.Cells(300*a.TextScale, kit.Margin, cards...))
}

func (l *lessons) card(lesson puzzle.Lesson) (card fyne.CanvasObject, solved int) {
	a, said, all := l.app, words.Lesson(l.app.Catalog, lesson), l.of(lesson)
	for _, index := range all {
		if l.progress[l.puzzles[index].ID] != puzzle.Unsolved {
			solved++
		}
	}
	count := a.Caption(a.Number(solved) + " / " + a.Number(len(all))).Lines(1)
	if solved == len(all) {
		count.In(a.Good).Bold()
	}
	return kit.Panel(a.Theme.Card, a.Line, kit.Inset(kit.Margin, kit.Margin, kit.Column(kit.Tight+2,
		kit.Column(2, kit.Row(kit.Gap, kit.Fill(a.Heading(said.Name)), count), a.Text(said.Technique, 14).In(a.Muted)),
		kit.Fill(kit.Stack()), l.buttons(lesson, -1, l.open),
	))), solved
}

// buttons makes one for each puzzle of a lesson. That of the current puzzle, if any, stands out.
func (l *lessons) buttons(lesson puzzle.Lesson, current int, open func(index int)) fyne.CanvasObject {
	a := l.app
	var buttons []fyne.CanvasObject
	for n, index := range l.of(lesson) {
		face := kit.Middle(kit.Row(2, a.Body(a.Number(n+1)).Bold().Lines(1), badge(a, l.progress[l.puzzles[index].ID], 18)))
		if index == current {
			face = a.Spotlight(face)
		}
		buttons = append(buttons, a.Tappable(words.Dotted(words.Lesson(a.Catalog, lesson).Name, l.place(index)), kit.Plain, face, func() { open(index) }))
	}
	return kit.Grid(52, kit.Tight+2, buttons...)
}

// badge is a star for a puzzle solved unaided, a tick for one solved with help, and otherwise nil.
func badge(a *shell.App, mark puzzle.Mark, size float32) fyne.CanvasObject {
	switch mark {
	case puzzle.Unsolved:
		return nil
	case puzzle.Helped:
		return a.Glyph(theme.ConfirmIcon(), theme.ColorNameForeground, size)
	}
	return picture.Show(picture.Star, size)
}
